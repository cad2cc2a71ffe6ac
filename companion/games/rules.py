"""What every game's rules are made of.

A game is an agenda of small steps, kept in its state. A step is a method: a plain one, or a generator of prompts.
A step asks first and commits last: until its last answer is in, it changes nothing, tells nothing and queues nothing.
The open prompt is therefore always worked out afresh from the state, and no correction can leave it stale.
Steps' names and arguments are saved, so they are part of the store's format.
"""

import hashlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Any, Generic, ParamSpec, TypeVar

from msgspec import Struct, field

from companion.games.cards import Card
from companion.games.prompts import Ask, Prompt
from companion.games.replies import TagReply


class Step(Struct, frozen=True, array_like=True):
    name: str
    args: tuple[Any, ...] = ()  # strings, numbers, booleans and None, which JSON gives back unchanged


class State(Struct, kw_only=True):
    agenda: list[Step] = field(default_factory=list)
    turn_number: int = 0
    draws: dict[str, int] = field(default_factory=dict)  # uses of chance in this turn, by purpose
    over: bool = False
    winners: list[str] = field(default_factory=list)


class Fact(Struct, frozen=True, omit_defaults=True):
    """Something that happened. It is public. Its text shares the screen with the next prompt; the recap reads all."""

    kind: str
    text: str = ""
    data: dict[str, Any] = field(default_factory=dict)
    cue: str = ""  # roll, gift or star
    die: int = 0  # shown as pips


class NoArguments(Struct, forbid_unknown_fields=True):
    pass


class Action(Struct, frozen=True, kw_only=True):
    """Something done outside the prompt. `do` checks its arguments, raising Refused, and tells what it did."""

    name: str
    label: str
    do: Callable[[Any], None]
    arguments: type[Struct] = NoArguments
    ask: Callable[[], Ask[dict[str, Any] | None]] | None = None  # collects the arguments; None calls it off
    menu: str | None = None  # "" for the top menu, or a submenu's label; None when it is not on offer now
    own: bool = False  # a seat may do it for itself from a phone: its `player` argument must be that seat


S = TypeVar("S", bound=State)
Args = ParamSpec("Args")


class Rules(ABC, Generic[S]):
    def __init__(self, state: S, seed: int, cards: Sequence[Card] = ()) -> None:
        self.state = state
        self.seed = seed
        self.cards = cards
        self.facts: list[Fact] = []
        self.queued: list[Step] = []

    # For steps and actions to call.

    def then(self, step: Callable[Args, object], *args: Args.args, **_: Args.kwargs) -> None:
        """Queue a step. Those queued run in order, ahead of the rest of the agenda."""
        self.queued.append(Step(step.__name__, args))

    def drop_step(self) -> None:
        """For an action: the open step is not asked again."""
        del self.state.agenda[:1]

    def drop_turn(self) -> None:
        self.state.agenda.clear()
        self.queued.clear()

    def count_turn(self) -> None:
        """Begin a new turn, as far as Undo-this-turn and chance are concerned."""
        self.state.turn_number += 1
        self.state.draws.clear()

    def chance(self, purpose: str, outcomes: int) -> int:
        """0 to outcomes - 1. The same question in the same turn gets the same answer, so undo buys no new roll."""
        count = self.state.draws[purpose] = self.state.draws.get(purpose, 0) + 1
        key = f"{self.seed}/{self.state.turn_number}/{purpose}/{count}"
        return int.from_bytes(hashlib.blake2b(key.encode(), digest_size=8).digest()) % outcomes

    def tell(self, kind: str, text: str = "", *, cue: str = "", die: int = 0, **data: Any) -> None:
        self.facts.append(Fact(kind, text, data, cue, die))

    # For each game to supply.

    @abstractmethod
    def next_turn(self) -> None:
        """Called whenever the agenda is empty: queue what comes next, or set `state.over`."""

    @abstractmethod
    def names(self) -> list[str]:
        """Everyone seated, clockwise."""

    @abstractmethod
    def actions(self) -> list[Action]:
        """Every action of this game, whether or not it is on offer now."""

    @abstractmethod
    def summary(self) -> dict[str, Any]:
        """This game's keys of the console's `state`. Never a secret."""

    @abstractmethod
    def view(self) -> dict[str, Any]:
        """What a picture of the table needs beyond the summary. Never a secret."""

    @abstractmethod
    def standings(self) -> list[tuple[str, str]]:
        """Who holds what, as (name, a few words) for each player."""

    @abstractmethod
    def outcome(self) -> tuple[str, str]:
        """The last screen's title and text."""

    def read_tag(self, meaning: str, prompt: Prompt) -> TagReply | None:
        """What a tap does, where that takes more than matching an option. It may raise Refused."""
        return None

    def keepsakes(self) -> dict[str, object]:
        """Shelf entries for later games. Whenever a move or an undo changes one, it is stored."""
        return {}

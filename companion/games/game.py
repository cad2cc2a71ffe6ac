"""All that the rest of the product knows of a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from companion.games.cards import Card
from companion.games.prompts import Ask, Prompt
from companion.games.rules import Fact, Rules, State
from companion.games.tags import TagSet

T = TypeVar("T")


class Shelf(Protocol):
    """What the box keeps from one game to the next."""

    @property
    def tags(self) -> Mapping[str, str]:
        """The meaning of each enrolled UID."""

    @property
    def own_cards(self) -> Sequence[Card]: ...

    def recall(self, key: str, type: type[T]) -> T | None: ...

    def remember(self, key: str, value: object) -> None: ...


class Party(Struct, kw_only=True, forbid_unknown_fields=True):
    """A party file. `__post_init__` raises BadValue for whatever the types can't say."""

    game: str


class Chore(Struct, frozen=True):
    """A job in the box's menu that needs no open game, such as teaching the board."""

    key: str
    label: str
    ask: Callable[[], Ask[object]]


class Table(Struct, frozen=True):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | int]]


class Recap(Struct, frozen=True, kw_only=True):
    title: str
    headline: str
    highlights: Sequence[str]
    tables: Sequence[Table]  # the first has a row for each player
    story: Sequence[tuple[str, Sequence[str]]]  # a heading, such as "Turn 3: Ann", and its sentences


P = TypeVar("P", bound=Party)
S = TypeVar("S", bound=State)
Bot: TypeAlias = Callable[[Any, Prompt], Any]  # given the state and a prompt, an answer


class Game(ABC, Generic[P, S]):
    key: str
    title: str
    turn_word: str  # "turn" or "round"
    party_type: type[P]
    state_type: type[S]
    decks: tuple[str, ...]  # its names in the `deck` column of a cards file

    @abstractmethod
    def set_up(self, shelf: Shelf) -> Ask[P]:
        """Ask for a party on the box. Going back replays it, so whatever it remembers must be safe to repeat."""

    def chores(self, shelf: Shelf) -> list[Chore]:
        return []

    def prepare(self, party: P, shelf: Shelf) -> P:
        """Fill in what the party leaves to the box, such as the taught board."""
        return party

    @abstractmethod
    def cards(self, party: P, shelf: Shelf) -> list[Card]:
        """The cards that the box deals in this game. They are saved with it."""

    @abstractmethod
    def new_state(self, party: P) -> S: ...

    @abstractmethod
    def rules(self, state: S, seed: int, cards: Sequence[Card]) -> Rules[S]: ...

    @abstractmethod
    def again(self, party: P, state: S) -> P:
        """Another game with the people who are at the table now."""

    @abstractmethod
    def tag_sets(self) -> list[TagSet]:
        """The tags that belong to this game alone."""

    @abstractmethod
    def tidy_card(self, card: Card) -> Card:
        """A card of one of `decks` as it is stored, or BadValue."""

    @abstractmethod
    def recap(self, state: S, facts: Sequence[Fact]) -> Recap:
        """The story so far. Never a secret."""

    # For planning.

    @abstractmethod
    def bot(self, party: P, random: Random) -> Bot:
        """Plays every seat of one game as an ordinary table would."""

    @abstractmethod
    def seconds_a_turn(self, party: P) -> float: ...

    def turns_played(self, state: S) -> int:
        return state.turn_number

    def advice(self, party: P, finished: Sequence[S]) -> list[str]:
        """Sentences for the host, drawn from bots' games."""
        return []

    def shortcuts(self, party: P) -> list[tuple[str, P]]:
        """Changes that may make the game shorter: how to write each in the party file, and the party with it."""
        return []


AnyGame: TypeAlias = Game[Any, Any]

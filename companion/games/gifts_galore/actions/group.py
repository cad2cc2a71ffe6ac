"""What the groups of actions share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from msgspec import Struct

from companion.errors import Refused
from companion.games.gifts_galore.holdings import CORRECTION
from companion.games.gifts_galore.party import MOST_PRESENTS
from companion.games.gifts_galore.state import Player, names_of
from companion.games.people import seated_name
from companion.games.prompts import Ask, Prompt, named, player_options
from companion.games.rules import Action

if TYPE_CHECKING:
    from companion.games.gifts_galore.standard import Standard

Dialog: TypeAlias = Ask[dict[str, Any] | None]


class Who(Struct, forbid_unknown_fields=True):
    player: str


class ActionGroup(ABC):
    def __init__(self, rules: "Standard") -> None:
        self.rules = rules
        self.state = rules.state

    @abstractmethod
    def actions(self) -> list[Action]: ...

    def offered(self, menu: str, possible: object = True) -> str | None:
        return menu if possible and not self.state.over else None

    def player(self, name: str) -> Player:
        return self.state.player(seated_name(name, names_of(self.state.players)))

    def report(self, text: str) -> None:
        self.rules.tell(CORRECTION, text)

    def at_table(self, first: str | None = None) -> list[Player]:
        """Clockwise, from `first` or else from the mover."""
        players = self.state.players
        first = first or self.state.turn
        seat = names_of(players).index(first) if first else 0
        return [player for player in players[seat:] + players[:seat] if player.status != "left"]

    def ask_player(self, title: str, players: Sequence[Player], text: str = "") -> Ask[Player]:
        """Asked even when there is only one, so that a slip in the menu changes nothing."""
        options = tuple(player_options([player.name for player in players]))
        picked = yield Prompt(id="player", kind="choose", title=title, text=text, options=options)
        return self.state.player(named(picked))

    def ask_who(self, title: str, players: Sequence[Player], text: str = "") -> Dialog:
        return {"player": (yield from self.ask_player(title, players, text)).name}


def check_presents(presents: int) -> None:
    if not 0 <= presents <= MOST_PRESENTS:
        raise Refused(f"Presents must be from 0 to {MOST_PRESENTS}")

"""What the groups of actions share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct

from companion.errors import Refused
from companion.games.gifts_galore.party import MOST_PRESENTS
from companion.games.gifts_galore.rules.turns import Turns
from companion.games.gifts_galore.state import Player, names_of
from companion.games.prompts import Ask, choose_player
from companion.games.rules import Action, ActionDialog, Menu
from companion.messages import Text, _
from companion.people.names import seated_name


class Who(Struct, forbid_unknown_fields=True):
    player: str


class ActionGroup(ABC):
    """Some related actions, working on one game's rules."""

    def __init__(self, rules: Turns) -> None:
        self.rules = rules
        self.state = rules.state

    @abstractmethod
    def actions(self) -> list[Action]: ...

    def offered(self, menu: Menu, possible: object = True) -> Menu | None:
        return menu if possible and not self.state.over else None

    def player(self, name: str) -> Player:
        return self.state.player(seated_name(name, names_of(self.state.players)))

    @contextmanager
    def rechecking_the_prize(self) -> Iterator[None]:
        """A prize that was settled by counting is settled again if the correction changes who leads."""
        leaders = names_of(self.rules.prize_leaders())
        yield
        if self.state.prize_by in ("tiles", "pawn") and names_of(self.rules.prize_leaders()) != leaders:
            self.rules.settle_prize_again()

    def at_table(self, first: str | None = None) -> list[Player]:
        """Clockwise, from `first` or else from the mover."""
        players = self.state.players
        first = first or self.state.turn
        seat = names_of(players).index(first) if first else 0
        return [player for player in players[seat:] + players[:seat] if player.status != "left"]

    def ask_player(self, title: Text, players: Sequence[Player], text: Text = "") -> Ask[Player]:
        """Asked even when there is only one, so that a slip in the menu changes nothing."""
        names = [player.name for player in players]
        return self.state.player((yield from choose_player("player", title, names, text, always_ask=True)))

    def ask_who(self, title: Text, players: Sequence[Player], text: Text = "") -> ActionDialog:
        return {"player": (yield from self.ask_player(title, players, text)).name}


def check_presents(presents: int) -> None:
    if not 0 <= presents <= MOST_PRESENTS:
        raise Refused(_("Presents must be from 0 to {most}", most=MOST_PRESENTS))

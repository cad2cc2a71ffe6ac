"""What the groups of actions share."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

from companion.errors import Refused
from companion.games.gifts_galore.rules.turns import Turns
from companion.games.gifts_galore.state import names_of
from companion.games.rules import Action
from companion.messages import _
from companion.presents.present import MOST_PRESENTS


class ActionGroup(ABC):
    """Some related actions, working on one game's rules."""

    def __init__(self, rules: Turns) -> None:
        self.rules = rules
        self.state, self.presents = rules.state, rules.presents

    @abstractmethod
    def actions(self) -> list[Action]: ...

    @contextmanager
    def rechecking_the_prize(self) -> Iterator[None]:
        """A prize that was settled by counting is settled again if the correction changes who leads."""
        leaders = names_of(self.rules.finale.prize_leaders())
        yield
        if self.state.prize_by in ("tiles", "pawn") and names_of(self.rules.finale.prize_leaders()) != leaders:
            self.rules.finale.settle_prize_again()


def check_presents(presents: int) -> None:
    if not 0 <= presents <= MOST_PRESENTS:
        raise Refused(_("Presents must be from 0 to {most}", most=MOST_PRESENTS))

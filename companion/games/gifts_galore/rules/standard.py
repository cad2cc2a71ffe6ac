"""The standard game, whole. Each variant is a subclass that states what it changes."""

from collections.abc import Sequence
from typing import Any

from companion.games.gifts_galore.board.taught import BOARD
from companion.games.gifts_galore.news import is_opening
from companion.games.gifts_galore.party_presents import used_entries
from companion.games.gifts_galore.present_list import KEY as PRESENTS
from companion.games.gifts_galore.rules import views
from companion.games.gifts_galore.rules.actions import all_actions
from companion.games.gifts_galore.rules.turns import Turns
from companion.games.gifts_galore.stickers import read_tag
from companion.games.prompts import Prompt, Roster
from companion.games.replies import TagReply
from companion.games.rules import Action, Fact
from companion.messages import Text


class Standard(Turns):
    """The standard turns, joined to the actions, tags and views that the referee asks for."""

    def actions(self) -> list[Action]:
        return all_actions(self)

    def read_tag(self, meaning: str, prompt: Prompt) -> TagReply | None:
        return read_tag(self.state, meaning, prompt)

    def persistent_entries(self) -> dict[str, object]:
        return {BOARD: (self.state.boards_used, self.state.board), PRESENTS: used_entries(self.state)}

    def pause_after(self, facts: Sequence[Fact]) -> float:
        return self.state.pause if any(map(is_opening, facts)) else 0

    def summary(self) -> dict[str, Any]:
        return views.summary(self.state)

    def details(self) -> dict[str, Any]:
        return views.details(self.state)

    def view(self) -> views.GiftsView:
        return views.table_view(self)

    def standings(self) -> Sequence[tuple[str, Text]]:
        return [(player.name, views.holds(self, player)) for player in self.state.players]

    def roster(self) -> Roster:
        return views.roster(self)

    def everyone(self) -> list[str]:
        return self.state.names

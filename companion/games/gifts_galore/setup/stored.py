"""What Gifts Galore keeps between games: saved groups and the family's habits."""

from msgspec import Struct

from companion.errors import NeedsConfirmation
from companion.games.game import Shelf
from companion.games.gifts_galore.party import GiftsParty
from companion.messages import _
from companion.people.names import find_name, tidy_name

GROUPS, HABITS = "groups", "gifts-galore.habits"


class Habits(Struct, frozen=True):
    """Answers that set-up asks for only once."""

    real_tiles: bool | None = None
    declined_teaching: bool = False
    last_party: GiftsParty | None = None


class Groups:
    """Parties saved under a name. What belongs to one day is left out."""

    def all(self, shelf: Shelf) -> dict[str, GiftsParty]:
        """By name, the latest saved first."""
        return dict(shelf.recall(GROUPS, list[tuple[str, GiftsParty]]) or [])

    def save(self, shelf: Shelf, name: str, party: GiftsParty, confirmed: bool = False) -> None:
        name, party, groups = tidy_name(name), party.for_another_day(), self.all(shelf)
        old = find_name(name, list(groups))
        if old and groups.pop(old) != party and not confirmed:
            text = _("There is already a group called {group}.", group=old)
            raise NeedsConfirmation(_("Replace {group}?", group=old), text, _("Replace it"))
        shelf.remember(GROUPS, [(name, party), *groups.items()])

    def delete(self, shelf: Shelf, name: str) -> None:
        groups = self.all(shelf)
        groups.pop(find_name(name, list(groups)) or "", None)
        shelf.remember(GROUPS, list(groups.items()))


SAVED_GROUPS = Groups()


def habits(shelf: Shelf) -> Habits:
    return shelf.recall(HABITS, Habits) or Habits()


def save_habits(shelf: Shelf, changed: Habits) -> None:
    shelf.remember(HABITS, changed)

"""What set-up keeps between games: saved groups, and each game's last party. Both follow a rename."""

from typing import Any

from msgspec import Struct

from companion.errors import NeedsConfirmation
from companion.games.fields import for_another_day
from companion.games.game import Party, Shelf
from companion.messages import _
from companion.people.names import find_name, tidy_name
from companion.people.people import DETAILS
from companion.setup.drafts import Draft, draft_of, with_names_now

GROUPS, HABITS = "groups", "habits."


class Habits(Struct):
    """How the family last played one game."""

    party: dict[str, Any] | None = None
    asked: list[str] = []  # the questions that a box asks only once


def habits(shelf: Shelf, game: str) -> Habits:
    found = shelf.recall(HABITS + game, Habits) or Habits()
    return Habits(found.party and with_names_now(found.party, shelf.lists.people), found.asked)


def remember_party(shelf: Shelf, party: Party, asked: list[str]) -> None:
    asked = sorted({*asked, *habits(shelf, party.game).asked})
    shelf.remember(HABITS + party.game, Habits(draft_of(for_another_day(party), shelf.lists.people), asked))


def saved_groups(shelf: Shelf) -> dict[str, Draft]:
    """By name, the latest saved first."""
    people = shelf.lists.people
    return {name: with_names_now(draft, people) for name, draft in shelf.recall(GROUPS, list[tuple[str, Draft]]) or []}


def save_group(shelf: Shelf, name: str, party: Party, confirmed: bool = False) -> None:
    """Raises NeedsConfirmation rather than replace another group. Its players become people whom the box knows."""
    name, groups, party = tidy_name(name), saved_groups(shelf), for_another_day(party)
    old = find_name(name, list(groups))
    if old and groups.pop(old) != draft_of(party, shelf.lists.people) and not confirmed:
        text = _("There is already a group called {group}.", group=old)
        raise NeedsConfirmation(_("Replace {group}?", group=old), text, _("Replace it"))
    remember_details(shelf, party)
    shelf.remember(GROUPS, [(name, draft_of(party, shelf.lists.people)), *groups.items()])


def delete_group(shelf: Shelf, name: str) -> None:
    groups = saved_groups(shelf)
    groups.pop(find_name(name, list(groups)) or "", None)
    shelf.remember(GROUPS, list(groups.items()))


def remember_details(shelf: Shelf, party: Party) -> None:
    """Set-up showed what the box remembered of each player, so what the party says now is the truth."""
    with shelf.lists.edit("") as presents:
        for player in getattr(party, "players", ()):
            name = getattr(player, "name", player)
            known = presents.people.find(name) or presents.people.add(name)
            presents.people.update(known.id, **{key: getattr(player, key) for key in DETAILS if hasattr(player, key)})

"""What the host page and phones ask about presents. No reply has a description that its reader may not see (PR-2)."""

from collections.abc import Collection, Sequence
from itertools import permutations
from typing import Any

import msgspec
from msgspec import Struct

from companion.errors import Refused
from companion.games.game import PageReply, PageRequest, Shelf
from companion.games.gifts_galore.party import MOST_PLAYERS
from companion.games.gifts_galore.party_presents import list_changes
from companion.games.gifts_galore.present_list import (
    PresentList,
    known_people,
    new_gift,
    new_present,
    recipient_doubt,
    stored_list,
)
from companion.games.gifts_galore.presents import LONGEST_DESCRIPTION, Present, tidy_givers
from companion.games.gifts_galore.rules.actions.presents import NAME_GIFT, NAME_PRESENT, UPDATE_PRESENTS
from companion.games.gifts_galore.rules.views import OpenedView, opened_views
from companion.games.gifts_galore.state import GiftsState
from companion.games.replies import Act
from companion.messages import Text, _
from companion.people.names import find_name, tidy_name
from companion.words import nearest

NOT_YOURS = _("Only the host, or the phone that entered it, can change that.")


class EntryView(Struct, kw_only=True):
    """A stored present, or a Mystery Gift if it has no `to`. `what` is empty unless this browser typed it."""

    id: int
    number: int
    to: str
    givers: list[str]
    what: str
    is_described: bool
    meant: str | None  # who an unknown recipient may be


class ListView(Struct, kw_only=True):
    """The stored list as one browser may see it: all of it for the host, and for a phone what it entered."""

    people: list[str]
    presents: list[EntryView]
    gifts: list[EntryView]
    wrapped: list[EntryView]  # in the game in play, whether or not they came from the list
    opened: list[OpenedView]
    longest_description: int


class Request(Struct, kw_only=True, tag_field="request", forbid_unknown_fields=True):
    """One thing that a page can ask. `apply` changes the list in memory, and may return an action for the game."""

    def apply(self, editor: "ListEditor") -> Act | None:
        return None


class ListEditor:
    """Carries out one page's request on the stored list."""

    def __init__(self, shelf: Shelf, asker: PageRequest[GiftsState]) -> None:
        self.shelf, self.asker, self.state = shelf, asker, asker.state
        self.stored: PresentList = stored_list(shelf)
        self.message: Text = ""
        names = [*(self.state.names if self.state else ()), *asker.lobby, *known_people(shelf)]
        self.known = [name for at, name in enumerate(names) if not find_name(name, names[:at])]
        self.is_playing = bool(self.state and not self.state.over)

    @property
    def people(self) -> list[str]:
        return list(dict.fromkeys([*self.known, *(each.to for each in self.stored.presents)]))

    @property
    def numbers_in_use(self) -> Collection[int]:
        return self.state.present_numbers() if self.state and self.is_playing else ()

    def is_open(self, entry: Present) -> bool:
        return self.state is not None and any(each.id == entry.id for each in self.state.opened)

    def require_host(self) -> None:
        if not self.asker.is_host:
            raise Refused(NOT_YOURS)

    def require_own(self, entry: Present) -> None:
        if entry.author != self.asker.device:
            self.require_host()

    def view(self) -> ListView:
        return ListView(
            people=self.people,
            presents=self._entries(self.stored.presents),
            gifts=self._entries(self.stored.gifts),
            wrapped=self._entries(self.state.presents) if self.state and self.is_playing else [],
            opened=opened_views(self.state) if self.state else [],
            longest_description=LONGEST_DESCRIPTION,
        )

    def _entries(self, entries: Sequence[Present]) -> list[EntryView]:
        device = self.asker.device
        strangers = {each.to for each in entries if each.to and not find_name(each.to, self.known)}
        meant = {name: nearest(name, self.known) for name in strangers}
        return [
            EntryView(
                id=each.id,
                number=each.number,
                to=each.to,
                givers=each.givers,
                what=each.what if each.author == device else "",
                is_described=bool(each.what),
                meant=meant.get(each.to),
            )
            for each in entries
            if self.asker.is_host or each.author == device
        ]


class Show(Request, tag="show"):
    """Change nothing."""


class AddPresent(Request, tag="add"):
    to: str
    givers: str | list[str] = ""
    what: str = ""

    def apply(self, editor: ListEditor) -> None:
        present = new_present(self.to, self.givers, self.what, editor.people, editor.asker.device)
        editor.message = recipient_doubt(present.to, editor.people)
        # The host's grid often lists a present before its giver describes it.
        blanks = (each for each in editor.stored.presents if not each.what and each.author != present.author)
        twin = next((each for each in blanks if (each.to, each.givers) == (present.to, present.givers)), None)
        if twin and present.what and not editor.is_open(twin):
            editor.stored.presents.remove(twin)
            present.number = twin.number
        editor.stored.add([present], set(editor.numbers_in_use) - {present.number})


class AddGift(Request, tag="add-gift"):
    number: int
    givers: str | list[str] = ""
    what: str = ""

    def apply(self, editor: ListEditor) -> None:
        gift = new_gift(self.number, self.givers, self.what, editor.people, editor.asker.device)
        if any(each.number == gift.number and each.author != gift.author for each in editor.stored.gifts):
            raise Refused(_("Someone has already named Mystery Gift {number}. Check its number.", number=gift.number))
        editor.stored.name_gift(gift)


class Remove(Request, tag="remove"):
    id: int

    def apply(self, editor: ListEditor) -> None:
        for entries in (editor.stored.presents, editor.stored.gifts):
            for entry in [each for each in entries if each.id == self.id]:
                editor.require_own(entry)
                entries.remove(entry)


class Redirect(Request, tag="redirect"):
    """Correct a recipient's name."""

    old: str
    new: str

    def apply(self, editor: ListEditor) -> None:
        editor.require_host()
        name, stored = find_name(self.new, editor.people) or tidy_name(self.new), editor.stored
        moved = [each for each in stored.presents if each.to == self.old and not editor.is_open(each)]
        stored.presents = [each for each in stored.presents if each not in moved]
        stored.add([msgspec.structs.replace(each, to=name) for each in moved])


class EveryoneGives(Request, tag="everyone"):
    """List a present from each of these people to each other, where there is none yet."""

    people: list[str]

    def apply(self, editor: ListEditor) -> None:
        editor.require_host()
        covered = {(giver, each.to) for each in editor.stored.presents for giver in each.givers}
        people = tidy_givers(self.people[:MOST_PLAYERS], editor.people)
        missing = [(to, giver) for to, giver in permutations(people, 2) if (giver, to) not in covered]
        editor.stored.add([Present(0, to, [giver]) for to, giver in missing], editor.numbers_in_use)


class Describe(Request, tag="describe"):
    """Say what something was, once it is open."""

    number: int
    what: str
    is_gift: bool = False

    def apply(self, editor: ListEditor) -> Act:
        if not (editor.asker.is_host or editor.asker.seat):
            raise Refused(_("Pick a seat first"))
        opened = opened_views(editor.state) if editor.state else []
        if not any((each.number, each.is_gift) == (self.number, self.is_gift) for each in opened):
            raise Refused(_("That has not been opened."))
        action, key = (NAME_GIFT, "gift") if self.is_gift else (NAME_PRESENT, "present")
        return Act(action, {key: self.number, "what": self.what, "even_if_wrapped": True})


REQUESTS: Any = Show | AddPresent | AddGift | Remove | Redirect | EveryoneGives | Describe


def answer_request(shelf: Shelf, asker: PageRequest[GiftsState]) -> PageReply:
    try:
        request: Request = msgspec.convert(asker.arguments, REQUESTS)
    except msgspec.ValidationError:
        raise Refused(_("The box didn't understand that. Reload the page.")) from None
    editor = ListEditor(shelf, asker)
    action = request.apply(editor)
    if editor.stored != stored_list(shelf):
        editor.stored.save(shelf)
        if asker.state and editor.is_playing and (changes := list_changes(asker.state, editor.stored)):
            action = Act(UPDATE_PRESENTS, msgspec.to_builtins(changes))
    return PageReply(editor.message, action, editor.view)

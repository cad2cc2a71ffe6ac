"""The stored list of presents and Mystery Gifts' names, which the next game starts from."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import count

from msgspec import Struct
from msgspec.structs import replace

from companion.errors import BadValue
from companion.games.catalog import HIGHEST_TILE
from companion.games.game import Shelf
from companion.games.gifts_galore.party import MOST_PRESENTS, GiftsParty
from companion.games.gifts_galore.presents import MOST_LISTED, Present, tidy_description, tidy_givers
from companion.games.people import last_people, tagged_people
from companion.messages import Text, _
from companion.people.names import find_name, tidy_name
from companion.words import nearest

KEY = "gifts-galore.presents"


class PresentList(Struct):
    """Everything that has been entered for the next game. Change a copy from `stored_list`, then `save` it."""

    presents: list[Present] = []
    gifts: list[Present] = []  # Mystery Gifts, by their numbers
    last_id: int = 0

    def add(self, presents: Sequence[Present], numbers_in_use: Collection[int] = ()) -> None:
        """Each keeps its number if that is free, and otherwise gets the lowest that is."""
        taken = {*numbers_in_use, *(each.number for each in self.presents)}
        free = (number for number in count(1) if number not in taken)
        for present in presents:
            number = present.number if present.number and present.number not in taken else next(free)
            taken.add(number)
            self.presents.append(replace(present, number=number, id=self._new_id()))

    def merge(self, presents: Sequence[Present]) -> int:
        """Add those that are not listed yet, so that importing twice doubles nothing. Returns how many were new.

        One that is listed with no description takes the description of its twin.
        """
        unmatched: dict[tuple[str, ...], list[Present]] = {}
        for listed in self.presents:
            unmatched.setdefault(_parties(listed), []).append(listed)
        new = []
        for present in sorted(presents, key=lambda each: not each.what):  # descriptions choose their twins first
            twins = unmatched.get(_parties(present), [])
            alike = [each for each in twins if each.what.casefold() == present.what.casefold()]
            if twin := next(iter(alike or [each for each in twins if not (each.what and present.what)]), None):
                twins.remove(twin)
                if present.what and not twin.what:
                    twin.what, twin.author = present.what, present.author
            else:
                new.append(id(present))
        are_new = set(new)
        self.add([present for present in presents if id(present) in are_new])
        return len(new)

    def name_gift(self, gift: Present) -> None:
        """It replaces whatever was known of the Mystery Gift with that number. With nothing to say, it forgets it."""
        self.gifts = [each for each in self.gifts if each.number != gift.number]
        if gift.what or gift.givers:
            self.gifts = sorted([*self.gifts, replace(gift, id=self._new_id())], key=lambda each: each.number)

    def check(self) -> None:
        """Raises BadValue if the list is past a limit."""
        if len(self.presents) > MOST_LISTED:
            raise BadValue(_("the list can have at most {most} presents", most=MOST_LISTED))
        for name, presents in Counter(each.to for each in self.presents).most_common(1):
            if presents > MOST_PRESENTS:
                raise BadValue(_("{name} can have at most {most} presents", name=name, most=MOST_PRESENTS))

    def save(self, shelf: Shelf) -> None:
        """Stores nothing unless it passes `check`."""
        self.check()
        self.store(shelf)

    def store(self, shelf: Shelf) -> None:
        shelf.remember(KEY, self)

    def put_back(self, entries: Sequence[Present]) -> None:
        """Return entries that were taken out, with their ids. A number that is in use again is changed."""
        for entry in entries:
            entries_of_its_kind = self.presents if entry.to else self.gifts
            taken = {each.number for each in entries_of_its_kind}
            if entry.number not in taken:
                entries_of_its_kind.append(entry)
            elif entry.to:
                self.presents.append(replace(entry, number=max(taken) + 1))
        self.presents.sort(key=lambda each: each.number)

    def _new_id(self) -> int:
        self.last_id += 1
        return self.last_id


def _parties(present: Present) -> tuple[str, ...]:
    return present.to.casefold(), *sorted(giver.casefold() for giver in present.givers)


def stored_list(shelf: Shelf) -> PresentList:
    return shelf.recall(KEY, PresentList) or PresentList()


def known_people(shelf: Shelf) -> list[str]:
    """Everyone who has played lately, is in a saved group or has a tag."""
    groups = [
        name for _group, party in shelf.recall("groups", list[tuple[str, GiftsParty]]) or () for name in party.names
    ]
    names: list[str] = []
    for name in (*last_people(shelf), *groups, *tagged_people(shelf)):
        if not find_name(name, names):
            names.append(name)
    return names


def new_present(to: str, givers: str | Sequence[str], what: str, people: Sequence[str], author: str = "") -> Present:
    """A present as it is stored, or BadValue. Names are spelt as in `people`."""
    if not to.strip():
        raise BadValue(_("say who the present is for"))
    name = find_name(to, people) or tidy_name(to)
    return Present(0, name, tidy_givers(givers, people), tidy_description(what), author=author)


def new_gift(number: int, givers: str | Sequence[str], what: str, people: Sequence[str], author: str = "") -> Present:
    """The notes on a Mystery Gift as they are stored, or BadValue."""
    if not 1 <= number <= HIGHEST_TILE:
        raise BadValue(_("a Mystery Gift's number is 1 to {most}", most=HIGHEST_TILE))
    return Present(number, "", tidy_givers(givers, people), tidy_description(what), author=author)


def recipient_doubt(name: str, people: Sequence[str]) -> Text:
    """A suggestion, if this recipient is unknown but close to someone who is known."""
    meant = None if find_name(name, people) else nearest(name, people)
    return _("Nobody here is called {name}. Did you mean {other}?", name=name, other=meant) if meant else ""

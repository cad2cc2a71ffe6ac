"""A present, and tidying what people write about one (PR-1)."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Self

from msgspec import Struct

from companion.errors import BadValue
from companion.messages import Text, _, and_list, person
from companion.people.names import find_name, tidy_name

LONGEST_DESCRIPTION = 80
MOST_GIVERS = 40
MOST_LISTED = 2000
BETWEEN_GIVERS = re.compile(r"\s*(?:[&,;+/]|\s(?:and|y|et|und)\s)\s*", re.IGNORECASE)


class Present(Struct, array_like=True, gc=False):  # every move saves hundreds, and none is in a cycle
    """One present, or the notes on one Mystery Gift, which has no `to`. `what` is secret until it is opened (PR-2)."""

    number: int = 0
    to: str = ""
    givers: list[str] = []  # none means unknown
    what: str = ""
    id: int = 0  # its identity in the stored list, which no other present ever has; 0 if it is not from there
    author: str = ""  # the browser that typed `what`, which alone may see it early
    said: str = ""  # what someone said that it was, once it was open
    opened_on: int = 0  # how many turns had been played by then
    is_listed: bool = False  # or else it was only counted until it was opened
    was_counted: bool = False  # it was listed in mid-game, in place of one that was only counted

    @property
    def description(self) -> str:
        return self.said or self.what

    def describe_as(self, what: str) -> None:
        """An empty description removes the listed one too."""
        self.said, self.what = what, self.what if what else ""

    def among(self, names: Sequence[str]) -> Self:
        """Spell its people as they are spelt at this table, and mark it as listed."""
        self.to, self.is_listed = find_name(self.to, names) or self.to, True
        self.givers = [find_name(giver, names) or giver for giver in self.givers]
        return self


def tidy_description(text: str, *place: str | int) -> str:
    """The messages never quote it, since whoever reads them may be the recipient."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if len(text) > LONGEST_DESCRIPTION:
        raise BadValue(_("a description can have at most {most} letters; shorten it", most=LONGEST_DESCRIPTION), *place)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text):
        raise BadValue(_("that description has a hidden character in it; type it again"), *place)
    return text


def tidy_givers(givers: str | Sequence[str], people: Sequence[str], *place: str | int) -> list[str]:
    """Each giver once, spelt as in `people`. "Ann & Bo" is two givers, unless that is one person's name."""
    if isinstance(givers, str):
        is_one = find_name(givers, people)
        givers = [givers] if is_one else BETWEEN_GIVERS.split(givers[: 50 * MOST_GIVERS])
    if len(givers) > MOST_GIVERS:
        raise BadValue(_("a present can have at most {most} givers", most=MOST_GIVERS), *place)
    names: list[str] = []
    for giver in filter(str.strip, givers):
        name = find_name(giver, people) or tidy_name(giver, *place)
        if not find_name(name, names):
            names.append(name)
    return names


def givers_text(givers: Sequence[str]) -> Text:
    return and_list(map(person, givers))


def present_tag(present: Present) -> str:
    """Its value as an option, and the meaning of its tag."""
    return f"present:{present.number}"


def present_label(present: Present) -> Text:
    """Never its description."""
    if not present.givers:
        return _("Present {number}", number=present.number)
    return _("From {givers} (no. {number})", givers=givers_text(present.givers), number=present.number)

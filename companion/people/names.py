"""Tidying, comparing and checking people's names."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Self, TypeVar
from zlib import crc32

from companion.errors import BadValue, Refused
from companion.messages import _, capitalised
from companion.words import BLANK_LETTERS

LONGEST_NAME = 40
NO_NAME = _("a player needs a name")

N = TypeVar("N", bound=str)


class Name(str):
    """A person's name as it is now, with their id. Wherever a game keeps one, it follows a change of name."""

    id: int

    def __new__(cls, name: str, id: int = 0) -> Self:
        self = super().__new__(cls, name)
        self.id = id or first_id(name)
        return self


def first_id(name: str) -> int:
    """The id of the first person to have this name. Games from before people had ids find them by it."""
    return crc32(name.encode(errors="surrogatepass")) + 1


def name_as_text(value: object) -> str:
    """An encoder's hook."""
    if isinstance(value, Name):
        return str(value)
    raise NotImplementedError(f"{type(value)} can't be saved")


def tidy_name(name: str, *place: str | int) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not name:
        raise BadValue(NO_NAME, *place)
    if len(name) > LONGEST_NAME:
        message = _("a name can have at most {most} letters; shorten '{start}...'", most=LONGEST_NAME, start=name[:20])
        raise BadValue(message, *place)
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise BadValue(_("that name has a hidden character in it; type it again"), *place)
    return name


def check_new_names(names: Sequence[str]) -> None:
    """Refuse names that look blank or alike. It is not part of `tidy_names`, since saved games may hold such names."""
    for seat, name in enumerate(names):
        if not as_seen(name):
            raise BadValue(NO_NAME, "players", seat, "name")
    check_distinct(names, as_seen)


def check_distinct(names: Sequence[str], key: Callable[[str], str]) -> None:
    keys = list(map(key, names))
    for seat, name in enumerate(names):
        if keys[seat] in keys[:seat]:
            message = _("two players are called {name}; add a letter to one, as in '{name} B'", name=name)
            raise BadValue(message, "players", seat, "name")


@lru_cache(maxsize=256)
def as_seen(name: str) -> str:
    """The same for any two names that a reader would take for one."""
    shown = (each for each in name if unicodedata.category(each) != "Cf" and each not in BLANK_LETTERS)
    return " ".join(unicodedata.normalize("NFKC", "".join(shown)).casefold().split())


def find_name(name: str, names: Sequence[N]) -> N | None:
    """That player's name as it is seated, whatever the letter case, spacing or invisible characters."""
    if name in names:
        return names[names.index(name)]
    wanted = as_seen(name[: 4 * LONGEST_NAME])
    return next((seated for seated in names if as_seen(seated) == wanted), None)


def seated_name(name: str, names: Sequence[N]) -> N:
    if found := find_name(name, names):
        return found
    raise Refused(_("{name} is not in this game", name=name[:LONGEST_NAME]))


def newcomer_name(name: str, names: Sequence[str]) -> str:
    try:
        name = tidy_name(name)
        check_new_names([name])
    except BadValue as error:
        raise Refused(capitalised(error.message)) from None
    if find_name(name, names):
        raise Refused(_("{name} is already in this game", name=name))
    return name

"""Matching and quoting what somebody typed."""

import unicodedata
from collections.abc import Iterable

LONGEST_QUOTE = 40


def plain(word: str) -> str:
    """A word without its letter case, spaces or punctuation: "White Elephant" is "white-elephant"."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", word).casefold()))


def nearest(word: str, known: Iterable[str], likeness: float = 0.6) -> str | None:
    import difflib

    by_plain = {plain(each): each for each in known}
    close = difflib.get_close_matches(plain(word[:100]), by_plain, n=1, cutoff=likeness)
    return by_plain[close[0]] if close else None


def quoted(text: str) -> str:
    short = text if len(text) <= LONGEST_QUOTE else f"{text[:LONGEST_QUOTE]}..."
    return "'" + "".join(letter if letter.isprintable() else " " for letter in short) + "'"

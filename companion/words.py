"""Matching and quoting what somebody typed."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST_QUOTE = 40
CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
# Soft hyphens, zero-width spaces, overrides of the writing direction, and halves of surrogate pairs.
UNSEEN = re.compile(r"[\xad\u200b\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]")
# They draw nothing, but are not format characters: fillers, variation selectors and the empty Braille cell.
BLANK_LETTERS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]")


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


def folded(words: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", words[:200]).casefold()))


def slug(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())


def suggest(wrong: str, known: Iterable[str], otherwise: str) -> str:
    meant = nearest(wrong, known)
    return f"did you mean {meant}?" if meant else otherwise


def visible_text(text: str) -> str:
    """On one line, without control characters or those that draw nothing. Joiners stay: emoji and Persian need them."""
    text = " ".join(unicodedata.normalize("NFC", UNSEEN.sub("", CONTROL.sub(" ", text))).split())
    return text if any(unicodedata.category(letter)[0] not in "CMZ" for letter in BLANK_LETTERS.sub("", text)) else ""

"""Matching and quoting what somebody typed."""

import re
import unicodedata
from collections.abc import Iterable

LONGEST_QUOTE = 40
# The patterns are compiled when first used, which is after the box has started.
CONTROL = r"[\x00-\x1f\x7f-\x9f]"
# Soft hyphens, zero-width spaces, overrides of the writing direction, and halves of surrogate pairs.
UNSEEN = r"[\xad\u200b\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
VARIATION_SELECTORS = (*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))
# They draw nothing, but are not format characters: fillers, variation selectors and the empty Braille cell.
BLANK_LETTERS = {*"\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0", *map(chr, VARIATION_SELECTORS)}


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
    if not text.isprintable():
        text = re.sub(UNSEEN, "", re.sub(CONTROL, " ", text))
    text = " ".join(unicodedata.normalize("NFC", text).split())
    shows = (unicodedata.category(letter)[0] not in "CMZ" for letter in text if letter not in BLANK_LETTERS)
    return text if any(shows) else ""

"""Wording that several parts share, and reading the words that people write."""

from collections.abc import Collection, Mapping, Sequence

from companion.errors import BadValue
from companion.games.catalog import slug, suggest
from companion.phrases import listed


def numbered(numbers: Sequence[int]) -> str:
    """Sorted numbers, with an unbroken run as "1 to 8"."""
    unbroken = len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]} to {numbers[-1]}" if unbroken else listed(numbers)


def one_of(
    text: str, known: Collection[str], what: str, *place: str | int, also: Mapping[str, str] | None = None
) -> str:
    """The known word that `text` spells, whatever its case and spacing. `also` holds other names for some."""
    if text in known:
        return text
    word = slug(text)
    word = (also or {}).get(word, word)
    if word not in known:
        raise BadValue(f"'{text[:40]}' is not {what}; {suggest(word, known, 'use ' + ', '.join(known))}", *place)
    return word

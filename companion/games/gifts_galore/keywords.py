"""Reading the fixed words that people write in a party file."""

from collections.abc import Collection, Mapping

from companion.errors import BadValue
from companion.words import slug, suggest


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

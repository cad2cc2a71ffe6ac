"""The numbers that keyboard-style readers type, and which known tag each one means."""

import re
from collections.abc import Collection

CASCADE_TAG = b"\x88"  # what a 7-byte tag sends before its first three bytes
# How many decimal digits a reader types for a number of this many bytes.
BYTES_BY_DIGITS = {10: 4, 13: 5, 17: 7}


def typed_uid(text: str) -> str | None:
    """The UID in a typed line, or None if the line is not a tag's number.

    A decimal number is taken lowest byte first, as most readers make it.
    """
    text = text.strip().strip(";?").lower()  # some readers frame the number as a magnetic card's track
    size = BYTES_BY_DIGITS.get(len(text))
    if size and re.fullmatch("[0-9]+", text) and int(text) < 256**size:
        number = int(text).to_bytes(size, "little")
    elif re.fullmatch("[0-9a-f]{2}([ :-]?[0-9a-f]{2})+", text) and re.search("[0-9]", text):
        number = bytes.fromhex(re.sub("[ :-]", "", text))
    else:
        return None
    return number.hex() if len(number) in (4, 5, 7, 10) and any(number) else None


def tags_meant(uid: str, known: Collection[str]) -> list[str]:
    """The known tags that a typed UID may be. Stickers from one batch can share the four bytes that are typed."""
    return [uid] if uid in known else [tag for tag in known if uid in _typed_forms(tag)]


def _typed_forms(uid: str) -> set[str]:
    """What readers make of a tag: all of it or four of its bytes, in either order."""
    whole = bytes.fromhex(uid)
    parts = [whole, whole[:4], whole[-4:]]
    if len(whole) >= 7:
        parts.append(CASCADE_TAG + whole[:3])
    return {form.hex() for part in parts for form in (part, part[::-1])}

"""Reading a whole list in one call."""

from typing import Any

from companion.files.list_kind import AnyList
from companion.files.lists import read_list


def read_items(kind: AnyList, data: bytes, name: str) -> list[Any]:
    """Every row, or BadInput naming each bad line."""
    reading = read_list(kind, data, name)
    reading.require_usable()
    return reading.items

"""Who plays in the measurements."""

from collections.abc import Sequence
from typing import Any

from companion.games.people import stand_in_names


def party(game: str, players: int = 6, presents: int | None = None, **keys: object) -> dict[str, Any]:
    each = {} if presents is None else {"presents": presents}
    return {"game": game, "players": [{"name": name, **each} for name in stand_in_names(players)], **keys}


def present_rows(names: Sequence[str], each: int, what: str = "scarf") -> list[tuple[str, str, str]]:
    """To, from and what, with the others giving in turn."""
    return [
        (name, names[seat - 1 - count % (len(names) - 1)], f"A hand-knitted {what} in pattern {seat}.{count}")
        for seat, name in enumerate(names)
        for count in range(each)
    ]

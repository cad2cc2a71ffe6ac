"""Who plays in the measurements."""

from typing import Any

from companion.games.people import stand_in_names


def party(game: str, players: int = 6, presents: int | None = None, **keys: object) -> dict[str, Any]:
    each = {} if presents is None else {"presents": presents}
    return {"game": game, "players": [{"name": name, **each} for name in stand_in_names(players)], **keys}

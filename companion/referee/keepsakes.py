"""What a game changes for later games, such as a mended board."""

from msgspec import Raw, json

from companion.games.play import Play
from companion.store import Store


class Keepsakes:
    def __init__(self, store: Store, play: Play) -> None:
        self._store = store
        self._last = _encoded(play)

    def follow(self, play: Play) -> None:
        """Store those that the last move or undo changed."""
        now = _encoded(play)
        for key, value in now.items():
            if self._last.get(key) != value:
                self._store.remember(key, Raw(value))
        self._last = now


def _encoded(play: Play) -> dict[str, bytes]:
    return {key: json.encode(value) for key, value in play.rules.keepsakes().items()}

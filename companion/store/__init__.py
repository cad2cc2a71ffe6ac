"""Saved games, tags, cards and preferences, in one SQLite file."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from companion.store.store import Damage, GameLog, Store

__all__ = ["Damage", "GameLog", "Store"]


def __getattr__(name: str) -> object:
    # Loaded on first use, so that taking a lock imports neither sqlite3 nor msgspec.
    if name not in __all__:
        raise AttributeError(name)
    from companion.store import store

    return getattr(store, name)

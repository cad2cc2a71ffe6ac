"""Large changes, worked out on any thread while play goes on."""

import zlib

from companion.store.entries import MEMOS, PEOPLE
from companion.store.rows import PRESENTS, counted_as
from companion.store.shelves import Shelves
from companion.store.store import Store


class Draft(Shelves):
    """A private copy of the store's shelves. Make it and `save` it on the store's thread."""

    def __init__(self, store: Store) -> None:
        store.refresh()
        store.lists.read()  # a draft can't reach the file for the game's presents
        super().__init__(store.cache.copy())
        self._store, self._before = store, store.cache.copy()
        self._renames: list[tuple[str, str]] = []
        self.lists.on_rename = lambda old, new: self._renames.append((old, new))

    def prepare(self) -> None:
        """Do beforehand the slow part of saving, and of reading what was saved."""
        self.cache.packed = {value: zlib.compress(value) for value in set(self.cache.unsaved.values()) if value}
        _ = self.tags, self.own_cards, self.lists.read()

    def save(self) -> bool:
        """Saves nothing, and returns False, if what it was worked out from has changed meanwhile."""
        ours, before, live = self.cache, self._before, self._store.cache
        written = {shelf: found for shelf, found in ours.shelves.items() if found is not before.shelves.get(shelf)}
        written.pop(MEMOS, None)
        memos = {place: value for place, value in ours.unsaved.items() if place[0] == MEMOS}
        relied_on = {PEOPLE, *map(counted_as, written)}
        with self._store.locked():
            moved = {shelf for shelf, found in before.shelves.items() if live.shelves[shelf] is not found}
            if PRESENTS in relied_on and self._store.lists.game_in_play != self.lists.game_in_play:
                return False
            if relied_on.intersection(map(counted_as, moved)) or any(live.get(*at) != before.get(*at) for at in memos):
                return False
            live.change(memos)
            live.replace(written)
            live.unsaved |= ours.unsaved
            live.packed = ours.packed
            live.derived |= {sources: value for sources, value in ours.derived.items() if moved.isdisjoint(sources)}
            for old, new in self._renames:
                self._store.lists.on_rename(old, new)
        return True

"""What games read from the store, held in memory."""

from contextlib import nullcontext

from companion.games.people import remember_people
from companion.games.saving import encode
from companion.store.entries import MEMOS, EntryCache
from companion.store.lists import StoredLists


class Shelf:
    def __init__(self, *, tags=None, own_cards=(), people=(), **memos):
        self.tags, self.own_cards = tags or {}, own_cards
        self._cache = EntryCache()
        self.recall = self._cache.recall
        self.lists = StoredLists(self._cache, self._cache.do_without, nullcontext)
        for key, value in memos.items():
            self.remember(key, value)
        if people:
            remember_people(self, people)

    def remember(self, key, value):
        self._cache.change({(MEMOS, key): None if value is None else encode(value)})

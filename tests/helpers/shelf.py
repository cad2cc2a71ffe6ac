"""What games read from the store, held in memory."""

from msgspec import json


class Shelf:
    def __init__(self, *, tags=None, own_cards=(), **memos):
        self.tags, self.own_cards = tags or {}, own_cards
        self.memos = {key: json.encode(value) for key, value in memos.items()}

    def recall(self, key, type):
        return json.decode(self.memos[key], type=type) if key in self.memos else None

    def remember(self, key, value):
        self.memos[key] = json.encode(value)

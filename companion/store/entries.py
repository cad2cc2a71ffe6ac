"""Tags, cards, people, presents and other small things, in memory. Changes wait here until they are saved."""

import logging
import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import TypeVar

import msgspec

from companion.games.cards import Card
from companion.people.people import People, Person
from companion.store import rows, schema
from companion.store.errors import Damaged
from companion.store.rows import PRESENTS, EntryKey

T = TypeVar("T")

TAGS, MEMOS, PEOPLE = "tags", "memos", "people"
OWN_CARDS = ("cards", "own")
PERSON_TAG = "person:"  # with an id. It is shown as `player:` and the name


class EntryCache:
    """The store's entries, and the changes that the disk has not yet taken.

    A game's presents are read only once they are wanted. Everything else is always here.
    """

    def __init__(self) -> None:
        self.entries: dict[EntryKey, bytes] = {}
        self.unsaved: dict[EntryKey, bytes | None] = {}
        self.present_shelves = {PRESENTS}
        self.rows_version = 0  # counts changes to people and presents

    def read(self, db: sqlite3.Connection) -> dict[EntryKey, bytes]:
        """What that file has of all that is kept here."""
        with schema.one_moment(db):
            saved = rows.read_entries(db)
            for shelf in self.present_shelves:
                saved |= rows.read_presents(db, shelf)
        return saved

    def load(self, saved: Mapping[EntryKey, bytes]) -> bool:
        """Take what the file holds, with unsaved changes on top. Says whether that changed anything."""
        before = self.entries
        self.entries = {key: value for key, value in {**saved, **self.unsaved}.items() if value is not None}
        changed = {key for key, _value in before.items() ^ self.entries.items()}
        self._forget_derived(changed)
        return bool(changed)

    def load_presents(self, db: sqlite3.Connection, shelf: str) -> None:
        if shelf not in self.present_shelves:
            self.entries |= {key: row for key, row in rows.read_presents(db, shelf).items() if key not in self.unsaved}
            self.present_shelves.add(shelf)

    def change(self, changes: Mapping[EntryKey, bytes | None]) -> None:
        self.unsaved.update(changes)
        for key, value in list(changes.items()):
            if value is None:
                self.entries.pop(key, None)
            else:
                self.entries[key] = value
        self._forget_derived(changes)

    def on_shelf(self, shelf: str) -> dict[str, bytes]:
        return {key: value for (each, key), value in self.entries.items() if each == shelf}

    @cached_property
    def people(self) -> People:
        return People(decode_row(row, Person) for row in self.on_shelf(PEOPLE).values())

    @cached_property
    def tags(self) -> Mapping[str, str]:
        def shown(meaning: str) -> str:
            id = meaning.removeprefix(PERSON_TAG)
            return meaning if id == meaning else f"player:{self.people.name_of(int(id))}"

        return {uid: shown(meaning.decode()) for uid, meaning in self.on_shelf(TAGS).items()}

    @cached_property
    def own_cards(self) -> Sequence[Card]:
        try:
            return msgspec.json.decode(self.entries.get(OWN_CARDS, b"[]"), type=tuple[Card, ...])
        except msgspec.DecodeError as error:
            raise Damaged("Your own cards can't be read") from error

    def recall(self, key: str, type: type[T]) -> T | None:
        if (MEMOS, key) not in self.entries:
            return None
        try:
            return msgspec.json.decode(self.entries[MEMOS, key], type=type)
        except Exception:  # a type's own checks may raise anything, and a stale preference must not stop the box
            logging.getLogger(__name__).exception("Ignoring the saved %r, which no longer fits", key)
            return None

    def _forget_derived(self, changed: Iterable[EntryKey]) -> None:
        shelves = {shelf for shelf, _key in changed}
        for name, sources in (("people", [PEOPLE]), ("tags", [PEOPLE, TAGS]), ("own_cards", OWN_CARDS[:1])):
            if shelves.intersection(sources):
                vars(self).pop(name, None)
        self.rows_version += any(shelf.startswith((PEOPLE, PRESENTS)) for shelf in shelves)


def decode_row(encoded: bytes, type: type[T]) -> T:
    try:
        return msgspec.json.decode(encoded, type=type)
    except msgspec.DecodeError as error:
        raise Damaged("a person or a present can't be read") from error

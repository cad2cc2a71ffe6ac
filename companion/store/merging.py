"""Putting what was saved since the damage on top of the good copy."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from itertools import count

from msgspec import json
from msgspec.structs import replace

from companion.people.people import Person
from companion.presents.present import Present
from companion.presents.present_list import Changes
from companion.store import rows
from companion.store.entries import MEMOS, PEOPLE, decode_row
from companion.store.lists import PROGRESS, Progress
from companion.store.rows import PRESENTS, EntryKey


def add_newer(newer: sqlite3.Connection, good: sqlite3.Connection) -> None:
    numbers = {game: _add_game(newer, good, game) for game in rows.game_ids(newer)}
    entries, held = rows.read_entries(newer), rows.read_entries(good)
    for place, row in entries.items():
        if place[0] == PEOPLE:
            person = decode_row(row, Person)
            earlier = decode_row(held[place], Person).games if place in held and not person.is_forgotten else ()
            games = dict.fromkeys([*earlier, *(numbers.get(game, game) for game in person.games)])
            entries[place] = json.encode(replace(person, games=tuple(games)))
        elif place == (MEMOS, PROGRESS) and place in held:
            now, then = decode_row(row, Progress), decode_row(held[place], Progress)
            entries[place] = json.encode(replace(now, revision=max(now.revision, then.revision)))
    rows.write_entries(good, entries)
    _add_presents(newer, good)


def _add_game(newer: sqlite3.Connection, good: sqlite3.Connection, game: int) -> int:
    """Returns its number, which changes if another game has that."""
    (head, moves), twin = rows.read_whole_game(newer, game), rows.read_head(good, game)
    kept: list[bytes] = []
    if twin and twin.record == head.record:
        kept = rows.read_whole_game(good, game)[1]
    elif (number := max(game, rows.latest_id(good) + 1)) != game:
        game, head = number, head._replace(record=replace(head.record, key=head.record.key or str(game)))
    shared = _shared_moves(moves, kept)
    # The moves also say what became of any present whose own row was lost.
    for packed in reversed(kept[shared:]):
        _put_presents(good, _changes(packed), taking_back=True)
    for packed in moves[shared:]:
        _put_presents(good, _changes(packed))
    rows.write_whole_game(good, game, head, kept[:shared] + moves[shared:])
    return game


def _shared_moves(salvaged: list[bytes], good: list[bytes]) -> int:
    """The salvaged moves may have gaps, so the good ones stand up to the last position that the two share."""
    found = [rows.unpack_move(packed).position for packed in salvaged[: len(good) + 1]]
    for index in reversed(range(min(len(salvaged), len(good)))):
        if found[index] == rows.unpack_move(good[index]).position:
            return index + 1
    return len(good) if len(found) > len(good) and found[0] == found[-1] else 0  # all stand-ins, or else all undone


def _changes(packed: bytes) -> Changes:
    return decode_row(rows.unpack_move(packed).changes or b"{}", Changes)


def _put_presents(db: sqlite3.Connection, changes: Changes, taking_back: bool = False) -> None:
    for before, after in changes.presents:
        old, new = (after, before) if taking_back else (before, after)
        rows.write_entries(db, {_place(each): json.encode(new) if new else None for each in [new or old] if each})


def _add_presents(newer: sqlite3.Connection, good: sqlite3.Connection) -> None:
    """A list that was lost and entered again does not come back twice, and no two on it share a number."""
    latest = rows.read_presents(newer)
    known = {id for (id,) in good.execute("SELECT id FROM presents")}
    added = [each for each in _decoded(latest.values()) if each.id not in known]
    rows.write_entries(good, latest)
    again, kept = Counter(map(_likeness, added)), {key for _shelf, key in latest}
    listed = _decoded(rows.read_shelf(good, PRESENTS).values())
    numbers = {each.number for each in (*listed, *added) if each.to}
    taken = {each.number for each in listed if each.to and str(each.id) in kept}
    free = (number for number in count(1) if number not in numbers)
    for present in (each for each in listed if str(each.id) not in kept):
        if again[_likeness(present)]:
            again[_likeness(present)] -= 1
            rows.write_entries(good, {_place(present): None})
        elif present.to and present.number in taken:
            rows.write_entries(good, {_place(present): json.encode(replace(present, number=next(free)))})


def _decoded(found: Iterable[bytes]) -> list[Present]:
    return [decode_row(row, Present) for row in found]


def _likeness(present: Present) -> object:
    return present.to or -present.number, frozenset(present.givers), present.what.casefold()


def _place(present: Present) -> EntryKey:
    return PRESENTS + present.game, str(present.id)

"""Reading and writing rows. Every value is a zlib stream, whose checksum shows damage that SQLite can't see."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from companion.store.errors import Damaged
from companion.store.limits import MOST_BYTES
from companion.store.records import GameRecord, Move

LARGEST_VALUE = 2 * MOST_BYTES  # a game's cards are the family's and the built-in ones

EntryKey = tuple[str, str]  # shelf, key
PRESENTS = "presents/"  # with a game's key after it, or nothing for the list. Such shelves have a table of their own


class Head(NamedTuple):
    """A saved game without its moves."""

    record: GameRecord
    length: int
    serial: int


def unpack(packed: bytes) -> bytes:
    stream = zlib.decompressobj()
    try:
        value = stream.decompress(packed, LARGEST_VALUE)
    except (zlib.error, TypeError) as error:
        raise Damaged("a value fails its checksum") from error
    if not stream.eof:
        raise Damaged("a value is cut short")
    return value


def pack_move(move: Move) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(move), zlib.Z_BEST_SPEED)  # a press waits for this


@lru_cache(maxsize=2)  # an undo reads the last two moves several times
def unpack_move(packed: bytes) -> Move:
    try:
        return msgspec.msgpack.decode(unpack(packed), type=Move)
    except msgspec.DecodeError as error:
        raise Damaged("a move can't be read") from error


def game_ids(db: sqlite3.Connection) -> list[int]:
    return [game for (game,) in db.execute("SELECT id FROM games ORDER BY id")]


def latest_id(db: sqlite3.Connection) -> int:
    return int(db.execute("SELECT max(id) FROM games").fetchone()[0] or 0)


def latest_stamp(db: sqlite3.Connection) -> bytes | None:
    row = db.execute("SELECT stamp FROM games ORDER BY id DESC LIMIT 1").fetchone()
    return row[0] if row else None


def read_head(db: sqlite3.Connection, game: int) -> Head | None:
    row = db.execute(
        "SELECT record, cards, length, serial FROM games LEFT JOIN card_sets ON digest = card_set WHERE id = ?", (game,)
    ).fetchone()
    if row is None:
        return None
    try:
        record = msgspec.json.decode(unpack(row[0]), type=GameRecord)
        length, serial = msgspec.convert(row[2:], tuple[int, int])
    except msgspec.DecodeError as error:
        raise Damaged(f"game {game} can't be read") from error
    return Head(replace(record, cards=unpack(row[1])), length, serial)


def read_move(db: sqlite3.Connection, game: int, number: int) -> Move:
    row = db.execute("SELECT move FROM moves WHERE game = ? AND number = ?", (game, number)).fetchone()
    if row is None:
        raise Damaged(f"game {game} lacks move {number}")
    return unpack_move(row[0])


def read_whole_game(db: sqlite3.Connection, game: int) -> tuple[Head, list[bytes]]:
    """A game and its packed moves, every one of them checked."""
    head = read_head(db, game)
    found = db.execute("SELECT number, move FROM moves WHERE game = ? ORDER BY number", (game,)).fetchall()
    if head is None or not found or len(found) != head.length:
        raise Damaged(f"game {game} lacks moves")
    for expected, (number, packed) in enumerate(found):
        if number != expected:
            raise Damaged(f"game {game} lacks move {expected}")
        unpack_move(packed)
    return head, [packed for _, packed in found]


def write_record(db: sqlite3.Connection, game: int, record: GameRecord) -> None:
    digest = hashlib.sha256(record.cards).digest()
    db.execute("INSERT OR REPLACE INTO card_sets VALUES (?, ?)", (digest, zlib.compress(record.cards)))
    packed = zlib.compress(msgspec.json.encode(replace(record, cards=b"")))
    db.execute("INSERT OR REPLACE INTO games VALUES (?, 0, 0, x'', ?, ?)", (game, digest, packed))


def write_moves(db: sqlite3.Connection, game: int, keep: int, packed: Iterable[bytes], serial: int) -> None:
    """Cut a game to `keep` moves and append. The new stamp tells the good copy that this game has changed."""
    added = [(game, number, move) for number, move in enumerate(packed, keep)]
    db.execute("DELETE FROM moves WHERE game = ? AND number >= ?", (game, keep))
    db.executemany("INSERT INTO moves VALUES (?, ?, ?)", added)
    db.execute(
        "UPDATE games SET length = ?, serial = ?, stamp = randomblob(8) WHERE id = ?", (keep + len(added), serial, game)
    )


def write_whole_game(db: sqlite3.Connection, game: int, head: Head, packed: list[bytes]) -> None:
    write_record(db, game, head.record)
    write_moves(db, game, 0, packed, head.serial)


def delete_game(db: sqlite3.Connection, game: int) -> None:
    db.execute("DELETE FROM moves WHERE game = ?", (game,))
    db.execute("DELETE FROM games WHERE id = ?", (game,))


def read_entries(db: sqlite3.Connection) -> dict[EntryKey, bytes]:
    # Names have no checksum, but the index holds each a second time. One statement, so that both are of one moment.
    found = db.execute(
        "SELECT shelf, key, value FROM entries NOT INDEXED UNION ALL SELECT shelf, key, NULL FROM entries"
    ).fetchall()
    indexed = {(shelf, key) for shelf, key, value in found if value is None}
    found = [row for row in found if row[2] is not None]
    if {row[:2] for row in found} != indexed or not all(isinstance(name, str) for key in indexed for name in key):
        raise Damaged("an entry's name is damaged")
    return {(shelf, key): unpack(value) for shelf, key, value in found}


def read_presents(db: sqlite3.Connection, shelf: str | None = None) -> dict[EntryKey, bytes]:
    """Those on one shelf, or all."""
    if shelf is None:
        found = db.execute("SELECT game, id, present FROM presents")
    else:
        found = db.execute("SELECT game, id, present FROM presents WHERE game = ?", (shelf.removeprefix(PRESENTS),))
    return {(f"{PRESENTS}{game}", str(id)): unpack(present) for game, id, present in found}


def read_every_entry(db: sqlite3.Connection) -> dict[EntryKey, bytes]:
    return read_entries(db) | read_presents(db)


def write_entries(db: sqlite3.Connection, changes: Mapping[EntryKey, bytes | None]) -> None:
    for (shelf, key), value in changes.items():
        if shelf.startswith(PRESENTS):
            table, where, place = "presents", "game = ? AND id = ?", (shelf.removeprefix(PRESENTS), key)
        else:
            table, where, place = "entries", "shelf = ? AND key = ?", (shelf, key)
        if value is None:
            db.execute(f"DELETE FROM {table} WHERE {where}", place)
        else:
            db.execute(f"INSERT OR REPLACE INTO {table} VALUES (?, ?, ?)", (*place, zlib.compress(value)))

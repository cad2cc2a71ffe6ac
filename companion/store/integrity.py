"""Checking a whole store for damage, one game at a time."""

import sqlite3
from contextlib import closing

from companion.presents.present import Present
from companion.store import rows, schema
from companion.store.entries import EntryCache, decode_row
from companion.store.errors import Damaged, NotAStore


def check_pages(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged("its pages are damaged")


def check(db: sqlite3.Connection) -> None:
    """Read every page and every value. Raises Damaged."""
    layout = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
    with schema.one_moment(db):
        with closing(schema.empty()) as model:
            same_pages = schema.pragma(db, "page_size") == schema.pragma(model, "page_size")
            if not same_pages or db.execute(layout).fetchall() != model.execute(layout).fetchall():
                raise NotAStore
        check_pages(db)
        cache = EntryCache()
        cache.load(rows.read_entries(db))
        _ = cache.own_cards, cache.people
        for present in rows.read_presents(db).values():
            decode_row(present, Present)
        for game in rows.game_ids(db):
            rows.read_whole_game(db, game)

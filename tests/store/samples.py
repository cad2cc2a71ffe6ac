"""Rows to store, and real ways to make a disk refuse them."""

import os
import random
import sqlite3
from contextlib import closing, contextmanager

import pytest
from click.testing import CliRunner

from companion.cli.group import cli
from companion.games.cards import Card
from companion.store import Store
from companion.store.backups import Backup, Snapshot
from companion.store.copying import keep_good_copy
from companion.store.records import GameRecord, Move
from companion.store.restoring import Replacement

NOBODY = 65534
CARDS = (Card("green", "Who's there?", "Zoë"), Card("black", "A castle"))


def companion(*words):
    return CliRunner().invoke(cli, list(map(str, words)), catch_exceptions=False)


def record(seed=1):
    return GameRecord(game="any", seed=seed, started="2026-12-25T09:00", party=b'{"players":[]}', cards=b'["a card"]')


def move(number):
    position = random.Random(number).randbytes(300)
    kind = "answer" if number else "start"
    return Move(kind=kind, turn=number, label=f"move {number}", given=b"1", facts=b"[%d]" % number, position=position)


def play(store, moves, seed=1):
    log = store.new_game(record(seed), move(0), serial=1)
    carry_on(log, moves - 1)
    return log


def carry_on(log, moves):
    for _ in range(moves):
        log.write(serial=log.serial + 1, add=move(log.length))


def moves_of(log):
    return [log.move(index) for index in range(log.length)]


def furnish(folder, moves=5):
    """A family's store, with a good copy."""
    with Store(folder, sync=False) as store:
        play(store, moves)
        store.enrol({"04a1b2c3": "tile:7"})
        store.set_own_cards(CARDS)
        store.remember("board", ["purple", "green"])
        keep_good_copy(store)
        return contents(store)


def contents(store):
    logs = [store.game(id) for id in store.game_ids()]
    games = {log.id: (log.record, log.serial, moves_of(log)) for log in logs}
    return games, dict(store.tags), tuple(store.own_cards), store.recall("board", list[str])


def reopened(folder):
    with Store(folder, "read") as store:
        return contents(store)


def backup_of(store):
    with closing(Snapshot(store)) as snapshot:
        snapshot.make()
        with snapshot.open() as content:
            return content.read()


def restore(store, backup):
    """From a file, or from a file's bytes."""
    if isinstance(backup, bytes):
        backup, content = store.folder.with_name("given.backup"), backup
        backup.write_bytes(content)
    with closing(Backup(backup, "The file")) as checked, closing(Replacement(checked.db, store.folder)) as replacement:
        return replacement.restore(store)


def long_cards(count):
    """As long as cards can be, in letters of four bytes."""
    return [Card("green", chr(0x20000 + number) * 300, "🎁" * 300) for number in range(count)]


def files_in(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


@contextmanager
def no_room():
    """The kernel refuses every write to a file."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(folder):
    """Root may write anywhere, so root becomes nobody meanwhile."""
    if not hasattr(os, "geteuid"):
        pytest.skip("needs POSIX permissions")
    is_root = os.geteuid() == 0
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path in modes:
        path.chmod(0o555 if path == folder else 0o444)
    if is_root:
        os.seteuid(NOBODY)
    try:
        yield
    finally:
        if is_root:
            os.seteuid(0)
        for path, mode in modes.items():
            path.chmod(mode)

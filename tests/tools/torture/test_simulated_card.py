"""The simulated card must lose, and refuse, what a real one may."""

import errno
import os
import sqlite3
from contextlib import closing
from functools import partial
from random import Random

import pytest

from companion.store.folder import make_folder, sync_folder
from tests.helpers.programs import need
from tools.rig import Rig
from tools.torture.disk_calls import in_watchable_process
from tools.torture.family import GIFTS_GALORE, play
from tools.torture.simulated_card import PAGE, fresh_card
from tools.torture.standing import Standing


def on_a_card(job):
    with fresh_card() as card:
        card.insert()
        make_folder(card.folder)
        return job(card)


def result_of(job):
    need("cc")
    return in_watchable_process(partial(on_a_card, job))


def write(path, data, sync):
    with path.open("wb", buffering=0) as file:
        file.write(data)
        if sync:
            os.fsync(file.fileno())


def files_after_a_cut(card):
    for name in ("synced", "overwritten", "deleted"):
        write(card.folder / name, b"old", sync=True)
    write(card.folder / "only named", b"new", sync=False)
    sync_folder(card.folder)
    write(card.folder / "overwritten", b"new", sync=False)
    (card.folder / "deleted").unlink()
    write(card.folder / "never named", b"new", sync=True)
    card.cut_power()
    return {path.name: path.read_bytes() for path in card.folder.iterdir()}


def test_only_synced_bytes_under_synced_names_survive():
    assert result_of(files_after_a_cut) == {
        "synced": b"old",
        "overwritten": b"old",
        "deleted": b"old",
        "only named": b"",
    }


def pages_after_a_torn_write(card):
    write(card.folder / "file", b"a" * 20 * PAGE, sync=True)
    sync_folder(card.folder)
    write(card.folder / "file", b"b" * 20 * PAGE, sync=False)
    card.write_back_some(Random(1))
    card.cut_power()
    return set((card.folder / "file").read_bytes())


def test_an_unsynced_write_can_be_torn():
    assert result_of(pages_after_a_torn_write) == set(b"ab")


def rows_after_a_cut(synchronous, card):
    with closing(sqlite3.connect(card.folder / "db", isolation_level=None)) as db:
        db.executescript(f"CREATE TABLE t (n); PRAGMA journal_mode = WAL; PRAGMA synchronous = {synchronous}")
        db.execute("INSERT INTO t VALUES (1)")
        card.eject()  # closing would sync
    card.cut_power()
    with closing(sqlite3.connect(card.folder / "db")) as db:
        return db.execute("SELECT count(*) FROM t").fetchone()[0]


@pytest.mark.parametrize(("synchronous", "rows"), [("FULL", 1), ("NORMAL", 0)])
def test_sqlite_s_own_syncs_are_seen(synchronous, rows):
    assert result_of(partial(rows_after_a_cut, synchronous)) == rows


def a_new_box_before_and_after_a_cut():
    with fresh_card() as card:
        card.insert()
        with Rig(card.folder, GIFTS_GALORE, 1) as rig:
            play(rig, Random(1), 3)
            before = Standing.of(rig)
            card.eject()
        card.cut_power()
        with Rig(card.folder) as rig:
            return before, Standing.of(rig)


def test_the_first_moves_in_a_new_data_folder_survive():
    """The trial makes its folder only once, so it would seldom notice."""
    need("cc")
    before, after = in_watchable_process(a_new_box_before_and_after_a_cut)
    assert after.moves == before.moves != []


def errors_on_a_full_then_read_only_card(card):
    def error_of(mode):
        try:
            with (card.folder / "file").open(mode, buffering=0) as file:
                file.write(b"x")
        except OSError as error:
            return error.errno

    errors = [error_of("wb")]
    card.fill()
    errors += [error_of("r+b"), error_of("wb")]
    card.set_read_only(True)
    return [*errors, error_of("r+b")]


def test_a_full_card_refuses_growth_and_a_read_only_one_every_write():
    assert result_of(errors_on_a_full_then_read_only_card) == [None, None, errno.ENOSPC, errno.EROFS]

import random
import shutil
import sqlite3
from contextlib import closing, nullcontext

import pytest

from companion.errors import CompanionError
from companion.store import Store
from companion.store.copying import keep_good_copy
from tests.store.samples import (
    CARDS,
    backup_of,
    carry_on,
    contents,
    files_in,
    furnish,
    move,
    moves_of,
    no_room,
    play,
    read_only,
    reopened,
    restore,
)

REFUSALS = pytest.mark.parametrize("refusing", [lambda _: no_room(), read_only], ids=["full", "read-only"])


def test_play_goes_on_when_the_disk_stops_and_is_saved_when_it_is_back(folder):
    furnish(folder, moves=8)
    with Store(folder) as store:
        log = store.latest_game()
        with no_room():
            log.write(serial=20, keep=3)
            carry_on(log, 2)
            play(store, 2, seed=2)
            store.enrol({"04a1b2c3": None, "aa": "tile:1"})
            store.remember("board", ["red"])
            keep_good_copy(store)
            assert (store.saved, store.flush()) == (False, False)
            assert 0 < len(str(store.trouble)) < 30
            in_memory = contents(store)
        assert [len(moves) for _, _, moves in in_memory[0].values()] == [5, 2]
        assert in_memory[1:] == ({"aa": "tile:1"}, CARDS, ["red"])
        assert store.flush()
        assert (store.saved, store.trouble) == (True, None)
        assert reopened(folder) == in_memory


@REFUSALS
@pytest.mark.parametrize("ending", ["shut down", "power cut", "power cut, index lost"])
def test_a_disk_that_refuses_from_the_start_still_resumes_the_game(folder, refusing, ending):
    furnish(folder)
    after_power_cut = ending != "shut down"
    if after_power_cut:
        with Store(folder) as store:
            carry_on(store.latest_game(), 2)
            shutil.copytree(
                folder, folder.with_name("cut"), ignore=shutil.ignore_patterns("*-shm" * ("lost" in ending))
            )
        folder = folder.with_name("cut")
    length = 7 if after_power_cut else 5
    with refusing(folder):
        store = Store(folder)
        log = store.latest_game()
        assert (log.length, store.tags, store.recovery.damage) == (length, {"04a1b2c3": "tile:7"}, None)
        log.write(serial=9, keep=2)
        carry_on(log, 1)
        assert not store.saved
        assert moves_of(log) == [move(0), move(1), move(2)]
    with store:
        assert store.flush()
        assert reopened(folder) == contents(store)


@REFUSALS
def test_a_first_game_can_be_played_with_no_store_at_all(folder, refusing):
    with refusing(folder):
        store = Store(folder / "new")
        play(store, 3)
        assert str(store.trouble) in ("The disk is full", "The folder is read-only")
        with pytest.raises(CompanionError, match="Can't save in"):
            store.require_saved()
    store.close()
    assert len(reopened(folder / "new")[0][1][2]) == 3


def test_a_game_begun_while_the_store_was_out_of_reach_overwrites_nothing(folder):
    old_games = furnish(folder / "away")[0]
    (folder / "data").touch()
    with Store(folder / "data") as store:
        log = play(store, 2, seed=2)
        assert not store.saved
        (folder / "data").unlink()
        (folder / "away").rename(folder / "data")
        assert store.flush()
        store.refresh()
        assert (log.id, store.latest_game(), store.tags) == (2, log, {"04a1b2c3": "tile:7"})
    assert reopened(folder / "data")[0][1] == old_games[1]


def test_a_backup_holds_what_a_full_disk_would_not_take(folder):
    furnish(folder)
    with Store(folder) as store, Store(folder.with_name("other")) as other:
        with no_room():
            carry_on(store.latest_game(), 3)
            backup = backup_of(store)
        restore(other, backup)
        assert other.latest_game().length == 8


def test_a_restore_that_the_disk_refuses_changes_nothing(folder):
    saved = furnish(folder)
    with Store(folder.with_name("other")) as other, Store(folder) as store:
        backup, names = folder.with_name("empty.backup"), set(files_in(folder))
        backup.write_bytes(backup_of(other))
        with no_room(), pytest.raises(CompanionError, match="Nothing was changed"):
            restore(store, backup)
        assert (contents(store), set(files_in(folder))) == (saved, names)


def test_another_program_s_lock_only_delays_saving(folder):
    with Store(folder) as store, closing(sqlite3.connect(folder / "companion.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        store.enrol({"aa": "tile:1"})
        assert str(store.trouble) == "The disk is busy"
        other.rollback()
        assert store.flush()


@pytest.mark.parametrize("seed", range(8))
def test_random_play_on_a_disk_that_comes_and_goes(folder, seed):
    chance = random.Random(seed)
    expected = [move(0)]
    with Store(folder, sync=False) as store:
        log = play(store, 1)
        for serial in range(2, 200):
            keep = chance.randint(1, len(expected)) if chance.random() < 0.1 else len(expected)
            add = move(serial) if chance.random() < 0.9 else None
            expected = expected[:keep] + ([add] if add else [])
            full = chance.random() < 0.6
            with no_room() if full else nullcontext():
                log.write(serial=serial, keep=keep, add=add)
            assert (store.saved, log.last) == (not full, expected[-1])
        assert moves_of(log) == expected
    assert reopened(folder)[0][1][1:] == (199, expected)

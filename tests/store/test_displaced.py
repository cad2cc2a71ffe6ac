"""The data folder, or the store in it, is deleted or replaced under a running box."""

import os
import shutil
import subprocess
import sys

import pytest

from companion.errors import CompanionError
from companion.rig import Rig
from companion.store import Store
from companion.store.copying import keep_good_copy
from tests.helpers.parties import GREEN
from tests.store.samples import carry_on, companion, contents, furnish, no_room, play, reopened, run_sql

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows won't delete an open file")
STORE = "companion.db"

REMOVALS = {
    "folder deleted": shutil.rmtree,
    "folder moved": lambda data: data.rename(data.with_name("moved")),
    "store deleted": lambda data: (data / STORE).unlink(),
    "log deleted": lambda data: (data / f"{STORE}-wal").unlink(),
}
REPLACEMENTS = {
    "folder swapped": lambda data, other: (shutil.rmtree(data), shutil.copytree(other, data)),
    "moved over": lambda data, other: (other / STORE).rename(data / STORE),
    "copied over": lambda data, other: shutil.copyfile(other / STORE, data / STORE),
}


def another_store(place):
    with Store(place, sync=False) as store:
        play(store, 40, seed=7)
        store.enrol({"aabbccdd": "tile:1"})
        keep_good_copy(store)
        return contents(store)


def restored(file, place):
    assert companion("restore", file, "--data", place).exit_code == 0
    return reopened(place)


def a_box_in_play(data):
    """An old game that is only on disk, and a long one that the good copy lacks."""
    games, *rest = furnish(data)
    store = Store(data, sync=False)
    log = play(store, 150, seed=2)
    with Store(data.with_name("model"), sync=False) as model:
        play(model, 1)
        play(model, 151, seed=2)
        after_one_more_move = ({**games, 2: contents(model)[0][2]}, *rest)
    return store, log, after_one_more_move


@pytest.mark.parametrize("how", REMOVALS)
def test_a_store_that_goes_is_written_again_whole(folder, how):
    store, log, expected = a_box_in_play(folder)
    with store:
        REMOVALS[how](folder)
        assert not store.saved
        carry_on(log, 1)
        assert (store.saved, store.recovery.damage, reopened(folder)) == (True, None, expected)
        assert not list(folder.glob("replaced-*"))
    assert reopened(folder) == expected


@pytest.mark.parametrize("how", REPLACEMENTS)
def test_a_store_that_is_put_in_its_place_is_kept(folder, tmp_path, how):
    theirs = another_store(tmp_path / "other")
    store, log, expected = a_box_in_play(folder)
    with store:
        REPLACEMENTS[how](folder, tmp_path / "other")
        assert not store.saved
        carry_on(log, 1)
        keep_good_copy(store)
        assert (store.saved, store.recovery.damage, reopened(folder)) == (True, None, expected)
    assert restored(folder / "replaced-1.db", tmp_path / "back") == theirs
    if how == "folder swapped":
        assert restored(folder / "replaced-1.good-copy.db", tmp_path / "back") == theirs


def test_a_store_that_is_copied_over_is_never_read_as_the_box_s_own(folder, tmp_path):
    another_store(tmp_path / "other")
    saved = furnish(folder)
    with Store(folder) as store:
        log = store.latest_game()
        REPLACEMENTS["copied over"](folder, tmp_path / "other")
        assert (contents(store), log.length) == (saved, 5)


def test_a_swapped_in_store_keeps_the_moves_in_its_log(folder, tmp_path):
    with Store(folder) as store, Store(tmp_path / "other") as other:
        play(other, 3)
        REPLACEMENTS["folder swapped"](folder, tmp_path / "other")
        assert store.flush()
        assert restored(folder / "replaced-1.db", tmp_path / "back") == contents(other)


def test_saved_stays_false_until_there_is_room_to_write_it_again(folder):
    store, log, expected = a_box_in_play(folder)
    with store:
        shutil.rmtree(folder)
        with no_room():
            carry_on(log, 1)
            assert (store.saved, contents(store)) == (False, expected)
        assert (store.flush(), reopened(folder)) == (True, expected)


def test_merging_the_log_and_a_large_import_are_not_taken_for_a_replacement(folder):
    importer = (
        "import os, pathlib, sys; from companion.store import Store\n"
        "with Store(pathlib.Path(sys.argv[1]), 'edit') as store: store.remember('big', os.urandom(5_000_000))"
    )
    with Store(folder, sync=False) as store:
        log = play(store, 600)
        subprocess.run([sys.executable, "-c", importer, folder], check=True)
        assert store.saved
        carry_on(log, 1)
        assert (store.saved, store.refresh()) == (True, True)
    assert [path.name for path in folder.iterdir()] == [STORE]


def test_an_idle_box_saves_itself_again_and_keeps_a_second_one_out(family):
    family.roll(GREEN)
    state = family.state
    shutil.rmtree(family.folder)
    with pytest.raises(CompanionError, match="already using the data folder"):
        Rig(family.folder)
    assert family.send("wait 1")["saved"]
    assert run_sql(family.folder / STORE, "SELECT id FROM games") == [(1,)]
    with pytest.raises(CompanionError, match="already using the data folder"):
        Rig(family.folder)
    family.restart()
    assert family.state == state

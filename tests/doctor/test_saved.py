import contextlib
import sqlite3

import pytest

from companion.doctor.computer import User
from companion.store import Store
from companion.store.copying import keep_good_copy


@pytest.fixture
def store_file(box):
    with Store(box.data) as store:
        store.enrol({"04a1b2c3": "tile:7"})
        keep_good_copy(store)
    return box.data / "companion.db"


def unchanged_by(box, verdict):
    def files():
        return {path.name: path.read_bytes() for path in box.data.iterdir()}

    before = files()
    text = box.says(verdict, "Store")
    assert files() == before
    return text


def test_a_sound_store_is_read_even_while_a_daemon_has_it(box, store_file):
    assert unchanged_by(box, "ok") == "games: 0, tags: 1, own cards: 0"
    with Store(box.data) as store:
        store.enrol({"04a1b2c4": "tile:8"})
        assert "tags: 2" in box.says("ok", "Store")


def test_a_missing_folder_is_not_made(box):
    box.data.rmdir()
    assert "games: 0" in box.says("ok", "Store")
    assert not box.data.exists()


@pytest.mark.parametrize("page", [0, 2])
def test_a_damaged_store_is_reported_and_left_as_it_is(box, store_file, page):
    with store_file.open("r+b") as file:
        file.seek(4096 * page)
        file.write(b"\xa5" * 4096)
    assert "companion restore" in unchanged_by(box, "FAIL")


def test_a_store_that_was_set_aside(box, store_file):
    store_file.write_bytes(b"junk")
    Store(box.data).close()
    assert "offers the last good copy" in unchanged_by(box, "warn")
    (box.data / "good-copy.db").unlink()
    assert "companion restore" in unchanged_by(box, "warn")


def test_a_store_from_a_newer_release(box, store_file):
    with contextlib.closing(sqlite3.connect(store_file)) as db:
        db.execute("PRAGMA user_version = 999")
    assert "Upgrade" in unchanged_by(box, "FAIL")


@pytest.mark.parametrize(("free", "verdict"), [(0, "FAIL"), (20_000_000, "warn")])
def test_a_full_card(box, free, verdict):
    box.computer.free_bytes = lambda _: free
    assert "sudo apt clean" in box.says(verdict, "Data folder")


def test_a_store_that_this_user_may_not_change(box, store_file):
    box.computer.may_change = lambda path: path != store_file
    assert "findmnt" in box.says("FAIL", "Data folder")


def test_an_owner_outside_the_services_group(box):
    box.computer.may_change = lambda _: False
    groups = box.computer.user.groups
    outside = groups - {"gift-companion"}
    box.computer.user = User("ann", outside, outside)
    assert box.says("FAIL", "Data folder").endswith("sudo adduser ann gift-companion")
    box.computer.user = User("ann", outside, groups)
    assert "Log in again" in box.says("FAIL", "Data folder")

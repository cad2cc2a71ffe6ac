import errno
import os
import subprocess
import sys
import tracemalloc
from unittest.mock import Mock

import pytest

from companion.errors import CompanionError
from companion.store import Store
from companion.store.copying import keep_good_copy
from companion.store.lock import claim_folder
from tests.store.samples import (
    NOBODY,
    carry_on,
    companion,
    contents,
    files_in,
    furnish,
    play,
    reopened,
    restore,
    run_sql,
)


@pytest.fixture
def backup(tmp_path):
    furnish(tmp_path / "old box")
    assert companion("backup", tmp_path / "box.backup", "--data", tmp_path / "old box").exit_code == 0
    return tmp_path / "box.backup"


def test_a_backup_moves_everything_to_a_new_box(backup, tmp_path):
    result = companion("restore", backup, "--data", tmp_path / "new box")
    assert (result.exit_code, result.output) == (0, "Restored 1 game, 1 tag and 2 cards.\n")
    assert reopened(tmp_path / "new box") == reopened(tmp_path / "old box")


def test_a_large_store_is_never_held_in_memory(backup, folder):
    furnish(folder)
    run_sql(folder / "companion.db", "INSERT INTO card_sets VALUES (x'00', zeroblob(8000000))")
    tracemalloc.start()
    try:
        assert [companion(job, backup, "--data", folder).exit_code for job in ("backup", "restore")] == [0, 0]
        assert tracemalloc.get_traced_memory()[1] < 2_000_000 < (folder / "replaced-1.db").stat().st_size
    finally:
        tracemalloc.stop()


def test_a_backup_is_one_file_that_needs_no_log(backup):
    assert run_sql(backup, "PRAGMA journal_mode") == [("delete",)]


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdin")
def test_a_backup_can_be_restored_from_a_pipe(backup, folder, tmp_path):
    command = [sys.executable, "-m", "companion", "restore", "/dev/stdin", "--data", folder]
    subprocess.run(command, input=backup.read_bytes(), check=True)
    assert reopened(folder) == reopened(tmp_path / "old box")


def test_a_restore_keeps_what_it_replaces(backup, folder):
    before = furnish(folder, moves=9)
    assert "replaced-1.db" in companion("restore", backup, "--data", folder).output
    assert reopened(folder) != before
    assert "replaced-2.db" in companion("restore", folder / "replaced-1.db", "--data", folder).output
    assert reopened(folder) == before


def test_a_restore_mends_a_damaged_store(backup, folder):
    (folder / "companion.db").write_text("spoilt")
    assert "damaged-1.db" in companion("restore", backup, "--data", folder).output
    with Store(folder) as store:
        assert (store.recovery.damage, store.game_ids()) == (None, [1])


def test_a_running_daemon_allows_a_backup_but_no_restore(backup, folder):
    with claim_folder(folder), Store(folder) as daemon:
        play(daemon, 3)
        refused = companion("restore", backup, "--data", folder)
        assert (refused.exit_code, "already using the data folder" in refused.output) == (1, True)
        assert companion("backup", backup, "--data", folder).exit_code == 0
        assert run_sql(backup, "SELECT length FROM games") == [(3,)]


def test_restoring_an_open_store_closes_the_game_that_was_in_play(backup, folder):
    with Store(folder) as store:
        old = play(store, 2, seed=2)
        restore(store, backup)
        with pytest.raises(CompanionError, match="restored"):
            carry_on(old, 1)
        carry_on(store.latest_game(), 1)
        assert (store.latest_game().length, store.tags) == (6, {"04a1b2c3": "tile:7"})
        assert reopened(folder) == contents(store)


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda file: file.write_text("uid,meaning"), "not a Gift Companion file"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "can't be restored"),
        (lambda file: file.unlink(), "can't be read"),
        (lambda file: run_sql(file, "PRAGMA application_id = 1"), "not a Gift Companion file"),
        (lambda file: run_sql(file, "PRAGMA user_version = 99"), "newer release"),
        (lambda file: run_sql(file, "DELETE FROM moves WHERE number = 2"), "it is damaged"),
        (lambda file: run_sql(file, "UPDATE entries SET value = 'x'"), "it is damaged"),
        (
            lambda file: run_sql(file, "CREATE TRIGGER t AFTER INSERT ON moves BEGIN DELETE FROM games; END"),
            "not a Gift",
        ),
    ],
)
def test_a_bad_backup_is_refused_and_changes_nothing(backup, folder, spoil, reason):
    furnish(folder)
    before = files_in(folder)
    spoil(backup)
    result = companion("restore", backup, "--data", folder)
    assert result.exit_code == 2
    assert str(backup) in result.output
    assert reason in result.output
    assert files_in(folder) == before


def test_a_backup_never_lands_on_the_store_or_comes_from_nowhere(folder):
    assert companion("backup", folder / "out", "--data", folder / "typo").exit_code == 1
    assert files_in(folder) == {}
    furnish(folder)
    before = files_in(folder)
    assert companion("backup", folder / "companion.db", "--data", folder).exit_code == 2
    assert files_in(folder) == before


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_backup_through_a_link_keeps_the_older_one_until_it_is_whole(folder, tmp_path, monkeypatch):
    furnish(folder)
    link, older = tmp_path / "latest", tmp_path / "older"
    older.write_text("last year's")
    link.symlink_to(older)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left on device")))
        assert "No space left" in companion("backup", link, "--data", folder).output
    assert older.read_text() == "last year's"
    assert companion("backup", link, "--data", folder).exit_code == 0
    assert (link.is_symlink(), run_sql(older, "SELECT id FROM games")) == (True, [(1,)])


def test_every_file_belongs_to_the_folder_s_owner(backup, folder):
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        os.chown(folder, NOBODY, NOBODY)
    (folder / "companion.db").write_text("spoilt")
    with Store(folder) as store:
        play(store, 2)
        restore(store, backup)
        keep_good_copy(store)
        owners = {path.name: path.stat().st_uid for path in folder.iterdir() if path.name != "damaged-1.db"}
    assert {"companion.db", "companion.db-wal", "companion.db-shm", "good-copy.db", "replaced-1.db"} <= set(owners)
    assert set(owners.values()) == {folder.stat().st_uid}

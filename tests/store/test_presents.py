"""People and presents through every way that a store is lost, mended or replaced."""

import shutil
import sqlite3
import zlib
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from msgspec import json

from companion.errors import CompanionError
from companion.presents.entering import Editor, Entry
from companion.presents.present import Present
from companion.recap.thanks import thanks_of
from companion.store import Store
from companion.store.backups import Backup, Snapshot
from companion.store.copying import keep_good_copy
from companion.store.draft import Draft, read_tags
from companion.store.lists import StoredLists
from companion.store.restoring import Replacement, take_good_copy
from tests.helpers.family import Family
from tests.helpers.parties import GREEN, gifts_party
from tests.store.samples import backup_of, no_room, play, read_only, reopened, restore, run_sql
from tests.store.test_damage import spoil
from tests.store.test_displaced import REMOVALS, REPLACEMENTS, STORE, another_store

LIST = [
    Entry("Ann", ["Bo"], "scarf"),
    Entry("Bo", ["Ann"], "socks"),
    Entry("Cy", ["Ann"], "kite"),
    Entry("Ann", ["Gran"], "book"),
]
WRAPPED = {"scarf": "list", "socks": "list", "kite": "list", "book": "list"}


def enter(store, *entries):
    with store.lists.edit() as presents:
        Editor(presents).import_all(entries)


def open_next(family):
    """Whoever's turn it is answers a question rightly."""
    before = family.referee.play.presents.count_opened()
    family.skip_notices().roll(GREEN)
    family.answer(True)
    assert family.referee.play.presents.count_opened() == before + 1


def places(store):
    """Where each described present is. None may be in two places, share a number on the list, or lack its people."""
    listed = store.lists.read("")
    found = [(each.what, "list") for each in listed.wrapped()]
    assert len({each.number for each in listed.wrapped()}) == len(found)
    assert "?" not in [name for each in listed for name in (listed.recipient(each), *listed.givers(each))]
    for game in store.game_ids():
        found += [(each.what, game) for each in thanks_of(store, game, is_for_pages=False).received if each.what]
    assert len(dict(found)) == len(found)
    return dict(found)


def on_disk(folder):
    with Store(folder, "read") as store:
        return places(store)


@pytest.fixture
def family(folder):
    """Ann has opened her scarf, and the good copy knows it."""
    with Store(folder, sync=False) as store:
        enter(store, *LIST)
    with Family(folder, gifts_party("Ann", "Bo", "Cy")) as family:
        open_next(family)
        keep_good_copy(family.store)
        assert places(family.store) == {**WRAPPED, "scarf": 1}
        yield family


def spoil_present(folder, what):
    found = run_sql(folder / STORE, "SELECT id, present FROM presents")
    (id,) = (id for id, row in found if json.decode(zlib.decompress(row), type=Present).what == what)
    run_sql(folder / STORE, f"UPDATE presents SET present = x'00' WHERE id = {id}")


def test_damage_in_play_leaves_every_present_where_it_was(family, folder):
    run_sql(folder / STORE, "DROP TABLE moves")
    family.referee.answer(GREEN)
    assert family.store.recovery.damage
    assert on_disk(folder) == {**WRAPPED, "scarf": 1}
    take_good_copy(family.store)
    assert on_disk(folder) == places(family.store) == {**WRAPPED, "scarf": 1}


@pytest.mark.parametrize("spoilt", ["scarf", "socks", "kite"])
def test_a_spoilt_row_costs_only_that_present_until_the_good_copy_is_taken(family, folder, spoilt):
    open_next(family)
    family.rig.close()
    expected = {**WRAPPED, "scarf": 1, "socks": 1}
    spoil_present(folder, spoilt)
    with Store(folder) as store:
        assert places(store) == {what: place for what, place in expected.items() if what != spoilt}
        take_good_copy(store)
        assert places(store) == expected


def test_the_good_copy_does_not_bring_back_an_opening_that_was_undone(family, folder):
    open_next(family)
    family.act("set-presents", player="Cy", presents=3)
    open_next(family)
    family.act("set-presents", player="Cy", presents=0, opened=True)
    keep_good_copy(family.store)
    assert family.referee.play.presents.count_opened() > 3
    while family.referee.play.presents.count_opened() > 1:
        family.send("undo")
    family.rig.close()
    spoil_present(folder, "kite")
    with Store(folder) as store:
        take_good_copy(store)
        assert places(store) == {**WRAPPED, "scarf": 1}
        assert len(thanks_of(store).received) == 1


def test_a_game_played_since_the_damage_is_renumbered_with_its_presents_and_people(family, folder):
    family.rig.close()
    spoil(folder)
    with Family(folder) as later:
        enter(later.store, Entry("Ann", ["Di"], "hat"), Entry("Di", ["Ann"], "mug"), Entry("Ann", ["Gran"], "book"))
    with Family(folder, gifts_party("Ann", "Di", "Ed")) as later:
        referee = later.referee
        while not referee.play.presents.count_opened():
            referee.answer(
                True if referee.prompt.kind in ("notice", "confirm") or referee.prompt.id == "question" else GREEN
            )
        later.pick("restore")
        assert (later.referee.id, places(later.store)) == (2, {**WRAPPED, "scarf": 1, "hat": 2, "mug": "list"})
        people = later.store.lists.people
        assert [people.games_of(people.find(name).id) for name in ("Ann", "Bo", "Di")] == [[2, 1], [1], [2]]
        later.send("undo")
        assert on_disk(folder)["hat"] == "list"


def test_an_earlier_game_that_was_open_is_not_doubled_by_the_good_copy(family, folder):
    earlier = family.referee.log
    play(family.store, 2, seed=2)
    keep_good_copy(family.store)
    run_sql(folder / STORE, "DELETE FROM moves WHERE game = 1 AND number = 1")
    with pytest.raises(CompanionError):
        family.store.check()
    take_good_copy(family.store)
    assert [family.store.game(id).key for id in family.store.game_ids()] == [earlier.key, "2"]


@pytest.mark.parametrize("how", [*REMOVALS, *REPLACEMENTS])
def test_presents_outlive_a_store_that_is_deleted_or_replaced(family, folder, tmp_path, how):
    another_store(other := tmp_path / "other")
    with Store(other) as theirs:
        enter(theirs, Entry("Zed", ["Yan"], "drum"))
    open_next(family)
    enter(family.store, Entry("Bo", ["Cy"], "hat"))
    REMOVALS[how](folder) if how in REMOVALS else REPLACEMENTS[how](folder, other)
    enter(family.store, Entry("Ann", ["Cy"], "mug"))
    open_next(family)
    expected = {"scarf": 1, "socks": 1, "kite": 1, "book": "list", "hat": "list", "mug": "list"}
    assert on_disk(folder) == places(family.store) == expected


def test_presents_wait_with_their_moves_for_a_full_disk(family, folder, tmp_path):
    expected = {**WRAPPED, "scarf": 1, "socks": 1, "hat": "list"}
    with no_room():
        open_next(family)
        enter(family.store, Entry("Bo", ["Cy"], "hat"))
        assert (family.store.saved, places(family.store)) == (False, expected)
        backup = backup_of(family.store)
    assert on_disk(folder) == {**WRAPPED, "scarf": 1}
    assert family.store.flush()
    assert on_disk(folder) == expected
    with Store(tmp_path / "other") as other:
        restore(other, backup)
        assert places(other) == expected


def test_presents_are_opened_on_a_disk_that_is_read_only_from_the_start(family, folder):
    family.rig.close()
    with read_only(folder):
        store = Store(folder)
        enter(store, Entry("Bo", ["Cy"], "hat"))
        assert (store.saved, places(store)) == (False, {**WRAPPED, "scarf": 1, "hat": "list"})
    store.close()
    assert on_disk(folder) == {**WRAPPED, "scarf": 1, "hat": "list"}


def test_an_opening_that_waited_for_a_lock_keeps_what_its_holder_added(family, folder):
    family.skip_notices().roll(GREEN)
    family.store.disk.db.execute("PRAGMA busy_timeout = 0")
    with Store(folder, "edit") as command, command.transaction():
        enter(command, Entry("Bo", ["Cy"], "hat"), Entry("Bo", ["Ann"], "socks"))
        assert not family.answer(True)["saved"]
    assert family.send("wait 4")["saved"]
    assert on_disk(folder) == places(family.store) == {**WRAPPED, "scarf": 1, "socks": 1, "hat": "list"}


def test_the_open_game_follows_a_restore(family, folder, tmp_path):
    (file := tmp_path / "backup").write_bytes(backup_of(family.store))
    state = family.state
    open_next(family)
    family.act("rename", player="Bo", name="Bob")
    family.store.enrol({"aa": "player:Bob"})
    version = family.store.lists.version
    with closing(Backup(file, "it")) as checked, closing(Replacement(checked.db, folder)) as replacement:
        kept = family.rig.call(lambda: family.rig.for_pages().restore(replacement))
    assert (family.state, family.store.tags, places(family.store)) == (state, {}, {**WRAPPED, "scarf": 1})
    assert family.store.lists.version != version
    open_next(family)
    assert on_disk(folder) == {**WRAPPED, "scarf": 1, "socks": 1}
    restore(family.store, kept)
    assert family.store.tags == {"aa": "player:Bob"}


def test_a_restore_is_refused_while_a_command_has_the_store_open(family, folder):
    backup = backup_of(family.store)
    open_next(family)
    family.store.disk.db.execute("PRAGMA busy_timeout = 0")
    with Store(folder, "edit") as command:
        with pytest.raises(CompanionError, match=r"busy\. Nothing was changed"):
            restore(family.store, backup)
        enter(command, Entry("Bo", ["Cy"], "hat"))
    family.send("wait 0")
    open_next(family)
    assert on_disk(folder) == {"scarf": 1, "socks": 1, "kite": 1, "book": "list", "hat": "list"}
    assert not [*folder.glob("replaced-*"), *folder.glob("*.part")]


def test_a_backup_is_of_the_moment_when_it_was_asked_for(family, tmp_path):
    with closing(Snapshot(family.store)) as snapshot, Store(tmp_path / "other") as other:
        open_next(family)
        snapshot.make()
        with snapshot.open() as content:
            restore(other, content.read())
        assert places(other) == {**WRAPPED, "scarf": 1}


@pytest.mark.parametrize("is_salvaged", [False, True])
def test_a_good_copy_in_format_2_gives_the_same_people_and_presents(folder, is_salvaged):
    def everything():
        with closing(sqlite3.connect(folder / STORE)) as db:
            presents = Counter(db.execute("SELECT * FROM presents"))
        with Store(folder, "read") as store:
            return presents, set(store.lists.people), store.game_ids(), store.tags

    for name in (STORE, "good-copy.db"):
        shutil.copyfile(Path(__file__).parents[1] / "releases" / "format-2" / STORE, folder / name)
    Store(folder).close()
    expected = everything()
    assert expected[0]
    if is_salvaged:
        run_sql(folder / STORE, "UPDATE entries SET value = x'00' WHERE shelf = 'people'")
    else:
        spoil(folder)
    with Store(folder) as store:
        take_good_copy(store)
    assert everything() == expected


@pytest.mark.parametrize("line", ["answer true", "undo"])
def test_a_bug_half_way_through_saving_leaves_the_move_unmade(family, folder, monkeypatch, line):
    family.skip_notices().roll(GREEN)
    if line == "undo":
        family.answer(True)
    before, state = (reopened(folder)[0][1][2], on_disk(folder)), family.state
    with monkeypatch.context() as broken:
        broken.setattr(StoredLists, "note_play", lambda *given: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            family.referee.undo() if line == "undo" else family.referee.answer(True)
    assert (reopened(folder)[0][1][2], on_disk(folder)) == before
    assert family.state == state
    family.restart()
    assert family.state == state


def test_an_exception_takes_back_only_its_own_transaction(folder):
    with Store(folder) as store:
        with store.transaction():
            enter(store, LIST[0])
            with pytest.raises(ZeroDivisionError), store.transaction():
                play(store, 3)
                enter(store, LIST[1])
                store.enrol({"aa": "player:Di"})
                raise ZeroDivisionError
        assert (store.game_ids(), store.tags, store.lists.people.find("Di")) == ([], {}, None)
        assert on_disk(folder) == places(store) == {"scarf": "list"}


def test_a_draft_is_saved_only_if_what_it_relied_on_is_unchanged(family, folder):
    presents, tags = Draft(family.store), Draft(family.store)
    enter(presents, Entry("Bo", ["Ann"], "socks"), Entry("Bo", ["Cy"], "hat"))
    tags.enrol({"aa": "player:Bo"})
    presents.prepare(), tags.prepare()
    assert "hat" not in places(family.store)
    open_next(family)
    assert (presents.save(), tags.save()) == (False, True)
    assert on_disk(folder) == places(family.store) == {**WRAPPED, "scarf": 1, "socks": 1}
    assert family.store.tags == reopened(folder)[1] == {"aa": "player:Bo"}


def test_picking_up_an_import_reads_only_the_shelves_that_it_changed(family, folder):
    family.store.enrol({"aa": "tile:1"})
    statements = []
    family.store.disk.db.set_trace_callback(statements.append)
    with Store(folder, "edit") as command:
        enter(command, Entry("Bo", ["Cy"], "hat"))
    assert family.store.refresh()
    assert {word for word in ("'tags'", "'cards'", "FROM presents") if word in " ".join(statements)} == {
        "FROM presents"
    }


@pytest.mark.parametrize("meanwhile", [{}, {"bb": "tile:2"}])
def test_a_command_s_tags_are_read_aside_and_hold_up_no_move(family, folder, meanwhile):
    with Store(folder, "edit") as command:
        command.enrol({"aa": "player:Di"})
    family.referee.answer(GREEN)
    assert family.store.tags == {}
    take = read_tags(family.store)
    if meanwhile:
        family.store.enrol(meanwhile)
    statements = []
    family.store.disk.db.set_trace_callback(statements.append)
    take()
    assert (family.store.tags, "'tags'" in " ".join(statements)) == ({"aa": "player:Di", **meanwhile}, False)

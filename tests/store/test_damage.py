import random

import pytest
from msgspec.structs import replace

from companion.errors import BadInput, CompanionError
from companion.store import Store
from companion.store.copying import begin_update, end_update, keep_good_copy
from companion.store.restoring import take_good_copy
from tests.store.samples import (
    backup_of,
    carry_on,
    contents,
    files_in,
    furnish,
    move,
    moves_of,
    play,
    read_only,
    reopened,
    restore,
    run_sql,
)

SPOILERS = {
    "noise": lambda data: random.Random(1).randbytes(len(data)),
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed header": lambda data: bytes(100) + data[100:],
    "zeroed pages": lambda data: data[:4096] + bytes(len(data) - 4096),
}


def spoil(folder, how="noise", name="companion.db"):
    spoilt = SPOILERS[how]((folder / name).read_bytes())
    (folder / name).write_bytes(spoilt)
    return spoilt


@pytest.mark.parametrize("how", SPOILERS)
def test_a_damaged_store_is_set_aside_and_the_good_copy_offered(folder, how):
    saved = furnish(folder)
    spoilt = spoil(folder, how)
    with Store(folder) as store:
        assert store.recovery.damage == (folder / "damaged-1.db", True)
        assert store.latest_game() is None
        take_good_copy(store)
        assert (contents(store), store.recovery.damage) == (saved, None)
    with Store(folder) as store:
        assert (contents(store), store.recovery.damage) == (saved, None)
    assert (folder / "damaged-1.db").read_bytes() == spoilt


def test_a_lost_store_brings_the_offer_too(folder):
    saved = furnish(folder)
    (folder / "companion.db").unlink()
    with Store(folder) as store:
        take_good_copy(store)
        assert contents(store) == saved


def test_the_offer_outlasts_restarts_and_what_was_played_meanwhile_is_kept(folder):
    games = furnish(folder)[0]
    spoil(folder)
    with Store(folder) as store:
        play(store, 2, seed=2)
        store.enrol({"aa": "tile:1"})
        keep_good_copy(store)
    with Store(folder) as store:
        assert store.recovery.damage.has_good_copy
        take_good_copy(store)
        assert store.tags == {"04a1b2c3": "tile:7", "aa": "tile:1"}
        assert (contents(store)[0][1], store.latest_game().record.seed) == (games[1], 2)


def test_declining_keeps_the_good_copy_and_later_damage_gets_its_own_name(folder):
    saved = furnish(folder)
    first = spoil(folder)
    with Store(folder) as store:
        store.recovery.dismiss()
        keep_good_copy(store)
    with Store(folder) as store:
        assert store.recovery.damage is None
    spoil(folder, "emptied")
    with Store(folder) as store:
        assert store.recovery.damage == (folder / "damaged-2.db", False)
        restore(store, (folder / "damaged-1.good-copy.db"))
        assert (contents(store), store.recovery.damage) == (saved, None)
    assert (folder / "damaged-1.db").read_bytes() == first


def test_damage_met_by_undo_costs_only_the_spoilt_move(folder):
    furnish(folder)
    run_sql(folder / "companion.db", "UPDATE moves SET move = x'00' WHERE number = 2")
    with Store(folder) as store:
        log = store.latest_game()
        stand_in = replace(move(1), kind="notice", facts=b"[]")
        assert [each for _, each in log.backwards()] == [move(4), move(3), stand_in, move(1), move(0)]
        assert store.recovery.damage.has_good_copy
        carry_on(log, 1)
        assert store.saved
        assert reopened(folder) == contents(store)


def test_damage_met_by_a_write_does_not_stop_the_game(folder):
    furnish(folder)
    with Store(folder) as store:
        log = store.latest_game()
        run_sql(folder / "companion.db", "DROP TABLE moves")
        carry_on(log, 1)
        assert (store.saved, store.recovery.damage.path.name, log.last) == (True, "damaged-1.db", move(5))
        assert [each.kind for each in moves_of(log)] == ["start", *["notice"] * 4, "answer"]
        take_good_copy(store)
        assert [store.game(id).length for id in store.game_ids()] == [6]


def test_damage_never_reaches_the_good_copy(folder):
    furnish(folder)
    good = (folder / "good-copy.db").read_bytes()
    with Store(folder) as store:
        carry_on(store.latest_game(), 1)
        run_sql(folder / "companion.db", "UPDATE moves SET move = x'00' WHERE number = 1")
        keep_good_copy(store)
        assert store.recovery.damage
    assert (folder / "good-copy.db").read_bytes() == good


def test_the_good_copy_follows_changes_and_is_otherwise_left_alone(folder):
    furnish(folder)
    before = (folder / "good-copy.db").read_bytes()
    with Store(folder) as store:
        keep_good_copy(store)
        assert (folder / "good-copy.db").read_bytes() == before
        store.latest_game().write(serial=9, keep=2)
        play(store, 2, seed=2)
        keep_good_copy(store)
        with Store(folder, "edit") as command:
            command.enrol({"04a1b2c3": None})
        keep_good_copy(store)
        latest = contents(store)
    spoil(folder)
    with Store(folder) as store:
        take_good_copy(store)
        assert contents(store) == latest


@pytest.mark.parametrize("how", SPOILERS)
def test_a_spoilt_good_copy_is_made_again(folder, how):
    saved = furnish(folder)
    spoil(folder, how, "good-copy.db")
    with Store(folder) as store:
        keep_good_copy(store)
        assert store.recovery.damage is None
        restore(store, (folder / "good-copy.db"))
        assert contents(store) == saved


def test_damage_on_a_read_only_disk_is_moved_once_it_can_be(folder):
    furnish(folder)
    spoilt = spoil(folder)
    with read_only(folder):
        store = Store(folder)
        play(store, 2)
        assert (store.saved, store.recovery.damage) == (False, (folder / "companion.db", True))
    with store:
        assert store.flush()
        assert store.recovery.damage.path.read_bytes() == spoilt
        assert store.recovery.damage.path.name == "damaged-1.db"


@pytest.mark.parametrize("access", ["read", "edit"])
def test_a_command_reports_damage_and_moves_nothing(folder, access):
    furnish(folder)
    spoil(folder)
    before = files_in(folder)
    with pytest.raises(CompanionError, match="is damaged"):
        Store(folder, access)
    assert files_in(folder) == before


def mangled(data, chance):
    spoilt = bytearray(data)
    for _ in range(chance.choice([1, 5, 50])):
        page = chance.randrange(0, len(data), 4096)
        spoilt[page + chance.choice([chance.randrange(120), -chance.randrange(600) % 4096])] = chance.randrange(256)
    return bytes(spoilt)


def test_random_damage_never_stops_play(folder):
    furnish(folder / "model", moves=30)
    model = files_in(folder / "model")
    noticed = 0
    for seed in range(60):
        place = folder / str(seed)
        place.mkdir()
        (place / "companion.db").write_bytes(mangled(model["companion.db"], random.Random(seed)))
        try:
            store = Store(place, sync=False)
        except CompanionError as error:
            assert "newer release" in str(error)
            continue
        with store:
            log = store.latest_game() or play(store, 1)
            log.write(serial=99, add=move(99))
            keep_good_copy(store)
            assert (store.saved, log.last) == (True, move(99)), seed
            noticed += bool(store.recovery.damage)
    assert noticed > 20


def test_a_randomly_damaged_backup_is_refused_or_holds_the_same_moves(folder):
    moves = furnish(folder)[0][1][2]
    with Store(folder, sync=False) as store:
        backup, refused = backup_of(store), 0
        for seed in range(100):
            try:
                restore(store, mangled(backup, random.Random(seed)))
            except BadInput:
                refused += 1
            assert moves_of(store.latest_game()) == moves, seed
    assert refused > 50


def test_an_update_that_a_restore_overtakes_leaves_the_good_copy_alone(folder):
    saved = furnish(folder)
    with Store(folder, sync=False) as store:
        good = (folder / "good-copy.db").read_bytes()
        play(store, 2, seed=2)
        update = begin_update(store)
        restore(store, good)
        update.run()
        assert (end_update(store, update), (folder / "good-copy.db").read_bytes()) == (True, good)
        assert contents(store) == saved


def test_a_first_good_copy_of_many_games_holds_them_all(folder):
    with Store(folder, sync=False) as store:
        for seed in range(9):
            play(store, 2, seed)
        keep_good_copy(store)
        saved = contents(store)
        restore(store, folder / "good-copy.db")
        assert contents(store) == saved


@pytest.mark.parametrize("spoilt", [0, 2])
def test_the_good_copy_gives_back_a_move_that_salvage_lost(folder, spoilt):
    furnish(folder)
    run_sql(folder / "companion.db", f"UPDATE moves SET move = x'00' WHERE number = {spoilt}")
    with Store(folder) as store:
        log = store.latest_game()
        carry_on(log, 2)
        assert moves_of(log)[spoilt] != move(spoilt)
        take_good_copy(store)
        assert store.game_ids() == [1]
        assert moves_of(store.latest_game()) == [move(number) for number in range(7)]


@pytest.mark.parametrize("where", [bytes.index, bytes.rindex])
def test_a_flipped_bit_in_a_tags_uid_is_noticed(folder, where):
    saved = furnish(folder)
    data = (folder / "companion.db").read_bytes()
    at = where(data, b"04a1b2c3")
    (folder / "companion.db").write_bytes(data[:at] + b"1" + data[at + 1 :])
    with Store(folder) as store:
        assert store.recovery.damage
        take_good_copy(store)
        assert contents(store) == saved

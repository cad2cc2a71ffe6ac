import itertools
import math
import random

import pytest

from companion.config import Reader
from companion.devices.events import TagArrived
from companion.devices.reader.iso14443 import with_crc
from tests.helpers.drivers import CARD, LONG, STICKER, TWIN, Bench, picture


def test_the_crc_matches_the_standards_examples():
    assert with_crc(b"\x00\x00").hex() == "0000a01e"
    assert with_crc(b"\x12\x34").hex() == "123426cf"
    assert with_crc(b"\x50\x00").hex() == "500057cd"


@pytest.mark.parametrize("bus_time", [False, True])
def test_every_length_of_uid_is_read_whole(bus_time):
    uids = [STICKER, TWIN, CARD, LONG, "88123456", "04a1b288d4e580"]
    box = Bench(bus_time=bus_time)
    for uid in uids:
        box.tap(uid)
    assert box.taps == uids


@pytest.mark.parametrize("uid", [STICKER, CARD, LONG])
def test_a_resting_tag_is_one_tap_though_answers_are_lost(uid):
    box = Bench(faults=["tags-lossy"])
    box.place(uid, wait=20)
    assert box.taps == [uid]


@pytest.mark.parametrize("fault", ["reader-unplugged", "tags-garbled", "tags-lossy", "reader-slow-start"])
def test_a_tag_lying_there_at_the_start_counts_only_when_it_is_put_back(fault):
    box = Bench(power_on=False)
    box.hardware.place(STICKER)
    box.fault(fault, 1)
    box.wait(3)
    assert box.taps == []
    box.lift(STICKER)
    box.tap(STICKER)
    assert box.taps == [STICKER]


def test_a_tag_swapped_for_the_one_that_lay_there_at_the_start_counts():
    box = Bench(power_on=False)
    box.place(STICKER)
    box.lift(STICKER, wait=0)
    box.place(CARD)
    assert box.taps == [CARD]


def test_a_tag_lifted_and_put_back_is_a_new_tap_but_a_wobble_is_not():
    box = Bench()
    box.place(STICKER)
    box.lift(STICKER, wait=0.2)
    box.place(STICKER)
    assert box.taps == [STICKER]
    box.lift(STICKER, wait=0.33)
    box.place(STICKER)
    assert box.taps == [STICKER, STICKER]


def test_a_tag_is_still_there_after_five_garbled_replies():
    box = Bench()
    box.place(STICKER)
    box.hardware.field.garbled_replies = 5
    box.wait(2)
    assert box.hardware.field.garbled_replies == 0
    assert box.taps == [STICKER]


@pytest.mark.parametrize(("seconds", "taps"), [(1.3, 1), (1.7, 2)])
def test_garbling_holds_a_tag_only_until_the_backstop(seconds, taps):
    box = Bench()
    box.place(STICKER)
    box.fault("tags-garbled", seconds)
    box.wait(0.2)
    assert box.taps == [STICKER] * taps


@pytest.mark.parametrize("uid", [STICKER, CARD, LONG])
def test_damage_to_any_one_reply_never_gives_a_wrong_uid(uid):
    for damaged in range(1, 8):
        box = Bench()
        field, replies = box.hardware.field, itertools.count(1)

        def damage_one(field=field, replies=replies, damaged=damaged, loses=field.loses_answer):
            field.garbled_replies = int(next(replies) == damaged)
            return loses()

        field.loses_answer = damage_one
        box.tap(uid)
        assert box.taps == [uid]


CROWD_FAULTS = [(), ("tags-lossy",), ("tags-masked",), ("tags-masked", "tags-lossy")]


@pytest.mark.parametrize("faults", CROWD_FAULTS)
@pytest.mark.parametrize("other", [TWIN, CARD])
def test_two_tags_at_once_make_no_move_even_when_one_is_left_behind(other, faults):
    box = Bench(faults=faults)
    for _ in range(17):  # the lost answer falls somewhere new each time
        box.events.clear()
        box.place(STICKER, other)
        box.lift(other)
        box.lift(STICKER)
        assert box.taps == ["crowd"]
    box.tap(other)
    assert box.taps == ["crowd", other]


@pytest.mark.parametrize("faults", CROWD_FAULTS)
def test_a_second_tag_beside_a_resting_one_is_a_crowd(faults):
    box = Bench(faults=faults)
    for round_number in range(17):
        box.events.clear()
        box.place(STICKER, wait=0.1 + 0.06 * (round_number % 3))
        box.place(TWIN)
        box.lift(STICKER)
        box.lift(TWIN)
        assert box.taps == [STICKER, "crowd"]


def test_two_tags_are_a_crowd_when_answers_are_lost_at_random():
    box, chance = Bench(), random.Random(1)
    box.hardware.field.loses_answer = lambda: chance.random() < 1 / 17
    for _ in range(150):
        box.place(STICKER, TWIN, wait=0.1)
        box.lift(STICKER, TWIN)
    assert box.taps == ["crowd"] * 150


def test_each_tap_beside_a_forgotten_tag_is_answered():
    box = Bench()
    box.place(STICKER)
    box.tap(CARD)
    box.tap(CARD)
    assert box.taps == [STICKER, "crowd", "crowd"]


def test_one_tag_swapped_straight_for_another_is_two_taps():
    box = Bench()
    box.place(STICKER)
    box.lift(STICKER, wait=0)
    box.place(TWIN, wait=0.12)
    assert box.taps == [STICKER, TWIN]


def test_a_second_tag_is_no_tap_while_the_first_only_misses_its_turn():
    box = Bench()
    box.place(STICKER)
    box.lift(STICKER, wait=0.07)
    box.place(TWIN, wait=0.03)
    box.place(STICKER)
    assert box.taps == [STICKER, "crowd"]


def test_a_phone_is_one_tap_for_each_visit_whatever_uids_it_makes_up():
    box = Bench()
    box.place("08ec947f")
    box.lift("08ec947f", wait=0.05)
    box.tap("08112233")
    box.tap("084f8634")
    assert box.taps == ["08ec947f", "084f8634"]


@pytest.mark.parametrize("version", [0x91, 0x92, 0x12, 0x88, 0xB2])
def test_clones_work(version):
    box = Bench(power_on=False)
    box.hardware.chip.version = version
    box.wait(0.4)
    box.tap(STICKER)
    assert (box.health("reader"), box.taps) == ([True], [STICKER])


@pytest.mark.parametrize("floating", [0x00, 0xFF])
def test_a_missing_reader_is_blamed_on_wiring_once_and_found_when_plugged_in(floating):
    box = Bench(faults=["reader-unplugged"], power_on=False)
    box.hardware.chip.floating_miso = floating
    box.wait(30)
    [report] = box.reports("reader")
    assert not report.ok
    assert "doesn't answer" in str(report.detail)
    box.press()
    assert box.edges == [("big", True), ("big", False)]
    box.hardware.fault("reader-unplugged", False)
    box.wait(1.2)
    box.tap(CARD)
    assert (box.health("reader"), box.taps) == ([False, True], [CARD])


def test_a_changing_version_is_a_bad_contact_and_makes_no_taps():
    box = Bench()
    box.fault("reader-loose", 30)
    assert "bad contact" in str(box.reports("reader")[-1].detail)
    assert box.taps == []


@pytest.mark.parametrize("fault", ["reader-reset", "reader-stuck"])
@pytest.mark.parametrize("faults", [(), ("reader-slow-start",)])
def test_a_deaf_chip_is_brought_back_unnoticed_with_its_gain(fault, faults):
    box = Bench(reader=Reader(gain_db=43), faults=faults)
    box.hardware.fault(fault, True)
    box.tap(STICKER)
    assert (box.health("reader"), box.taps, box.hardware.chip.gain_db) == ([True], [STICKER], 43)


def test_one_changed_setting_is_noticed_and_put_back():
    box = Bench()
    assert box.hardware.chip.gain_db == 33
    box.hardware.chip.transfer([0x26 << 1, 0x70])
    assert box.hardware.chip.gain_db == 48
    box.wait(0.3)
    assert box.hardware.chip.gain_db == 33


@pytest.mark.parametrize("fault", ["reader-unplugged", "reader-reset", "reader-loose"])
def test_a_reader_fault_is_not_a_lifted_tag(fault):
    box = Bench()
    box.place(STICKER)
    box.fault(fault, 5)
    answers = itertools.count()
    box.hardware.field.loses_answer = lambda: next(answers) == 0  # the first after the reader is back
    box.wait(3)
    assert box.health("reader")[-1]
    assert box.taps == [STICKER]


def test_an_idle_poll_is_at_most_ten_transfers_on_a_timed_bus():
    box = Bench(bus_time=True)
    costs = set()
    for _ in range(50):
        before = box.hardware.spi_transfers
        box.clock.advance_to(box.drivers.step(box.clock.now()))
        costs.add(box.hardware.spi_transfers - before)
    assert 0 < max(costs) <= 10


def test_polling_leaves_an_untimed_clock_alone():
    box = Bench()
    box.hardware.place(STICKER)
    box.clock.advance_to(1)
    box.drivers.step(1)
    assert (box.taps, box.clock.now()) == ([STICKER], 1)


def test_a_sleeping_box_polls_less_and_still_hears_a_tap():
    box = Bench()

    def transfers_in_a_second():
        before = box.hardware.spi_transfers
        box.wait(1)
        return box.hardware.spi_transfers - before

    awake = transfers_in_a_second()
    box.show(picture(1), "off")
    assert transfers_in_a_second() < awake / 4
    box.tap(CARD)
    assert box.taps == [CARD]


def test_a_tag_is_known_in_time_to_save_and_draw_a_whole_frame_within_70_ms():
    box = Bench(bus_time=True)
    chance, slowest = random.Random(1), -math.inf
    for _ in range(60):
        box.wait(chance.uniform(0, 0.05))
        came = box.clock.now()
        box.tap(STICKER)
        assert isinstance(box.events[-1], TagArrived)
        slowest = max(slowest, box.events[-1].at - came)
    assert 0.004 < slowest <= 0.070 - 0.010 - 0.0245

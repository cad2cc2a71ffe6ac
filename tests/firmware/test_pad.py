"""The real firmware, heard through the real serial driver."""

import math
from typing import get_args

import pytest

from companion.config import SerialPort
from companion.devices.events import ButtonEdge, Cue, PartHealth, TagsCrowded
from companion.devices.reader.serial_reader import SerialReader
from tests.helpers.serial_device import Heard

A, B = "04a1b2c3d4e580", "04a1b211223380"
PRESS = [(True, False), (False, False)]


class Host(Heard):
    def __init__(self, pico):
        super().__init__()
        self.pico = pico
        self.reader = SerialReader(SerialPort(port=pico.usb.path), self.events.append, by_id=pico.usb.link.parent)

    def wait(self, seconds):
        until = self.pico.clock.now() + seconds
        while (now := self.pico.clock.now()) < until:
            self.pico.run_until(min(self.reader.step(now), until))

    def tap(self, *uids, stay=0.2):
        self.pico.place(*uids)
        self.wait(stay)
        self.pico.lift(*uids)
        self.wait(0.45)

    def press(self, seconds, chatter=0):
        for down, stay in ((True, seconds), (False, 0.1)):
            for bounce in range(chatter):
                self.pico.button_down = down == (bounce % 2 == 0)
                self.wait(0.001)
            self.pico.button_down = down
            self.wait(stay)


@pytest.fixture
def host(pico):
    host = Host(pico)
    host.wait(0.6)  # until the pad has said that its reader is empty
    yield host
    host.reader.close()


def test_it_says_hello_with_its_version_and_its_tag_lines_are_zaparoos(pico):
    pico.place(A)
    pico.run_until(0.3)
    with open(pico.usb.node, "rb", buffering=0, closefd=False) as port:
        assert port.read(4096).decode().splitlines()[:3] == [
            "HELLO\tdevice=gift-companion-pad\tversion=1.0.1\tbutton=up",
            "READER\tstate=tag",
            f"SCAN\tuid={A}",
        ]


def test_whole_uids_of_every_length_and_a_tag_put_back_is_a_new_tap(host):
    uids = ["deadbeef", A, B, B, "0102030405060708090a"]
    for uid in uids:
        host.tap(uid)
    assert (host.taps, host.health) == (uids, [True])


def test_a_resting_tag_is_one_tap_through_lost_and_garbled_replies(host, pico):
    pico.field.lossy = True
    pico.place(A)
    host.wait(2)
    pico.field.garbled_replies = 15
    host.wait(1.5)
    assert (host.taps, pico.field.garbled_replies, host.seen(TagsCrowded)) == ([A], 0, [])
    pico.field.garbled_replies = math.inf
    host.wait(1.7)
    pico.field.garbled_replies = 0
    host.wait(0.4)
    assert host.taps == [A, A]


@pytest.mark.parametrize("other", [B, "deadbeef"])
def test_two_tags_are_a_crowd_and_no_tap_even_if_one_is_lifted_late(host, pico, other):
    pico.field.lossy = True
    pico.place(A, other)
    host.wait(2)
    pico.lift(other)
    host.wait(1)
    pico.lift(A)
    host.wait(0.5)
    assert (host.taps, len(host.seen(TagsCrowded))) == ([], 1)
    host.tap(A)
    assert host.taps == [A]


def test_a_phone_that_keeps_changing_its_uid_is_one_tap(host, pico):
    for number in range(20):
        pico.place(uid := f"08ec94{number:02x}")
        host.wait(0.045)
        pico.lift(uid)
    assert [uid[:6] for uid in host.taps] == ["08ec94"]


def test_a_tag_that_drowns_the_one_beneath_it_does_not_make_that_one_tap_twice(host, pico):
    pico.field.masking = True
    pico.place(A)
    host.wait(0.3)
    host.tap(B, stay=0.6)
    assert (host.taps, len(host.seen(TagsCrowded))) == ([A, B], 1)


@pytest.mark.parametrize("version", [0x12, 0x88, 0xB2])
def test_clones_work_and_so_does_a_chip_that_is_slow_to_start(host, pico, version):
    pico.chip.version, pico.chip.slow_start = version, True
    pico.chip.reset()
    host.tap(A, stay=0.4)
    assert (host.taps, host.health, pico.chip.gain_db) == ([A], [True], 33)


@pytest.mark.parametrize("mishap", [lambda chip: chip.reset(), lambda chip: setattr(chip, "stuck", True)])
def test_a_chip_that_goes_deaf_is_revived_without_a_second_tap(host, pico, mishap):
    pico.place(A)
    host.wait(0.3)
    mishap(pico.chip)
    host.wait(0.8)
    pico.lift(A)
    host.tap(B, stay=0.3)
    assert (host.taps, host.health) == ([A, B], [True])


@pytest.mark.parametrize("bus_reads", [0x00, 0xFF, "noise"])
def test_a_loose_reader_is_reported_is_no_lift_and_leaves_the_button_working(host, pico, bus_reads):
    pico.place(A)
    host.wait(0.3)
    if bus_reads == "noise":
        pico.chip.loose = True
    else:
        pico.chip.floating_miso = bus_reads
        pico.chip.supply(plugged_in=False)
    host.press(2)
    assert "RC522" in str(host.seen(PartHealth)[-1].detail)
    pico.chip.loose = False
    pico.chip.supply(plugged_in=True)
    host.wait(0.6)
    assert (host.taps, host.edges, host.health) == ([A], PRESS, [True, False, True])


@pytest.mark.parametrize("start", [0.2, 0.6])
def test_chatter_and_quick_taps_are_one_press_each_while_a_long_uid_is_being_read(pico, start):
    host = Host(pico)
    host.wait(start)
    pico.place("0102030405060708090a")
    for _ in range(12):
        host.press(0.06, chatter=5)
        host.press(0.004)
    host.reader.close()
    assert host.edges == PRESS * 12


def test_nothing_changes_when_the_ticks_wrap(pico):
    pico.unplug()
    pico.ticks_at_zero = (1 << 30) - 1200
    pico.plug_in()
    host = Host(pico)
    host.wait(0.6)
    pico.place(A)
    host.wait(0.3)
    host.press(0.8)
    pico.lift(A)
    host.wait(0.5)
    host.tap(A)
    host.wait(2)
    host.reader.close()
    down, up = host.seen(ButtonEdge)
    assert up.at - down.at == pytest.approx(0.8, abs=0.05)
    assert (host.taps, host.health) == ([A, A], [True])


def test_each_cue_flashes_and_the_light_goes_out_when_the_host_does(host, pico):
    flashes = {}
    for cue in get_args(Cue):
        pico.light_changes.clear()
        host.reader.cue(cue)
        host.wait(1.8 if cue == "star" else 1)
        flashes[cue] = pico.light_changes.count(1)
    assert flashes == {"taken": 1, "refused": 3, "roll": 4, "gift": 2, "star": 10}
    host.reader.light(True)
    host.wait(3.5)
    assert pico.lit
    pico.run_until(pico.clock.now() + 3.1)
    assert not pico.lit


def test_with_no_host_the_light_tests_the_wiring(pico):
    pico.button_down = True
    pico.run_until(0.2)
    pico.button_down = False
    pico.run_until(0.4)
    pico.place(A)
    pico.run_until(0.6)
    assert pico.light_changes == [1, 0, 1]
    pico.chip.supply(plugged_in=False)
    pico.run_until(1.9)
    assert pico.light_changes[3:] == [0, 1, 0, 1, 0, 1, 0]


def test_noise_from_the_host_does_no_harm(host, pico):
    with open(pico.usb.node, "wb", buffering=0, closefd=False) as port:
        port.write(b"AT\r\xff\xfe\tname\nCUE\tname=new\nCUE\nLIGHT\t\t=\n" + b"x" * 3000 + b"\nCUE\tname=taken\n")
    host.tap(A)
    assert (host.taps, pico.light_changes) == ([A], [1, 0])


def test_unplugged_in_mid_hold_it_makes_no_gesture_and_no_second_tap(host, pico):
    pico.place(A)
    pico.button_down = True
    host.wait(0.3)
    pico.unplug()
    host.wait(4)
    pico.plug_in()
    host.wait(1.5)
    pico.button_down = False
    host.wait(0.1)
    host.press(0.1)
    assert (host.taps, host.edges, host.health) == ([A], [(True, False), (False, True), *PRESS], [True, False, True])


def test_the_watchdog_restarts_firmware_that_has_crashed(host, pico):
    host.wait(5.5)
    assert pico.watchdog_resets == 0
    pico.interruption = "crash"
    host.wait(7.5)
    host.tap(A)
    assert (pico.watchdog_resets, host.taps, host.reader.pad_version) == (1, [A], "1.0.1")


@pytest.mark.parametrize("interruptions", [["ctrl-c"], ["crash", "ctrl-c"]])
def test_ctrl_c_stops_the_watchdog_so_that_new_firmware_can_be_copied(host, pico, interruptions):
    for pico.interruption in interruptions:
        host.wait(0.5)
    host.wait(20)
    assert (pico.running, pico.watchdog_resets) == (False, 0)

import os
from contextlib import ExitStack, suppress

import pytest
import serial

from companion.config import SerialPort
from companion.devices.events import ButtonEdge, PartHealth, TagsCrowded
from companion.devices.reader.serial_reader import SerialReader
from tests.helpers.serial_device import Heard, UsbDevice

A, B = "04a1b2c3d4e580", "04a1b211223380"
SCAN_A, SCAN_B = (f"SCAN\tuid={uid}\n".encode() for uid in (A, B))
HELLO = b"HELLO\tdevice=gift-companion-pad\tversion=1.0.0\tbutton=up\r\n"
DOWN, UP = b"BUTTON\tstate=down\n", b"BUTTON\tstate=up\n"
FOB, OTHER_FOB = b"\x02070067315809\x03", b"\x020C000621A58E\x03"


class Bench(Heard):
    def __init__(self, by_id, format, name):
        super().__init__()
        self.device = UsbDevice(by_id, name)
        self.now = 0.0
        self.reader = SerialReader(SerialPort(port=self.device.path, format=format), self.events.append, by_id=by_id)

    def wait(self, seconds):
        until = self.now + seconds
        while self.now < until:
            self.now = min(self.reader.step(self.now), until)

    def send(self, *frames, gap=0.065):
        for frame in frames:
            self.device.send(frame)
            self.wait(gap)


@pytest.fixture
def plug(tmp_path):
    with ExitStack() as stack:

        def plug(format="zaparoo", name="usb-reader", opened=True):
            bench = Bench(tmp_path / "by-id", format, name)
            stack.callback(bench.device.unplug)
            stack.callback(bench.reader.close)
            if opened:
                bench.wait(3.1)
            return bench

        yield plug


def test_a_resting_tag_is_one_tap_and_a_second_of_silence_is_a_lift(plug):
    bench = plug()
    bench.send(*[SCAN_A] * 10, gap=0.9)
    assert bench.taps == [A]
    bench.wait(0.2)
    bench.send(SCAN_A, SCAN_B)
    assert bench.taps == [A, A, B]
    assert bench.seen(PartHealth) == [PartHealth(f"serial {bench.device.path}", ok=True)]


@pytest.mark.parametrize(
    ("format", "frame", "lift", "boot"),
    [
        ("zaparoo", SCAN_A, b"\n", 2.5),
        ("rdm6300", FOB, b"\n", 0.1),
        ("zaparoo", HELLO + b"READER\tstate=tag\n" + SCAN_A, b"READER\tstate=empty\n", 0.1),
    ],
    ids=["zaparoo", "rdm6300", "pad"],
)
def test_a_tag_lying_there_at_the_start_counts_only_when_it_is_put_back(plug, format, frame, lift, boot):
    bench = plug(format, opened=False)
    bench.wait(boot)
    bench.send(*[frame] * 20, gap=0.2)
    assert bench.taps == []
    bench.send(lift, gap=1.1)
    bench.send(frame, frame)
    assert len(bench.taps) == 1


def test_a_brief_tap_just_after_the_start_counts_once_it_has_gone(plug):
    bench = plug(opened=False)
    bench.wait(0.1)
    bench.send(SCAN_A, SCAN_A, gap=0.25)
    assert bench.taps == []
    bench.wait(1)
    assert bench.taps == [A]


def test_a_pad_that_says_it_is_empty_takes_a_tap_at_once(plug):
    bench = plug(opened=False)
    bench.wait(0.1)
    bench.send(HELLO, b"READER\tstate=empty\n", SCAN_A)
    assert bench.taps == [A]


def test_two_tags_that_take_turns_to_answer_are_a_crowd_and_not_a_stream_of_taps(plug):
    bench = plug()
    bench.send(*[SCAN_A, SCAN_B] * 20)
    assert (bench.taps, len(bench.seen(TagsCrowded))) == ([A, B], 1)
    bench.wait(1.1)
    bench.send(SCAN_A)
    assert bench.taps == [A, B, A]


def test_a_phantom_rdm6300_frame_is_no_tap(plug):
    bench = plug("rdm6300")
    bench.send(FOB, FOB, gap=60)
    bench.send(OTHER_FOB, FOB, OTHER_FOB, *[b"\x02000000000000\x03"] * 3)
    assert bench.taps == []
    bench.send(FOB, FOB, FOB, OTHER_FOB, FOB, FOB)
    assert (bench.taps, bench.seen(TagsCrowded)) == (["0700673158"], [])


def test_garbled_rdm6300_frames_keep_the_tag_there_but_not_for_ever(plug):
    bench = plug("rdm6300")
    garbled = FOB.replace(b"58", b"59")
    bench.send(FOB, FOB, *[garbled] * 10, FOB, FOB)
    assert len(bench.taps) == 1
    bench.send(*[garbled] * 25, FOB, FOB)
    assert len(bench.taps) == 2
    bench.wait(0.5)
    bench.send(FOB, FOB)
    assert len(bench.taps) == 3


def test_one_id12_frame_is_a_tap(plug):
    bench = plug("rdm6300")
    bench.send(b"\x020C000621A58E\r\n\x03")
    assert bench.taps == ["0c000621a5"]


def test_a_device_that_returns_under_a_new_name_is_found_and_its_old_name_is_left_alone(plug):
    bench = plug()
    bench.send(b"SCAN\tuid=04a1b2c3")
    bench.device.unplug()
    bench.wait(0.1)
    stranger = plug(name="usb-modem", opened=False).device  # the kernel gives it the name that has come free
    stranger.send(b"for someone else")
    bench.wait(5)
    assert bench.health == [True, False]
    bench.device.plug_in()
    bench.wait(1.1)
    bench.send(b"\n" + SCAN_B)
    assert (bench.taps, bench.health) == ([B], [True, False, True])
    assert os.read(stranger.node, 100) == b"for someone else"


@pytest.mark.parametrize(("silence", "taps"), [(2.5, [A]), (5, [A, A])])
def test_an_unplugged_reader_is_not_a_lifted_tag(plug, silence, taps):
    bench = plug()
    bench.send(SCAN_A)
    bench.device.unplug()
    bench.wait(30)
    bench.device.plug_in()
    bench.wait(silence)
    bench.send(SCAN_A)
    assert bench.taps == taps


def test_a_busy_port_is_retried_and_modem_noise_is_skipped(plug):
    bench = plug(opened=False)
    with serial.Serial(bench.device.path, exclusive=True):
        bench.wait(10)
    [busy] = bench.events
    assert "Another program" in str(busy.detail)
    bench.wait(4.1)
    bench.send(b"AT\rAT+GCAP\r~\x00x\xf0~AT", SCAN_A)
    assert (bench.taps, bench.health) == ([A], [False, True])


def test_a_line_cut_short_by_a_reboot_is_not_a_shorter_uid(plug):
    bench = plug()
    bench.send(SCAN_A[:17], b"\r\nbooting\r\n", SCAN_A, gap=0.5)
    assert bench.taps == [A]


@pytest.mark.parametrize(("name", "advice"), [("missing", "check the USB cable"), ("file", "not open as a serial")])
def test_a_wrong_port_name_is_reported_once(tmp_path, name, advice):
    (tmp_path / "file").touch()
    events = []
    reader = SerialReader(SerialPort(port=str(tmp_path / name)), events.append)
    assert [reader.step(now) for now in (0, 0.5, 1)] == [1, 1, 2]
    [health] = events
    assert not health.ok
    assert advice in str(health.detail)


def test_several_readers_work_apart(plug):
    pad, fobs = plug(name="usb-pad"), plug("rdm6300")
    pad.send(HELLO, DOWN)
    fobs.device.unplug()
    fobs.wait(1)
    pad.send(UP, SCAN_A)
    assert (pad.taps, pad.edges, pad.health) == ([A], [(True, False), (False, False)], [True])
    assert {edge.source for edge in pad.seen(ButtonEdge)} == {pad.device.path}
    assert fobs.health == [True, False]


def test_only_our_pad_is_written_to_and_it_gets_no_stale_cue(plug):
    bench = plug()
    bench.reader.light(True)
    bench.reader.cue("roll")
    bench.send(SCAN_A, b"HELLO\tdevice=plotter\tversion=1\n")
    assert bench.device.received() == b""
    bench.send(HELLO)
    assert bench.device.received() == b"LIGHT\tstate=on\n"
    bench.reader.cue("gift")
    bench.reader.light(False)
    bench.wait(0.5)
    assert bench.device.received() == b"CUE\tname=gift\nLIGHT\tstate=off\n"
    bench.device.unplug()
    bench.wait(0.1)
    bench.device.plug_in()
    bench.reader.light(True)
    bench.wait(2)
    assert bench.device.received() == b""


def test_a_pad_that_takes_no_bytes_is_still_heard(plug):
    bench = plug()
    os.set_blocking(bench.device.node, False)
    with suppress(BlockingIOError):
        while True:
            os.write(bench.device.node, b"x" * 64)
    bench.send(HELLO, SCAN_A)
    assert (bench.taps, bench.health) == ([A], [True])


@pytest.mark.parametrize(
    "mishap",
    [
        lambda bench: bench.device.unplug(),
        lambda bench: bench.wait(3),
        lambda bench: bench.send(HELLO),
        lambda bench: bench.reader.close(),
    ],
    ids=["unplugged", "silent", "restarted", "closed"],
)
def test_a_button_that_goes_away_while_down_makes_no_gesture(plug, mishap):
    bench = plug()
    bench.send(HELLO, DOWN)
    mishap(bench)
    bench.wait(0.1)
    assert bench.edges == [(True, False), (False, True)]


def test_the_pad_says_when_a_tag_has_gone_and_its_faults_are_not_lifts(plug):
    bench = plug()
    bench.send(HELLO, SCAN_A, b"READER\tstate=empty\n", SCAN_A, b"READER\tstate=fault\n")
    bench.send(*[HELLO] * 5, gap=1)
    bench.send(b"READER\tstate=tag\n", SCAN_A)
    bench.wait(8)
    bench.send(HELLO, b"READER\tstate=tag\n", SCAN_A)
    assert (bench.taps, bench.health) == ([A, A], [True, False, True, False, True])

"""The drivers on their own threads, and their settings."""

import queue
import threading
import time

import pytest

from companion.config import Buttons, Light, Reader, SerialPort, Settings, Sound, Voice
from companion.devices.clock import RealClock
from companion.devices.drivers import Drivers
from companion.devices.events import ButtonEdge, PartHealth, TagArrived
from companion.errors import BadValue
from companion.sim.hardware import SimulatedHardware
from tests.helpers.drivers import STICKER, Bench, picture
from tests.web.house import until


@pytest.fixture
def running():
    hardware, events = SimulatedHardware(Settings(), RealClock()), queue.Queue()
    drivers = Drivers(Settings(), hardware, events.put)

    def next_event(kind, **fields):
        while True:
            event = events.get(timeout=30)
            if isinstance(event, kind) and all(getattr(event, name) == value for name, value in fields.items()):
                return event

    drivers.start()
    next_event(PartHealth, part="reader", ok=True)
    yield hardware, drivers, next_event
    drivers.close()


def test_threads_carry_taps_and_presses_and_restart_a_failed_part(running):
    hardware, drivers, next_event = running
    until(lambda: not drivers._reader._presence._starting)
    hardware.down("left")
    assert next_event(ButtonEdge).button == "left"
    hardware.fault("reader-unplugged", True)
    next_event(PartHealth, part="reader", ok=False)
    hardware.fault("reader-unplugged", False)
    hardware.place(STICKER)
    assert next_event(TagArrived).uid == STICKER


def test_closing_stops_the_threads_and_leaves_the_last_frame(running):
    hardware, drivers, _ = running
    for seed in range(20):
        drivers.show(picture(seed), "bright")
    drivers.close()
    assert hardware.panel.image().tobytes() == picture(19)
    assert not hardware.chip.antenna_on
    assert not {thread.name for thread in threading.enumerate()} & {driver.name for driver in drivers.all}


def test_the_last_frame_is_tried_even_while_the_display_waits_to_retry():
    box = Bench(faults=["display-unplugged"])
    box.hardware.fault("display-unplugged", False)
    box.drivers.show(picture(1), "bright")
    box.drivers.close()
    assert box.pixels == picture(1)


def test_the_real_clock_is_the_monotonic_one():
    assert time.monotonic() <= RealClock().now() <= time.monotonic()


def test_a_missing_serial_reader_is_a_failed_part(tmp_path):
    port = str(tmp_path / "ttyACM0")
    box = Bench(serial=(SerialPort(port=port),))
    box.drivers.cue("taken")
    box.drivers.light(True)
    box.tap(STICKER)
    assert (box.health(f"serial {port}"), box.taps) == ([False], [STICKER])


@pytest.mark.parametrize(
    ("sections", "place", "words"),
    [
        ({"buttons": Buttons(big=13)}, ("buttons", "big"), "light.pin"),
        ({"sound": Sound(pin=17)}, ("sound", "pin"), "buttons.big"),
        ({"buttons": Buttons(shutdown=3)}, ("buttons", "shutdown"), "I2C"),
        ({"reader": Reader(reset=7)}, ("reader", "reset"), "SPI"),
        ({"serial": (SerialPort(port="COM3"), SerialPort(port="COM3"))}, ("serial", 1, "port"), "twice"),
    ],
)
def test_a_clash_blames_the_line_that_the_owner_wrote(sections, place, words):
    with pytest.raises(BadValue, match=words) as refusal:
        Settings(**sections)
    assert refusal.value.place == place


def test_a_part_that_is_switched_off_frees_its_pins():
    box = Bench(buttons=Buttons(big=13, left=10), light=Light(enabled=False), reader=Reader(enabled=False))
    box.press()
    assert len(box.edges) == 2


def test_a_voice_needs_a_command():
    with pytest.raises(BadValue, match="name a program"):
        Voice(command=())

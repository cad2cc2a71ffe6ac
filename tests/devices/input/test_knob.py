from unittest.mock import Mock

import pytest

from companion.config import Knob
from companion.devices.events import KnobTurned
from companion.errors import BadInput
from companion.files.config_file import parse_settings
from tests.helpers.drivers import Bench, picture


def clicks(box):
    return [event.clicks for event in box.events if isinstance(event, KnobTurned)]


def move(box, *contacts):
    """Each is a pin and whether it closes."""
    for pin, closed in contacts:
        box.hardware.pin_factory.pin(pin).ground(closed)
        box.wait(0.002)


@pytest.mark.parametrize("faults", [(), ("button-chatter",)])
@pytest.mark.parametrize("knob", [Knob(), Knob(clicks_per_pulse=2), Knob(reversed=True)])
def test_every_click_counts_once_in_its_direction(knob, faults):
    box = Bench(knob=knob, faults=faults)
    for turn in (1, 1, -1, 7, -30, 1):
        box.hardware.turn(turn)
        box.wait(0.05)
    assert clicks(box) == [1, 1, -1, 7, -30, 1]


@pytest.mark.parametrize(("knob", "counted"), [(Knob(), [1]), (Knob(reversed=True), [-1])])
def test_a_closing_before_b_is_clockwise(knob, counted):
    box = Bench(knob=knob)
    move(box, (5, True), (6, True), (5, False), (6, False))
    assert clicks(box) == counted


def test_a_nudge_that_falls_back_is_no_click():
    box = Bench()
    move(box, (5, True), (6, True), (5, False), (5, True), (6, False), (5, False))
    assert clicks(box) == []


def test_a_push_is_one_press_and_a_twist_while_pushed_is_ignored():
    box = Bench(faults=["button-chatter"])
    box.hardware.down("knob")
    box.wait(0.05)
    box.hardware.turn(1)
    box.wait(0.05)
    box.hardware.up("knob")
    box.wait(0.05)
    assert (box.edges, clicks(box)) == ([("knob", True), ("knob", False)], [])


@pytest.mark.parametrize(
    "text",
    [
        "[buttons]\nleft = 5",
        "[light]\npin = 6",
        "[sound]\npin = 16",
        "[reader]\nreset = 5",
        "[reader]\nbus = 1",
        "[display]\nbus = 3",
        "[knob]\nenabled = false\n[light]\npin = 5",
    ],
)
def test_the_knob_gives_way_to_settings_that_use_its_pins(text):
    settings = parse_settings(text.encode(), "companion.toml")
    box = Bench(**{name: getattr(settings, name) for name in settings.__struct_fields__})
    assert box.health("knob") == []
    assert box.health("buttons") == box.health("light") == box.health("sound") == [True]
    with pytest.raises(BadInput, match="no knob"):
        box.hardware.turn(1)


def test_a_knob_that_the_settings_put_on_a_taken_pin_is_refused():
    with pytest.raises(BadInput, match=r"GPIO17 is already used by buttons\.big\. Give knob\.a"):
        parse_settings(b"[knob]\na = 17", "companion.toml")


def test_the_picture_turns_over_while_running():
    box = Bench()
    box.show(picture(1))
    upright = box.hardware.panel.image()
    box.drivers.set_upside_down(True)
    box.wait(0)
    assert box.pixels == upright.rotate(180).tobytes()


def test_pins_that_are_busy_for_a_moment_are_still_let_go(monkeypatch):
    box = Bench()
    factory = box.hardware.pin_factory
    pins = [factory.pin(number) for number in (5, 6, 16, 17, 27)]
    for pin in pins:
        monkeypatch.setattr(pin, "_disable_event_detect", Mock(side_effect=[RuntimeError("GPIO busy"), None]))
    box.drivers.close()
    assert [pin.when_changed for pin in pins] == [None] * len(pins)

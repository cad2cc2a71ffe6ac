import itertools
import time

import pytest
from gpiozero import InputDevice

from companion.devices.events import ButtonEdge
from tests.helpers.drivers import Bench

PRESS = [("big", True), ("big", False)]


@pytest.mark.parametrize("button", ["big", "left", "right", "shutdown"])
@pytest.mark.parametrize("seconds", [0.06, 3])
@pytest.mark.parametrize("faults", [(), ("button-chatter",)])
def test_a_tap_or_a_hold_is_one_edge_each_way(button, seconds, faults):
    box = Bench(faults=faults)
    box.press(button, seconds)
    assert box.edges == [(button, True), (button, False)]


def test_a_spike_is_no_press_and_a_flicker_does_not_end_a_hold():
    box = Bench()
    box.press(seconds=0.008)
    assert box.edges == []
    box.hardware.down()
    box.wait(0.5)
    box.hardware.up()
    box.wait(0.008)
    box.hardware.down()
    box.wait(0.5)
    assert box.edges == [("big", True)]


def test_a_release_is_known_10_ms_after_it_began_chatter_and_all():
    box = Bench(faults=["button-chatter"])
    box.hardware.down()
    box.wait(0.1)
    released = box.clock.now()
    box.hardware.up()
    box.wait(released + 0.0101 - box.clock.now())
    assert box.events[-1] == ButtonEdge("big", False, released)


def test_a_tap_made_while_the_driver_was_held_up_keeps_its_times():
    box = Bench()
    box.clock.advance_to(1)
    box.hardware.down()
    box.clock.advance_to(1.06)
    box.hardware.up()
    box.clock.advance_to(2)
    box.wait(0)
    assert box.events[-2:] == [ButtonEdge("big", True, 1), ButtonEdge("big", False, 1.06)]


def test_a_kernel_that_stamps_edges_by_the_wall_clock_is_not_believed():
    box = Bench()
    stamps = itertools.count(time.time(), -3600)
    box.hardware.pin_factory.ticks = lambda: next(stamps)
    box.press()
    down, up = box.events[-2:]
    assert up.at - down.at == pytest.approx(0.06)


def test_a_button_that_is_down_at_power_on_makes_no_gesture():
    box = Bench(power_on=False)
    box.press(seconds=1)
    assert box.edges == []
    box.press()
    assert box.edges == PRESS


def test_the_callback_only_enqueues_so_a_crash_above_it_cannot_kill_the_buttons():
    crashes = [RuntimeError("a bug")]

    def crash_once(event):
        if isinstance(event, ButtonEdge) and crashes:
            raise crashes.pop()

    box = Bench(on_event=crash_once)
    box.press()
    box.wait(0.2)
    box.events.clear()
    box.press()
    assert not crashes
    assert box.edges == PRESS


def test_closing_with_the_button_down_is_no_gesture():
    box = Bench()
    box.hardware.down()
    box.wait(0.1)
    box.drivers.close()
    assert (box.events[-1].down, box.events[-1].lost) == (False, True)


def test_a_taken_shutdown_pin_is_reported_and_the_big_button_works():
    box = Bench(power_on=False)
    with InputDevice(26, pin_factory=box.hardware.pin_factory):
        box.wait(0.1)
        box.press()
    assert "GPIO26" in str(box.reports("buttons")[-1].detail)
    assert box.edges == PRESS


def test_a_taken_big_button_is_tried_again():
    box = Bench(power_on=False)
    with InputDevice(17, pin_factory=box.hardware.pin_factory):
        box.wait(3)
    box.wait(1.1)
    box.press()
    assert (box.health("buttons"), box.edges) == ([False, True], PRESS)

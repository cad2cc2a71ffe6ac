"""The modelled figures are the same on every computer, so they can be held to their targets here."""

import pytest
from click.testing import CliRunner

from companion.devices.reader.registers import import_mfrc522
from tools.bench import __main__ as command
from tools.bench import buses, timed_rig
from tools.bench.figures import Row
from tools.bench.lockstep import Lockstep, Signal
from tools.bench.parties import party

pytestmark = pytest.mark.filterwarnings("ignore:.*getdata:DeprecationWarning")  # in luma's own display()

SHORT_GAME = [party("gifttrap", 3, track=4, entry="reveal")]


def missed():
    if not import_mfrc522():
        pytest.skip("needs the mfrc522 package")
    return [row.figure.split()[0] for row in buses.modelled(SHORT_GAME, baseline_taps=3) if row.met is False]


def test_a_short_game_meets_every_modelled_target():
    assert missed() == []


def test_a_slower_disk_shows_in_both_latencies(monkeypatch):
    monkeypatch.setattr(timed_rig, "SAVE_SECONDS", 0.03)
    assert missed() == ["Tag", "Button"]


def test_threads_wait_side_by_side_and_wake_each_other():
    clock, seen = Lockstep(), []
    signal = Signal(clock)
    clock.spawn(lambda: seen.append((signal.wait(1), clock.now(), signal.wait(), clock.now())))
    clock.spawn(lambda: (clock.sleep(3), signal.set()))
    clock.sleep(4)
    assert (seen, clock.now()) == ([(False, 1, True, 3)], 4)


@pytest.mark.parametrize(("met", "status"), [(True, 0), (None, 0), (False, 1)])
def test_a_miss_is_the_exit_status(monkeypatch, met, status):
    monkeypatch.setitem(command.PARTS, "plan", lambda: [Row("A figure", "host", "1 s", met=met)])
    monkeypatch.setattr(command.sys, "platform", "linux")
    monkeypatch.setattr(command, "_host", lambda: "any computer")
    result = CliRunner().invoke(command.main, ["plan"])
    assert (result.exit_code, "Missed: A figure" in result.output) == (status, met is False)

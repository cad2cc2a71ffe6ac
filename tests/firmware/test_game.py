"""The whole way: a sticker on the pad, the firmware, the serial driver, the rules and the panel."""

import pytest

from companion.config import SerialPort, Settings
from tests.helpers.commands import companion
from tests.helpers.parties import gifts_party
from tools.rig import Rig

TILE_5, TILE_7 = "04a1b2c3d4e580", "04a1b211223380"
BOARD = {"ring": ["purple"] * 7 + ["green"], "path": ["purple"]}  # any first roll wins a Mystery Gift
PARTY = gifts_party("Ann", "Bo", mystery_gifts=8, board=BOARD)


@pytest.fixture
def rig(pico, tmp_path):
    (tags := tmp_path / "tags.csv").write_text(f"uid,meaning\n{TILE_5},tile:5\n{TILE_7},tile:7\n")
    assert companion("tags", "import", tags, "--data", tmp_path).exit_code == 0
    with Rig(tmp_path, PARTY, seed=1, settings=Settings(serial=(SerialPort(port=str(pico.usb.link)),))) as rig:
        yield rig


def wait(pico, rig, seconds):
    for _ in range(round(seconds / 0.02)):
        pico.run_until(pico.clock.now() + 0.02)
        rig.pass_time(0.02)


def press_until(pico, rig, kind):
    for _ in range(4):
        wait(pico, rig, 0.6)
        if rig.reply()["prompt"]["kind"] == kind:
            return
        pico.button_down = True
        wait(pico, rig, 0.1)
        pico.button_down = False
    pytest.fail(f"no {kind} prompt came: {rig.reply()['screen']}")


def gifts(rig):
    return [player["gifts"] for player in rig.reply()["state"]["players"]]


def test_the_pad_rolls_and_draws_mystery_gifts_and_may_be_unplugged_in_mid_game(pico, rig):
    wait(pico, rig, 0.2)
    assert pico.lit
    press_until(pico, rig, "tile")
    pico.light_changes.clear()
    pico.place(TILE_7)
    wait(pico, rig, 1.2)
    assert gifts(rig) == [[7], []]
    assert "7" in rig.reply()["screen"]
    assert pico.light_changes.count(0) >= 2

    press_until(pico, rig, "roll")
    press_until(pico, rig, "tile")
    asked = rig.reply()["prompt"]
    pico.unplug()
    wait(pico, rig, 2)
    pico.plug_in()
    wait(pico, rig, 1.5)
    assert rig.reply()["prompt"] == asked
    pico.lift(TILE_7)
    pico.place(TILE_5)
    wait(pico, rig, 0.5)
    assert gifts(rig) == [[7], [5]]

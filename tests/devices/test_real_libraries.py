"""The unmodified commands on the real lgpio, spidev, smbus2 and evdev, in real time, over faked device nodes."""

import time
from functools import partial
from importlib.util import find_spec
from random import Random

import pytest

from companion.box.taps import MENU_TAG
from companion.config import Settings, Web
from companion.logfile import LOG_NAME
from companion.store import Store
from tests.helpers.programs import need
from tools.bench.fake_pi.pi import FakePi, until
from tools.bench.hands import Hands, uid_for
from tools.rig import Rig

pytestmark = pytest.mark.extended

WIRING = Settings(web=Web(enabled=False))
PINS = {"": WIRING.buttons.big, "knob": WIRING.knob.switch}
PARTY = """
game = "gifts-galore"
first = "Ann"
pause = 0
players = [{ name = "Ann", presents = 1 }, { name = "Bo", presents = 1 }]
"""
TAGS = {uid_for(meaning): meaning for meaning in (MENU_TAG, *(f"tile:{number}" for number in range(1, 32)))}


@pytest.fixture
def pi(tmp_path):
    need("gcc")
    if not all(map(find_spec, ("lgpio", "spidev", "evdev"))):
        pytest.skip("needs lgpio, spidev and evdev")
    return FakePi(tmp_path / "pi")


class Twin(Rig):
    """A simulated box that also does each gesture on the real one, and waits for the same pixels there."""

    def send(self, line):
        reply, (word, _, rest) = super().send(line), line.partition(" ")
        time.sleep(0.7)  # the box ignores what comes sooner after a new question
        if word in ("press", "hold"):
            self.real.ask("press", PINS[rest], 0.06 if word == "press" else 1)
        elif word == "turn":
            self.real.ask("turn", int(rest))
        elif word == "type":
            self.real.ask("type", f"{rest}\n")
        else:
            self.real.ask("place", rest)
        self.wait_for_the_same_picture()
        self.real.ask("lift")
        return reply

    def wait_for_the_same_picture(self):
        pictures = {self.screenshot().tobytes().hex()}
        self.pass_time(5)  # a passing message may already have gone
        pictures.add(self.screenshot().tobytes().hex())
        until(lambda: self.real.ask("pixels") in pictures, repr(self.reply()["screen"]))


@pytest.fixture
def twin(pi, tmp_path):
    party, data = tmp_path / "party.toml", tmp_path / "data"
    party.write_text(PARTY)
    for folder in (data, tmp_path / "twin"):
        folder.mkdir()
        with Store(folder) as store:
            store.enrol(TAGS)
    (data / "companion.toml").write_text("[web]\nenabled = false\n")
    command = ("-m", "companion", "run", "--data", data, "--party", party, "--seed", "1")
    with pi.start(*command) as real, Twin(tmp_path / "twin", party, 1, WIRING) as twin:
        twin.real, twin.real_data = real, data
        twin.wait_for_the_same_picture()
        yield twin


def logged(twin):
    return (twin.real_data / LOG_NAME).read_text()


def test_a_whole_game_then_silence_and_a_clean_stop(twin):
    real, piezo = twin.real, WIRING.sound.pin
    hands, referee = Hands(twin), twin.games.referee
    hands.play_out(referee.game.bot(referee.party, Random(1)))
    assert twin.reply()["state"]["over"]

    def is_silent():
        before = real.ask("line", piezo)
        time.sleep(0.5)
        return real.ask("line", piezo) == before

    until(is_silent, "the piezo's pin to be left alone")
    level, writes = real.ask("line", piezo)
    assert (level, writes > hands.gestures) == (0, True)
    assert real.finish(stop=True)[0] == 0
    assert [line.split(" ", 3)[3].split(",")[0] for line in logged(twin).splitlines()] == ["Started", "Stopped"]
    with Rig(twin.real_data) as reopened:
        assert reopened.reply()["state"] == twin.reply()["state"]


def test_the_knob_works_the_menu(twin):
    first = twin.send(f"tap {uid_for(MENU_TAG)}")
    assert twin.send("turn 3")["cursor"] != first["cursor"]
    assert twin.send("turn -3")["cursor"] == first["cursor"]
    assert twin.send("press knob")["prompt"] != first["prompt"]


def test_the_panel_and_the_reader_are_unplugged_and_come_back(twin):
    for part in ("display", "reader"):
        twin.real.ask("plug", part, False)
        until(lambda part=part: f"INFO {part}: " in logged(twin), f"the {part} to be missed")
        twin.real.ask("plug", part, True)
        until(lambda part=part: f"{part}: working again" in logged(twin), f"the {part} to come back")
        twin.wait_for_the_same_picture()
    assert twin.send(f"tap {uid_for(MENU_TAG)}")["prompt"]["id"].startswith("menu.")
    assert "ERROR" not in logged(twin)


def test_a_usb_reader_is_grabbed_each_time_it_is_plugged_in_and_knows_the_rc522s_tags(twin):
    for meaning, order in (("tile:3", "big"), (MENU_TAG, "little")):
        twin.real.ask("plug", "keyboard", True)
        until(partial(twin.real.ask, "is_grabbed"), "the reader to be grabbed")
        before = twin.reply()["screen"]
        number = int.from_bytes(bytes.fromhex(uid_for(meaning))[:4], order)
        assert twin.send(f"type {number:010}")["screen"] != before
        twin.real.ask("plug", "keyboard", False)
    assert twin.reply()["prompt"]["id"].startswith("menu.")
    assert "keyboard" not in logged(twin)


def test_doctor_finds_every_part_and_leaves_a_running_box_alone(pi, twin):
    def doctor():
        with pi.start("-m", "companion", "doctor", "--data", twin.real_data) as process:
            return {line[6:19].strip(): line[:6].strip() for line in process.finish()[1].splitlines()}

    assert doctor()["Parts"] == "skip"
    twin.real.finish(stop=True)
    verdicts, parts = doctor(), ("GPIO", "Buttons", "Knob", "USB keys", "Tag reader", "Display", "Light", "Sound")
    assert {part: verdicts[part] for part in parts} == dict.fromkeys(parts, "ok")

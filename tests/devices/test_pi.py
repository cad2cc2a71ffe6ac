"""Finding a Pi's hardware: a scratch /dev, and a stand-in for the kernel behind lgpio."""

import sys
from types import SimpleNamespace

import pytest
from gpiozero.exc import PinUnknownPi
from gpiozero.pins import local

from companion.config import Settings
from companion.devices.drivers import Drivers
from companion.devices.events import ButtonEdge
from companion.devices.output.tunes import TUNES
from companion.devices.pi import PiBackend
from companion.errors import CompanionError
from tests.helpers.lgpio import Lgpio

PI_5 = 0xC04170


@pytest.fixture
def board(tmp_path, monkeypatch):
    def fit(labels):
        for number in labels:
            (tmp_path / f"gpiochip{number}").touch()
        lgpio = Lgpio(labels)
        monkeypatch.setitem(sys.modules, "lgpio", lgpio)
        return lgpio

    monkeypatch.setattr(local, "get_pi_revision", lambda: PI_5)
    yield fit
    sys.modules.pop("gpiozero.pins.lgpio", None)


def test_no_hardware_lists_what_is_missing_and_points_to_the_simulator(tmp_path):
    with pytest.raises(CompanionError, match=r"(?s)gpiochip.*spidev.*i2c-.*companion sim"):
        PiBackend(tmp_path)


@pytest.mark.parametrize(
    ("labels", "chip"),
    [
        ({0: "gpio-brcmstb@107d508500", 4: "pinctrl-rp1"}, 4),
        ({0: "pinctrl-rp1", 4: "gpio-brcmstb@107d517c00", 10: None}, 0),
        ({0: None, 15: "pinctrl-rp1"}, 15),
        ({0: "pinctrl-bcm2835", 1: "raspberrypi-exp-gpio"}, 0),
    ],
)
def test_the_header_is_found_by_its_label(board, tmp_path, labels, chip):
    lgpio = board(labels)
    backend = PiBackend(tmp_path)
    assert lgpio.opened == [chip]
    backend.close()
    assert lgpio.opened == []


@pytest.mark.parametrize(("label", "words"), [(None, "group gpio"), ("INT34BB:00", "no GPIO chip here")])
def test_an_unusable_chip_is_explained(board, tmp_path, label, words):
    board({0: label})
    with pytest.raises(CompanionError, match=words):
        PiBackend(tmp_path)


@pytest.mark.parametrize(("module", "words"), [(None, "is missing"), (SimpleNamespace(), "placeholder")])
def test_a_missing_or_empty_lgpio_names_the_package(tmp_path, monkeypatch, module, words):
    (tmp_path / "gpiochip0").touch()
    monkeypatch.setitem(sys.modules, "lgpio", module)
    with pytest.raises(CompanionError, match=f"{words}.*python3-lgpio"):
        PiBackend(tmp_path)


def test_a_hidden_board_revision_is_explained(board, tmp_path, monkeypatch):
    def hidden():
        raise PinUnknownPi

    board({0: "pinctrl-rp1"})
    monkeypatch.setattr(local, "get_pi_revision", hidden)
    with pytest.raises(CompanionError, match="revision"):
        PiBackend(tmp_path)


def test_a_second_companion_is_refused_until_the_first_lets_go(board, tmp_path):
    board({0: "pinctrl-bcm2711"})
    first = PiBackend(tmp_path)
    with pytest.raises(CompanionError, match="Another companion"):
        PiBackend(tmp_path)
    first.close()
    PiBackend(tmp_path).close()


def test_buses_that_are_switched_off_are_failed_parts_that_name_the_boot_setting(board, tmp_path):
    board({0: "pinctrl-bcm2711"})
    backend, events = PiBackend(tmp_path), []
    drivers = Drivers(Settings(), backend, events.append)
    drivers.step(0)
    drivers.close()
    backend.close()
    details = {event.part: str(event.detail) for event in events}
    assert "dtparam=spi=on" in details["reader"]
    assert "dtparam=i2c_arm=on" in details["display"]


def test_the_button_light_and_piezo_work_through_gpiozeros_lgpio_pins(board, tmp_path):
    lgpio = board({4: "pinctrl-rp1"})
    backend, events = PiBackend(tmp_path), []
    drivers = Drivers(Settings(), backend, events.append)
    drivers.light(True)
    drivers.cue("gift")
    drivers.step(0)
    assert (lgpio.modes[17], lgpio.levels[13], lgpio.waves[12]) == (lgpio.SET_PULL_UP, 1, (TUNES["gift"][0][0], 50))
    lgpio.alerts[17](4, 17, 0, 0)
    drivers.step(backend.clock.now() + 1)
    assert [(event.button, event.down) for event in events if isinstance(event, ButtonEdge)] == [("big", True)]
    drivers.close()
    backend.close()
    assert (lgpio.waves[12], lgpio.alerts) == ((0, 0), {})

"""A real Raspberry Pi's pins and buses."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, cast

from companion.devices.backend import SPI_HZ, Key, KeyListener, PanelLink, PartFault, Spi
from companion.devices.clock import RealClock
from companion.devices.input.usb_keys import UsbKeys
from companion.errors import CompanionError
from companion.messages import _

HEADER_CHIP_LABELS = ("pinctrl-rp1", "pinctrl-bcm2711", "pinctrl-bcm2835")
BOOT_SETTINGS = "/boot/firmware/config.txt"


class PiBackend:
    """A real Pi's pins and buses. It needs the GPIO header; the reader and the panel may come and go."""

    def __init__(self, dev: Path = Path("/dev")) -> None:
        self.clock = RealClock()
        self._dev = dev
        try:
            chip = find_header_chip(dev)
            self.pin_factory = _lgpio_factory(chip)
        except PartFault as fault:
            raise CompanionError(self._what_is_missing(str(fault))) from fault
        self._claim(dev / f"gpiochip{chip}")

    def open_spi(self, bus: int, device: int) -> Spi:
        _require_node(self._dev / f"spidev{bus}.{device}", "spi", "dtparam=spi=on")
        try:
            import spidev
        except ImportError as error:
            raise PartFault(_("The tag reader needs python3-spidev. Install the box again.")) from error
        spi = spidev.SpiDev()
        spi.open(bus, device)
        spi.max_speed_hz = SPI_HZ
        spi.mode = 0
        return cast(Spi, spi)

    def open_panel(self, bus: int, address: int) -> PanelLink:
        from companion.devices.output.i2c_link import I2cLink

        _require_node(self._dev / f"i2c-{bus}", "i2c", "dtparam=i2c_arm=on")
        return I2cLink(port=bus, address=address)

    def listen_to_keys(self, on_key: Callable[[Key], None], on_fault: Callable[[], None]) -> KeyListener:
        return UsbKeys(self._dev / "input", on_key, on_fault)

    def wait_for_air(self, seconds: float) -> None:
        self.clock.sleep(seconds)

    def close(self) -> None:
        self.pin_factory.close()
        self._lock.close()

    def _claim(self, chip: Path) -> None:
        """SPI and I2C let two programs in at once, so every companion locks the GPIO chip's node first."""
        import fcntl

        self._lock = chip.open("rb", buffering=0)
        try:
            fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError as error:
            self.close()
            raise CompanionError(
                "Another companion is already using this box's buttons, reader and panel. Stop it first."
            ) from error

    def _what_is_missing(self, gpio_fault: str) -> str:
        lines = ["The box's hardware can't be used:", f"  - Buttons: {gpio_fault}"]
        for part, pattern in (("Tag reader", "spidev*"), ("Display", "i2c-*")):
            if not any(self._dev.glob(pattern)):
                lines.append(f"  - {part}: there is no {self._dev / pattern}.")
        lines.append("To play without the hardware, run `companion sim`. On a Pi, `companion doctor` says more.")
        return "\n".join(lines)


def find_header_chip(dev: Path) -> int:
    """The number of the GPIO chip behind the 40-pin header. On a Pi 5 it moves between kernels."""
    nodes = sorted(node for node in dev.glob("gpiochip[0-9]*") if not node.is_symlink())
    if not nodes:
        raise PartFault(f"there is no {dev / 'gpiochip*'}, so this doesn't seem to be a Raspberry Pi.")
    lgpio = _import_lgpio()
    refused = False
    for node in nodes:
        number = int(node.name.removeprefix("gpiochip"))
        try:
            handle = lgpio.gpiochip_open(number)
        except lgpio.error:
            refused = True
            continue
        try:
            label = lgpio.gpio_get_chip_info(handle)[-1]
        finally:
            lgpio.gpiochip_close(handle)
        if label in HEADER_CHIP_LABELS:
            return number
    if refused:
        raise PartFault("the GPIO chip can't be opened: add this user to the group gpio, and log in again.")
    raise PartFault(f"no GPIO chip here is a Raspberry Pi's ({', '.join(HEADER_CHIP_LABELS)}).")


def _import_lgpio() -> Any:
    install = "sudo apt install python3-lgpio, and use a venv made with --system-site-packages."
    try:
        import lgpio
    except ImportError as error:
        raise PartFault(f"the lgpio module is missing: {install}") from error
    except OSError as error:
        raise PartFault("lgpio makes a pipe in the working directory: start in one that can be written.") from error
    if not hasattr(lgpio, "gpiochip_open"):
        raise PartFault(f"this lgpio is an empty placeholder: pip uninstall lgpio, {install}")
    return lgpio


def _lgpio_factory(chip: int) -> Any:
    """Chosen outright: gpiozero's search through its factories hides why the right one failed."""
    from gpiozero.exc import PinUnknownPi
    from gpiozero.pins.lgpio import LGPIOFactory
    from gpiozero.pins.local import get_pi_revision

    try:
        get_pi_revision()  # otherwise asked at the first pin, where its failure would look like a wiring fault
    except (PinUnknownPi, OSError, ValueError) as error:
        raise PartFault(
            "the board's revision is in neither /proc/device-tree nor /proc/cpuinfo: is a sandbox hiding them?"
        ) from error
    return LGPIOFactory(chip=chip)


def _require_node(node: Path, group: str, line: str) -> None:
    try:
        node.open("r+b", buffering=0).close()
    except FileNotFoundError as error:
        raise PartFault(
            _(
                "There is no {node}: put {line} in {file}, or install the box again. Then restart.",
                node=str(node),
                line=line,
                file=BOOT_SETTINGS,
            )
        ) from error
    except PermissionError as error:
        raise PartFault(
            _("{node} can't be opened: add this user to the group {group}.", node=str(node), group=group)
        ) from error

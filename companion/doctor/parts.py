"""The parts on the header, tried with the drivers that the box plays with."""

import contextlib
import math
from collections.abc import Callable, Iterator

from gpiozero import InputDevice
from msgspec.structs import asdict, replace
from PIL import Image, ImageDraw

from companion.devices.buttons import ButtonsDriver
from companion.devices.display import HEIGHT, WIDTH, DisplayDriver
from companion.devices.events import Brightness, Driver, Event, PartHealth, Post
from companion.devices.light import LightDriver
from companion.devices.pins import claim
from companion.devices.rc522 import Rc522
from companion.devices.reader import ReaderDriver
from companion.devices.silicon import PartFault, Silicon
from companion.devices.sound import SoundDriver
from companion.doctor.findings import Finding
from companion.settings import Display, Reader, Settings

GENUINE_VERSIONS = (0x90, 0x91, 0x92)


def check_parts(settings: Settings, silicon: Silicon) -> Iterator[Finding]:
    yield _examine("Buttons", lambda: _try_buttons(settings, silicon))
    if settings.reader.enabled:
        yield _examine("Tag reader", lambda: _try_reader(settings.reader, silicon))
    yield _examine("Display", lambda: _try_display(settings.display, silicon))
    if settings.light.enabled:
        light = settings.light
        yield _examine("Light", lambda: _try_pin(lambda post: LightDriver(light, silicon, post), light.pin, silicon))
    if settings.sound.enabled:
        sound = settings.sound
        yield _examine("Sound", lambda: _try_pin(lambda post: SoundDriver(sound, silicon, post), sound.pin, silicon))


def _examine(subject: str, attempt: Callable[[], str]) -> Finding:
    try:
        return Finding("ok", subject, attempt())
    except PartFault as fault:
        return Finding("FAIL", subject, str(fault))
    except OSError as error:
        return Finding("FAIL", subject, f"Its bus failed ({error}). See what the kernel says: dmesg | tail")


@contextlib.contextmanager
def _started(make: Callable[[Post], Driver], silicon: Silicon) -> Iterator[None]:
    """Step a driver until it says how its part is. Raises PartFault unless the part works."""
    events: list[Event] = []
    clock = silicon.clock
    with contextlib.closing(make(events.append)) as driver:
        due = clock.now()
        while due < math.inf and not any(isinstance(event, PartHealth) for event in events):
            clock.sleep(due - clock.now())
            due = driver.step(clock.now())
        for event in events:
            if isinstance(event, PartHealth) and not event.ok:
                raise PartFault(event.detail)
        yield


def _try_buttons(settings: Settings, silicon: Silicon) -> str:
    with _started(lambda post: ButtonsDriver(settings.buttons, silicon, post, wake=lambda: None), silicon):
        pass
    down = []
    for name, pin in asdict(settings.buttons).items():
        with claim(InputDevice, pin, f"{name} button", silicon, pull_up=True) as button:
            if button.is_active:
                down.append(f"{name} ({_place(pin, silicon)})")
    if down:
        raise PartFault(
            f"Held down: {', '.join(down)}. If nobody is pressing, look for a short to ground; "
            "on a switch with three tabs, use COM and NO."
        )
    return f"none is stuck; the big one belongs on {_place(settings.buttons.big, silicon)}"


def _try_reader(reader: Reader, silicon: Silicon) -> str:
    with (
        _started(lambda post: ReaderDriver(reader, silicon, post), silicon),
        contextlib.closing(silicon.open_spi(reader.bus, reader.device)) as spi,
    ):
        version = Rc522(spi, reader.gain_db, silicon.wait_for_air).version()
    return f"chip version {version:#04x}" + ("" if version in GENUINE_VERSIONS else " (a clone, which is fine)")


def _try_display(display: Display, silicon: Silicon) -> str:
    try:
        _draw_border(display, silicon, "bright")
    except PartFault as fault:
        other = replace(display, address=display.address ^ 1)
        try:
            _draw_border(other, silicon, "off")
        except PartFault:
            raise fault from None
        raise PartFault(
            f"It answers at {other.address:#04x}, not {display.address:#04x}. "
            f"In companion.toml, under [display], put: address = {other.address:#04x}"
        ) from None
    return (
        f"answers at {display.address:#04x}. It should now show a line on all four edges; "
        f"if not, it is no {display.type}: change `type` under [display] in companion.toml."
    )


def _draw_border(display: Display, silicon: Silicon, brightness: Brightness) -> None:
    picture = Image.new("1", (WIDTH, HEIGHT))
    ImageDraw.Draw(picture).rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=1)
    with contextlib.closing(DisplayDriver(display, silicon, lambda _: None)) as driver:
        driver.show(picture.tobytes(), brightness)
        driver.step(silicon.clock.now())


def _try_pin(make: Callable[[Post], Driver], pin: int, silicon: Silicon) -> str:
    with _started(make, silicon):
        return f"{_place(pin, silicon)} is free for it"


def _place(pin: int, silicon: Silicon) -> str:
    _, found = next(silicon.pin_factory.board_info.find_pin(pin))
    return f"header pin {found.number}"

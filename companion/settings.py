"""What companion.toml may say. The defaults are the documented wiring; pins are BCM numbers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Pin = Annotated[int, Meta(ge=0, le=27)]
PanelType = Literal["ssd1306", "sh1106", "ssd1309"]


class Section(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Buttons(Section, frozen=True):
    big: Pin = 17
    left: Pin = 27
    right: Pin = 23
    shutdown: Pin = 26


class Reader(Section, frozen=True):
    enabled: bool = True
    bus: Annotated[int, Meta(ge=0, le=6)] = 0
    device: Annotated[int, Meta(ge=0, le=2)] = 0
    reset: Pin = 25
    gain_db: Literal[18, 23, 33, 38, 43, 48] = 33


class Display(Section, frozen=True):
    type: PanelType = "ssd1306"
    bus: Annotated[int, Meta(ge=0)] = 1
    address: Literal[0x3C, 0x3D] = 0x3C
    upside_down: bool = False
    dim_after_minutes: Annotated[float, Meta(gt=0)] = 5
    off_after_minutes: Annotated[float, Meta(gt=0)] = 20


class Light(Section, frozen=True):
    enabled: bool = True
    pin: Pin = 13


class Sound(Section, frozen=True):
    enabled: bool = True
    pin: Pin = 12


class Voice(Section, frozen=True):
    enabled: bool = False
    command: tuple[str, ...] = ("espeak-ng", "--stdin")  # the words go to its standard input


class SerialPort(Section, frozen=True):
    port: str
    format: Literal["zaparoo", "rdm6300"] = "zaparoo"


class Web(Section, frozen=True):
    enabled: bool = True
    port: Annotated[int, Meta(ge=0, le=65535)] = 8080


class Settings(Section, frozen=True):
    buttons: Buttons = field(default_factory=Buttons)
    reader: Reader = field(default_factory=Reader)
    display: Display = field(default_factory=Display)
    light: Light = field(default_factory=Light)
    sound: Sound = field(default_factory=Sound)
    voice: Voice = field(default_factory=Voice)
    serial: tuple[SerialPort, ...] = ()
    web: Web = field(default_factory=Web)

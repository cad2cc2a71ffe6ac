"""Reading companion.toml."""

import os
from collections.abc import Iterator
from pathlib import Path

from companion.errors import BadValue
from companion.files.shapes import convert
from companion.files.text import read_bytes
from companion.files.toml import read_toml
from companion.settings import Settings

FILE_NAME = "companion.toml"

I2C_PINS = {0: (0, 1), 1: (2, 3)}
SPI_PINS = {0: (9, 10, 11), 1: (19, 20, 21)}
SPI_SELECT_PINS = {(0, 0): 8, (0, 1): 7, (1, 0): 18, (1, 1): 17, (1, 2): 16}


def read_settings(path: Path | None, data_folder: Path) -> Settings:
    """The named file; or else the data folder's, if it has one; or else the defaults."""
    if path is None:
        path = data_folder / FILE_NAME
        if not os.path.lexists(path):
            return Settings()
    return parse_settings(read_bytes(path), str(path))


def parse_settings(data: bytes, name: str) -> Settings:
    return read_toml(data, name, _settings_from)


def _settings_from(document: object) -> Settings:
    settings = convert(document, Settings)
    _check_pins(settings)
    if settings.voice.enabled and not any(settings.voice.command[:1]):
        raise BadValue('command needs a program, as in ["espeak-ng", "--stdin"]', "voice", "command")
    ports = [reader.port for reader in settings.serial]
    for index, port in enumerate(ports):
        if not port:
            raise BadValue('port is empty; name one such as "/dev/ttyUSB0"', "serial", index, "port")
        if ports.index(port) != index:
            raise BadValue(f"the port {port} is given twice; delete one", "serial", index, "port")
    return settings


def _check_pins(settings: Settings) -> None:
    users = dict.fromkeys(I2C_PINS.get(settings.display.bus, ()), "the display's I2C bus")
    reader = settings.reader
    if reader.enabled and (select := SPI_SELECT_PINS.get((reader.bus, reader.device))):
        users |= dict.fromkeys((*SPI_PINS[reader.bus], select), "the reader's SPI bus")
    # Pins left at their defaults go first, so that a clash is blamed on a line that is in the file.
    defaults = set(_pins(Settings()))
    for section, key, pin in sorted(_pins(settings), key=lambda use: use not in defaults):
        user = f"{key} under [{section}]"
        if users.setdefault(pin, user) != user:
            raise BadValue(f"{user} and {users[pin]} both use GPIO {pin}; give one another pin", section, key)


def _pins(settings: Settings) -> Iterator[tuple[str, str, int]]:
    for key in ("big", "left", "right", "shutdown"):
        yield "buttons", key, getattr(settings.buttons, key)
    for section, key in (("reader", "reset"), ("light", "pin"), ("sound", "pin")):
        part = getattr(settings, section)
        if part.enabled:
            yield section, key, getattr(part, key)

"""The panel's I2C connection on Linux."""

from luma.core.interface.serial import i2c


class I2cLink(i2c):  # type: ignore[misc]
    def status(self) -> int:
        return int(self._bus.read_byte_data(self._addr, self._cmd_mode))

"""The panel's I2C connection on Linux."""

from luma.core.interface.serial import i2c


class I2cLink(i2c):  # type: ignore[misc]
    """luma's I2C interface, with a read of the panel's status byte."""

    def status(self) -> int:
        return int(self._bus.read_byte_data(self._addr, self._cmd_mode))

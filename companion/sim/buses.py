"""The simulated SPI and I2C buses. They count their traffic and, given a clock, spend its time."""

import errno
import sys
import threading
from typing import Any

from companion.devices.backend import SPI_HZ, PanelLink
from companion.devices.clock import Clock
from companion.sim.chip import Chip
from companion.sim.panel import Panel

SPI_TRANSFER_TIME = 20e-6
SPI_BYTE_TIME = 8 / SPI_HZ
I2C_BYTE_TIME = 9 / 400_000
NO_ACKNOWLEDGE = getattr(errno, "EREMOTEIO", errno.EIO)


class SpiBus:
    """A simulated SPI bus with the interface of spidev.SpiDev."""

    def __init__(self, chip: Chip, clock: Clock | None) -> None:
        self.transfers = 0
        self.lock = threading.Lock()  # held by whoever touches the chip or its tags
        self._chip = chip
        self._clock = clock

    def xfer2(self, data: list[int], /) -> list[int]:
        if self._clock:
            self._clock.sleep(SPI_TRANSFER_TIME + len(data) * SPI_BYTE_TIME)
        with self.lock:
            self.transfers += 1
            data[:] = self._chip.transfer(data)  # spidev overwrites its argument too
        return data

    def close(self) -> None:
        """There is no handle to give back."""


class I2cBus:
    """A simulated I2C bus with the interface of smbus2.SMBus. Address bytes are counted too."""

    def __init__(self, panel: Panel, address: int, clock: Clock | None) -> None:
        self.bytes = 0
        self._panel = panel
        self._address = address
        self._clock = clock

    def write(self, address: int, message: bytes) -> None:
        self._carry(address, len(message))
        self._panel.write(message)

    def write_i2c_block_data(self, address: int, control: int, data: list[int]) -> None:
        self.write(address, bytes([control, *data]))

    def i2c_rdwr(self, message: Any) -> None:
        self.write(message.addr, bytes(message))

    def read_byte_data(self, address: int, control: int) -> int:
        self._carry(address, 3)
        return self._panel.status()

    def close(self) -> None:
        """There is no handle to give back."""

    def link(self, address: int) -> PanelLink:
        if sys.platform != "linux":
            return PortableLink(self, address)
        from smbus2 import i2c_msg

        from companion.devices.output.i2c_link import I2cLink

        link = I2cLink(bus=self, address=address)
        # Given a bus, luma falls back to 32-byte writes. These put it back on the path that it takes on a Pi.
        link._managed, link._i2c_msg_write = True, i2c_msg.write
        return link

    def _carry(self, address: int, length: int) -> None:
        answered = address == self._address and self._panel.plugged_in
        sent = 1 + length if answered else 1
        self.bytes += sent
        if self._clock:
            self._clock.sleep(sent * I2C_BYTE_TIME)
        if not answered:
            raise OSError(NO_ACKNOWLEDGE, "Remote I/O error")


class PortableLink:
    """A panel link that sends the same bytes as luma's I2C class, which needs Linux."""

    def __init__(self, bus: I2cBus, address: int) -> None:
        self._bus = bus
        self._address = address

    def command(self, *codes: int) -> None:
        self._bus.write(self._address, bytes([0x00, *codes]))

    def data(self, data: bytes, /) -> None:
        self._bus.write(self._address, bytes([0x40, *data]))

    def status(self) -> int:
        return self._bus.read_byte_data(self._address, 0x00)

    def cleanup(self) -> None:
        self._bus.close()

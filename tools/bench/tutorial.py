"""The baseline: the stock mfrc522 read loop and luma's full-frame `display()`, on the same simulated buses."""

from random import Random
from typing import Any

from luma.oled.device import ssd1306
from PIL import Image

from companion.config import Settings
from companion.devices.clock import Clock, RealClock
from companion.devices.reader.registers import import_mfrc522
from companion.errors import CompanionError
from companion.sim.hardware import SimulatedHardware
from tools.bench.lockstep import Lockstep

STICKER = "04a1b2c3d4e580"


def stock_reader(hardware: SimulatedHardware) -> Any:
    """A SimpleMFRC522, without the constructors that open a real bus and pin."""
    mfrc522 = import_mfrc522()
    if mfrc522 is None:
        raise CompanionError("The baseline needs the mfrc522 package: pip install --no-deps mfrc522==0.0.7")
    reader = object.__new__(mfrc522.SimpleMFRC522)
    reader.READER = object.__new__(mfrc522.MFRC522)
    reader.READER.spi = hardware.open_spi(0, 0)
    reader.READER.MFRC522_Init()
    return reader


class Tutorial:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.hardware = SimulatedHardware(Settings(), clock, bus_time=True)
        self.reader = stock_reader(self.hardware)
        self._panel = ssd1306(self.hardware.open_panel(1, 0x3C))
        self._panel.persist = True

    def draw(self) -> tuple[float, int]:
        """The seconds and the I2C bytes that a frame takes."""
        began, sent = self.clock.now(), self.hardware.i2c_bytes
        self._panel.display(Image.new("1", (128, 64)))
        return self.clock.now() - began, self.hardware.i2c_bytes - sent

    def transfers_a_second(self) -> float:
        began, transfers = self.clock.now(), self.hardware.spi_transfers
        for _ in range(10):
            self.reader.read_id_no_block()
        return (self.hardware.spi_transfers - transfers) / (self.clock.now() - began)


def tag_latencies(count: int) -> list[float]:
    clock, random = Lockstep(), Random(0)
    box = Tutorial(clock)
    arrivals, latencies = [], []

    def tap() -> None:
        clock.sleep(random.uniform(0, 0.29))  # four turns of the loop
        arrivals.append(clock.now())
        box.hardware.place(STICKER)

    for _ in range(count):
        clock.spawn(tap)
        box.reader.read_id()
        box.draw()
        latencies.append(clock.now() - arrivals[-1])
        box.hardware.lift(STICKER)
    return latencies


if __name__ == "__main__":
    waiting = Tutorial(RealClock())
    waiting.draw()
    print("drawn", waiting.clock.now(), flush=True)
    waiting.reader.read_id()

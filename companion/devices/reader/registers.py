"""The RC522's register names and access: the mfrc522 package's where it is installed, otherwise ours."""

import importlib
import sys
from types import ModuleType
from typing import TYPE_CHECKING

from companion.devices.backend import Spi


class FallbackRegisters:
    """As much of mfrc522.MFRC522 as our driver inherits, under the same names."""

    spi: Spi

    PCD_IDLE, PCD_TRANSCEIVE, PCD_RESETPHASE = 0x00, 0x0C, 0x0F
    CommandReg, CommIrqReg, ErrorReg, FIFODataReg, FIFOLevelReg = 0x01, 0x04, 0x06, 0x09, 0x0A
    BitFramingReg, TxControlReg, TxAutoReg, RFCfgReg = 0x0D, 0x14, 0x15, 0x26
    TModeReg, TPrescalerReg, TReloadRegH, TReloadRegL, VersionReg = 0x2A, 0x2B, 0x2C, 0x2D, 0x37

    def Write_MFRC522(self, register: int, value: int) -> None:
        self.spi.xfer2([register << 1, value])

    def Read_MFRC522(self, register: int) -> int:
        return self.spi.xfer2([0x80 | register << 1, 0])[1]

    def AntennaOn(self) -> None:
        self.Write_MFRC522(self.TxControlReg, self.Read_MFRC522(self.TxControlReg) | 0x03)

    def AntennaOff(self) -> None:
        self.Write_MFRC522(self.TxControlReg, self.Read_MFRC522(self.TxControlReg) & ~0x03)


def import_mfrc522() -> ModuleType | None:
    """The package, imported without RPi.GPIO, which raises off a Pi and fails on a Pi 5."""
    before = {name: sys.modules.get(name) for name in ("RPi", "RPi.GPIO", "spidev")}
    sys.modules.update({name: ModuleType(name) for name in before})
    try:
        return importlib.import_module("mfrc522")
    except ImportError:
        return None
    finally:
        for name, module in before.items():
            if module is None:
                del sys.modules[name]
            else:
                sys.modules[name] = module


if TYPE_CHECKING:
    Registers = FallbackRegisters
else:
    Registers = getattr(import_mfrc522(), "MFRC522", FallbackRegisters)

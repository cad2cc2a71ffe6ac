"""The MFRC522 chip: setting it up, and exchanging one frame with a tag."""

from collections.abc import Callable
from itertools import cycle

from companion.devices.backend import PartFault, Spi
from companion.devices.reader.registers import Registers
from companion.messages import Text, _, joined

RECEIVED, ERROR, TIMED_OUT = 0x20, 0x02, 0x01  # CommIrqReg
COLLISION, DAMAGED = 0x08, 0x13  # ErrorReg; the second is overflow, parity or protocol
START_SEND, FLUSH, CLEAR_ALL, ANTENNA = 0x80, 0x80, 0x7F, 0x03
GAIN_BITS = {18: 0x00, 23: 0x10, 33: 0x40, 38: 0x50, 43: 0x60, 48: 0x70}

BYTE_TIME = 9 * 128 / 13.56e6  # eight bits and parity at 106 kbit/s
TURN_ROUND = 0.00015  # a tag answers after 91 µs
TIMEOUT_TICKS, TICK = 40, 25e-6
TIMEOUT = TIMEOUT_TICKS * TICK
LONGEST_REPLY = 5

WIRING = _("Check its wires: 3.3 V (header pin 17), SDA (24), SCK (23), MOSI (19), MISO (21) and RST (22).")


class ChipUnresponsive(PartFault):
    """The chip has stopped responding or has lost its set-up."""

    def __init__(self, symptom: Text) -> None:
        super().__init__(joined(" ", [symptom, WIRING]))


class Garbled(Exception):
    """Something answered, but not cleanly."""


class Collided(Garbled):
    """Two answers overlapped, or noise looked like it."""


class Rc522(Registers):
    """One MFRC522 chip on an SPI bus."""

    def __init__(self, spi: Spi, gain_db: int, wait_for_air: Callable[[float], None]) -> None:
        # Not the package's constructor: that opens its own bus and drives a pin through RPi.GPIO.
        self.spi = spi
        self._wait_for_air = wait_for_air
        self._set_up = (  # register, value, the bits that must read back
            (self.TModeReg, 0x80, 0xFF),  # the timer starts when a frame has been sent
            (self.TPrescalerReg, 0xA9, 0xFF),  # 13.56 MHz / (2 * 169 + 1): a tick is 25 µs
            (self.TReloadRegH, 0, 0xFF),
            (self.TReloadRegL, TIMEOUT_TICKS - 1, 0xFF),
            (self.TxAutoReg, 0x40, 0x40),  # 100% ASK, as type A tags need
            (self.RFCfgReg, GAIN_BITS[gain_db] | 0x08, 0x70),
        )
        self._checks = (*self._set_up, (self.TxControlReg, ANTENNA, ANTENNA))
        self._next_check = cycle(self._checks)

    def soft_reset(self) -> None:
        self.Write_MFRC522(self.CommandReg, self.PCD_RESETPHASE)

    def version(self) -> int:
        """Any steady value will do: clones give 0x12, 0x88, 0xB2 and more."""
        seen = {self.Read_MFRC522(self.VersionReg) for _read in range(4)}
        if len(seen) > 1:
            raise ChipUnresponsive(
                _("The tag reader has a bad contact (its version keeps changing): solder its header.")
            )
        if seen <= {0x00, 0xFF}:
            raise ChipUnresponsive(_("The tag reader doesn't answer."))
        return seen.pop()

    def set_up(self) -> None:
        self.version()
        for register, value, _bits in self._set_up:
            self.Write_MFRC522(register, value)
        self.AntennaOn()
        for _check in self._checks:
            self.check_one_setting()

    def check_one_setting(self) -> None:
        """Each call reads the next one back, so that watching them all costs a poll one transfer."""
        register, value, bits = next(self._next_check)
        if (self.Read_MFRC522(register) ^ value) & bits:
            raise ChipUnresponsive(_("The tag reader doesn't keep its settings."))

    def transceive(self, frame: bytes, *, last_bits: int = 0, likely_bytes: int = 0) -> bytes:
        """Send a frame and return the answer, which is empty if no tag gave one."""
        write = self.Write_MFRC522
        write(self.CommandReg, self.PCD_IDLE)
        write(self.CommIrqReg, CLEAR_ALL)
        write(self.FIFOLevelReg, FLUSH)
        self.spi.xfer2([self.FIFODataReg << 1, *frame])
        write(self.BitFramingReg, last_bits)  # in case a clone has kept START_SEND from the last frame
        write(self.CommandReg, self.PCD_TRANSCEIVE)
        write(self.BitFramingReg, START_SEND | last_bits)
        # Sleeping through the exchange, rather than asking whether it is over, is what keeps the bus quiet.
        self._wait_for_air(len(frame) * BYTE_TIME + TURN_ROUND + (likely_bytes * BYTE_TIME or TIMEOUT))
        for _look in range(3):
            flags = self.Read_MFRC522(self.CommIrqReg)
            if flags & RECEIVED:
                return self._answer()
            if flags & TIMED_OUT:
                return b""
            self._wait_for_air(TIMEOUT)
        if flags & ERROR:
            raise Garbled
        raise ChipUnresponsive(_("The tag reader has stopped listening."))

    def _answer(self) -> bytes:
        errors = self.Read_MFRC522(self.ErrorReg)
        if errors & COLLISION:
            raise Collided
        length = self.Read_MFRC522(self.FIFOLevelReg) & 0x7F
        if errors & DAMAGED or not 0 < length <= LONGEST_REPLY:
            raise Garbled
        return bytes(self.spi.xfer2([0x80 | self.FIFODataReg << 1] * length + [0])[1:])

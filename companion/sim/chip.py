"""An MFRC522 at register level, after NXP's data sheet: as much as finding a tag's UID uses."""

import math
import random

from companion.devices.clock import Clock
from companion.sim.transponders import Field, Frame, Reply, crc_a

COMMAND, COM_IRQ, DIV_IRQ, ERROR, FIFO_DATA, FIFO_LEVEL = 0x01, 0x04, 0x05, 0x06, 0x09, 0x0A
CONTROL, BIT_FRAMING, COLL, MODE, TX_MODE, RX_MODE, TX_CONTROL, TX_ASK = 0x0C, 0x0D, 0x0E, 0x11, 0x12, 0x13, 0x14, 0x15
CRC_HIGH, CRC_LOW, RF_CFG, VERSION = 0x21, 0x22, 0x26, 0x37
T_MODE, T_PRESCALER, T_RELOAD_HIGH, T_RELOAD_LOW = 0x2A, 0x2B, 0x2C, 0x2D

RESET_VALUES = bytes.fromhex(
    "00 20 80 00 14 00 00 21 00 00 00 08 10 00 a0 00"
    "00 3f 00 00 80 00 10 84 84 4d 00 00 62 00 00 eb"
    "00 ff ff 00 26 00 48 88 20 20 00 00 00 00 00 00"
    "00 00 00 80 00 00 40 00 00 00 00 00 00 00 00 00"
)
IDLE, CALC_CRC, TRANSCEIVE, SOFT_RESET = 0x0, 0x3, 0xC, 0xF
RECEIVER_OFF, POWER_DOWN = 0x20, 0x10
TX_IRQ, RX_IRQ, ERR_IRQ, TIMER_IRQ, CRC_IRQ = 0x40, 0x20, 0x02, 0x01, 0x04
BUFFER_OVERFLOW, COLL_ERR, CRC_ERR, PARITY_ERR = 0x10, 0x08, 0x04, 0x02
CRC_PRESETS = (0x0000, 0x6363, 0xA671, 0xFFFF)
GAINS_DB = (18, 23, 18, 23, 33, 38, 43, 48)
FIFO_SIZE = 64

CARRIER_HZ = 13.56e6
FRAME_DELAY = 1236 / CARRIER_HZ
SLOW_START = 0.04


def air_time(frame: Frame) -> float:
    """With a parity bit for each byte, a start bit and an end."""
    return (frame.length + frame.length // 8 + 2) * 128 / CARRIER_HZ


class Chip:
    """A simulated MFRC522. With `timed`, an exchange takes its air time on the clock; otherwise it takes none."""

    def __init__(self, field: Field, clock: Clock, timed: bool = False) -> None:
        self.version = 0x92
        self.floating_miso = 0x00  # what the bus reads when nothing drives it
        self.slow_start = False
        self.loose = False
        self.stuck = False  # sends nothing until RST is pulsed or its power is cut
        self._field = field
        self._clock = clock
        self._timed = timed
        self._plugged_in = self._rst_high = True
        self._noise = random.Random(0)
        self.reset()

    @property
    def gain_db(self) -> int:
        return GAINS_DB[self._registers[RF_CFG] >> 4 & 7]

    @property
    def antenna_on(self) -> bool:
        return bool(self._registers[TX_CONTROL] & 0x03)

    def reset(self) -> None:
        self._registers = bytearray(RESET_VALUES)
        self._fifo = bytearray()
        self._pending: tuple[float, Reply | None] | None = None
        self._deaf_until = self._clock.now() + SLOW_START if self.slow_start else -math.inf

    def supply(self, *, plugged_in: bool | None = None, rst_high: bool | None = None) -> None:
        before = self._plugged_in and self._rst_high
        self._plugged_in = self._plugged_in if plugged_in is None else plugged_in
        self._rst_high = self._rst_high if rst_high is None else rst_high
        if before != (self._plugged_in and self._rst_high):
            self.stuck = False
            self.reset()

    def transfer(self, data: list[int]) -> list[int]:
        """One SPI transfer: a write is an address and its bytes, a read is a run of addresses."""
        if not (self._plugged_in and self._rst_high):
            return [self.floating_miso] * len(data)
        if self.loose:
            return list(self._noise.randbytes(len(data)))
        if self._pending and self._clock.now() >= self._pending[0]:
            self._finish(self._pending[1])
        if data[0] & 0x80:
            return [0] + [self._read(address >> 1 & 0x3F) for address in data[:-1]]
        if not self.slow_start or self._clock.now() >= self._deaf_until:
            register = data[0] >> 1
            for value in data[1:]:
                self._write(register, value & 0xFF)
        return [0] * len(data)

    def _read(self, register: int) -> int:
        if register == FIFO_DATA:
            return self._fifo.pop(0) if self._fifo else 0
        if register == FIFO_LEVEL:
            return len(self._fifo)
        return self.version if register == VERSION else self._registers[register]

    def _write(self, register: int, value: int) -> None:
        registers = self._registers
        if register == COMMAND:
            registers[COMMAND] = value & 0x3F
            self._pending = None
            if value & 0x0F == SOFT_RESET:
                self.reset()
            elif value & 0x0F == CALC_CRC:
                registers[CRC_LOW], registers[CRC_HIGH] = self._crc(bytes(self._fifo))
                registers[DIV_IRQ] |= CRC_IRQ
                self._fifo.clear()
        elif register in (COM_IRQ, DIV_IRQ):  # the top bit says whether the marked bits are set or cleared
            registers[register] = registers[register] | value & 0x7F if value & 0x80 else registers[register] & ~value
        elif register == FIFO_DATA:
            if len(self._fifo) < FIFO_SIZE:
                self._fifo.append(value)
            else:
                registers[ERROR] |= BUFFER_OVERFLOW
        elif register == FIFO_LEVEL:
            if value & 0x80:
                self._fifo.clear()
                registers[ERROR] &= ~BUFFER_OVERFLOW
        elif register == BIT_FRAMING:
            registers[BIT_FRAMING] = value
            if value & 0x80 and registers[COMMAND] & (0x0F | POWER_DOWN) == TRANSCEIVE and not self.stuck:
                self._send()
        elif register == COLL:
            registers[COLL] = registers[COLL] & 0x7F | value & 0x80
        elif register not in (ERROR, CONTROL):
            if register == TX_CONTROL and not self.antenna_on:
                self._field.switch_on()
            registers[register] = value

    def _crc(self, data: bytes) -> bytes:
        return crc_a(data, CRC_PRESETS[self._registers[MODE] & 3])

    def _send(self) -> None:
        registers = self._registers
        data = bytes(self._fifo)
        self._fifo.clear()
        registers[ERROR] &= BUFFER_OVERFLOW
        registers[COM_IRQ] |= TX_IRQ
        if not (self._field.tags or self._timed):
            self._finish(None)
            return
        if registers[TX_MODE] & 0x80:
            data += self._crc(data)
        length = max(8 * len(data) - (-registers[BIT_FRAMING] & 7), 0)
        frame = Frame(int.from_bytes(data, "little") % (1 << length), length)
        understood = (
            self.antenna_on and registers[TX_ASK] & 0x40 and not (registers[TX_MODE] | registers[RX_MODE]) & 0x70
        )
        reply = self._field.exchange(frame) if understood else None
        timeout = self._timeout()
        if registers[COMMAND] & RECEIVER_OFF or timeout < FRAME_DELAY:
            reply = None
        if self._timed:
            wait = FRAME_DELAY + air_time(reply.frame) if reply else timeout
            self._pending = (self._clock.now() + air_time(frame) + wait, reply)
        else:
            self._finish(reply)

    def _timeout(self) -> float:
        registers = self._registers
        if not registers[T_MODE] & 0x80:
            return math.inf
        prescaler = (registers[T_MODE] & 0x0F) << 8 | registers[T_PRESCALER]
        return (2 * prescaler + 1) * ((registers[T_RELOAD_HIGH] << 8 | registers[T_RELOAD_LOW]) + 1) / CARRIER_HZ

    def _finish(self, reply: Reply | None) -> None:
        self._pending = None
        if reply:
            self._receive(reply)
        elif self._registers[T_MODE] & 0x80:
            self._registers[COM_IRQ] |= TIMER_IRQ

    def _receive(self, reply: Reply) -> None:
        registers = self._registers
        align = registers[BIT_FRAMING] >> 4 & 7
        bits, length = reply.frame.bits << align, reply.frame.length + align
        errors = PARITY_ERR if reply.bad_parity else 0
        position = 0x20  # not valid
        if reply.collision is not None:
            errors |= COLL_ERR
            nth = reply.collision + align + 1
            position = nth % 32 if nth <= 32 else position
            if not registers[COLL] & 0x80:
                bits %= 1 << nth
        data = Frame(bits, length).to_bytes()
        if registers[RX_MODE] & 0x80:
            if data[-2:] == self._crc(data[:-2]):
                data = data[:-2]
            else:
                errors |= CRC_ERR
        self._fifo += data
        registers[COLL] = registers[COLL] & 0x80 | position
        registers[CONTROL] = 0x10 | length % 8
        registers[ERROR] |= errors
        registers[COM_IRQ] |= RX_IRQ | (ERR_IRQ if errors else 0)

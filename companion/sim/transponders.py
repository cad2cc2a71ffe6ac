"""ISO/IEC 14443-3 type A tags, and the air between them and the reader.

It shares no code with the driver, so that one mistake can't pass for agreement.
"""

from enum import Enum, auto
from functools import lru_cache, reduce
from operator import or_, xor
from typing import NamedTuple

LOSE_ONE_IN = 17


class Frame(NamedTuple):
    """Bits sent over the air."""

    bits: int  # the first on the air is the lowest
    length: int

    @classmethod
    def of(cls, data: bytes) -> "Frame":
        return cls(int.from_bytes(data, "little"), 8 * len(data))

    def to_bytes(self) -> bytes:
        return self.bits.to_bytes((self.length + 7) // 8, "little")


class Reply(NamedTuple):
    """What the reader receives from the tags in its field."""

    frame: Frame
    collision: int | None = None  # the first bit on which tags disagreed, from 0
    bad_parity: bool = False


@lru_cache(maxsize=256)
def crc_a(data: bytes, preset: int = 0x6363) -> bytes:
    crc = preset
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0x8408 if crc & 1 else 0)
    return crc.to_bytes(2, "little")


REQA, WUPA, HLTA = Frame(0x26, 7), Frame(0x52, 7), Frame.of(b"\x50\x00" + crc_a(b"\x50\x00"))


class State(Enum):
    """A tag's state in ISO/IEC 14443-3."""

    IDLE = auto()
    READY = auto()
    ACTIVE = auto()
    HALT = auto()


class Tag:
    """One simulated tag."""

    def __init__(self, uid: bytes) -> None:
        levels = {4: 1, 7: 2, 10: 3}[len(uid)]
        parts = [b"\x88" + uid[3 * n : 3 * n + 3] for n in range(levels - 1)] + [uid[-4:]]
        self._parts = [part + bytes([reduce(xor, part)]) for part in parts]
        self._atqa = Frame((levels - 1) << 6 | 0x04, 16)
        self._last_sak = 0x08 if levels == 1 else 0x00  # a MIFARE Classic; an NTAG
        self.power_up()

    def power_up(self) -> None:
        self._state = self._falls_back_to = State.IDLE
        self._level = 0

    def answer(self, frame: Frame) -> Frame | None:
        if self._state in (State.IDLE, State.HALT):
            if frame == WUPA or (frame == REQA and self._state is State.IDLE):
                self._state, self._falls_back_to, self._level = State.READY, self._state, 0
                return self._atqa
            return None
        if self._state is State.READY and frame.length >= 16 and frame.bits & 0xFF == 0x93 + 2 * self._level:
            return self._select(frame) if frame.bits >> 8 & 0xFF == 0x70 else self._anticollide(frame)
        self._state = State.HALT if self._state is State.ACTIVE and frame == HLTA else self._falls_back_to
        return None

    def _anticollide(self, frame: Frame) -> Frame | None:
        known, mine = frame.length - 16, Frame.of(self._parts[self._level])
        counted = frame.bits >> 8 & 0xFF == (frame.length // 8) << 4 | frame.length % 8
        if counted and known < mine.length and frame.bits >> 16 == mine.bits & (1 << known) - 1:
            return Frame(mine.bits >> known, mine.length - known)
        return None

    def _select(self, frame: Frame) -> Frame | None:
        data = frame.to_bytes()
        if data[2:] != self._parts[self._level] + crc_a(data[:7]):
            self._state = self._falls_back_to
            return None
        self._level += 1
        complete = self._level == len(self._parts)
        if complete:
            self._state = State.ACTIVE
        sak = bytes([self._last_sak if complete else 0x04])
        return Frame.of(sak + crc_a(sak))


class Field:
    """The tags that lie on the reader, and what can go wrong on the way back from them."""

    def __init__(self) -> None:
        self.tags: dict[bytes, Tag] = {}  # in the order that they came
        self.lossy = False
        self.masking = False  # the latest tag drowns the others, so that no collision shows
        self.garbled_replies = 0.0  # how many more; may be infinite
        self._replies = 0

    def switch_on(self) -> None:
        for tag in self.tags.values():
            tag.power_up()

    def exchange(self, frame: Frame) -> Reply | None:
        answers = [answer for tag in self.tags.values() if (answer := tag.answer(frame)) and not self.loses_answer()]
        if not answers:
            return None
        if self.masking:
            answers = answers[-1:]
        heard = Frame(reduce(or_, (answer.bits for answer in answers)), answers[0].length)
        if self.garbled_replies > 0:
            self.garbled_replies -= 1
            # Every other one flips two bits of a byte, which parity misses and only BCC or CRC can catch.
            flip = 0b0110 if self._replies % 2 else 0b0100
            return Reply(Frame((heard.bits ^ flip) % (1 << heard.length), heard.length), bad_parity=flip == 0b0100)
        disputed = reduce(or_, (answer.bits ^ heard.bits for answer in answers))
        return Reply(heard, (disputed & -disputed).bit_length() - 1 if disputed else None)

    def loses_answer(self) -> bool:
        self._replies += 1
        return self.lossy and self._replies % LOSE_ONE_IN == 0

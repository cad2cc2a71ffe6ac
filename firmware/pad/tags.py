"""ISO 14443-3 type A: wake a tag, read its whole UID, and put it back to sleep."""

from pad.rc522 import Collision, Garbled, Rc522

WAKE_UP, HALT = b"\x52", b"\x50\x00"
CASCADE_LEVELS = (0x93, 0x95, 0x97)
ANTICOLLISION, SELECT = 0x20, 0x70
CASCADE_TAG = 0x88
UID_GOES_ON = 0x04


def with_crc(data: bytes) -> bytes:
    crc = 0x6363
    for byte in data:
        crc ^= byte
        for _ in range(8):
            crc = crc >> 1 ^ (0x8408 if crc & 1 else 0)
    return data + bytes((crc & 0xFF, crc >> 8))


def read_uid(chip: Rc522) -> str:
    """The UID of the one tag on the reader, in hex; empty if nothing answers."""
    if not chip.exchange(WAKE_UP, last_bits=7):
        return ""
    try:
        return _select(chip).hex()
    finally:
        _halt(chip)


def _select(chip: Rc522) -> bytes:
    uid = b""
    for level in CASCADE_LEVELS:
        part = chip.exchange(bytes((level, ANTICOLLISION)))
        if len(part) != 5 or part[0] ^ part[1] ^ part[2] ^ part[3] != part[4]:
            raise Garbled
        acknowledgement = chip.exchange(with_crc(bytes((level, SELECT)) + part))
        if acknowledgement != with_crc(acknowledgement[:1]):
            raise Garbled
        if not acknowledgement[0] & UID_GOES_ON:
            return uid + part[:4]
        if part[0] != CASCADE_TAG:
            raise Garbled
        uid += part[1:4]
    raise Garbled


def _halt(chip: Rc522) -> None:
    """A tag left awake would not answer the next wake-up."""
    try:  # noqa: SIM105 (MicroPython has no contextlib)
        chip.exchange(with_crc(HALT))
    except (Collision, Garbled):
        pass

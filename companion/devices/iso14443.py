"""Finding out which tag is on the reader, by ISO/IEC 14443-3 type A. Nothing is ever written to a tag."""

import contextlib
from enum import Enum, auto

from companion.devices.rc522 import Collided, Garbled, Rc522

REQA, WUPA, HLTA = b"\x26", b"\x52", b"\x50\x00"
CASCADE_LEVELS = (0x93, 0x95, 0x97)
ANTICOLLISION, SELECT = 0x20, 0x70
CASCADE_TAG = b"\x88"
UID_CONTINUES = 0x04  # in SAK
TRIES = 3


class Heard(Enum):
    """What a scan found, when it wasn't exactly one tag."""

    NOTHING = auto()
    NOISE = auto()
    CROWD = auto()


def with_crc(data: bytes) -> bytes:
    crc = 0x6363
    for byte in data:
        byte ^= crc & 0xFF
        byte ^= byte << 4 & 0xFF
        crc = crc >> 8 ^ byte << 8 ^ byte << 3 ^ byte >> 4
    return data + crc.to_bytes(2, "little")


def with_bcc(part: bytes) -> bytes:
    return part + bytes([part[0] ^ part[1] ^ part[2] ^ part[3]])


def cascade_parts(uid: bytes) -> list[bytes]:
    """The five bytes that stand for this UID at each cascade level."""
    if len(uid) == 4:
        return [with_bcc(uid)]
    return [with_bcc(CASCADE_TAG + uid[:3]), *cascade_parts(uid[3:])]


def scan(chip: Rc522, resting: str | None) -> str | Heard:
    """The UID of the only tag in the field. `resting` is the tag that was last known to be there."""
    collisions = 0
    for attempt in range(TRIES):
        if not _anyone_answers(chip, WUPA):
            return Heard.NOISE if attempt else Heard.NOTHING
        try:
            uid = _read_and_halt(chip)
            return Heard.CROWD if _has_company(chip, uid, resting) else uid.hex()
        except Collided:
            collisions += 1
        except Garbled:
            pass
    # One tag at the edge of the field can look like a collision, but hardly every time.
    return Heard.CROWD if collisions == TRIES else Heard.NOISE


def halt(chip: Rc522) -> None:
    """Put the selected tag to sleep. Any that was left half-way goes back to waiting."""
    with contextlib.suppress(Garbled):
        chip.transceive(with_crc(HLTA))


def _anyone_answers(chip: Rc522, request: bytes) -> bool:
    try:
        return bool(chip.transceive(request, last_bits=7))
    except Garbled:  # tags of different kinds collide even here
        return True


def _read_and_halt(chip: Rc522) -> bytes:
    uid = b""
    try:
        for level in CASCADE_LEVELS:
            part = chip.transceive(bytes([level, ANTICOLLISION]), likely_bytes=5)
            if len(part) != 5 or part != with_bcc(part[:4]):
                raise Garbled
            if not _select(chip, level, part) & UID_CONTINUES:
                return uid + part[:4]
            if not part.startswith(CASCADE_TAG):
                raise Garbled
            uid += part[1:4]
        raise Garbled
    finally:
        halt(chip)


def _select(chip: Rc522, level: int, part: bytes) -> int:
    reply = chip.transceive(with_crc(bytes([level, SELECT]) + part), likely_bytes=3)
    if reply != with_crc(reply[:1]) or not reply:
        raise Garbled
    return reply[0]


def _has_company(chip: Rc522, uid: bytes, resting: str | None) -> bool:
    """A near tag can drown a far one with no collision. Now that `uid` is halted, the other can be heard."""
    if _anyone_answers(chip, REQA) and _read_and_halt(chip) != uid:
        return True
    return resting is not None and resting != uid.hex() and _answers_to_name(chip, bytes.fromhex(resting))


def _answers_to_name(chip: Rc522, uid: bytes) -> bool:
    """A tag that we halted earlier ignores REQA, so it is woken and selected outright."""
    _anyone_answers(chip, WUPA)
    try:
        for level, part in zip(CASCADE_LEVELS, cascade_parts(uid), strict=False):
            _select(chip, level, part)
    except Garbled:
        return False
    finally:
        halt(chip)
    return True

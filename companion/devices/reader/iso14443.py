"""Finding out which tag is on the reader, by ISO/IEC 14443-3 type A. Nothing is ever written to a tag."""

import contextlib
from enum import Enum, auto

from companion.devices.reader.rc522 import Collided, Garbled, Rc522

REQA, WUPA, HLTA = b"\x26", b"\x52", b"\x50\x00"
CASCADE_LEVELS = (0x93, 0x95, 0x97)
ANTICOLLISION, SELECT = 0x20, 0x70
CASCADE_TAG = b"\x88"
UID_CONTINUES = 0x04  # in SAK
TRIES = 3


class ScanOutcome(Enum):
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


def scan(chip: Rc522, resting: str | None) -> str | ScanOutcome:
    """The UID of the only tag in the field. `resting` is the tag that was last known to be there."""
    known = {bytes.fromhex(resting)} if resting else set()
    collisions = 0
    for attempt in range(TRIES):
        if not _anyone_answers(chip, WUPA):
            return ScanOutcome.NOISE if attempt else ScanOutcome.NOTHING
        try:
            uid = _read_and_halt(chip)
            known.add(uid)
            if _another_is_awake(chip, uid) or any(_answers_to_uid(chip, other) for other in known - {uid}):
                return ScanOutcome.CROWD
            # After a collision, one clean read may only mean that the other tag missed its turn.
            return ScanOutcome.NOISE if collisions else uid.hex()
        except Collided:
            collisions += 1
        except Garbled:
            pass
    # One tag at the edge of the field can look like a collision, but hardly every time.
    return ScanOutcome.CROWD if collisions == TRIES else ScanOutcome.NOISE


def reset_tags(chip: Rc522) -> None:
    """Send any tag that was left half-way back to waiting, with a frame that none accepts: it has no CRC."""
    _anyone_answers(chip, HLTA)


def _anyone_answers(chip: Rc522, frame: bytes) -> bool:
    try:
        return bool(chip.transceive(frame, last_bits=7 if frame in (REQA, WUPA) else 0))
    except Garbled:  # tags of different kinds collide even in answer to a request
        return True


def _read_and_halt(chip: Rc522) -> bytes:
    try:
        uid = _read(chip)
    except Garbled:
        reset_tags(chip)  # not a halt: that could hide a tag whose UID we never learnt
        raise
    _anyone_answers(chip, with_crc(HLTA))
    return uid


def _read(chip: Rc522) -> bytes:
    uid = b""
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


def _select(chip: Rc522, level: int, part: bytes) -> int:
    reply = chip.transceive(with_crc(bytes([level, SELECT]) + part), likely_bytes=3)
    if len(reply) != 3 or reply != with_crc(reply[:1]):
        raise Garbled
    return reply[0]


def _another_is_awake(chip: Rc522, halted: bytes) -> bool:
    """A near tag can drown a far one with no collision. Once it is halted, the other can be heard."""
    for _ in range(TRIES):
        # Asked in two ways, in case the answer to the first is lost.
        if not (_anyone_answers(chip, REQA) or _anyone_answers(chip, bytes([CASCADE_LEVELS[0], ANTICOLLISION]))):
            return False
        with contextlib.suppress(Garbled):
            return _read_and_halt(chip) != halted  # it may be the same one, if it missed the halt
    raise Garbled


def _answers_to_uid(chip: Rc522, uid: bytes) -> bool:
    """A tag that we halted earlier ignores REQA, so it is woken and selected outright."""
    _anyone_answers(chip, WUPA)
    try:
        for level, part in zip(CASCADE_LEVELS, cascade_parts(uid), strict=False):
            _select(chip, level, part)
    except Garbled:
        return False
    finally:
        reset_tags(chip)
    return True

"""Tags' UIDs as people, phones and other programs write them."""

import re

from companion.errors import BadValue
from companion.files.words import quoted

UID_BYTES = (4, 5, 7, 10)  # 5 is a 125 kHz tag
AS_TEXT = "type it again with colons, as in 04:A1:B2:C3, which a spreadsheet leaves alone"
SPREADSHEET_NUMBER = re.compile(r"\d+([.,]\d+)?e[+-]\d+|\d+[.,]\d+(e\d+)?|\d{1,3}(,\d{3})+")
LOOKS_LIKE_NUMBER_OR_DATE = re.compile(r"\d*(e|feb|dec)?\d*")


def parse_uid(text: str) -> str:
    """Lower-case hex with nothing between the bytes, or BadValue."""
    typed = text.strip().lower().removeprefix("'")
    if not typed:
        raise BadValue("the UID is missing; write one such as 04:A1:B2:C3")
    if SPREADSHEET_NUMBER.fullmatch(typed[:100]):
        raise BadValue(f"a spreadsheet has turned this UID into the number {quoted(text)}; {AS_TEXT}")
    groups = [group.removeprefix("0x") for group in re.split(r"[\s:-]+", typed[:100])]
    if len(groups) > 1 and all(1 <= len(group) <= 2 for group in groups):
        groups = [group.zfill(2) for group in groups]  # Arduino sketches print 04 as 4
    uid = "".join(groups)
    if not re.fullmatch("[0-9a-f]+", uid) or len(typed) > 100:
        raise BadValue(f"{quoted(text)} is not a UID; use only 0 to 9 and A to F, as in 04:A1:B2:C3")
    if len(uid) / 2 not in UID_BYTES or any(len(group) % 2 for group in groups):
        if typed.isdigit():
            raise BadValue(f"{quoted(text)} is not a whole UID; a spreadsheet may have dropped a leading 0; {AS_TEXT}")
        raise BadValue(f"{quoted(text)} is not a whole UID; it needs 4, 5, 7 or 10 pairs of digits, as in 04:A1:B2:C3")
    return uid


def is_random_uid(uid: str) -> bool:
    """Phones and bank cards make up a new UID at each tap. ISO 14443-3 gives those 4 bytes, the first of them 08."""
    return len(uid) == 8 and uid.startswith("08")


def spreadsheet_safe(uid: str) -> str:
    return bytes.fromhex(uid).hex(":") if LOOKS_LIKE_NUMBER_OR_DATE.fullmatch(uid) else uid

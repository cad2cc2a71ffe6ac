"""What each key types, from Linux's key codes, in the layouts of the box's languages."""

import unicodedata

# The first key code of each row of the main block, and the extra key beside the left Shift.
ROW_STARTS = (2, 16, 30, 43, 86)
# Each row unshifted, then each row shifted. A combining accent is a dead key.
LAYOUTS = {
    "us": (
        ("1234567890-=", "qwertyuiop[]", "asdfghjkl;'`", "\\zxcvbnm,./", "\\"),
        ("!@#$%^&*()_+", "QWERTYUIOP{}", 'ASDFGHJKL:"~', "|ZXCVBNM<>?", "|"),
    ),
    "de": (
        ("1234567890ß\u0301", "qwertzuiopü+", "asdfghjklöä\u0302", "#yxcvbnm,.-", "<"),
        ('!"§$%&/()=?\u0300', "QWERTZUIOPÜ*", "ASDFGHJKLÖÄ°", "'YXCVBNM;:_", ">"),
    ),
    "es": (
        ("1234567890'¡", "qwertyuiop\u0300+", "asdfghjklñ\u0301º", "çzxcvbnm,.-", "<"),
        ('!"·$%&/()=?¿', "QWERTYUIOP\u0302*", "ASDFGHJKLÑ\u0308ª", "ÇZXCVBNM;:_", ">"),
    ),
    "fr": (
        ("&é\"'(-è_çà)=", "azertyuiop\u0302$", "qsdfghjklmù²", "*wxcvbn,;:!", "<"),
        ("1234567890°+", "AZERTYUIOP\u0308£", "QSDFGHJKLM%²", "µWXCVBN?./§", ">"),
    ),
}
# Escape, Backspace, Tab (with which some readers end), the two Enters, Space and the number pad.
IN_EVERY_LAYOUT = {1: "\x1b", 14: "\b", 15: "\n", 28: "\n", 96: "\n", 57: " "} | dict(enumerate("789-456+1230.", 71))
SHIFTS, CAPS_LOCK = (42, 54), 58
SHORTCUT_KEYS = (29, 56, 97, 100, 125, 126)  # Ctrl, Alt and the logo keys
RELEASED, PRESSED, REPEATED = 0, 1, 2


def character(layout: str, code: int, shifted: bool) -> str:
    """Empty for a key that types nothing."""
    for start, row in zip(ROW_STARTS, LAYOUTS[layout][shifted], strict=True):
        if start <= code < start + len(row):
            return row[code - start]
    return IN_EVERY_LAYOUT.get(code, "")


class Keymap:
    """One keyboard's Shift, Caps Lock and waiting accent."""

    def __init__(self) -> None:
        self._held: set[int] = set()
        self._caps = False
        self._accent = ""

    def read(self, layout: str, code: int, value: int) -> tuple[str, str] | None:
        """What a key event types in this layout and on a US keyboard, if anything."""
        if value == RELEASED:
            self._held.discard(code)
            return None
        self._held.add(code)
        self._caps ^= code == CAPS_LOCK and value == PRESSED
        shifted = not self._held.isdisjoint(SHIFTS)
        text = character(layout, code, shifted)
        if not text or not self._held.isdisjoint(SHORTCUT_KEYS) or (value == REPEATED and text != "\b"):
            return None
        if unicodedata.combining(text):
            self._accent = text
            return None
        if self._caps and len(text.swapcase()) == 1:
            text = text.swapcase()
        accent, self._accent = self._accent, ""
        if len(accented := unicodedata.normalize("NFC", text + accent)) == 1:
            text = accented
        return text, character("us", code, shifted)

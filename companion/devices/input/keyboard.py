"""USB keyboards, and the tag readers that pretend to be one: keys in, lines and tags out."""

import math
import unicodedata
from collections import deque
from collections.abc import Callable

from msgspec import Struct, field

from companion.devices.backend import HardwareBackend, Key, KeyListener
from companion.devices.events import PartHealth, Post, TagArrived, TextTyped
from companion.devices.input.keymaps import LAYOUTS
from companion.devices.reader.typed_uids import typed_uid

ENTER, BACKSPACE, ESCAPE = "\n", "\b", "\x1b"
LONGEST_LINE = 200
BURST_GAP = 0.08  # a reader's keys are closer than this, and a person can't keep that up for a whole number
FORGET_AFTER = 30.0  # so that what a cat typed doesn't start the next name
SAME_TAP = 0.5  # some readers repeat the number while the tag rests


class Line(Struct):
    """What has been typed on one keyboard since Enter."""

    keys: list[Key] = field(default_factory=list)
    last_key_at: float = -math.inf
    burst_from: int = 0  # the index of the first key of the latest fast run
    shown: str = ""

    @property
    def text(self) -> str:
        return unicodedata.normalize("NFC", "".join(key.text for key in self.keys))

    def uid(self, start: int) -> str | None:
        """A reader presses the keys of a US keyboard, whatever the layout of the family's own."""
        keys = self.keys[start:]
        return typed_uid("".join(key.us_text for key in keys))


class KeyboardDriver:
    """Posts a tag for a line that is a tag's number, and the text of any other line as it is typed."""

    name = "keyboard"

    def __init__(self, backend: HardwareBackend, layout: str, post: Post, wake: Callable[[], None]) -> None:
        self._backend = backend
        self._chosen_layout = None if layout == "auto" else layout
        self._layout = self._chosen_layout or "us"
        self._post = post
        self._wake = wake
        self._keys: deque[Key | None] = deque(maxlen=4096)
        self._listener: KeyListener | None = None
        self._has_failed = False
        self._lines: dict[str, Line] = {}
        self._last_tag = ("", -math.inf)

    def follow_language(self, language: str) -> bool:
        """Unless the settings name a layout. Returns whether the layout has changed."""
        before, self._layout = self._layout, self._chosen_layout or (language if language in LAYOUTS else "us")
        return self._layout != before

    def forget(self) -> None:
        """Drop what a person has typed so far."""
        self._keys.append(None)

    def step(self, now: float) -> float:
        self._listener = self._listener or self._backend.listen_to_keys(self._on_key, self._wake)
        self._listener.layout = self._layout
        self._listener.check()
        if self._listener.names or self._has_failed:  # a box with no keyboard doesn't list one as working
            self._post(PartHealth(self.name, True))
        while self._keys:
            if key := self._keys.popleft():
                self._take(key)
            else:
                self._lines = {device: line for device, line in self._lines.items() if not line.shown}
        return min([self._settle(line, now) for line in self._lines.values()], default=math.inf)

    def close(self) -> None:
        listener, self._listener = self._listener, None
        self._has_failed = True  # only a fault leads to another step
        self._lines.clear()
        if listener:
            listener.close()

    def _on_key(self, key: Key) -> None:
        self._keys.append(key)
        self._wake()

    def _take(self, key: Key) -> None:
        line = self._lines.setdefault(key.device, Line())
        self._settle(line, key.at)  # this thread may have been held up between two tags
        if key.at >= line.last_key_at + BURST_GAP:
            line.burst_from = len(line.keys)
        line.last_key_at = key.at
        if key.text == ENTER:
            self._finish(line, key.at)
        elif key.text in (BACKSPACE, ESCAPE):
            del line.keys[-1 if key.text == BACKSPACE else 0 :]
        elif len(line.keys) < LONGEST_LINE:
            line.keys.append(key)

    def _finish(self, line: Line, at: float) -> None:
        if not (self._take_tag(line, line.burst_from) or self._take_tag(line, 0)):
            # A reader may end with two Enters, or with a late one.
            if line.keys or at >= self._last_tag[1] + SAME_TAP:
                self._post(TextTyped(line.text.strip(), at))
            line.shown = ""
        line.keys, line.burst_from = [], 0

    def _take_tag(self, line: Line, start: int) -> bool:
        uid, at = line.uid(start), line.last_key_at
        if uid is None:
            return False
        del line.keys[start:]
        (last_uid, last_at), self._last_tag = self._last_tag, (uid, at)
        if uid != last_uid or at >= last_at + SAME_TAP:
            self._post(TagArrived(uid, at, is_typed=True))
        return True

    def _settle(self, line: Line, now: float) -> float:
        """Text is shown only once the keys pause, so that a reader's digits never are."""
        if now < line.last_key_at + BURST_GAP:
            return line.last_key_at + BURST_GAP
        self._take_tag(line, line.burst_from)  # from a reader that sends no Enter
        if now >= line.last_key_at + FORGET_AFTER:
            line.keys.clear()
        if line.text != line.shown:
            line.shown = line.text
            self._post(TextTyped(line.text, now, is_finished=False))
        return line.last_key_at + FORGET_AFTER if line.keys else math.inf

"""From scans to taps: one event each time that a tag is put on the reader, however badly it reads."""

import math

from companion.devices.events import Post, TagArrived, TagsCrowded
from companion.devices.reader.iso14443 import ScanOutcome

GONE_AFTER_SILENCE = 0.3
GONE_AFTER_NOISE = 1.5
READS_TO_REPLACE = 3


def _is_random(uid: str) -> bool:
    return len(uid) == 8 and uid.startswith("08")


class Presence:
    """Tracks which tag is on the RC522. One that was lying there at the start is not a tap."""

    def __init__(self, post: Post) -> None:
        self._post = post
        self.resting: str | None = None
        self._starting = True  # no tag has yet been read, and the reader has not yet been clear
        self._was_crowded = False  # there was a crowd, so nothing counts until the reader is clear
        self._newcomer: list[str] = []
        self._heard_at = self._read_at = self._crowd_at = -math.inf

    def resume(self, now: float) -> None:
        """The reader is back. Its fault was not a lifted tag, so the time it was away doesn't count."""
        self._heard_at = self._read_at = now
        if self._was_crowded:
            self._crowd_at = now

    def update(self, found: str | ScanOutcome, now: float) -> None:
        if found is ScanOutcome.NOTHING:
            if now - self._heard_at >= GONE_AFTER_SILENCE:
                self._clear()
            return
        self._heard_at = now
        if found is ScanOutcome.NOISE:
            if now - self._read_at >= GONE_AFTER_NOISE:
                self._clear()
            return
        self._read_at = now
        if isinstance(found, str):
            self._read(found, now)
            return
        if not self._was_crowded or now - self._crowd_at >= GONE_AFTER_SILENCE:
            self._post(TagsCrowded(now))
        self._was_crowded, self._crowd_at = True, now

    def _read(self, uid: str, now: float) -> None:
        if self._was_crowded:
            return
        if self.resting is not None:
            # A phone that lies on the reader may make up a new UID at any time.
            if uid == self.resting or (_is_random(uid) and _is_random(self.resting)):
                self._newcomer = []
                return
            # A quick swap, or a second tag while the first missed its turn: a few more scans will tell.
            self._newcomer = [*self._newcomer, uid] if uid in self._newcomer else [uid]
            if len(self._newcomer) < READS_TO_REPLACE:
                return
        self.resting, self._newcomer = uid, []
        if not self._starting:
            self._post(TagArrived(uid, now))
        self._starting = False

    def _clear(self) -> None:
        self.resting, self._was_crowded, self._newcomer = None, False, []
        self._starting = False

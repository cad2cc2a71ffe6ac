"""Which tags are on a serial reader, so that a resting tag is one tap however often it is reported."""

import math

from companion.devices.events import Post, TagArrived, TagsCrowded
from companion.devices.reader.serial_formats import Scan

MOST_TAGS = 8
LONGEST_TAP = 0.75
REPEAT_WITHIN = 0.3  # an RDM6300 repeats every 65 ms


class SerialPresence:
    """Tracks which tags are on a serial reader.

    A tag that is reported while `starting` may have lain there all along, so it is a tap only if it leaves at once.
    """

    def __init__(self, post: Post) -> None:
        self._post = post
        self.starting = True
        self._last_seen: dict[str, float] = {}
        self._last_scan = ("", -math.inf)
        self._crowded = False
        self._unsure: dict[str, float] = {}  # when each was first reported

    def scan(self, scan: Scan, now: float) -> None:
        last_uid, last_at = self._last_scan
        self._last_scan = (scan.uid, now)
        if scan.uid in self._last_seen:
            if scan.uid != next(reversed(self._last_seen)):
                self.crowd(now)  # two tags are taking turns to answer
            del self._last_seen[scan.uid]
        elif scan.needs_repeat and (scan.uid != last_uid or now - last_at > REPEAT_WITHIN):
            return
        elif self.starting:
            self._unsure[scan.uid] = now
        elif not self._crowded:
            self._post(TagArrived(scan.uid, now))
        self._last_seen[scan.uid] = now
        if len(self._last_seen) > MOST_TAGS:
            del self._last_seen[next(iter(self._last_seen))]
            self._unsure.clear()

    def crowd(self, now: float) -> None:
        if not self._crowded:
            self._post(TagsCrowded(now))
        self._crowded = True
        self._unsure.clear()

    def interrupt(self) -> None:
        """The reader has gone away, which says nothing about how long its tag would have stayed."""
        self._unsure.clear()

    def keep_only(self, uid: str) -> None:
        """The reader vouches that no other tag is there."""
        self._last_seen = {known: at for known, at in self._last_seen.items() if known == uid}
        self._unsure.clear()
        self._crowded = False

    def forget_seen_before(self, moment: float, now: float) -> None:
        for uid in [uid for uid in self._unsure if self._last_seen[uid] < moment]:
            if self._last_seen[uid] - self._unsure.pop(uid) <= LONGEST_TAP:
                self._post(TagArrived(uid, now))
        self._last_seen = {uid: at for uid, at in self._last_seen.items() if at >= moment}
        self._crowded = self._crowded and len(self._last_seen) > 1

"""The passive piezo."""

import math
from collections import deque
from typing import Any

from gpiozero import PWMOutputDevice

from companion.config import Sound
from companion.devices.backend import HardwareBackend
from companion.devices.events import Cue, PartHealth, Post
from companion.devices.output.tunes import TUNES, Note
from companion.devices.pins import claim


class SoundDriver:
    """Plays each cue's tune on the piezo."""

    name = "sound"

    def __init__(self, settings: Sound, backend: HardwareBackend, post: Post) -> None:
        self._pin = settings.pin
        self._backend = backend
        self._post = post
        self._piezo: Any = None
        self._asked: deque[Cue] = deque(maxlen=1)
        self._notes: deque[Note] = deque()
        self._note_ends = math.inf

    def cue(self, cue: Cue) -> None:
        """Play this, cutting off any tune that is playing."""
        self._asked.append(cue)

    def step(self, now: float) -> float:
        asked = self._asked.pop() if self._asked else None
        if self._piezo is None:
            self._piezo = claim(PWMOutputDevice, self._pin, self._backend)
            self._stop_pulsing()
            self._post(PartHealth(self.name, True))
        if asked:
            self._notes, self._note_ends = deque(TUNES[asked]), now
        if now >= self._note_ends:
            hertz, seconds = self._notes.popleft() if self._notes else (0, math.inf)
            if hertz:
                self._piezo.frequency = hertz
            self._piezo.value = 0.5 if hertz else 0
            self._note_ends = now + seconds
            if seconds == math.inf:
                self._stop_pulsing()
        return self._note_ends

    def close(self) -> None:
        piezo, self._piezo = self._piezo, None
        self._note_ends = math.inf
        if piezo is not None:
            piezo.close()

    def _stop_pulsing(self) -> None:
        """lgpio's PWM wakes once a period even at duty 0. Stopping it may leave the pin high."""
        self._piezo.frequency = None
        self._piezo.off()

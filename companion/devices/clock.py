"""Time, as an argument."""

import time
from typing import Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since some moment. It never steps back."""

    def sleep(self, seconds: float) -> None: ...


class RealClock:
    """Monotonic, because a Pi has no battery clock and its date jumps when the network arrives."""

    def now(self) -> float:
        return time.monotonic()

    def sleep(self, seconds: float) -> None:
        time.sleep(max(seconds, 0))

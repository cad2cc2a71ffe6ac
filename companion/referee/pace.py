"""How long a table has been playing."""

from collections.abc import Callable

LONGEST_GAP = 300  # seconds. Anything longer between two moves was a break


class Pace:
    """Adds up the time between a game's moves. `clock` is monotonic, so a restart counts for nothing."""

    def __init__(self, clock: Callable[[], float], seconds: float, advised: bool) -> None:
        self.seconds = seconds
        self.advised = advised
        self._clock = clock
        self._last_move = clock()

    @property
    def idle_seconds(self) -> float:
        return self._clock() - self._last_move

    def count_move(self) -> None:
        now = self._clock()
        self.seconds = round(self.seconds + min(now - self._last_move, LONGEST_GAP), 1)
        self._last_move = now

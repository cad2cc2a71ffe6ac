class Countdown:
    """Milliseconds left, told of time as it passes."""

    def __init__(self, length: int, running: bool = True) -> None:
        self._length = length
        self._left = length if running else 0

    def restart(self) -> None:
        self._left = self._length

    def over(self, elapsed: int = 0) -> bool:
        self._left = max(0, self._left - elapsed)
        return not self._left

    def due(self, elapsed: int) -> bool:
        """True once in each length of time."""
        if not self.over(elapsed):
            return False
        self.restart()
        return True

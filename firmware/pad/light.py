from machine import Pin

# Milliseconds dark, lit, dark and so on. Each starts and ends dark, so that it shows against a steady light too.
FLASHES = {
    "taken": (60, 150, 60),
    "refused": (60, 60, 60, 60, 60, 60, 60),
    "roll": (30, 30, 50, 50, 80, 80, 120, 120, 60),
    "gift": (100, 300, 100, 300, 100),
    "star": (80, 80) * 10 + (80,),
}


class Light:
    def __init__(self, pin: int) -> None:
        self._pin = Pin(pin, Pin.OUT, value=0)
        self._flashes: tuple[int, ...] = ()
        self._played = 0

    def flash(self, cue: str) -> None:
        """A cue from a newer host than this firmware is ignored."""
        if cue in FLASHES:
            self._flashes = FLASHES[cue]
            self._played = 0

    def step(self, elapsed: int, steady: bool) -> None:
        left = self._played
        for index, length in enumerate(self._flashes):
            left -= length
            if left < 0:
                self._pin.value(index % 2)
                self._played += elapsed
                return
        self._flashes = ()
        self._pin.value(steady)

"""From a button's edges to press, hold and hold on."""

from typing import Literal

from msgspec import Struct

from companion.devices.events import ButtonEdge

HOLD_SECONDS = 0.7
HOLD_TO_MENU_SECONDS = 1.8
MASH_SECONDS = 0.3
READING_SECONDS = 0.6  # to notice that someone else has changed the prompt
STUCK_SECONDS = 30  # something is lying on the button
MAIN_BUTTONS = ("big", "knob")  # each can do everything

Length = Literal["press", "hold", "menu"]


class Gesture(Struct, frozen=True):
    """One push of one button, from down to up."""

    source: str
    button: str
    length: Length
    began: float
    ended: float


class Gestures:
    """Turns edges into gestures. A gesture is known on release, so that one gesture is one event."""

    def __init__(self) -> None:
        self.hold_seconds = HOLD_SECONDS
        self._down: dict[tuple[str, str], float] = {}

    @property
    def menu_seconds(self) -> float:
        return self.hold_seconds + HOLD_TO_MENU_SECONDS

    def length_of(self, seconds: float) -> Length:
        return "press" if seconds < self.hold_seconds else "hold" if seconds < self.menu_seconds else "menu"

    def read(self, edge: ButtonEdge) -> Gesture | None:
        key = edge.source, edge.button
        if edge.down:
            self._down[key] = edge.at
            return None
        began = self._down.pop(key, None)
        if began is None or edge.lost or edge.at - began > STUCK_SECONDS:
            return None
        return Gesture(f"button:{edge.source}", edge.button, self.length_of(edge.at - began), began, edge.at)

    def forget(self) -> None:
        """Whatever is down now does nothing when it is let go."""
        self._down.clear()

    def held(self, now: float) -> tuple[float, str] | None:
        """For how long the big button or the knob has been down, and which it is."""
        held = [(now - at, button) for (_, button), at in self._down.items() if button in MAIN_BUTTONS]
        return max((each for each in held if each[0] <= STUCK_SECONDS), default=None)


class InputGuard:
    """Ignores input that was not meant for the prompt now showing.

    Presses that come too fast on a new prompt, or on each other, are a child at play. And when someone else caused the
    prompt, from a page, a tag or another button, an input that follows closely was meant for the prompt before.
    """

    def __init__(self) -> None:
        self._prompted_at = self._ignored_at = float("-inf")
        self._prompted_by = ""

    def prompted(self, now: float, source: str) -> None:
        """`source` is empty if no person's input caused it."""
        self._prompted_at, self._prompted_by = now, source

    def ready_at(self, source: str = "") -> float:
        """When an input from this source starts to count."""
        return self._prompted_at + (0 if self._prompted_by in ("", source) else READING_SECONDS)

    def allows(self, gesture: Gesture) -> bool:
        if gesture.length == "press" and gesture.began < max(self._prompted_at, self._ignored_at) + MASH_SECONDS:
            self._ignored_at = gesture.ended
            return False
        return gesture.began >= self.ready_at(gesture.source)

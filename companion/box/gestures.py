"""From a button's edges to press, hold and hold on."""

from dataclasses import dataclass
from typing import Literal

from companion.devices.events import ButtonEdge

HOLD_SECONDS = 0.7
MENU_SECONDS = 2.5
MASH_SECONDS = 0.3
STUCK_SECONDS = 30  # something is lying on the button

Length = Literal["press", "hold", "menu"]


@dataclass(frozen=True)
class Gesture:
    button: str
    length: Length
    began: float
    ended: float


def length_of(seconds: float) -> Length:
    return "press" if seconds < HOLD_SECONDS else "hold" if seconds < MENU_SECONDS else "menu"


class Gestures:
    """A gesture is known on release, so that one gesture is one event."""

    def __init__(self) -> None:
        self._down: dict[tuple[str, str], float] = {}

    def read(self, edge: ButtonEdge) -> Gesture | None:
        key = edge.source, edge.button
        if edge.down:
            self._down[key] = edge.at
            return None
        began = self._down.pop(key, None)
        if began is None or edge.lost or edge.at - began > STUCK_SECONDS:
            return None
        return Gesture(edge.button, length_of(edge.at - began), began, edge.at)

    def forget(self) -> None:
        """Whatever is down now does nothing when it is let go."""
        self._down.clear()

    def big_held_for(self, now: float) -> float | None:
        held = [now - at for (_, button), at in self._down.items() if button == "big" and now - at <= STUCK_SECONDS]
        return max(held, default=None)


class MashGuard:
    """Presses that come too fast on a new prompt, or on each other, are a child at play."""

    def __init__(self) -> None:
        self._prompted_at = self._ignored_at = float("-inf")

    def prompted(self, now: float) -> None:
        self._prompted_at = now

    def allows(self, gesture: Gesture) -> bool:
        if gesture.length != "press":
            return gesture.began >= self._prompted_at  # or else it was meant for the prompt before
        if gesture.began < max(self._prompted_at, self._ignored_at) + MASH_SECONDS:
            self._ignored_at = gesture.ended
            return False
        return True

"""Buttons between a pin and ground, debounced here because gpiozero doesn't by default."""

import math
from collections import deque
from collections.abc import Callable
from typing import Any

from gpiozero import InputDevice
from msgspec.structs import asdict

from companion.config import Buttons
from companion.devices.backend import HardwareBackend, PartFault
from companion.devices.events import ButtonEdge, PartHealth, Post
from companion.devices.pins import claim, release

DEBOUNCE = 0.010
QUIET_AFTER_RELEASE = 0.003
OLDEST_STAMP = 1.0


class Button:
    """One pin's raw edges, turned into clean ones."""

    def __init__(self, name: str, pin: int, backend: HardwareBackend, post: Post, wake: Callable[[], None]) -> None:
        self._name = name
        self._backend = backend
        self._clock = backend.clock
        self._post = post
        self._wake = wake
        self._edges: deque[tuple[bool, float]] = deque(maxlen=1024)
        self._device: Any = claim(InputDevice, pin, backend, pull_up=True)
        self._device.pin.edges = "both"
        self._device.pin.when_changed = self._on_edge
        self._down = self._contact = self._down_from_start = bool(self._device.is_active)
        self._first_edge = 0.0
        self._believe_at = math.inf

    @property
    def is_down(self) -> bool:
        return self._down and not self._down_from_start

    def step(self, now: float) -> float:
        while self._edges:
            contact, at = self._edges.popleft()
            self._settle(at)  # a whole tap may have come and gone while this thread was held up
            if self._believe_at == math.inf:
                self._first_edge = at
            self._contact = contact
            # Gestures act on release, so its chatter counts towards the wait instead of adding to it.
            releasing = self._down and not contact
            self._believe_at = (
                max(self._first_edge + DEBOUNCE, at + QUIET_AFTER_RELEASE) if releasing else at + DEBOUNCE
            )
        self._settle(now)
        return self._believe_at

    def close(self) -> None:
        if self.is_down:
            self._post(ButtonEdge(self._name, False, self._clock.now(), lost=True))
        release(self._device, self._backend)

    def _on_edge(self, ticks: float, level: int) -> None:
        """Only enqueues: an exception here would kill lgpio's one callback thread."""
        now = self._clock.now()
        # The kernel's stamp is the truer one, but old kernels take it from the wall clock.
        self._edges.append((not level, ticks if 0 <= now - ticks < OLDEST_STAMP else now))
        self._wake()

    def _settle(self, now: float) -> None:
        if now < self._believe_at:
            return
        self._believe_at = math.inf
        if self._contact == self._down:
            return
        self._down = self._contact
        if self._down_from_start:
            self._down_from_start = False
        else:
            self._post(ButtonEdge(self._name, self._down, self._first_edge))


class ButtonsDriver:
    """Opens every button's pin and posts its debounced edges."""

    name = "buttons"

    def __init__(self, settings: Buttons, backend: HardwareBackend, post: Post, wake: Callable[[], None]) -> None:
        self._pins: dict[str, int] = asdict(settings)
        self._backend = backend
        self._post = post
        self._wake = wake
        self._buttons: list[Button] = []

    def step(self, now: float) -> float:
        if not self._buttons:
            self._open()
        return min([button.step(now) for button in self._buttons])

    def close(self) -> None:
        while self._buttons:
            self._buttons.pop().close()

    def _open(self) -> None:
        health = PartHealth(self.name, True)
        for name, pin in self._pins.items():
            try:
                self._buttons.append(Button(name, pin, self._backend, self._post, self._wake))
            except PartFault as fault:
                if name == "big":
                    raise
                health = PartHealth(self.name, False, fault.message)  # the game needs only the big one
        self._post(health)

"""The LED that shows when a press is wanted."""

import math
from typing import Any

from gpiozero import OutputDevice

from companion.config import Light
from companion.devices.backend import HardwareBackend
from companion.devices.events import PartHealth, Post
from companion.devices.pins import claim


class LightDriver:
    """Switches the LED."""

    name = "light"

    def __init__(self, settings: Light, backend: HardwareBackend, post: Post) -> None:
        self._pin = settings.pin
        self._backend = backend
        self._post = post
        self._led: Any = None
        self._wanted = False

    def light(self, on: bool) -> None:
        self._wanted = on

    def step(self, now: float) -> float:
        if self._led is None:
            self._led = claim(OutputDevice, self._pin, self._backend)
            self._post(PartHealth(self.name, True))
        self._led.value = self._wanted
        return math.inf

    def close(self) -> None:
        led, self._led = self._led, None
        if led is not None:
            with led:
                led.off()

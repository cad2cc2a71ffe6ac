"""The tag reader: polls the RC522, and resets it when it stops responding."""

import contextlib
from collections.abc import Iterator
from typing import Any

from gpiozero import OutputDevice

from companion.config import Reader
from companion.devices.backend import HardwareBackend
from companion.devices.events import Brightness, PartHealth, Post
from companion.devices.pins import claim
from companion.devices.reader.iso14443 import ScanOutcome, reset_tags, scan
from companion.devices.reader.presence import Presence
from companion.devices.reader.rc522 import ChipUnresponsive, Rc522

POLL_EVERY = 0.021
POLL_ASLEEP_EVERY = 0.100
POLL_RESTING_TAG_EVERY = 0.060
RESET_PULSE = 0.001
AFTER_RESET = 0.050  # writes are lost until the crystal has started
TAG_POWER_UP = 0.005


class ReaderDriver:
    """Polls the RC522 for tags, and resets it when it stops responding."""

    name = "reader"

    def __init__(self, settings: Reader, backend: HardwareBackend, post: Post) -> None:
        self._settings = settings
        self._backend = backend
        self._post = post
        self._presence = Presence(post)
        self._poll_every = POLL_EVERY
        self._held = contextlib.ExitStack()
        self._deadlines = self._run()

    def pace(self, brightness: Brightness) -> None:
        """A box that has switched its panel off looks for tags less often."""
        self._poll_every = POLL_ASLEEP_EVERY if brightness == "off" else POLL_EVERY

    def step(self, now: float) -> float:
        return next(self._deadlines)

    def close(self) -> None:
        self._deadlines = self._run()
        self._held.close()

    def _run(self) -> Iterator[float]:
        """Yields its deadlines, so that no wait blocks a thread that others may share."""
        settings, backend = self._settings, self._backend
        spi = self._held.enter_context(contextlib.closing(backend.open_spi(settings.bus, settings.device)))
        reset_pin = claim(OutputDevice, settings.reset, backend, initial_value=True)
        self._held.enter_context(reset_pin)
        chip = Rc522(spi, settings.gain_db, backend.wait_for_air)
        self._held.callback(chip.AntennaOff)
        while True:
            yield from self._bring_up(chip, reset_pin)
            self._presence.resume(backend.clock.now())
            self._post(PartHealth(self.name, True))
            with contextlib.suppress(ChipUnresponsive):
                while True:
                    yield self._poll(chip)

    def _bring_up(self, chip: Rc522, reset_pin: Any) -> Iterator[float]:
        now = self._backend.clock.now
        for remedy in ("soft reset", "set up again", "pulse RST"):
            if remedy == "soft reset":
                chip.soft_reset()
            elif remedy == "pulse RST":
                reset_pin.off()
                yield now() + RESET_PULSE
                reset_pin.on()
            yield now() + AFTER_RESET
            try:
                chip.set_up()
                reset_tags(chip)  # proves that it can send a frame and time the silence
            except ChipUnresponsive:
                if remedy == "pulse RST":
                    raise
            else:
                yield now() + TAG_POWER_UP
                return

    def _poll(self, chip: Rc522) -> float:
        started = self._backend.clock.now()
        chip.check_one_setting()
        found = scan(chip, self._presence.resting)
        self._presence.update(found, self._backend.clock.now())
        if found is ScanOutcome.CROWD or found == self._presence.resting:
            return started + max(POLL_RESTING_TAG_EVERY, self._poll_every)
        return started + self._poll_every

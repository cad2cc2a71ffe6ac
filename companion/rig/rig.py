"""The real daemon and drivers, driven by console lines."""

import os
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

from PIL import Image

from companion.config import Settings
from companion.daemon.core import Daemon
from companion.errors import CompanionError
from companion.games.game import Party
from companion.i18n.languages import in_language
from companion.messages import Wording
from companion.rig import lines
from companion.sim.clock import VirtualClock
from companion.sim.hardware import SimulatedHardware
from companion.store import Store
from companion.store.lock import claim_folder
from companion.system.host import SimulatedHost

Reply = dict[str, Any]
POWER_UP_SECONDS = 0.5


class Rig:
    """A whole box on simulated hardware and a virtual clock, driven by console lines.

        with Rig(folder, party="party.toml", seed=1) as rig:
            assert rig.send("press")["ok"]

    `party` starts a new game: a party file's path, or what such a file holds, as a dict.
    """

    def __init__(
        self,
        folder: str | os.PathLike[str],
        party: str | os.PathLike[str] | Mapping[str, Any] | Party | None = None,
        seed: int | None = None,
        settings: Settings | None = None,
    ) -> None:
        new_party, settings = _as_party(party), settings or Settings()
        self.clock = VirtualClock()
        self.hardware: SimulatedHardware = SimulatedHardware(settings, self.clock)
        self.host = SimulatedHost()
        with ExitStack() as opened:
            opened.enter_context(claim_folder(Path(folder)))
            store = opened.enter_context(Store(Path(folder)))
            self.daemon = Daemon(store, settings, self.hardware, self.host, party=new_party, seed=seed)
            opened.callback(self.daemon.close)
            self.pass_time(POWER_UP_SECONDS)
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._opened.close()

    def send(self, line: str) -> Reply:
        """Carry out one console line."""
        try:
            self.daemon.look_at_store()
            lines.carry_out(self, line)
        except CompanionError as error:
            return self.reply(str(error))
        return self.reply()

    def reply(self, error: str | None = None) -> Reply:
        """How things stand, as the console would write it."""
        referee = self.daemon.games.referee
        with in_language(self.daemon.language):  # which decides how many pages there are
            cursor = self.daemon.box.cursor
        return {
            "ok": error is None,
            "error": error,
            "saved": self.daemon.store.saved,
            "prompt": self._prompt(),
            "screen": self.daemon.picture.text,
            "cursor": cursor,
            "state": referee.state() if referee else None,
            "io": {"spi_transfers": self.hardware.spi_transfers, "i2c_bytes": self.hardware.i2c_bytes},
        }

    def screenshot(self) -> Image.Image:
        """The panel's pixels, as decoded from what was sent over I2C."""
        return self.hardware.panel.image()

    def pass_time(self, seconds: float) -> None:
        end = self.clock.now() + seconds
        while True:
            now = self.clock.now()
            self.daemon.drivers.step(now)
            due = self.daemon.step(now)
            due = min(due, self.daemon.drivers.step(now), self.daemon.step(now))
            if due > now:
                if now >= end:
                    return
                self.clock.advance_to(min(due, end))

    def _prompt(self) -> Reply | None:
        prompt = self.daemon.session.prompt
        if prompt is None:
            return None
        say = Wording(language=self.daemon.language).say
        return {
            "serial": self.daemon.session.serial,
            "id": prompt.id,
            "kind": prompt.kind,
            "player": prompt.player,
            "about": prompt.about,
            "options": [{"value": option.value, "label": say(option.label)} for option in prompt.options],
        }


def _as_party(party: str | os.PathLike[str] | Mapping[str, Any] | Party | None) -> Party | None:
    if party is None or isinstance(party, Party):
        return party
    from companion.files.party import party_from, read_party

    return party_from(dict(party)) if isinstance(party, Mapping) else read_party(Path(party))

"""The real daemon and drivers, driven by console lines."""

import os
import socket
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from PIL import Image

from companion.box.panel.paint import Picture
from companion.box.session import Session
from companion.config import Settings
from companion.daemon.core import Daemon
from companion.daemon.serving import serving
from companion.devices.events import Cue, Event, PartHealth
from companion.errors import CompanionError
from companion.games.game import Party
from companion.games.prompts import Prompt
from companion.i18n.languages import in_language
from companion.messages import Wording
from companion.referee.manager import GameManager
from companion.referee.outcome import Outcome
from companion.referee.referee import Referee
from companion.rig import lines
from companion.sim.clock import VirtualClock
from companion.sim.hardware import SimulatedHardware
from companion.store import Store
from companion.store.lock import claim_folder
from companion.system.host import SimulatedHost
from companion.system.pages import Pages

if TYPE_CHECKING:
    from companion.web.simulator import Simulator

T = TypeVar("T")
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
        referee = self.games.referee
        with in_language(self.language):  # which decides how many pages there are
            cursor = self.daemon.box.cursor
        return {
            "ok": error is None,
            "error": error,
            "saved": self.store.saved,
            "prompt": self._prompt(),
            "screen": self.picture.text,
            "cursor": cursor,
            "state": referee.state() if referee else None,
            "io": {"spi_transfers": self.hardware.spi_transfers, "i2c_bytes": self.hardware.i2c_bytes},
        }

    def screenshot(self) -> Image.Image:
        """The panel's pixels, as decoded from what was sent over I2C."""
        return self.hardware.panel.image()

    # The rest is for this project's own tests and tools, and may change in any release.

    @property
    def store(self) -> Store:
        return self.daemon.store

    @property
    def games(self) -> GameManager:
        return self.daemon.games

    @property
    def referee(self) -> Referee:
        """The open game's. Raises Refused if there is none."""
        return self.games.open_game()

    @property
    def session(self) -> Session:
        """The box's dialogs, its picker and its lock."""
        return self.daemon.session

    @property
    def prompt(self) -> Prompt | None:
        """The one on the panel, which may be a menu's."""
        return self.session.prompt

    @property
    def picture(self) -> Picture:
        """What was last drawn for the panel. `screenshot` is what arrived."""
        return self.daemon.picture

    @property
    def pages(self) -> Pages:
        """The address and the codes that phones need."""
        return self.daemon.pages

    @property
    def language(self) -> str:
        return self.daemon.language

    @property
    def health(self) -> Mapping[str, PartHealth]:
        """Each part's latest report."""
        return self.daemon.health

    @property
    def halted(self) -> bool:
        """Whether the box has been shut down."""
        return self.daemon.halted

    @property
    def ready_at(self) -> float:
        """When the box will stop ignoring input."""
        return self.daemon.box.ready_at

    def post(self, event: Event) -> None:
        """As if from a driver that has no simulated hardware, such as a serial reader."""
        self.daemon.post(event)
        self.pass_time(0)

    def listen(self) -> tuple[list[Cue], list[str]]:
        """From now on, sounds and speech go into these lists instead of to the drivers."""
        cues: list[Cue] = []
        said: list[str] = []
        self.daemon.speaker.play_to[:], self.daemon.speaker.say_to[:] = [cues.append], [said.append]
        return cues, said

    def pretend_to_serve(self, port: int = 8080) -> None:
        """The box offers its address and codes, but no socket is opened."""
        self.daemon.network.serving(port)

    def call(self, job: Callable[[], T]) -> T:
        """Run a job as a page's command is run, and let the box catch up."""
        done = self.submit(job)
        self.pass_time(0)
        return done.result()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        """Queue a job for the game's thread. Other threads may use only this."""
        return self.daemon.call(job)

    def report(self, outcome: Outcome) -> None:
        """Within a job: have the box show and sound what a page's command did."""
        self.daemon.report(outcome)

    def wait_for_job(self, seconds: float) -> None:
        """Block, in real time, until another thread has submitted something, and run it."""
        self.daemon.wait(seconds)
        self.pass_time(0)

    def watch(self, watcher: Callable[[], object]) -> None:
        """Call `watcher` after everything that happens, when the pages are updated."""
        self.daemon.watchers.append(watcher)

    def serving(self, port: int | socket.socket, simulator: "Simulator | None" = None) -> AbstractContextManager[None]:
        """Serve the pages from a thread of their own."""
        return serving(self.daemon, port, simulator=simulator)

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
        prompt = self.prompt
        if prompt is None:
            return None
        say = Wording(language=self.language).say
        return {
            "serial": self.session.serial,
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

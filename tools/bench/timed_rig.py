"""The whole box with its threads, on buses and a disk that take their modelled time."""

import math
import sqlite3
import tempfile
import threading
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import Any, cast
from unittest.mock import patch

from companion.config import Settings
from companion.daemon.core import Daemon
from companion.devices.clock import RealClock
from companion.files.party import party_from
from companion.sim.hardware import SimulatedHardware
from companion.store import Store, schema
from companion.store.folder import GOOD_COPY
from companion.system.host import SimulatedHost
from tools.bench.lockstep import Inbox, Lockstep, Signal
from tools.rig import Rig

LONGEST_SPIN = 0.0002
SAVE_SECONDS = 0.010
GOOD_COPY_SYNCS = 5  # its rollback journal twice, its folder twice, and itself; a move's save is one


class PunctualClock(RealClock):
    """Spins through an SPI transfer, because the shortest sleep that Linux gives is about three times as long."""

    def sleep(self, seconds: float) -> None:
        if seconds > LONGEST_SPIN:
            super().sleep(seconds)
            return
        end = self.now() + seconds
        while self.now() < end:
            pass


class TimedRig(Rig):
    """On a Lockstep clock, computing is free and only the model's time passes. On a real one, both count."""

    def __init__(self, clock: Lockstep | PunctualClock, party: dict[str, Any] | None, seed: int) -> None:
        self.clock = cast(Any, clock)
        self.hardware = SimulatedHardware(Settings(), clock, bus_time=True)
        self.saved_at = self.drawn_at = -math.inf
        self._stopping = False
        self._write_to_panel = self.hardware.panel.write
        with ExitStack() as opened:
            opened.enter_context(patch.object(self.hardware.panel, "write", self._draw))
            opened.enter_context(patch.object(schema, "connect", partial(self._connect, schema.connect)))
            folder = Path(opened.enter_context(tempfile.TemporaryDirectory()))
            store = opened.enter_context(Store(folder, sync=False))
            new_party = party_from(party) if party else None
            self.daemon = Daemon(store, Settings(), self.hardware, SimulatedHost(), party=new_party, seed=seed)
            opened.callback(self.daemon.close)
            if isinstance(clock, Lockstep):
                self._start_in_lockstep(clock, opened)
            else:
                self._start(opened)
            opened.callback(self._stop)
            self.pass_time(0.5)
            self._opened = opened.pop_all()

    def pass_time(self, seconds: float) -> None:
        self.clock.sleep(seconds)

    def _start(self, opened: ExitStack) -> None:
        game = threading.Thread(target=self._run_game)
        game.start()
        self.daemon.drivers.start()
        opened.callback(game.join)

    def _start_in_lockstep(self, clock: Lockstep, opened: ExitStack) -> None:
        """The same loops, with the queue and the events that they wait on moved into virtual time."""
        opened.callback(clock.sleep, 1)  # for every thread to end
        self.daemon._inbox = cast(Any, Inbox(clock))
        clock.spawn(self._run_game)
        for supervisor in self.daemon.drivers._supervisors.values():
            supervisor._woken = Signal(clock)
            clock.spawn(partial(supervisor.run, clock))
            opened.callback(supervisor.stop)

    def _run_game(self) -> None:
        while not self._stopping:
            self.daemon.wait(min(self.daemon.step(self.clock.now()) - self.clock.now(), 1))

    def _stop(self) -> None:
        self._stopping = True
        self.daemon.post(lambda: None)

    def _draw(self, message: bytes) -> None:
        self._write_to_panel(message)
        self.drawn_at = self.clock.now()

    def _connect(self, connect: Any, target: str = ":memory:") -> sqlite3.Connection:
        """Watched at SQLite's own door, so that no commit goes uncharged."""
        db: sqlite3.Connection = connect(target)
        committed = 0

        def trace(statement: str) -> None:
            nonlocal committed
            if statement == "COMMIT" and db.total_changes != committed:
                committed = db.total_changes
                if GOOD_COPY in target:
                    self.clock.sleep(GOOD_COPY_SYNCS * SAVE_SECONDS)
                else:
                    self.clock.sleep(SAVE_SECONDS)
                    self.saved_at = self.clock.now()

        if target != ":memory:":
            db.set_trace_callback(trace)
        return db

"""From the game's thread to every open page. All but `ask` and `_hand_out` runs on the game's thread."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from msgspec import json

from companion.web import views
from companion.web.machine import Front, Machine
from companion.web.seats import Seats
from companion.web.simulator import Simulator
from companion.web.viewer import Viewer

PANEL_FIRST_SECONDS = 0.025  # about a frame. Serving forty pages any sooner takes the interpreter from the display

T = TypeVar("T")
Parcels = list[tuple[Viewer, dict[str, bytes]]]
logger = logging.getLogger(__name__)


class Hub:
    def __init__(
        self, machine: Machine, front: Front, simulator: Simulator | None, loop: asyncio.AbstractEventLoop
    ) -> None:
        self.machine = machine
        self.front = front
        self.simulator = simulator
        self.seats = Seats(machine.table)
        self.enroller: Viewer | None = None
        self._loop = loop
        self._is_due = False
        self._viewers: set[Viewer] = set()
        self._sent: object = None
        self._tags: dict[str, str] = {}
        machine.watchers.append(self._watch)

    async def ask(self, job: Callable[[], T]) -> T:
        """For the web's thread: run a job on the game's."""
        return await asyncio.wrap_future(self.machine.call(job))

    def add(self, viewer: Viewer) -> None:
        self._viewers.add(viewer)
        if viewer.page == "play":
            self.seats.notice(viewer.phone)
        self._sent = None

    def remove(self, viewer: Viewer) -> None:
        self._viewers.discard(viewer)
        self.stop_enrolling(viewer)
        self._sent = None

    def stop_enrolling(self, viewer: Viewer) -> None:
        if viewer is self.enroller:
            self.enroller = None
            self.front.end_enrolling()

    def _watch(self) -> None:
        """Called after every event, a frame of the hold bar included."""
        if self.seats.tell_referee():
            self.machine.call(lambda: None)  # so that the panel catches up
        if not self._viewers:
            return
        if self._has_changed() and not self._is_due:
            self._is_due = True
            self._on_the_web(self._loop.call_later, PANEL_FIRST_SECONDS, self.machine.call, self._publish)
        if self.simulator:
            for viewer in (each for each in self._viewers if each.page == "sim"):
                self._on_the_web(viewer.offer, self.simulator.parts(self.machine, self.front, viewer.local))

    def _publish(self) -> None:
        self._is_due = False
        try:
            self._on_the_web(_hand_out, self._parcels())
        except Exception:  # or the box would stop play to apologise for it
            logger.exception("The pages could not be updated")

    def _on_the_web(self, job: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(job, *arguments)

    def _has_changed(self) -> bool:
        machine, referee, enrolling = self.machine, self.machine.table.referee, self.front.enrolling()
        now = (
            referee and (referee, referee.serial, referee.log.serial),
            self.seats.changes,
            enrolling and enrolling[1],
            (machine.pages.address, machine.pages.port, machine.store.trouble),
            tuple(machine.health.values()),
        )
        if now == self._sent and machine.store.tags == self._tags:
            return False
        self._sent, self._tags = now, dict(machine.store.tags)
        return True

    def _parcels(self) -> Parcels:
        """Encoded here, so that the other thread never reads a state that is being changed."""
        referee, taken = self.machine.table.referee, self.seats.taken()
        seats = {phone: seat for seat, phone in taken.items()}
        phones = {viewer.phone for viewer in self._viewers if viewer.page == "play"}
        public = {"table": json.encode(views.table_view(self.machine, taken))}
        actions = views.own_actions(referee) if phones else {}
        host = b""
        parcels: Parcels = []
        for viewer in self._viewers:
            private = {}
            if viewer.page == "play":
                private["seat"] = json.encode(views.seat_view(referee, seats.get(viewer.phone), actions))
            elif viewer.page == "host":
                online = [seat for seat, phone in taken.items() if phone in phones]
                private["host"] = host = host or json.encode(views.host_view(self.machine, self.front, online))
            parcels.append((viewer, public | private))
        return parcels


def _hand_out(parcels: Parcels) -> None:
    for viewer, parts in parcels:
        viewer.offer(parts)

"""The simulator's page and the simulated hardware: fingers and tags go in; pixels, light and sound come out."""

import asyncio
from collections.abc import Awaitable, Callable
from itertools import count, islice
from typing import TYPE_CHECKING

from msgspec import json

from companion.devices.events import Cue
from companion.devices.presence import GONE_AFTER_SILENCE
from companion.devices.tunes import TUNES
from companion.games.catalog import describe_meaning
from companion.web.machine import Front, Machine
from companion.web.viewer import Viewer

if TYPE_CHECKING:
    from companion.sim.hardware import SimulatedHardware

FRAME_SECONDS = 1 / 30
SHORTEST_TOUCH = 0.04  # a click can be briefer than any finger, and would be taken for a bounce
TAP_SECONDS = 0.35
BLANK_STICKERS = 3


class Simulator:
    """`pause` lets time pass for the hardware."""

    def __init__(
        self, hardware: "SimulatedHardware", pause: Callable[[float], Awaitable[object]] = asyncio.sleep
    ) -> None:
        self._hardware = hardware
        self._pause = pause
        self._fingers: dict[str, Viewer] = {}
        self._reader = asyncio.Lock()
        self._last_tapped = ""
        # Each is numbered, so that a page plays it once.
        self._tune: tuple[int, object] = (0, ())
        self._speech = (0, "")

    # On the game's thread.

    def play(self, cue: Cue) -> None:
        self._tune = self._tune[0] + 1, TUNES[cue]

    def say(self, words: str) -> None:
        self._speech = self._speech[0] + 1, words

    def parts(self, machine: Machine, front: Front, local: bool) -> dict[str, bytes]:
        tags, (frame, words) = machine.store.tags, front.shown()
        covered = is_out_of_reach(machine, local)
        blanks = (uid for number in count(1) if (uid := f"04b1a2{number:08x}") not in tags)
        parts = {
            "box": {"words": "" if covered else words, "covered": covered, "tune": self._tune, "speech": self._speech},
            "tray": {
                "tags": [
                    {"uid": uid, "meaning": means, "label": describe_meaning(means)} for uid, means in tags.items()
                ],
                "blanks": list(islice(blanks, BLANK_STICKERS)),
                "host_code": machine.pages.host_code,
            },
        }
        if not local:  # the panel's own pixels lag behind the game, and could still hold a secret
            parts["panel"] = {"pixels": b"" if covered else frame, "light": False, "contrast": 255}
        return {name: json.encode(part) for name, part in parts.items()}

    # On the web's thread.

    async def film(self, viewer: Viewer) -> None:
        hardware = self._hardware
        while True:
            pixels, contrast = hardware.panel.image().tobytes(), hardware.panel.contrast
            viewer.offer({"panel": json.encode({"pixels": pixels, "light": hardware.light_on, "contrast": contrast})})
            await asyncio.sleep(FRAME_SECONDS)

    async def move(self, viewer: Viewer, button: str, down: bool) -> None:
        if down:
            self._hardware.down(button)
            self._fingers[button] = viewer
        else:
            self._hardware.up(button)
            self._fingers.pop(button, None)
        await self._pause(SHORTEST_TOUCH)

    def let_go(self, viewer: Viewer) -> None:
        for button in [button for button, finger in self._fingers.items() if finger is viewer]:
            del self._fingers[button]
            self._hardware.up(button)

    async def tap(self, uid: str) -> None:
        async with self._reader:
            if uid == self._last_tapped:  # or the reader would think that it had never been lifted
                await self._pause(GONE_AFTER_SILENCE * 1.5)
            self._hardware.place(uid)
            self._last_tapped = uid
            try:
                await self._pause(TAP_SECONDS)
            finally:
                self._hardware.lift(uid)


def is_out_of_reach(machine: Machine, local: bool) -> bool:
    """While secret choices are open, the simulated box is only for whoever sits at its computer."""
    referee = machine.table.referee
    return not local and referee is not None and referee.secrets is not None

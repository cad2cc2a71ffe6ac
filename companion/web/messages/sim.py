"""From the simulator's page, which exists only under `companion sim`."""

from companion.errors import Refused
from companion.web.hub import Hub
from companion.web.messages.base import Message, Ping
from companion.web.simulator import Simulator, is_out_of_reach
from companion.web.viewer import Viewer


class Button(Message):
    name: str
    down: bool

    async def handle(self, hub: Hub, viewer: Viewer) -> None:
        simulator = await _within_reach(hub, viewer) if self.down else hub.simulator
        assert simulator
        await simulator.move(viewer, self.name, self.down)


class Tap(Message):
    uid: str

    async def handle(self, hub: Hub, viewer: Viewer) -> None:
        await (await _within_reach(hub, viewer)).tap(self.uid)


async def _within_reach(hub: Hub, viewer: Viewer) -> Simulator:
    if not viewer.local and await hub.ask(lambda: is_out_of_reach(hub.machine, local=False)):
        raise Refused("Secret choices are open, so the box works only on its own computer")
    assert hub.simulator
    return hub.simulator


MESSAGES = Ping | Button | Tap

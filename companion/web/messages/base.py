from typing import Any

from msgspec import Struct

from companion.errors import Refused
from companion.referee.referee import Referee
from companion.web.hub import Hub
from companion.web.viewer import Viewer


class Message(Struct, kw_only=True, tag_field="type", tag=True, forbid_unknown_fields=True):
    async def handle(self, hub: Hub, viewer: Viewer) -> Any:
        """On the web's thread. What it returns is the reply."""
        return await hub.ask(lambda: self.run(hub, viewer))

    def run(self, hub: Hub, viewer: Viewer) -> Any:
        """On the game's thread."""


class Ping(Message):
    """A page that has slept finds out whether its socket is still alive."""

    async def handle(self, hub: Hub, viewer: Viewer) -> None:
        pass


def game_at(hub: Hub, serial: int) -> Referee:
    """The game, if it stands where the page saw it. So a double tap moves it once."""
    referee = hub.machine.table.open_game()
    if serial != referee.serial:
        raise Refused("Too late: the game has moved on")
    return referee

"""The command by which a game's own part of a page, the host's or a phone's, asks that game for something."""

from typing import Any

from msgspec import Struct

from companion.errors import Refused
from companion.games import catalog
from companion.games.game import AnyGame
from companion.messages import Text, _
from companion.web.commands.base import Command
from companion.web.hub import Hub
from companion.web.viewer import Viewer


class GameReply(Struct):
    """The game's words, if it has any, and its own view for this browser."""

    message: Text
    view: object


class GameRequest(Command):
    """Reaches `Game.answer_page`. Only the host may name an earlier game."""

    game: str
    arguments: dict[str, Any]
    game_id: int | None = None

    def run(self, hub: Hub, viewer: Viewer) -> GameReply:
        games, is_host = hub.daemon.games, viewer.page == "host"
        if self.game_id is not None and self.game_id not in games.store.game_ids():
            raise Refused(_("The box doesn't know that game."))
        return GameReply(
            *games.answer_page(game_called(self.game), self.arguments, viewer.phone, is_host, self.game_id)
        )


def game_called(key: str) -> AnyGame:
    if key not in catalog.GAME_MODULES:
        raise Refused(_("The box doesn't know that game."))
    return catalog.game(key)

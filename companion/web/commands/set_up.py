"""Commands from the host page that prepare and start a game. A `party` is the New game form's draft."""

from typing import Any

from msgspec import field

from companion.errors import Refused
from companion.games import catalog
from companion.games.game import AnyGame
from companion.messages import Text, _
from companion.referee.outcome import Outcome
from companion.setup.drafts import ParsedDraft
from companion.setup.form import Form, describe_form, start_game
from companion.setup.stored import delete_group, save_group
from companion.web.choices import ChoicesView, choices_view
from companion.web.commands.base import Command
from companion.web.hub import Hub
from companion.web.viewer import Viewer


class Choices(Command):
    """Everything that the forms offer."""

    def run(self, hub: Hub, viewer: Viewer) -> ChoicesView:
        hub.daemon.store.refresh()
        return choices_view(hub.daemon.games)


class DescribeForm(Command):
    """The settings that apply to this party, with its warnings and what to lay out."""

    party: dict[str, Any]

    def run(self, hub: Hub, viewer: Viewer) -> Form:
        return describe_form(self.party, hub.daemon.store)


class Start(Command):
    """Start a game. `replacing` is the open game's id, so that a double tap starts only one.

    `corrected` has the party's name for each guest whose name in the lobby the host has changed.
    """

    party: dict[str, Any]
    replacing: int | None
    corrected: dict[str, str] = field(default_factory=dict)

    def run(self, hub: Hub, viewer: Viewer) -> None:
        games = hub.daemon.games
        if self.replacing != (games.referee.id if games.referee else None):
            raise Refused(_("Another game has just been started."))
        hub.box.report(start_game(games, self.party, self.corrected))


class SaveGroup(Command):
    """Keep this party under a name."""

    name: str
    party: dict[str, Any]

    def run(self, hub: Hub, viewer: Viewer) -> None:
        store = hub.daemon.store
        save_group(store, self.name, ParsedDraft(self.party, store).playable(), self.confirmed)


class DeleteGroup(Command):
    """Forget a saved group."""

    name: str

    def run(self, hub: Hub, viewer: Viewer) -> None:
        delete_group(hub.daemon.store, self.name)


class GameCommand(Command):
    """Something that one game's own host tab does, such as saving a board. The reply says how it went."""

    game: str
    name: str
    arguments: dict[str, Any]

    def run(self, hub: Hub, viewer: Viewer) -> Text:
        said = game_called(self.game).host_command(hub.daemon.store, self.name, self.arguments)
        hub.box.report(Outcome(message=said))
        return said


COMMANDS = Choices | DescribeForm | Start | SaveGroup | DeleteGroup | GameCommand


def game_called(key: str) -> AnyGame:
    if key not in catalog.GAME_MODULES:
        raise Refused(_("The box doesn't know that game."))
    return catalog.game(key)

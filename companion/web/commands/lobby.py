"""Commands by which people give and change their names: before a game, and on arriving late."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec import field

from companion.errors import Refused
from companion.games.seats import SeatedRules
from companion.games.settings import Setting
from companion.messages import _
from companion.people.names import find_name, newcomer_name
from companion.referee.lobby import MOST_GUESTS, distinct_name
from companion.web.commands.base import Command
from companion.web.hub import Hub
from companion.web.viewer import Viewer
from companion.web.views import NameClash

MOST_NAMES = 2 * MOST_GUESTS  # leaves room for rows that are passed over


class GiveName(Command):
    """Go on the list for the next game, or change one's name there. The reply is None unless the name is taken."""

    name: str

    def run(self, hub: Hub, viewer: Viewer) -> NameClash | None:
        lobby = hub.daemon.games.lobby
        same, own = find_name(self.name, lobby.names), lobby.name_of(viewer.phone)
        if same and same != own:
            return NameClash(same, distinct_name(same, lobby.names), can_claim=lobby.is_free(same))
        lobby.join(viewer.phone, self.name)
        return None


class ClaimName(Command):
    """Say that a name on the list is one's own."""

    name: str

    def run(self, hub: Hub, viewer: Viewer) -> None:
        hub.daemon.games.lobby.claim(viewer.phone, self.name)


class SitAfter(Command):
    """Move one's own name on the list."""

    after: str

    def run(self, hub: Hub, viewer: Viewer) -> None:
        hub.daemon.games.lobby.move(_own_name(hub, viewer), self.after)


class LeaveLobby(Command):
    """Take one's own name off the list."""

    def run(self, hub: Hub, viewer: Viewer) -> None:
        hub.daemon.games.lobby.remove(_own_name(hub, viewer))


class NewcomerSettings(Command):
    """What the open game asks about someone who joins it."""

    def run(self, hub: Hub, viewer: Viewer) -> Sequence[Setting]:
        rules = hub.daemon.games.open_game().rules
        return [each for each in rules.newcomer_settings() if each.applies] if isinstance(rules, SeatedRules) else []


class JoinLate(Command):
    """Join the game in play, and take that seat. The reply is None unless the name is taken."""

    game: int
    name: str
    details: dict[str, Any]

    def run(self, hub: Hub, viewer: Viewer) -> NameClash | None:
        referee = hub.daemon.games.open_game()
        if referee.id != self.game:
            raise Refused(_("Another game has just been started."))
        if hub.seats.of(viewer.phone) or all(action.name != "join" for action in referee.offered_actions()):
            raise Refused(_("That can't be done now."))
        if same := find_name(self.name, referee.names):
            return NameClash(same, distinct_name(same, referee.names), can_claim=True)
        name = newcomer_name(self.name, referee.names)
        hub.box.report(referee.act("join", {**self.details, "player": name}))
        hub.seats.take(viewer.phone, name)
        return None


class RenameSelf(Command):
    """Change the seat's name in the game in play."""

    name: str

    def run(self, hub: Hub, viewer: Viewer) -> None:
        _rename(hub, hub.seats.require(viewer.phone), self.name)


class ShowLobby(Command):
    """Put the lobby on the TV and the phones, or put it away."""

    is_shown: bool

    def run(self, hub: Hub, viewer: Viewer) -> None:
        hub.daemon.games.lobby.show(self.is_shown)


class ArrangeLobby(Command):
    """List these people, in this order, and then give some of them `corrected` names.

    It does nothing unless the list is still `seen`, so no new guest is lost. A name that can't be used is passed over,
    since the host's form says what is wrong with it.
    """

    names: list[str]
    seen: list[str]
    corrected: dict[str, str] = field(default_factory=dict)

    def run(self, hub: Hub, viewer: Viewer) -> None:
        lobby = hub.daemon.games.lobby
        if not lobby.is_shown or lobby.names != self.seen:
            return
        lobby.arrange(self.names[:MOST_NAMES])
        for old in lobby.names:
            if old in self.corrected:
                with suppress(Refused):
                    lobby.rename(old, self.corrected[old])


def _own_name(hub: Hub, viewer: Viewer) -> str:
    if name := hub.daemon.games.lobby.name_of(viewer.phone):
        return name
    raise Refused(_("Type your name first."))


def _rename(hub: Hub, player: str, name: str) -> None:
    if name != player:
        hub.box.report(hub.daemon.games.open_game().act("rename", {"player": player, "name": name}))


GUEST_COMMANDS = GiveName | ClaimName | SitAfter | LeaveLobby | NewcomerSettings | JoinLate | RenameSelf
HOST_COMMANDS = ShowLobby | ArrangeLobby | NewcomerSettings

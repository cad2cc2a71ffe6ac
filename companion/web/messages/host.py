"""From the host page: running the game. The host may do anything but see or make someone's secret choice."""

from typing import Any

from companion.errors import Refused
from companion.files.party import party_from
from companion.referee.referee import Referee
from companion.web import dialogs
from companion.web.hub import Hub
from companion.web.messages import shelves
from companion.web.messages.base import Message, Ping, game_at
from companion.web.viewer import Viewer
from companion.web.views import View, prompt_view


class Start(Message):
    party: dict[str, Any]
    replacing: int | None  # the open game's id, so that a double tap starts one game

    def run(self, hub: Hub, viewer: Viewer) -> None:
        table = hub.machine.table
        if self.replacing != (table.referee.log.id if table.referee else None):
            raise Refused("Another game has just been started")
        table.start(party_from(self.party))


class Answer(Message):
    value: Any
    serial: int

    def run(self, hub: Hub, viewer: Viewer) -> None:
        referee = game_at(hub, self.serial)
        if referee.secrets:
            raise Refused("Secret choices are made on each player's phone, or on the box")
        referee.answer(self.value)


class Undo(Message):
    serial: int
    whole_turn: bool = False

    def run(self, hub: Hub, viewer: Viewer) -> str:
        referee = game_at(hub, self.serial)
        _leave_secrets_alone(referee)
        if self.whole_turn:
            referee.undo_turn()
        else:
            referee.undo()
        return referee.remark


class Act(Message):
    name: str
    answers: list[Any]
    serial: int

    def run(self, hub: Hub, viewer: Viewer) -> View | None:
        return prompt_view(dialogs.carry_on(game_at(hub, self.serial), self.name, self.answers))


class Join(Message):
    """The action's own questions would spell the name letter by letter, and a page has a keyboard."""

    arguments: dict[str, Any]
    serial: int

    def run(self, hub: Hub, viewer: Viewer) -> None:
        game_at(hub, self.serial).act("join", self.arguments)


class FreeSeat(Message):
    name: str

    def run(self, hub: Hub, viewer: Viewer) -> None:
        hub.seats.free(self.name)


def _leave_secrets_alone(referee: Referee) -> None:
    if referee.secrets and referee.secrets.holder:
        raise Refused(f"{referee.secrets.holder} is choosing in secret on the box. Wait until they have handed in")


MESSAGES = Ping | Start | Answer | Undo | Act | Join | FreeSeat | shelves.MESSAGES

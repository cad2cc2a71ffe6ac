"""From a player's phone, which speaks only for its own seat."""

from typing import Any

from companion.errors import Refused
from companion.web import dialogs
from companion.web.hub import Hub
from companion.web.messages.base import Message, Ping, game_at
from companion.web.viewer import Viewer
from companion.web.views import View, prompt_view


class Sit(Message):
    name: str

    def run(self, hub: Hub, viewer: Viewer) -> None:
        hub.seats.take(viewer.phone, self.name)


class Stand(Message):
    def run(self, hub: Hub, viewer: Viewer) -> None:
        hub.seats.free(hub.seats.require(viewer.phone))


class Answer(Message):
    value: Any
    serial: int

    def run(self, hub: Hub, viewer: Viewer) -> None:
        hub.machine.table.open_game().answer_as(hub.seats.require(viewer.phone), self.value, self.serial)


class TakeBack(Message):
    serial: int

    def run(self, hub: Hub, viewer: Viewer) -> None:
        referee, seat = hub.machine.table.open_game(), hub.seats.require(viewer.phone)
        if self.serial != referee.prompt_for(seat)[1]:
            raise Refused("Too late: the game has moved on")
        referee.take_back_pick(seat)


class Act(Message):
    name: str
    answers: list[Any]
    serial: int

    def run(self, hub: Hub, viewer: Viewer) -> View | None:
        seat = hub.seats.require(viewer.phone)
        return prompt_view(dialogs.carry_on(game_at(hub, self.serial), self.name, self.answers, seat))


MESSAGES = Ping | Sit | Stand | Answer | TakeBack | Act

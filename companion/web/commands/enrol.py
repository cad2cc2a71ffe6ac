"""Commands from the host page's Tags tab."""

from typing import Any

from msgspec.structs import replace

from companion.errors import Refused
from companion.games import catalog
from companion.games.prompts import Option
from companion.messages import _
from companion.web.commands.base import Command
from companion.web.hub import Hub
from companion.web.viewer import Viewer


class Enrol(Command):
    """Have the box ask for a set of tags, or for just one `meaning` of it."""

    tag_set: str
    meaning: str = ""

    def run(self, hub: Hub, viewer: Viewer) -> None:
        tag_set = next((each for each in hub.daemon.games.tag_sets() if each.key == self.tag_set), None)
        if tag_set is None:
            raise Refused(_("There is no such set of tags."))
        if self.meaning:
            meaning = catalog.tidy_meaning(self.meaning)
            tag_set = replace(tag_set, items=[Option(meaning, catalog.describe_meaning(meaning))])
        hub.box.begin_enrolling(tag_set)
        hub.enroller = viewer


class AnswerEnrol(Command):
    """Answer what the box is asking about a tag."""

    value: Any
    serial: int

    def run(self, hub: Hub, viewer: Viewer) -> None:
        hub.box.answer_enrolling(self.value, self.serial)


class StopEnrolling(Command):
    """Send the box back to the game."""

    def run(self, hub: Hub, viewer: Viewer) -> None:
        hub.stop_enrolling(viewer)


class ForgetTags(Command):
    """Forget every tag with this meaning."""

    meaning: str

    def run(self, hub: Hub, viewer: Viewer) -> None:
        store = hub.daemon.store
        store.enrol({uid: None for uid, meaning in store.tags.items() if meaning == self.meaning})


COMMANDS = Enrol | AnswerEnrol | StopEnrolling | ForgetTags

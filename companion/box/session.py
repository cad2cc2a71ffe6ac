"""What the box is asking now: the game's prompt, or a dialog's on top of it."""

from collections.abc import Callable, Mapping
from typing import Any, Protocol

from companion.box.dialog import Dialog
from companion.box.pickers import Picker, picker_for
from companion.devices.events import Cue, PartHealth
from companion.errors import Refused
from companion.games.prompts import Prompt
from companion.games.replies import Act, Answer
from companion.referee.table import GameTable
from companion.settings import PanelType
from companion.system.pages import Pages


class Machine(Protocol):
    """What the menus can ask of the daemon."""

    health: dict[str, PartHealth]
    pages: Pages
    panel_type: PanelType
    has_reader: bool
    has_voice: bool

    def set_panel_type(self, panel_type: PanelType) -> None: ...

    def say_again(self) -> None: ...

    def switch_hotspot(self, on: bool, then: Callable[[], object]) -> None: ...

    def shut_down(self) -> None: ...


class Session:
    def __init__(self, table: GameTable, machine: Machine, home: Callable[["Session"], Dialog]) -> None:
        self.table = table
        self.store = table.store
        self.machine = machine
        self.dialogs: list[Dialog] = []
        self.picker: Picker | None = None
        self.serial = -1
        self.page = 0
        self.remark = ""
        self.cues: list[Cue] = []
        self.locked = False
        self.last_button = ""
        self.unknown_tag: str | None = None  # the last one tapped, which the menu offers to enrol
        self._home = home
        self._following = table.referee

    @property
    def dialog(self) -> Dialog | None:
        return self.dialogs[-1] if self.dialogs else None

    @property
    def prompt(self) -> Prompt | None:
        return self.picker.prompt if self.picker else None

    def catch_up(self) -> bool:
        """Follow whatever has changed the game or the dialogs. True if there is a new prompt."""
        referee = self.table.referee
        if referee is not self._following:
            self._following, self.serial = referee, -1
            self.dialogs.clear()
        if referee is None and not self.dialogs:
            self.dialogs.append(self._home(self))
        if referee and referee.remark:
            self.remark, referee.remark = referee.remark, ""
        if dialog := self.dialog:
            dialog.serial = dialog.serial or self.table.menu_serial()
        asker = dialog or self.table.open_game()
        if asker.serial == self.serial:
            return False
        prompt = asker.prompt
        self.serial, self.picker, self.page = asker.serial, picker_for(prompt) if prompt else None, 0
        return True

    def open(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)
        self._finish_if_done(dialog)

    def close_fleeting(self) -> None:
        while self.dialog and self.dialog.fleeting:
            self.dialogs.pop()

    def answer(self, value: Any) -> None:
        dialog = self.dialog
        if dialog is None:
            self.table.open_game().answer(value)
        elif dialog.is_back(value):
            self.go_back()
        else:
            dialog.answer(value)
            self._finish_if_done(dialog)

    def act(self, name: str, arguments: Mapping[str, Any]) -> None:
        self.table.open_game().act(name, arguments)
        self.close_fleeting()

    def carry_out(self, reply: Answer | Act) -> None:
        if isinstance(reply, Answer):
            self.answer(reply.value)
        else:
            self.act(reply.name, reply.arguments)

    def undo(self) -> None:
        """One step back: in the dialog that is being filled in, or else in the game."""
        working = next((dialog for dialog in reversed(self.dialogs) if not dialog.fleeting), None)
        if working and (working.can_go_back or self.table.referee or len(self.dialogs) > 1):
            self.close_fleeting()
            self.go_back()
            return
        if self.table.referee is None:
            raise Refused("Nothing to undo")
        self.table.referee.undo()
        self.close_fleeting()

    def go_back(self) -> None:
        if self.dialog and self.dialog.can_go_back:
            self.dialog.go_back()
        else:
            self.dialogs.pop()

    def _finish_if_done(self, dialog: Dialog) -> None:
        if dialog.prompt is None:
            self.dialogs.remove(dialog)
            dialog.finish(dialog.result)

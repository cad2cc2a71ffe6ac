"""What the box says when it is itself in trouble, or stopping."""

from companion.box.dialog import Dialog
from companion.box.menus import main_menu
from companion.box.panel.layout import lay_out
from companion.box.panel.paint import Picture, paint
from companion.box.panel.screen import Screen
from companion.box.session import Session
from companion.games.prompts import Ask, Option, choose, notice


def apologise(session: Session) -> None:
    """After a bug. The game is as it was last saved."""
    referee = session.table.referee
    options = [Option("carry-on", "Carry on")]
    if referee and referee.undo_label():
        options.insert(0, Option("undo", "Go back a step"))
    if referee:  # a game whose screen always fails is never showing long enough for the menu to be held open
        options.append(Option("menu", "Open the menu"))

    def ask() -> Ask[str]:
        if len(options) == 1:
            yield from notice("bug", "Sorry!", "The box hit a bug. Nothing is lost.")
        return (yield from choose("bug", "Sorry, a bug!", options, "Nothing is lost."))

    def settle(picked: str) -> None:
        if picked == "undo":
            session.undo()
        elif picked == "menu":
            session.open(main_menu(session))

    session.dialogs.clear()
    session.open(Dialog(ask, settle, rewinds=False))


def offer_good_copy(session: Session) -> bool:
    """After the store was found damaged and set aside. False if the offer is already open."""
    store = session.store
    if any(dialog.prompt and dialog.prompt.id == "menu.damage" for dialog in session.dialogs):
        return False

    def ask() -> Ask[str]:
        if not (store.damage and store.damage.has_good_copy):
            yield from notice("damage", "Saves damaged", "They are set aside. There is no earlier copy.")
            return "dismiss"
        options = [Option("restore", "Use last good copy"), Option("dismiss", "Go on without it")]
        return (yield from choose("damage", "Saves damaged", options, "They are set aside."))

    def settle(picked: str) -> None:
        if picked == "dismiss":
            store.dismiss_damage()
            return
        store.restore_good_copy()
        session.dialogs.clear()
        session.remark = session.table.reopen() or "The good copy is back"

    session.open(Dialog(ask, settle, rewinds=False))
    return True


def farewell(saved: bool) -> Picture:
    """It stays on the panel after the daemon has gone."""
    title = "All saved" if saved else "NOT saved"
    screen = Screen(title=title, text="Safe to unplug once the Pi's green light stops blinking.")
    return paint(lay_out(screen), 0, 0)

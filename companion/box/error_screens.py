"""What the box says when it is itself in trouble, or stopping."""

from companion.box.dialog import Dialog
from companion.box.fitting import panel_wording
from companion.box.menus import main_menu
from companion.box.panel.layout import lay_out
from companion.box.panel.paint import Picture, paint
from companion.box.panel.screen import Screen
from companion.box.session import Session
from companion.games.prompts import Ask, Option, choose, notice
from companion.messages import _
from companion.store.restoring import take_good_copy


def apologise(session: Session) -> None:
    """After a bug. The game is as it was last saved."""
    referee = session.games.referee
    options = [Option("carry-on", _("Continue"))]
    if referee and referee.has_moves:
        options.insert(0, Option("undo", _("Go back a step")))
    if referee:  # a game whose screen always fails is never showing long enough for the menu to be held open
        options.append(Option("menu", _("Open the menu")))

    def ask() -> Ask[str]:
        if len(options) == 1:
            yield from notice("bug", _("Sorry!"), _("The box hit a bug. Nothing is lost."))
        return (yield from choose("bug", _("Sorry, a bug!"), options, _("Nothing is lost.")))

    def settle(picked: str) -> None:
        if picked == "undo":
            session.undo()
        elif picked == "menu":
            session.open(main_menu(session))

    session.dialogs.clear()
    session.open(Dialog(ask, settle, rewinds=False, stays=True))


def offer_good_copy(session: Session) -> None:
    """After the store was found damaged and set aside. It does nothing if the offer is already open."""
    session.catch_up()
    store = session.store
    if any(dialog.prompt and dialog.prompt.id == "menu.damage" for dialog in session.dialogs):
        return

    def ask() -> Ask[str]:
        if not (store.recovery.damage and store.recovery.damage.has_good_copy):
            yield from notice("damage", _("Saves damaged"), _("They are set aside. There is no earlier copy."))
            return "dismiss"
        options = [Option("restore", _("Use last good copy")), Option("dismiss", _("Go on without it"))]
        return (yield from choose("damage", _("Saves damaged"), options, _("They are set aside.")))

    def settle(picked: str) -> None:
        if picked == "dismiss":
            store.recovery.dismiss()
            return
        take_good_copy(store)
        session.dialogs.clear()
        session.status.show(session.games.reopen().message or _("The good copy is back"))

    session.open(Dialog(ask, settle, rewinds=False, stays=True))


def farewell(saved: bool) -> Picture:
    """It stays on the panel after the daemon has gone."""
    say, title = panel_wording(None).say, _("All saved") if saved else _("NOT saved")
    screen = Screen(title=say(title), text=say(_("Safe to unplug once the green light inside stops blinking.")))
    return paint(lay_out(screen), 0, 0)

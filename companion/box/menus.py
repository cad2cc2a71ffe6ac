"""The menu that holding on opens, and the one that the box starts on when it has no game."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any

from companion.box import enrol, taps
from companion.box.dialog import Dialog, Item, Job, menu, when
from companion.box.machine_menus import box_menu, phones_menu, shut_down_item
from companion.box.session import Session
from companion.games import catalog
from companion.games.game import AnyGame
from companion.games.prompts import Ask, Option, choose, choose_player, notice
from companion.games.rules import Action
from companion.referee.referee import UNDO_TURN, Referee

RECENT_FACTS = 12


def home_menu(session: Session) -> Dialog:
    def items() -> list[Item]:
        return [*_new_games(session), *_housekeeping(session)]

    return menu("home", "Let's play!", items, home=True)


def main_menu(session: Session) -> Dialog:
    if session.locked:
        unlock = Item("unlock", "Unlock", partial(setattr, session, "locked", False))
        return menu("locked", "Locked", lambda: [Item("back", "Stay locked"), unlock])
    if any(not dialog.fleeting for dialog in session.dialogs):
        return menu("main", "Menu", partial(_over_a_dialog, session))
    return menu("main", "Menu", partial(_over_the_game, session, session.table.open_game()))


def _over_a_dialog(session: Session) -> list[Item]:
    leave = "Back to the game" if session.table.referee else "Start again"
    return [
        Item("undo", "Undo: back a step", partial(_step_back, session)),
        Item("back", "Carry on"),
        Item("leave", leave, session.dialogs.clear),
        shut_down_item(session),
    ]


def _step_back(session: Session) -> None:
    session.close_fleeting()
    session.go_back()


def _over_the_game(session: Session, referee: Referee) -> list[Item]:
    undo_label, over = referee.undo_label(), referee.play.state.over
    actions = referee.offered_actions()
    items = [Item("undo", f"Undo {undo_label}", session.undo)] if undo_label else _earlier_game(session)
    items.append(Item("back", "Back to the game"))
    if over:
        items.append(Item("again", "Play again", session.table.start_again))
    if uid := session.unknown_tag:
        items.append(Item("enrol", "Enrol the new tag", partial(taps.offer_to_enrol, session, uid)))
    top = {action.name: _action_item(session, action) for action in actions if not action.menu}
    finish = top.pop("finish", None)  # kept well away from where small hands get to first
    items += top.values()
    if referee.secrets:
        items.append(Item("secret", "Change secret picks", partial(_change_picks, session, referee)))
    items += [
        Item("history", "What just happened", _reading(session, "Latest first", partial(_history, referee))),
        Item("standings", "Who holds what", _reading(session, "", partial(_standings, referee))),
        Item("lock", "Lock the button", partial(setattr, session, "locked", True)),
    ]
    if undo_label:
        items.append(Item(UNDO_TURN, f"Undo this {referee.game.turn_word}", partial(_undo_turn, session, referee)))
    for label in dict.fromkeys(action.menu for action in actions if action.menu):
        submenu = [_action_item(session, action) for action in actions if action.menu == label]
        items.append(Item(label.lower().replace(" ", "-"), label, items=submenu.copy))
    items += [finish] if finish else []
    again = Item("again", "Same people again", session.table.start_again)
    items.append(Item("new", "New game", items=lambda: [*_new_games(session), again, *_earlier_game(session)]))
    return items + _housekeeping(session)


def _housekeeping(session: Session) -> list[Item]:
    return [
        Item("phones", "Phones and TV", items=partial(phones_menu, session)),
        Item("tags", "Tags", items=partial(enrol.tag_menu, session)),
        Item("box", "The box", items=partial(box_menu, session)),
        shut_down_item(session),
    ]


def _new_games(session: Session) -> list[Item]:
    def set_up(game: AnyGame) -> None:
        session.open(Dialog(partial(game.set_up, session.store), session.table.start))

    return [Item(game.key, game.title, partial(set_up, game)) for game in catalog.games()]


def _earlier_game(session: Session) -> list[Item]:
    log = session.table.unfinished_game()
    if log is None:
        return []
    title = catalog.game(log.record.game).title
    return [
        Item("earlier", "Reopen the last game", partial(session.table.go_back_to, log), detail=f"{title}, unfinished")
    ]


def _action_item(session: Session, action: Action) -> Item:
    def do(arguments: dict[str, Any] | None) -> None:
        if arguments is not None:
            session.act(action.name, arguments)

    return Item(action.name, action.label, lambda: session.open(Dialog(action.ask, do)) if action.ask else do({}))


def _reading(session: Session, title: str, text: Callable[[], str]) -> Job:
    return lambda: session.open(Dialog(partial(notice, "reading", title, text(), press="close"), fleeting=True))


def _history(referee: Referee) -> str:
    return "\n".join(fact.text for fact in islice(referee.journal.history(), RECENT_FACTS)) or "Nothing yet."


def _standings(referee: Referee) -> str:
    return "\n".join(f"{name}: {holding}" for name, holding in referee.play.rules.standings())


def _change_picks(session: Session, referee: Referee) -> None:
    seats = referee.secrets.gather.seats if referee.secrets else ()
    session.open(Dialog(partial(choose_player, "secret", "Whose picks?", seats), referee.call_back))


def _undo_turn(session: Session, referee: Referee) -> None:
    def ask() -> Ask[bool]:
        if not referee.turn_has_secrets:
            return True
        options = [Option("no", "Keep them"), Option("yes", "Undo them all")]
        return (yield from choose(UNDO_TURN, "Sure?", options, "Everyone's secret picks will be lost.")) == "yes"

    session.open(Dialog(ask, when(True, referee.undo_turn)))

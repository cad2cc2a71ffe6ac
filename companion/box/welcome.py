"""The self-test with which a newly built box greets its builder."""

from functools import partial

from companion.box import self_test
from companion.box.box_settings import ask_language
from companion.box.dialog import Dialog
from companion.box.preferences import overrides
from companion.box.session import Session
from companion.games.prompts import Ask, notice, yes_or_no
from companion.messages import _

KEY = "welcomed"


def greet(session: Session) -> None:
    """For real hardware. It does nothing once it has been finished or skipped, or if the box has had a game."""
    store = session.store
    if not (store.recall(KEY, bool) or store.game_ids()):
        session.catch_up()
        done = partial(store.remember, KEY)
        session.open(Dialog(partial(_steps, session), lambda result: done(True), rewinds=False, stays=True))


def _steps(session: Session) -> Ask[None]:
    if not any(overrides(session.store).language):
        yield from ask_language(session)
    text = _("A new box! Check its parts?")
    if not (yield from yes_or_no("welcome", _("Hello!"), text, _("check"), _("skip"))):
        return
    yield from self_test.check_panel(session)
    yield from self_test.check_direction(session)
    yield from self_test.check_buttons(session)
    yield from self_test.check_knob(session)
    yield from self_test.check_reader(session)
    yield from self_test.show_health(session)
    yield from notice("welcome.done", _("All set!"), _("The self-test is also in the menu, under The box."))

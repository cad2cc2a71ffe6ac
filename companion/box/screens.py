"""Choosing the words for the panel and the voice."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.box.machine_menus import BORDER_TEST
from companion.box.panel.layout import fits_one_page
from companion.box.panel.names import shortener
from companion.box.panel.screen import Screen, reworded, with_news
from companion.box.pickers import Picker, picker_for
from companion.box.session import Session
from companion.games.prompts import Prompt
from companion.games.rules import Fact
from companion.referee.referee import Referee


def fits(news: Sequence[Fact], prompt: Prompt, names: Sequence[str]) -> bool:
    """Whether the news can share the panel with the prompt."""
    return fits_one_page(reworded(with_news(_asking(picker_for(prompt)), news), shortener(tuple(names))))


def current_screen(session: Session) -> Screen:
    referee, picker = session.table.referee, session.picker
    screen = _asking(picker) if picker else _last_screen(session.table.open_game())
    if referee and not session.dialog and not (picker and picker.entries and picker.prompt.kind in ("roll", "tile")):
        screen = with_news(screen, referee.news)
    if session.locked and not session.dialog:
        screen = replace(screen, press="", hold="3 seconds to unlock")
    screen = replace(screen, remark=session.remark, alarm=_alarm(session), warning=_warning(session))
    if screen.warning and picker and picker.prompt.kind == "tile":
        screen = replace(screen, text="")  # a broken reader matters more than the advice to tap
    return reworded(screen, shortener(tuple(referee.names))) if referee else screen


def _asking(picker: Picker) -> Screen:
    prompt, (press, hold) = picker.prompt, picker.hints()
    border = prompt.id == BORDER_TEST
    text, rows = picker.text(), picker.rows()
    return Screen(title=prompt.title, text=text, rows=rows, press=press, hold=hold, qr=prompt.qr, border=border)


def _last_screen(referee: Referee) -> Screen:
    title, text = referee.play.rules.outcome()
    return Screen(title=title, text=text, press="what next?", hold="what next?")


def _alarm(session: Session) -> str:
    return "" if session.store.saved else "NOT SAVED! Keep it on"


def _warning(session: Session) -> str:
    if session.locked:
        return "Locked"
    # A box built with no reader has no tags, and is not nagged about it until it asks for one.
    needs_reader = session.machine.has_reader or session.store.tags or (session.prompt and session.prompt.wants_tag)
    broken = [part for part in session.machine.health.values() if not part.ok and part.part != "display"]
    parts = [part.part.split()[0] for part in broken if part.part != "reader" or needs_reader]
    return f"Check the {'serial reader' if parts[0] == 'serial' else parts[0]}" if parts else ""


def speech(session: Session) -> str:
    """The whole screen, to be read aloud. Secret picks never are."""
    referee, prompt = session.table.referee, session.prompt
    if prompt and prompt.secret:
        return ""
    news = [fact.text for fact in referee.news] if referee and not session.dialog else []
    asked = (prompt.title, prompt.text) if prompt else session.table.open_game().play.rules.outcome()
    first_option = session.picker.current.label if session.picker and session.picker.current else ""
    lines = [line for words in (session.remark, *news, *asked, first_option) for line in words.splitlines()]
    return " ".join(line if line[-1] in ".!?,:" else f"{line}." for line in lines if line)

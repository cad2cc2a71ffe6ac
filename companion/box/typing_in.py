"""What a line from a USB keyboard does."""

from companion.box.session import Session
from companion.errors import Refused
from companion.games.prompts import TYPED, named
from companion.messages import _
from companion.people.names import find_name


def take_line(session: Session, line: str) -> None:
    """It answers a question that takes text. Anywhere else, it picks the name or the number that it spells."""
    picker = session.picker
    if picker and picker.prompt.takes_text:
        session.answer(TYPED + line)
        return
    options = picker.prompt.options if picker else ()
    values = {named(option.value): option.value for option in options if ":" in option.value}
    values |= {str(option.label): option.value for option in options}
    found = find_name(line, list(values))
    if picker is None or found is None:
        raise Refused(_("{choice} is not a choice now", choice=line[:20]))
    if answer := picker.tap(values[found]):
        session.answer(answer.value)

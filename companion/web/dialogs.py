"""Actions' questions, asked from a page. The page keeps the answers so far and sends them all each time."""

from collections.abc import Sequence
from typing import Any

from companion.errors import Refused
from companion.games.prompts import Prompt, named
from companion.games.rules import Action
from companion.games.script import Script
from companion.referee.referee import Referee


def first_question(action: Action) -> Prompt | None:
    return Script(action.ask()).prompt if action.ask else None


def who_may(action: Action) -> list[str]:
    """The seats that may do an action for themselves: those that its first question offers."""
    asked = first_question(action) if action.own else None
    return [named(option.value) for option in asked.options if option.value.startswith("player:")] if asked else []


def carry_on(referee: Referee, name: str, answers: Sequence[Any], seat: str | None = None) -> Prompt | None:
    """The next question; or None once the action is done or called off. A seat is not asked who it is."""
    action = next((each for each in referee.offered_actions() if each.name == name), None)
    if action is None or (seat and seat not in who_may(action)):
        raise Refused("That can't be done now")
    arguments: dict[str, Any] | None = {}
    if action.ask:
        script = Script(action.ask())
        for answer in [f"player:{seat}", *answers] if seat else answers:
            if script.prompt is None:
                raise Refused("Too late: the game has moved on")
            script.answer(answer)
        if script.prompt:
            return script.prompt
        arguments = script.result
    if arguments is not None:
        if seat and arguments.get("player") != seat:
            raise Refused("This is not yours to do")
        referee.act(name, arguments)
    return None

"""Playing a game out with nobody at the table."""

from random import Random
from typing import Any

from companion.games.game import Bot
from companion.games.play import Play
from companion.games.prompts import Gather, Prompt
from companion.games.script import Script


def any_answer(prompt: Prompt, random: Random) -> Any:
    """A legal answer, picked at random."""
    match prompt.kind:
        case "notice":
            return True
        case "roll" | "tile":
            return None
        case "yesno":
            return random.random() < 0.5
        case "choose":
            return random.choice(prompt.options).value
        case "many":
            return [random.choice(prompt.options).value]


def answer_for_all(asked: Prompt | Gather, state: object, bot: Bot) -> Any:
    if isinstance(asked, Prompt):
        return bot(state, asked)
    results = {}
    for seat in asked.seats:
        script = Script(asked.script(seat))
        while script.prompt:
            script.answer(bot(state, script.prompt))
        results[seat] = script.result
    return results


def play_out(play: Play, bot: Bot) -> int:
    """Returns the number of answers that it took, a seat's part in a Gather counting as one."""
    answers = 0
    while asked := play.prompt:
        play.answer(answer_for_all(asked, play.state, bot))
        answers += 1 if isinstance(asked, Prompt) else len(asked.seats)
    return answers

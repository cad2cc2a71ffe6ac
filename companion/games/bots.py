"""Playing a game out with nobody at the table."""

from typing import Any

from companion.games.game import Bot
from companion.games.play import Play
from companion.games.prompts import Gather, Prompt, any_answer
from companion.games.script import Script

__all__ = ["answer_for_all", "any_answer", "play_out"]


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

"""An ordinary table, for planning."""

from itertools import accumulate
from random import Random
from typing import Any

from companion.games.bots import any_answer
from companion.games.game import Bot
from companion.games.prompts import Prompt

RIGHT_ANSWERS = 0.6
STUFFER_SHARES = {"open": 50, "mystery": 15, "swap": 10, "move": 10, "nothing": 10, "steal": 5}
_EFFECTS, _RUNNING_SHARES = list(STUFFER_SHARES), list(accumulate(STUFFER_SHARES.values()))


def ordinary_table(random: Random) -> Bot:
    """Picks at random, one player a card, and accepts the finale's offer."""

    def answer(_state: object, prompt: Prompt) -> Any:
        if prompt.id == "question":
            return random.random() < RIGHT_ANSWERS
        if prompt.id == "stuffer":
            return random.choices(_EFFECTS, cum_weights=_RUNNING_SHARES)[0]
        return prompt.id == "finale" or any_answer(prompt, random)

    return answer

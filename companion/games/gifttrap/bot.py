"""A table of friends who know each other fairly well, for `companion plan`."""

from random import Random
from typing import Any

from companion.games.bots import any_answer
from companion.games.gifttrap.party import TrapParty
from companion.games.gifttrap.pieces import GET_TOKENS, NO_MATCH
from companion.games.gifttrap.state import TrapState
from companion.games.prompts import NOBODY, Prompt

# Assumptions, not measurements.
INSIGHT = 0.4  # the correlation between how much someone likes a gift and how much a friend thinks they do
CHANCE_OF_STOPPING = 1 / 3  # each time that it is offered


class Friends:
    """Each gives the token, of those they have left, that they think the receiver likes best. Nobody plays a card."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._round = 0
        self._liking: dict[str, dict[int, float]] = {}
        self._wishes: dict[str, dict[str, int]] = {}
        self._given: dict[str, dict[str, int]] = {}

    def __call__(self, state: TrapState, prompt: Prompt) -> Any:
        if prompt.id in ("give", "verdict") or prompt.id.startswith("get."):
            return self._choose(state, prompt.id, prompt.player or "", prompt.about or "")
        if prompt.id == "stop":
            return self._random.random() < CHANCE_OF_STOPPING
        return NOBODY if prompt.id == "veto" else any_answer(prompt, self._random)

    def _choose(self, state: TrapState, id: str, player: str, about: str) -> str:
        if self._round != state.round.number:
            self._shop(state)
        if id.startswith("get."):
            return f"gift:{self._wishes[player][id.removeprefix('get.')]}"
        gift = self._guess(player, about)
        if id == "give":
            return f"gift:{gift}"
        return next((token for token, marked in self._wishes[about].items() if marked == gift), NO_MATCH)

    def _shop(self, state: TrapState) -> None:
        self._round = state.round.number
        for name in state.names:
            self._liking[name] = liking = {gift: self._random.gauss() for gift in state.places}
            ranked = sorted(liking, key=liking.__getitem__, reverse=True)
            self._wishes[name] = dict(zip(GET_TOKENS, [*ranked[:3], ranked[-1]], strict=True))
            self._given[name] = {}

    def _guess(self, giver: str, receiver: str) -> int:
        given, liking, doubt = self._given[giver], self._liking[receiver], (1 - INSIGHT**2) ** 0.5
        if receiver not in given:  # after an undo, the same gift is asked for again
            left = [gift for gift in liking if gift not in given.values()]
            given[receiver] = max(left, key=lambda gift: INSIGHT * liking[gift] + self._random.gauss(0, doubt))
        return given[receiver]


def seconds_a_round(party: TrapParty) -> float:
    """Assumed: two minutes to deal and shop, then the choosing, then eight seconds a gift and twenty a player."""
    players = len(party.players)
    gifts = players * (players - 1)
    choosing = 15 * (players - 1) + 30
    if party.entry == "secret":
        choosing = 6 * (gifts + len(GET_TOKENS) * players)  # the box goes round, so one chooses at a time
    entering = 3 * len(GET_TOKENS) * players if party.entry == "reveal" else 0
    return 120 + choosing + entering + 8 * gifts + 20 * players

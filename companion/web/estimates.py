"""A party's likely length. Bots play it in another process, where they can't hold up the button."""

import asyncio
import os
import subprocess
import sys
from contextlib import suppress

from msgspec import Raw, Struct, json

from companion.errors import CompanionError, Refused
from companion.games import catalog
from companion.games.cards import Card
from companion.games.game import Party, Shelf

LONGEST_SECONDS = 120


class Question(Struct):
    game: str
    party: Raw
    cards: list[Card]


def question(party: Party, shelf: Shelf) -> bytes:
    game = catalog.game(party.game)
    party = game.prepare(party, shelf)
    return json.encode(Question(game.key, Raw(json.encode(party)), game.cards(party, shelf)))


class Estimates:
    """One at a time, and the latest question wins."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._asked = 0
        self._bots: subprocess.Popen[bytes] | None = None

    async def answer(self, question: bytes) -> Raw:
        self._asked = mine = self._asked + 1
        self._stop_bots()
        async with self._turn:
            answer = await self._ask_bots(question) if mine == self._asked else b""
        if mine != self._asked:
            raise Refused("The party has changed since.")
        if not answer:
            raise CompanionError("The length could not be worked out. The game can still be played.")
        return Raw(answer)

    async def _ask_bots(self, question: bytes) -> bytes:
        command = [sys.executable, "-P", "-m", __name__]
        try:
            bots = self._bots = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            answer, _ = await asyncio.to_thread(bots.communicate, question, LONGEST_SECONDS)
        except (OSError, subprocess.TimeoutExpired):
            return b""
        finally:
            self._stop_bots()
        return b"" if bots.returncode else answer

    def _stop_bots(self) -> None:
        if self._bots:
            self._bots.kill()


def _play_it_out() -> None:
    from companion.games.planning import QUICK, Planner

    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(19)
    asked = json.decode(sys.stdin.buffer.read(), type=Question)
    game = catalog.game(asked.game)
    plan = Planner(game, asked.cards).plan(json.decode(asked.party, type=game.party_type), effort=QUICK)
    length = plan.length
    answer = {"minutes": length.median_minutes, "long_minutes": length.long_minutes, "advice": plan.advice}
    answer |= {"turns": length.median_turns, "turn_word": game.turn_word, "games": length.games}
    sys.stdout.buffer.write(json.encode(answer))


if __name__ == "__main__":
    _play_it_out()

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
from companion.i18n.languages import current_language, in_language
from companion.messages import Text, _
from companion.setup.drafts import ParsedDraft
from companion.web.encoding import encode

LONGEST_SECONDS = 120


class Estimate(Struct):
    """How long a game is likely to take, and how long a slow one does."""

    minutes: int
    long_minutes: int
    advice: list[Text]


class EstimateJob(Struct):
    """What the other process needs: it opens no store."""

    game: str
    party: Raw
    cards: list[Card]


def estimate_job(parsed: ParsedDraft) -> bytes:
    game, party, shelf = parsed.game, parsed.playable(), parsed.shelf
    party = game.planning.party_for_bots(game.prepare(party, shelf), shelf)
    return json.encode(EstimateJob(game.key, Raw(json.encode(party)), game.cards(party, shelf)))


class Estimator:
    """Runs one job at a time. A newer one cancels it."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._asked = 0
        self._bots: subprocess.Popen[bytes] | None = None

    async def estimate(self, job: bytes) -> Raw:
        self._asked = mine = self._asked + 1
        self._stop_bots()
        async with self._lock:
            answer = await self._run_bots(job) if mine == self._asked else b""
        if mine != self._asked:
            raise Refused(_("Working out the length of another game first…"))
        if not answer:
            raise CompanionError(_("The length could not be worked out. The game can still be played."))
        return Raw(answer)

    async def _run_bots(self, job: bytes) -> bytes:
        command = [sys.executable, "-P", "-m", __name__, current_language()]
        try:
            bots = self._bots = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            answer, _errors = await asyncio.to_thread(bots.communicate, job, LONGEST_SECONDS)
        except (OSError, subprocess.TimeoutExpired):
            return b""
        finally:
            self._stop_bots()
        return b"" if bots.returncode else answer

    def _stop_bots(self) -> None:
        if self._bots:
            self._bots.kill()


def _main() -> None:
    from companion.games.planning import QUICK, Planner

    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(19)
    asked = json.decode(sys.stdin.buffer.read(), type=EstimateJob)
    game = catalog.game(asked.game)
    plan = Planner(game, asked.cards).plan(json.decode(asked.party, type=game.party_type), effort=QUICK)
    estimate = Estimate(plan.length.median_minutes, plan.length.long_minutes, list(plan.advice))
    with in_language(sys.argv[1]):
        sys.stdout.buffer.write(encode(estimate))


if __name__ == "__main__":
    _main()

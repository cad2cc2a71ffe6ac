"""How long a party's game will take, found by letting bots play it on the real rules."""

from collections.abc import Callable, Sequence
from math import ceil
from random import Random
from statistics import median_high

from msgspec import Struct

from companion.games.bots import play_out
from companion.games.cards import Card
from companion.games.game import AnyGame, Party
from companion.games.play import Play
from companion.games.rules import State
from companion.messages import Text


class Effort(Struct, frozen=True):
    """How many games to play. Work is counted in answers, not seconds, so a party always gets the same plan."""

    answers: int
    fewest_games: int
    most_games: int


THOROUGH = Effort(answers=24_000, fewest_games=40, most_games=200)
QUICK = Effort(answers=3_500, fewest_games=12, most_games=40)


class Length(Struct, frozen=True):
    """How long a sample of bots' games took."""

    games: int
    seconds_a_turn: float
    median_turns: int
    long_turns: int  # the 95th percentile

    @property
    def median_minutes(self) -> int:
        return round(self.median_turns * self.seconds_a_turn / 60)

    @property
    def long_minutes(self) -> int:
        return round(self.long_turns * self.seconds_a_turn / 60)


class Shortcut(Struct, frozen=True):
    """Changes to a party, and the length of the game with them."""

    changes: tuple[str, ...]  # as they are written in the party file
    length: Length


class Plan(Struct, frozen=True):
    """What the planner found for one party."""

    length: Length
    advice: Sequence[Text]
    shortcuts: list[Shortcut]  # the shortest game first; empty unless the game is over the wanted minutes


class Planner:
    """Lets bots play a party's game many times, to find its length and ways to shorten it."""

    def __init__(
        self,
        game: AnyGame,
        cards: Sequence[Card] = (),
        seed: int = 0,
        progress: Callable[[float], object] = lambda _: None,
    ) -> None:
        """`progress` is called after each game, with the share of the present batch of games that is done."""
        self._game = game
        self._cards = cards
        self._seed = seed
        self._progress = progress

    def plan(self, party: Party, minutes: float | None = None, effort: Effort = THOROUGH) -> Plan:
        """For a party that `Game.prepare` has filled in."""
        finished = self.play_games(party, effort)
        length = self._length(party, finished)
        shortcuts = self._shortcuts(party, length, minutes) if minutes and length.median_minutes > minutes else []
        return Plan(length, self._game.planning.advice(party, finished), shortcuts)

    def play_games(self, party: Party, effort: Effort) -> list[State]:
        finished: list[State] = []
        answers, done = 0, 0.0
        while done < 1:
            seed = self._seed * effort.most_games + len(finished)
            play = Play(self._game, self._game.new_state(party), seed, self._cards, party=party)
            answers += play_out(play, self._game.bot(party, Random(seed)))
            finished.append(play.state)
            enough = min(answers / effort.answers, len(finished) / effort.fewest_games)
            done = min(1, max(enough, len(finished) / effort.most_games))
            self._progress(done)
        return finished

    def _length(self, party: Party, finished: Sequence[State]) -> Length:
        turns = sorted(map(self._game.planning.turns_played, finished))
        long_turns = turns[ceil(0.95 * len(turns)) - 1]
        return Length(len(turns), self._game.seconds_a_turn(party), median_high(turns), long_turns)

    def _try(self, changes: tuple[str, ...], party: Party) -> Shortcut:
        return Shortcut(changes, self._length(party, self.play_games(party, QUICK)))

    def _shortcuts(self, party: Party, length: Length, minutes: float) -> list[Shortcut]:
        """Each change that helps by itself; then, until the game fits, the others piled on the best."""
        parties = dict(self._game.planning.shortcuts(party))
        tried = [self._try((change,), changed) for change, changed in parties.items()]
        tried.sort(key=_minutes)
        helpful = [shortcut for shortcut in tried if _saves_time(shortcut.length, length)]
        if not helpful:
            return []
        best = helpful[0]
        party = parties[best.changes[0]]
        for (change,) in (shortcut.changes for shortcut in tried[1:]):
            if _minutes(best) > minutes and (changed := dict(self._game.planning.shortcuts(party)).get(change)):
                together = self._try((*best.changes, change), changed)
                if _saves_time(together.length, best.length):
                    best, party = together, changed
        return helpful if best in helpful else [best, *helpful]


def _minutes(shortcut: Shortcut) -> int:
    return shortcut.length.median_minutes


def _saves_time(length: Length, before: Length) -> bool:
    """By more than a small sample's luck."""
    return length.median_minutes < 0.93 * before.median_minutes

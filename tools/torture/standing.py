"""All that a box has promised to keep, and whether one that was cut off has kept it."""

from dataclasses import dataclass, field, replace
from typing import Any

from companion.store.records import Move
from companion.store.rows import PRESENTS
from tools.rig import Rig
from tools.torture.trial import expect
from tools.torture.whereabouts import whereabouts


@dataclass(frozen=True)
class Standing:
    games: list[int]
    moves: list[Move]  # of the latest game
    entries: dict[tuple[str, str], bytes]  # tags, cards, people, the board, groups, preferences
    serial: int
    table: Any  # the game's prompt and state
    presents: dict[str, str] = field(default_factory=dict)  # where each is

    @classmethod
    def of(cls, rig: Rig) -> "Standing":
        store, referee = rig.store, rig.games.referee
        games, shelves = store.game_ids(), store.cache.shelves.items()
        entries = {(shelf, key): value for shelf, found in shelves for key, value in found.items()}
        entries = {place: value for place, value in entries.items() if not place[0].startswith(PRESENTS)}
        if referee is None:
            return cls(games, [], entries, 0, None)
        # Secret entry reopens covered, since anyone may be holding the box: compare what each seat is asked.
        seats = referee.secrets.gather.seats if referee.secrets else ()
        prompts = [referee.by_seat.prompt_for(seat)[0] for seat in seats] or [referee.prompt]
        asked = [each and (each.id, each.kind, each.player, each.title, each.text, each.options) for each in prompts]
        moves = [referee.log.move(index) for index in range(referee.log.length)]
        return cls(games, moves, entries, referee.log.serial, (asked, referee.state()))

    @classmethod
    def with_presents(cls, rig: Rig) -> "Standing":
        return replace(cls.of(rig), presents=whereabouts(rig))

    def check_between(self, acknowledged: "Standing", after: "Standing") -> None:
        """`after` is how things would stand had the line in flight finished. One line can make several saves."""
        for what in {*self.presents, *acknowledged.presents}:
            places = acknowledged.presents.get(what), after.presents.get(what)
            expect(self.presents.get(what) in places, "lost a present, or put it in the wrong place")
        for key in {*self.entries, *acknowledged.entries}:
            expect(self.entries.get(key) in (acknowledged.entries.get(key), after.entries.get(key)), f"lost {key}")
        expect(self.games in (acknowledged.games, after.games), "lost a game")
        expect(self.serial >= acknowledged.serial, "lost a serial, which would be used twice")
        if tables := [each.table for each in (acknowledged, after) if each.moves == self.moves]:
            expect(self.table in tables, f"reopened on {self.table}, not {tables[0]}")
            return
        done, going = acknowledged.moves, after.moves
        expect(
            self.moves[: len(done)] == done and going[: len(self.moves)] == self.moves,
            f"lost a move: {len(done)} were acknowledged, and {len(self.moves)} came back",
        )

"""All that a box has promised to keep, and whether one that was cut off has kept it."""

from dataclasses import dataclass
from typing import Any

from companion.rig import Rig
from companion.store.records import Move
from tools.torture.trial import expect


@dataclass(frozen=True)
class Standing:
    games: list[int]
    moves: list[Move]  # of the latest game
    entries: dict[tuple[str, str], bytes]  # tags, cards, the board, groups, preferences
    serial: int
    table: Any  # the game's prompt and state

    @classmethod
    def of(cls, rig: Rig) -> "Standing":
        store, referee = rig.store, rig.games.referee
        games, entries = (
            store.game_ids(),
            {(shelf, key): value for shelf, found in store.cache.shelves.items() for key, value in found.items()},
        )
        if referee is None:
            return cls(games, [], entries, 0, None)
        # Secret entry reopens covered, since anyone may be holding the box: compare what each seat is asked.
        seats = referee.secrets.gather.seats if referee.secrets else ()
        prompts = [referee.by_seat.prompt_for(seat)[0] for seat in seats] or [referee.prompt]
        asked = [each and (each.id, each.kind, each.player, each.title, each.text, each.options) for each in prompts]
        moves = [referee.log.move(index) for index in range(referee.log.length)]
        return cls(games, moves, entries, referee.log.serial, (asked, referee.state()))

    def check_between(self, acknowledged: "Standing", after: "Standing") -> None:
        """`after` is how things would stand had the line in flight finished. One line can make several saves."""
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

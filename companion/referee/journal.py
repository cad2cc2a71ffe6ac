"""The moves of the open game, as Undo sees them."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec import Raw, json

from companion.errors import Refused
from companion.games.play import Play
from companion.games.rules import Fact
from companion.referee.position import Drafts, Position
from companion.referee.serials import Serials
from companion.store import GameLog
from companion.store.records import Move, MoveKind


def move_of(
    play: Play,
    kind: MoveKind,
    *,
    facts: list[Fact],
    news: list[Fact],
    turn: int = 0,
    label: str = "",
    given: object = None,
    drafts: Drafts | None = None,
) -> Move:
    asking = play.prompt.id if play.prompt else ""
    position = Position(Raw(json.encode(play.state)), asking, play.given, news, drafts)
    encoded = {"given": json.encode(given), "facts": json.encode(facts), "position": json.encode(position)}
    return Move(kind=kind, turn=turn, label=label, **encoded)


class Journal:
    """Only the first `length` moves count. Any after them stay in the log until the next `add` or `cut`."""

    def __init__(self, log: GameLog) -> None:
        self.log = log
        self.length = log.length
        self.serials = Serials(log.serial)

    def position(self, index: int) -> Position:
        return json.decode(self.log.move(index).position, type=Position)

    def add(self, move: Move) -> None:
        self.log.write(serial=self.serials.highest, keep=self.length, add=move)
        self.length += 1

    def cut(self) -> None:
        self.log.write(serial=self.serials.highest, keep=self.length)

    def save_serials(self) -> None:
        self.log.write(serial=self.serials.highest)

    def history(self) -> Iterator[Fact]:
        """What the table was told, newest first."""
        for _, move in self._backwards():
            yield from (fact for fact in reversed(json.decode(move.facts, type=list[Fact])) if fact.text)

    def undoable(self) -> Iterator[tuple[int, Move]]:
        return ((index, move) for index, move in self._backwards() if move.kind in ("answer", "action"))

    def last_undoable(self) -> tuple[int, Move]:
        for found in self.undoable():
            return found
        raise Refused("Nothing to undo")

    def start_of_last_turn(self) -> int:
        """The first answer or action of the turn in which the last one was made."""
        index, last = self.last_undoable()
        for earlier, move in self.undoable():
            if move.turn != last.turn:
                break
            index = earlier
        return index

    def ends_with_an_action(self) -> bool:
        return next(move.kind for _, move in self._backwards() if move.kind != "notice") == "action"

    def has_secrets_in(self, turn: int) -> bool:
        return any(move.kind == "secret" for _, move in takewhile(lambda each: each[1].turn == turn, self._backwards()))

    def _backwards(self) -> Iterator[tuple[int, Move]]:
        return ((index, move) for index, move in self.log.backwards() if index < self.length)

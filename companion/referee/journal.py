"""The open game's moves in the store, and the numbers given to its prompts."""

from collections.abc import Iterator, Sequence

from msgspec import Raw, json
from msgspec.structs import replace

from companion.games.play import Play
from companion.games.rules import Fact
from companion.games.saving import decode_facts, encode, encode_facts, names_in, with_latest_names
from companion.people.names import Name
from companion.presents.present_list import Changes
from companion.referee.position import Drafts, Position
from companion.referee.serials import Serials
from companion.store import GameLog
from companion.store.records import Move, MoveKind


def position_of(
    play: Play, news: list[Fact], serial: int, question_serial: int, drafts: Drafts | None = None
) -> Position:
    asking, state, version = play.prompt.id if play.prompt else "", Raw(encode(play.state)), play.game.state_version
    people = {str(name): name.id for name in names_in(play.state)}
    return Position(
        state, asking, play.given, Raw(encode_facts(news)), drafts, version, serial, question_serial, people=people
    )


def move_of(
    kind: MoveKind, turn: int, given: object, facts: Sequence[Fact], position: Position, changes: Changes | None = None
) -> Move:
    """Only format 1 saved a label. Undo now words its own from `given` and `facts`."""
    encoded = {"given": encode(given), "facts": encode_facts(facts), "position": encode(position)}
    return Move(kind=kind, turn=turn, label="", changes=encode(changes) if changes else b"", **encoded)


class Journal:
    """Reads and writes one game's moves.

    Only the first `length` moves count. Any after them stay in the log until the next `add` or `cut`.
    """

    def __init__(self, log: GameLog) -> None:
        self.log = log
        self.length = log.length
        self.names: Sequence[Name] = ()  # the players as they are now called, for reading facts
        self.serials = Serials(log.serial)

    def save_serials(self) -> None:
        self.log.write(serial=self.serials.highest)

    def position(self, index: int) -> Position:
        return json.decode(self.log.move(index).position, type=Position)

    def facts_of(self, move: Move) -> list[Fact]:
        return decode_facts(move.facts, self.names)

    def changes_after(self, index: int) -> Iterator[Changes]:
        """What the log's later moves did to people and presents, newest first."""
        moves = map(self.log.move, range(self.log.length - 1, index, -1))
        return (json.decode(move.changes, type=Changes) for move in moves if move.changes)

    def add(self, move: Move) -> None:
        self.log.write(serial=self.serials.highest, keep=self.length, add=move)
        self.length += 1

    def cut(self) -> None:
        """Drop the moves that no longer count. The last that does is now asked under the latest serial."""
        last, serial = self.length - 1, self.serials.prompt
        position = replace(self.position(last), serial=serial, question_serial=serial)
        move = replace(self.log.move(last), position=encode(position))
        self.log.write(serial=self.serials.highest, keep=last, add=move)

    def backwards(self) -> Iterator[tuple[int, Move]]:
        return ((index, move) for index, move in self.log.backwards() if index < self.length)

    def history(self) -> Iterator[Fact]:
        """Every fact, newest first."""
        facts = (fact for _, move in self.backwards() for fact in reversed(self.facts_of(move)))
        return facts if self.log.record.key else with_latest_names(facts, self.names)

    def undoable(self) -> Iterator[tuple[int, Move]]:
        return ((index, move) for index, move in self.backwards() if move.kind in ("answer", "action"))

    def moves_from(self, first: int) -> list[Move]:
        return [self.log.move(index) for index in range(first, self.length)]

    def ends_with_an_action(self) -> bool:
        return next(move.kind for _, move in self.backwards() if move.kind != "notice") == "action"

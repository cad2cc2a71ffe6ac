"""The rows of a saved game. The store looks inside none of the encoded fields."""

from typing import Literal

from msgspec import Struct

# Undo takes back an answer or action, with the notices after it. Secret moves are taken back by their owner.
# Only format 2 wrote notes, which Undo passes over.
MoveKind = Literal["start", "answer", "action", "notice", "secret", "note"]


class GameRecord(Struct, frozen=True, kw_only=True):
    """What is fixed when a game starts."""

    game: str
    seed: int
    started: str  # ISO date and time by the box's clock, which may be wrong: for show, never for order
    party: bytes  # JSON
    cards: bytes  # JSON
    key: str = ""  # what its presents are filed under, since its id can change; empty before format 3


class Move(Struct, frozen=True, kw_only=True):
    """One input, what came of it, and the whole position afterwards."""

    kind: MoveKind
    turn: int  # the turn in which it was made
    label: str  # what Undo says that it took back
    given: bytes  # JSON: the answer or action
    facts: bytes  # JSON
    position: bytes  # JSON
    changes: bytes = b""  # JSON: what it did to people and presents

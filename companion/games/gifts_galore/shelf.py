"""What Gifts Galore keeps between games: the taught board, saved groups and the family's habits."""

from msgspec import Struct
from msgspec.structs import replace

from companion.games.game import Shelf
from companion.games.gifts_galore.board import BUILT_IN_BOARD, Board
from companion.games.gifts_galore.party import GiftsParty
from companion.games.people import find_name, tidy_name

BOARD, GROUPS, HABITS = "board", "groups", "gifts-galore.habits"


class Habits(Struct, frozen=True):
    """Answers that set-up asks for only once."""

    real_tiles: bool | None = None
    declined_teaching: bool = False
    last_party: GiftsParty | None = None


def taught_board(shelf: Shelf) -> Board | None:
    board = shelf.recall(BOARD, Board)
    return None if board == BUILT_IN_BOARD else board


def save_board(shelf: Shelf, board: Board) -> None:
    """Saving the built-in board forgets the taught one."""
    shelf.remember(BOARD, board)


def groups(shelf: Shelf) -> dict[str, GiftsParty]:
    """By name, the latest saved first."""
    return dict(shelf.recall(GROUPS, list[tuple[str, GiftsParty]]) or [])


def save_group(shelf: Shelf, name: str, party: GiftsParty) -> None:
    """The board and the first player belong to the day, not to the group."""
    name = tidy_name(name)
    shelf.remember(GROUPS, [(name, replace(party, board=None, first=None)), *_groups_but(shelf, name)])


def delete_group(shelf: Shelf, name: str) -> None:
    shelf.remember(GROUPS, _groups_but(shelf, name))


def _groups_but(shelf: Shelf, name: str) -> list[tuple[str, GiftsParty]]:
    return [(other, party) for other, party in groups(shelf).items() if not find_name(name, [other])]


def habits(shelf: Shelf) -> Habits:
    return shelf.recall(HABITS, Habits) or Habits()


def save_habits(shelf: Shelf, changed: Habits) -> None:
    shelf.remember(HABITS, changed)

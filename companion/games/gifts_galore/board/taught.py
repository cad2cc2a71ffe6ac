"""The board that the family has taught the box."""

from companion.games.game import Shelf
from companion.games.gifts_galore.board.spaces import BUILT_IN_BOARD, Board

BOARD = "board"
UNTAUGHT = "board.untaught"  # the game's board whose correction became the taught one, for undoing that


def taught_board(shelf: Shelf) -> Board | None:
    board = shelf.recall(BOARD, Board)
    return None if board == BUILT_IN_BOARD else board


def save_board(shelf: Shelf, board: Board) -> None:
    """Saving the built-in board forgets the taught one."""
    shelf.remember(UNTAUGHT, None)
    shelf.remember(BOARD, board)


def keep_correction(shelf: Shelf, before: Board, after: Board) -> None:
    """A correction to a game's board, or its undo, reaches the taught board only if that is the same one."""
    taught = taught_board(shelf)
    if taught is None:
        shelf.remember(UNTAUGHT, before)
        shelf.remember(BOARD, after)
    elif taught == before and after == shelf.recall(UNTAUGHT, Board):
        shelf.remember(BOARD, None)
    elif taught == before:
        shelf.remember(BOARD, after)

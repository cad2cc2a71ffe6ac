"""Entering the family's board with one button, and pointing at a place on it."""

from collections.abc import Sequence

from companion.games.game import Shelf
from companion.games.gifts_galore.board import (
    BOTTOM_PURPLE,
    DECK_NAMES,
    LONGEST_PATH,
    LONGEST_RING,
    ORNAMENTS,
    PRINTED_PURPLES,
    PRINTED_REDS,
    SYMBOLS,
    Board,
    Place,
    path_problem,
    ring_problem,
)
from companion.games.gifts_galore.shelf import save_board, taught_board
from companion.games.prompts import Ask, Option, choose, named, notice
from companion.phrases import counted

NEARBY = (0, 1, -1, 2, -2, 3, -3)
STRETCH = 7  # places in one list
RUB_OUT = Option("rub-out", "Rub one out")


def teach_board(shelf: Shelf) -> Ask[Board | None]:
    """Returns the board once it is saved, or None if the owner gives up."""
    board = taught_board(shelf) or (yield from _enter_board())
    while True:
        size = f"{counted(len(board.ring), 'ornament')}, {counted(len(board.path), 'path step')}"
        options = [
            Option("save", "Save it"),
            Option("review", "Read it back"),
            Option("change", "Change one space"),
            Option("insert", "Add a missed space"),
            Option("remove", "Remove a space"),
            Option("again", "Start again"),
            Option("cancel", "Don't save"),
        ]
        match (yield from choose("board.review", "Your board", options, size)):
            case "save":
                save_board(shelf, board)
                return board
            case "cancel":
                return None
            case "review":
                yield from notice("board.read", "Your board", _read_back(board))
            case "again":
                board = yield from _enter_board()
            case edit:
                board = yield from _edit(board, edit)
                yield from _remark_on(board)


def _enter_board() -> Ask[Board]:
    yield from notice("board.start", "The ring", "Go clockwise from the purple above the trunk", press="start")
    ring, path = ["purple"], list[str]()
    on_ring = True
    while True:
        spaces = ring if on_ring else path
        picked = yield from (_ask_ornament(ring) if on_ring else _ask_symbol(path))
        if picked == RUB_OUT.value:
            if spaces:
                spaces.pop()
            else:
                on_ring = True
        elif picked != "done":
            spaces.append(named(picked))
        elif on_ring:
            on_ring = False
        else:
            board = Board(ring, path)
            yield from _remark_on(board)
            return board


def _remark_on(board: Board) -> Ask[None]:
    if remark := board.remark():
        yield from notice("board.remark", "Is that so?", remark)


def _ask_ornament(ring: list[str]) -> Ask[str]:
    """Card colours come first, the one longest unseen at the top: boards tend to take them in turn."""
    last_seen = {colour: at for at, colour in enumerate(ring)}
    colours = sorted(ORNAMENTS, key=lambda colour: (colour not in DECK_NAMES, last_seen.get(colour, -1)))
    if ring[-1] in DECK_NAMES:  # neighbours are seldom alike
        colours.append(colours.pop(colours.index(ring[-1])))
    options = [_space_option(colour, ORNAMENTS) for colour in colours] if len(ring) < LONGEST_RING else []
    if not ring_problem(ring):
        looks_whole = ring.count("red") >= PRINTED_REDS and ring.count("purple") >= PRINTED_PURPLES
        options.insert(3 if looks_whole else len(options), Option("done", "Back at the start"))
    text = f"After {ORNAMENTS[ring[-1]]} comes..."
    return choose("board.ornament", f"Ornament {len(ring) + 1}", options + [RUB_OUT] * (len(ring) > 1), text)


def _ask_symbol(path: list[str]) -> Ask[str]:
    """Symbols not yet seen come first. The top purple is the last step before the star."""
    symbols = sorted(SYMBOLS, key=path.count)
    options = [_space_option(symbol, SYMBOLS) for symbol in symbols] if len(path) < LONGEST_PATH else []
    if path:
        options.insert(0 if path[-1] == "purple" else len(options), Option("done", "The star"))
    text = f"After {SYMBOLS[path[-1]]} comes..." if path else "Now climb from the bottom purple"
    return choose("board.symbol", f"Path step {len(path) + 1}", [*options, RUB_OUT], text)


def _space_option(space: str, names: dict[str, str]) -> Option:
    label = names[space].removeprefix("the ")
    return Option(f"space:{space}", label[0].upper() + label[1:], tags=(f"deck:{space}",) * (space in DECK_NAMES))


def _read_back(board: Board) -> str:
    ring = ", ".join(f"{number} {colour}" for number, colour in enumerate(board.ring, 1))
    return f"Ring: {ring}.\nPath: {', '.join(board.path).replace('-', ' ')}, star."


def _edit(board: Board, edit: str) -> Ask[Board]:
    places = [place for place in board.places()[1:-1] if edit == "insert" or place != BOTTOM_PURPLE]
    place = yield from _ask_anywhere("Before which?" if edit == "insert" else "Which space?", board, places)
    ring, path = list(board.ring), list(board.path)
    spaces, at = (ring, place.index or len(ring)) if place.area == "ring" else (path, place.index - 1)
    if edit != "insert":
        del spaces[at]
    if edit != "remove":
        spaces.insert(at, (yield from ask_space(board, place)))
    if problem := ring_problem(ring) or path_problem(path):
        yield from notice("board.problem", "Not changed", f"{problem.capitalize()}.")
        return board
    return Board(ring, path)


def ask_space(board: Board, place: Place) -> Ask[str]:
    names = ORNAMENTS if place.area == "ring" else SYMBOLS
    spaces = sorted(names, key=lambda space: space == board.space(place))
    return named((yield from choose("space", "What is it?", [_space_option(space, names) for space in spaces])))


def ask_place(title: str, board: Board, places: Sequence[Place], near: Place) -> Ask[Place]:
    """Slips are small, so the places round `near` come first."""
    fellows = [place for place in places if place.area == near.area] if near.area == "ring" else places
    at = fellows.index(near)
    nearby: dict[Place, str] = {}
    for offset in NEARBY:
        if near.area == "ring" or 0 <= at + offset < len(fellows):
            place = fellows[(at + offset) % len(fellows)]
            if place.area != "ring" or near.area in ("ring", "trunk"):
                way = f"{abs(offset)} {'further on' if offset > 0 else 'further back'}"
                nearby.setdefault(place, way if offset else "Where the box has the pawn")
    options = [_place_option(board, place, detail) for place, detail in nearby.items()]
    picked = yield from choose("place", title, [*options, Option("elsewhere", "Somewhere else")])
    return board.place_named(picked) or (yield from _ask_anywhere(title, board, places))


def _ask_anywhere(title: str, board: Board, places: Sequence[Place]) -> Ask[Place]:
    stretches: dict[str, list[Place]] = {}
    for place in places:
        first = place.index // STRETCH * STRETCH + 1
        last = min(first + STRETCH - 1, len(board.ring))
        ornaments = f"Ornament {first}" if first == last else f"Ornaments {first} to {last}"
        label = {"ring": ornaments, "trunk": "The trunk"}.get(place.area, "Up the path")
        stretches.setdefault(label, []).append(place)
    options = [Option(f"stretch:{label}", label) for label in stretches]
    stretch = stretches[named((yield from choose("place.stretch", title, options, "The bottom purple is ornament 1")))]
    picked = yield from choose("place.within", title, [_place_option(board, place) for place in stretch])
    return next(place for place in stretch if str(place) == picked)


def _place_option(board: Board, place: Place, detail: str = "") -> Option:
    counts = {"ring": f"Ornament {place.index + 1}", "path": f"Path step {place.index}"}
    label = board.describe(place).removeprefix("the ")
    return Option(str(place), label[0].upper() + label[1:], detail or counts.get(place.area, ""))

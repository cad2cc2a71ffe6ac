"""Scores in the few letters that the panel has room for."""

from collections.abc import Mapping, Sequence

from companion.games.gifttrap.pieces import GREAT, TRAPPED, verdict_name
from companion.games.gifttrap.state import TrapState, Turned
from companion.phrases import listed

LONGEST_HEADLINE, TITLE_LINE = 12, 17
LINE, LINES = 24, 4  # letters of small type, and the lines of it that fit under a title
LEGEND = "Give/Get:"
MOVES = ("{0} Give {2}, {1} Get {3}", "{0} on {2}, {1} on {3}", "{0} Give {2}\n{1} Get {3}")


def headline(token: Turned) -> str:
    """The verdict and its moves: one figure, or Give's and then Get's when a card doubled only one."""
    name = verdict_name(token.verdict)
    if token.verdict == TRAPPED:
        return f"{name}!"
    if token.give_points == token.get_points:
        return f"{name}{'!' if token.verdict == GREAT else ''} {token.give_points:+}"
    both = f"{name} {token.give_points:+}/{token.get_points:+}"
    return both if len(both) <= LONGEST_HEADLINE else f"{name} x2"


def moves(state: TrapState, token: Turned) -> str:
    """Where both markers now stand: on one line if possible, and without colours, to leave the verdict big type."""
    if token.verdict == TRAPPED:
        return "No marker moves"
    longest = sorted(state.names, key=len)[-2:]  # so that the wording stays the same from gift to gift
    for form in MOVES:
        if len(form.format(*longest, state.track, 0)) <= LINE:
            break
    return form.format(token.giver, token.receiver, token.give, token.get)


def whose_gift(state: TrapState, giver: str, receiver: str) -> tuple[str, str]:
    """A prompt's title and text. After a player's first gift it has one line, under the result of the one before."""
    if len(state.givers_left(receiver)) == len(state.players) - 1:
        return state.with_bag(giver), f"gave {state.with_bag(receiver)}..."
    both = f"{state.with_bag(giver)} to {receiver}"
    return both if len(both) <= TITLE_LINE else f"{state.with_bag(giver)}?", ""


def gives_text(state: TrapState, given: Mapping[str, int]) -> str:
    if len(given) <= LINES:
        return "\n".join(f"{state.with_bag(receiver)}: gift {gift}" for receiver, gift in given.items())
    return "\n".join(_packed([f"{receiver}: {gift}" for receiver, gift in given.items()]))


def standings_text(state: TrapState, ranked: bool = False) -> str:
    """Everyone's markers, on one page if at all possible: the colours give way first, and then the legend."""
    players = sorted(state.players, key=lambda player: player.rank, reverse=True) if ranked else state.players
    plain = [f"{player.name} {player.give}/{player.get}" for player in players]
    coloured = [f"{state.with_bag(player.name)} {player.give}/{player.get}" for player in players]
    whole = [LEGEND, *coloured]
    forms = (whole, _packed(whole), [LEGEND, *_packed(plain)], _packed([LEGEND, *plain]), _packed(plain))
    return "\n".join(next((lines for lines in forms if len(lines) <= LINES), whole))


def _packed(cells: Sequence[str]) -> list[str]:
    lines = [cells[0]]
    for cell in cells[1:]:
        longer = f"{lines[-1]}{' ' if lines[-1] == LEGEND else ', '}{cell}"
        lines[-1:] = [longer] if len(longer) <= LINE else [lines[-1], cell]
    return lines


def winners_title(state: TrapState) -> str:
    if len(state.winners) == 1:
        return f"{state.winners[0]} wins!"
    named = f"{listed(state.winners)} win!"
    return named if len(named) <= TITLE_LINE else f"The top {len(state.winners)} win!"

"""Scores in the few letters that the panel has room for."""

from collections.abc import Sequence

from companion.games.gifttrap.pieces import GREAT, TRAPPED, verdict_name
from companion.games.gifttrap.state import TrapState, Turned

LONGEST_HEADLINE = 12
LINE, LINES = 24, 4  # letters of small type, and the lines of it that fit under a title
LEGEND = "Give/Get:"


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
    """Where both markers now stand. Colours give way to long names, since a third line would cost a press."""
    if token.verdict == TRAPPED:
        return "No marker moves."
    for name in (state.with_bag, str):
        lines = f"{name(token.giver)} Give {token.give}.", f"{name(token.receiver)} Get {token.get}."
        if max(map(len, lines)) <= LINE:
            break
    return "\n".join(lines)


def whose_gift(state: TrapState, giver: str, receiver: str) -> tuple[str, str]:
    """A prompt's title and text. After a player's first gift it has one line, under the result of the one before."""
    if len(state.givers_left(receiver)) == len(state.players) - 1:
        return f"{giver}'s gift", f"{state.with_bag(giver)} to {state.with_bag(receiver)}"
    both = f"{state.with_bag(giver)} to {receiver}"
    return both if len(both) < LINE else state.with_bag(giver), ""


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
    return f"{state.winners[0]} wins!" if len(state.winners) == 1 else f"{len(state.winners)} winners!"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))

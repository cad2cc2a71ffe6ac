"""Scores in the few letters that the panel has room for."""

from collections.abc import Sequence

from companion.games.gifttrap.pieces import GREAT, TRAPPED, verdict_name
from companion.games.gifttrap.state import TrapState, Turned

LONGEST_HEADLINE = 12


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
    if token.verdict == TRAPPED:
        return "No marker moves"
    return f"{state.with_bag(token.giver)} Give {token.give}\n{state.with_bag(token.receiver)} Get {token.get}"


def standings_text(state: TrapState, ranked: bool = False) -> str:
    players = sorted(state.players, key=lambda player: player.rank, reverse=True) if ranked else state.players
    return "\n".join(f"{state.with_bag(player.name)} {player.give}/{player.get}" for player in players)


def winners_title(state: TrapState) -> str:
    return f"{state.winners[0]} wins!" if len(state.winners) == 1 else f"{len(state.winners)} winners!"


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), names[-1]]))

"""The state as others are shown it."""

from typing import TYPE_CHECKING, Any

import msgspec

from companion.games.gifts_galore.board import BUILT_IN_BOARD
from companion.games.gifts_galore.state import GiftsState, Player
from companion.phrases import counted, listed

if TYPE_CHECKING:
    from companion.games.gifts_galore.standard import Standard


def summary(state: GiftsState) -> dict[str, Any]:
    players = [_player_summary(state, player) for player in state.players]
    return {"variant": state.variant, "turn": state.turn, "tiles_left": len(state.pool), "players": players}


def _player_summary(state: GiftsState, player: Player) -> dict[str, Any]:
    primary = {"primary": msgspec.to_builtins(player.primary)} if player.primary else {}
    return {
        "name": player.name,
        "status": player.status,
        "position": str(player.place),
        "laps": player.laps,
        "presents_left": player.presents,
        "gifts": list(player.gifts),
        "wrapped": state.wrapped_gifts(player),
        "tiles": len(player.tiles),
        **primary,
    }


def picture(rules: "Standard") -> dict[str, Any]:
    state = rules.state
    return {
        "variant_title": rules.title,
        "board": {**msgspec.to_builtins(state.board), "built_in": state.board == BUILT_IN_BOARD},
        "pawns": [
            {
                "name": player.name,
                "pawn": player.guest.pawn,
                "position": str(player.place),
                "where": state.board.describe(player.place),
                "little_one": player.guest.little_one,
                "status": player.status,
            }
            for player in state.players
        ],
        "gifts": [_gift_picture(state, gift) for gift in state.gifts],
        "pool": list(state.pool),
        "die": state.die,
        "last_mover": state.last_mover,
        "turns_played": state.turns_played,
        "on_star": list(state.on_star),
        "laps_needed": rules.laps_needed,
        "has_presents": rules.has_presents,
        "tiles_score": rules.tiles_score,
        "in_finale": state.in_finale,
        "house_rules": msgspec.to_builtins(state.house_rules),
    }


def _gift_picture(state: GiftsState, gift: int) -> dict[str, Any]:
    holder = state.holder(gift)
    return {"number": gift, "holder": holder and holder.name, "open": bool(holder) and gift not in state.wrapped}


def holds(rules: "Standard", player: Player) -> str:
    parts = [] if player.playing else [player.status.replace("-", " ")]
    if rules.has_presents:
        parts.append(f"{counted(player.presents, 'present')} left")
    if player.primary:
        parts.append("present open" if player.primary.open else "present wrapped")
    if player.gifts:
        parts.append(f"{'gift' if len(player.gifts) == 1 else 'gifts'} {listed(player.gifts)}")
    if wrapped := rules.state.wrapped_gifts(player):
        parts.append(f"{listed(wrapped)} still wrapped")
    if rules.tiles_score:
        parts.append(counted(len(player.tiles), "tile"))
    return "; ".join([*parts, f"on {rules.state.board.describe(player.place)}"])

"""Moving pawns."""

from companion.games.gifts_galore.board.spaces import BOTTOM_PURPLE, STAR, Place
from companion.games.gifts_galore.news import Way
from companion.games.gifts_galore.state import GiftsState, Player


def forward(state: GiftsState, player: Player, pips: int, laps_needed: int) -> Way:
    start, arrival = player.place, _arrival(state, player, pips, laps_needed)
    if arrival is None:
        return "stay"
    put(state, player, *arrival)
    if start.area == "path" and player.place != STAR and player.place.index != start.index + pips:
        return "bounce"
    return "on" if player.place.area == "ring" else "up"


def _arrival(state: GiftsState, player: Player, pips: int, laps_needed: int) -> tuple[Place, int] | None:
    """The new place and count of laps, or None if the move is lost for passing the star."""
    place, laps, ring = player.place, player.laps, len(state.board.ring)

    def climbs() -> bool:
        return laps >= laps_needed and not player.presents  # GG-18, GG-19

    if place.area == "trunk":
        return Place("ring", pips - 1), laps  # GG-3
    step = place.index + pips
    if place.area == "ring" and not (place.index == 0 and climbs()):
        if step < ring:
            return Place("ring", step), laps
        step, laps = step - ring, laps + 1
        if not climbs():
            return Place("ring", step), laps

    star = len(state.board.path) + 1
    if step > star and state.house_rules.star == "exact":
        return None
    if step > star and state.house_rules.star == "bounce":
        step = 2 * star - step
    return (STAR if step >= star else _on_path(step)), laps  # GG-27


def back(player: Player, pips: int) -> Way:
    """No further than the bottom purple (GG-11, GG-26)."""
    area, index = player.place.area, player.place.index
    if area in ("ring", "path"):
        player.place = Place(area, index - pips) if index > pips else BOTTOM_PURPLE
    return "all-back" if index < pips else "back"


def put(state: GiftsState, player: Player, place: Place, laps: int) -> None:
    """Set a pawn down, noting where it left the ring."""
    if player.place.area in ("trunk", "ring") and place.area in ("path", "star"):
        player.left_ring_at = player.laps * len(state.board.ring) + player.place.index
    player.place, player.laps = place, laps


def laps_if_moved_to(state: GiftsState, player: Player, place: Place, laps_needed: int) -> int:
    """For a correction. A pawn that comes back from the path is put as near as can be to where it left the ring."""
    if place.area in ("path", "star"):
        return max(player.laps, laps_needed)
    if place.area == "trunk":
        return 0
    if player.place.area in ("trunk", "ring"):
        return player.laps
    ring = len(state.board.ring)
    left_at = player.laps * ring if player.left_ring_at is None else player.left_ring_at
    return min(range(player.laps + 1), key=lambda laps: abs(laps * ring + place.index - left_at))


def progress(player: Player) -> tuple[int, int, int]:
    """For comparing pawns that are short of the star: path, then laps, then ring (GG-32)."""
    area, index = player.place.area, player.place.index
    return (index if area == "path" else 0), player.laps, (index if area == "ring" else -1)


def _on_path(step: int) -> Place:
    return Place("path", step) if step > 0 else BOTTOM_PURPLE

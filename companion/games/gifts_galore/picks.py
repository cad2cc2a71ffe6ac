"""Picking people and gifts in as few presses as can be."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from companion.games.gifts_galore.state import Player
from companion.games.prompts import NOBODY, Ask, Option, choose, named
from companion.phrases import counted

DECLINE = Option(NOBODY, "No, thanks", tags=("answer:no",))


@cache
def tile_option(number: int) -> Option:
    return Option(f"tile:{number}", f"Tile {number}")


def tile_tags(numbers: Sequence[int]) -> tuple[str, ...]:
    return tuple([tile_option(number).value for number in numbers])


def tiles_held(player: Player) -> str:
    return counted(len(player.tiles), "tile")


def pick_player(
    id: str,
    title: str,
    text: str,
    players: Sequence[Player],
    nobody: Option | None = None,
    note: Callable[[Player], str] | None = None,
    **more: Any,
) -> Ask[Player | None]:
    options = [Option(f"player:{each.name}", f"{each.name}: {note(each)}" if note else each.name) for each in players]
    picked = yield from choose(id, title, [*options, nobody] if nobody else options, text, **more)
    return _player_picked(picked, players)


def pick_gift(id: str, title: str, text: str, gifts: Sequence[int], **more: Any) -> Ask[int]:
    options = [Option(f"gift:{gift}", f"Gift {gift}", tags=tile_tags([gift])) for gift in gifts]
    return int(named((yield from choose(id, title, options, text, **more))))


def pick_anothers_gift(
    id: str, title: str, text: str, picker: Player, holders: Sequence[Player], may_decline: bool = True
) -> Ask[tuple[Player, int] | None]:
    """A holder and one of their gifts, or None if the picker declines."""
    decline = [DECLINE] if may_decline else []
    if _one_list_is_quicker(holders):
        held = {f"gift:{gift}": (holder, gift) for holder in holders for gift in holder.gifts}
        options = [_held_gift_option(holder, gift) for holder, gift in held.values()]
        return held.get((yield from choose(id, title, options + decline, text, player=picker.name)))

    options = [
        Option(f"player:{each.name}", f"{each.name}: {counted(len(each.gifts), 'gift')}", tags=tile_tags(each.gifts))
        for each in holders
    ]
    picked = yield from choose(f"{id}.who", title, options + decline, text, player=picker.name)
    holder = _player_picked(picked, holders)
    if holder is None:
        return None
    which = f"Which of {holder.name}'s gifts?"
    gift = yield from pick_gift(f"{id}.gift", title, which, holder.gifts, player=picker.name, about=holder.name)
    return holder, gift


def _player_picked(value: str, players: Sequence[Player]) -> Player | None:
    return next((player for player in players if value == f"player:{player.name}"), None)


def _held_gift_option(holder: Player, gift: int) -> Option:
    only_gift = (f"player:{holder.name}",) if len(holder.gifts) == 1 else ()
    return Option(f"gift:{gift}", f"{holder.name}'s gift {gift}", tags=(f"tile:{gift}", *only_gift))


def _one_list_is_quicker(holders: Sequence[Player]) -> bool:
    """Reaching and picking one of n options takes (n + 1) / 2 gestures on average; a lone option takes none."""
    counts = [len(holder.gifts) for holder in holders]
    which_gift = sum(count + 1 for count in counts if count > 1) / len(counts)
    return sum(counts) <= len(counts) + which_gift

"""The lists that people pick from: players and gifts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from companion.games.gifttrap.pieces import GET_TOKENS, GRID_PLACES, verdict_name
from companion.games.gifttrap.state import TrapState
from companion.games.gifttrap.tags import give_token
from companion.games.prompts import Ask, Option, choose, named
from companion.games.rules import Rules

LONGEST_DETAIL = 42
WISH_WORDS = dict(zip(GET_TOKENS, ("1st choice", "2nd choice", "3rd choice", "Last choice"), strict=True))


def seat_options(state: TrapState, names: Iterable[str]) -> list[Option]:
    """Any GIVE token stands for the player whose bag it came from."""
    return [
        Option(f"player:{name}", state.with_bag(name), tags=tuple(give_token(bag, place) for place in GRID_PLACES))
        for name in names
        for bag in [state.player(name).bag]
    ]


def ask_seat(state: TrapState, id: str, title: str, names: Sequence[str], text: str, likely: str = "") -> Ask[str]:
    start = names.index(likely) if likely in names else 0
    return named((yield from choose(id, title, seat_options(state, names), text, start=start)))


def gift_text(rules: Rules[TrapState], place: int) -> str:
    """Empty when the cards are the printed ones."""
    grid = rules.state.round.grid
    return rules.cards[grid[place - 1]].text if grid else ""


def gift_detail(rules: Rules[TrapState], place: int) -> str:
    text = gift_text(rules, place)
    return text if len(text) <= LONGEST_DETAIL else text[: LONGEST_DETAIL - 3].rstrip() + "..."


def gift_list(rules: Rules[TrapState]) -> str:
    return "\n".join(f"{place}. {rules.cards[card].text}" for place, card in enumerate(rules.state.round.grid, 1))


def gift_option(rules: Rules[TrapState], place: int, verb: str = "Gift", bag: str = "") -> Option:
    label = f"{verb} {place}" + (" (trapped)" if rules.state.round.is_trapped(place) else "")
    # In reveal entry people copy a number from a token, and the last verdict needs the room.
    detail = "" if rules.state.entry == "reveal" and rules.state.round.phase == "reveal" else gift_detail(rules, place)
    return Option(f"gift:{place}", label, detail, (f"tile:{place}", *([give_token(bag, place)] if bag else [])))


def not_dealt(state: TrapState, place: int | str) -> str:
    return f"No gift {str(place)[:6]} was dealt. They are 1 to {state.places[-1]}"


def ask_gift(
    rules: Rules[TrapState], id: str, title: str, text: str, taken: Mapping[int, str], bag: str = "", **more: Any
) -> Ask[int]:
    """A dealt gift. `taken` has the reason for each one that can't be picked; `bag`'s tokens pick by their number."""

    def why_not(value: str) -> str | None:
        kind, _, number = value.partition(":")
        if kind == "give" and number.startswith(f"{bag}:"):
            kind, number = "gift", named(number)
        if kind not in ("gift", "tile"):
            return None
        reasons = {str(place): reason for place, reason in taken.items()}
        return reasons.get(number) or not_dealt(rules.state, number)

    options = [gift_option(rules, place, bag=bag) for place in rules.state.places if place not in taken]
    return int(named((yield from choose(id, title, options, text, why_not=why_not, likely_tag="tile", **more))))


def ask_wish(rules: Rules[TrapState], name: str, token: str, marked: Mapping[str, int], bag: str = "") -> Ask[int]:
    """GT-6: the gift under one GET token."""
    taken = {gift: f"Gift {gift} is already {name}'s {verdict_name(other)}" for other, gift in marked.items()}
    text = f"{WISH_WORDS[token]} ({rules.state.player(name).bag})"
    return ask_gift(rules, f"get.{token}", f"{name}'s {verdict_name(token)}", text, taken, bag, player=name)


def numbers_used(giver: str, given: Mapping[str, int]) -> dict[int, str]:
    """GT-5: why each number that has gone to someone can't be given again."""
    return {gift: f"{giver}'s token {gift} already went to {receiver}" for receiver, gift in given.items()}

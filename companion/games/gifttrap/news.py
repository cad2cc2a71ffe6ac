"""The words for each fact that the table is told."""

from collections.abc import Mapping
from typing import Any

from companion.games.cards import card_words
from companion.games.gifttrap.pieces import GET_MORE, GIVE_MORE, TRAP, TRAPPED, VERDICT_NAMES
from companion.games.gifttrap.wording import headline, with_bag
from companion.games.news import describe_shared
from companion.games.rules import Fact
from companion.messages import Text, _, joined, with_short

HEADLINES = ("verdict", "trap-laid", "headline")  # format 1 saved the last


def describe(fact: Fact) -> Text:
    """Empty for a fact that only the recap uses."""
    if fact.text:  # saved by format 1
        return fact.text
    data = fact.data
    match fact.kind:
        case "verdict":
            return _unless_last(headline(data["verdict"], data["give_points"], data["get_points"]), data)
        case "gift" if "is_last" in data:
            return _unless_last(_markers(data), data)
        case "unwrap":
            return card_words(data["gift_text"]) or _("Gift {gift}", gift=data["gift"])
        case "wish" if data.get("entered"):
            return _("{verdict}: gift {gift}", verdict=VERDICT_NAMES[data["token"]], gift=data["gift"])
        case "gifts":
            return numbered_gifts(data["texts"])
        case "trap-laid":
            return _("GiftTRAP!")
    return _about_a_player(fact.kind, data) if "bag" in data else describe_shared(fact)


def numbered_gifts(texts: list[str]) -> Text:
    lines = [_("{number}. {gift}", number=number, gift=card_words(text)) for number, text in enumerate(texts, 1)]
    return joined("\n", lines) if lines else _("The box has dealt no gifts")


def _unless_last(text: Text, data: Mapping[str, Any]) -> Text:
    """On the panel, the standings that follow a player's last gift have its verdict as their title."""
    return with_short(text, "") if data["is_last"] else text


def _markers(data: Mapping[str, Any]) -> Text:
    if data["verdict"] == TRAPPED:
        return _("No marker moves")
    parts = {"name": data["giver"], "other": data["receiver"], "give": data["give"], "get": data["get"]}
    return with_short(
        _("{name}'s Give marker is on {give}. {other}'s Get marker is on {get}.", **parts),
        _("{name}: Give on {give}\n{other}: Get on {get}", **parts),
        _("{name} Give {give}, {other} Get {get}", **parts),
    )


def _about_a_player(kind: str, data: Mapping[str, Any]) -> Text:
    who = with_bag(data["player"], data["bag"])
    if kind in (GIVE_MORE, GET_MORE):
        parts = {"who": who, "whom": with_bag(data["other"], data["other_bag"])}
        if kind == GIVE_MORE:
            return _("{who} plays Give More on the gift to {whom}", **parts).short("{who}: Give More to {whom}")
        return _("{who} plays Get More on the gift from {whom}", **parts).short("{who}: Get More from {whom}")
    if kind == TRAP:
        gift = data["gift"]
        return _("{who} traps gift {gift}", who=who, gift=gift) if gift else _("{who} traps a gift", who=who)
    if kind == "move-marker":
        return _("{who}: Give {give}, Get {get}", who=who, give=data["give"], get=data["get"])
    return _("{who} joins on GO", who=who) if kind == "join" else _("{who} leaves", who=who)

"""The words for each fact that the table is told."""

from collections.abc import Mapping
from typing import Any

from companion.games.gifts_galore.board.spaces import place_name, spot_name
from companion.games.news import describe_shared
from companion.games.rules import Fact
from companion.messages import Text, _, joined, ngettext, with_short
from companion.presents.present import givers_text


def is_opening(fact: Fact) -> bool:
    """Whether everyone will now be watching something being unwrapped."""
    return fact.kind in ("present", "unwrap", "unwrap-all") or (fact.kind == "gift" and not fact.data.get("wrapped"))


def describe(fact: Fact) -> Text:
    """Empty for a fact that only the recap uses."""
    if fact.text:  # saved by format 1
        return fact.text
    data = fact.data
    name = data.get("player")
    match fact.kind:
        case "roll" | "move":
            return _move(data)
        case "first":
            return _("{name} starts", name=name)
        case "tie-roll":
            return _("{name} rolls {die}", name=name, die=fact.die)
        case "present":
            return _opening(data)
        case "gift" if data["wrapped"]:
            return _("{name} takes gift {gift}, wrapped", name=name, gift=data["gift"])
        case "gift":
            return _("{name} opens Mystery Gift {gift}!", name=name, gift=data["gift"])
        case "blank" if data["kept"]:
            return _("{name} keeps tile {tile}: no gift", name=name, tile=data["tile"])
        case "blank":
            return _("Tile {tile} has no gift", tile=data["tile"])
        case "tile":
            return _("{name} takes a tile", name=name)
        case "unwrap":
            return _("{name} unwraps gift {gift}!", name=name, gift=data["gift"])
        case "unwrap-all":
            return _("Unwrap everything!")
        case "keep":
            return _("{name} keeps their present", name=name)
        case "trade":
            return _("{name} pays 2 tiles", name=name)
        case "race" if not name:
            return _("Nobody got it")
        case "steal" | "swap" | "decline":
            return _taking(fact.kind, data)
        case "red":
            return _("Red: two to the right is {name}.", name=name).short("")
        case "most-presents":
            return _("{name} has the most presents left.", name=name).short("")
        case "none-left":
            return _("{name} has no presents left, so is due a Mystery Gift instead.", name=name).short(
                "{name} has no presents"
            )
        case "star-tile":
            return _("{name} is first on the star, and wins a tile.", name=name).short("First on the star!")
        case "no-gifts":
            return _("No Mystery Gifts are left")
        case "nothing":
            return _nothing(data)
    return _correction(fact.kind, data) or describe_shared(fact)


def _move(data: Mapping[str, Any]) -> Text:
    space = with_short(place_name(data), spot_name(data["spot"]))
    parts = {"name": data["player"], "steps": data["steps"], "space": space}
    match data["way"]:
        case "stay":
            return _("{name} can't go past the star, and stays put", **parts).short(
                "{name}: {steps} is too many, stay put"
            )
        case "bounce":
            return _("{name} bounces back to {space}", **parts).short("{name}: bounce back to {space}")
        case "on":
            return _("{name} moves {steps} to {space}", **parts).short("{name}: {steps} on to {space}")
        case "up":
            return _("{name} climbs {steps} to {space}", **parts).short("{name}: {steps} up to {space}")
        case "back":
            return _("{name} goes back {steps} to {space}", **parts).short("{name}: {steps} back to {space}")
    return _("{name} goes back to {space}", **parts).short("{name}: back to {space}")


def _opening(data: Mapping[str, Any]) -> Text:
    names, presents = data["players"], data["presents"]
    if data.get("own") and not presents[0]["givers"]:
        return _("{name} opens their present!", name=names[0])
    if len(names) == 1:
        return opens_one(names[0], presents[0])
    together: Text = _("Everyone opens a present!") if data["everyone"] else _("{names} open a present!", names=names)
    lines = [_whose(name, present) for name, present in zip(names, presents, strict=True)]
    return joined("\n", [together, *lines])


def opens_one(name: str, present: Mapping[str, Any]) -> Text:
    parts = {"name": name, "number": present["number"], "givers": givers_text(present["givers"])}
    by_number = _("{name} opens present {number}!", **parts)
    if not present["givers"]:
        return by_number if present["numbered"] else _("{name} opens a present!", name=name)
    if present["numbered"]:
        full = _("{name} opens present {number}, from {givers}", **parts)
    else:
        full = _("{name} opens a present from {givers}", **parts)
    return with_short(full, full, full, by_number) if len(present["givers"]) > 1 else full


def _whose(name: str, present: Mapping[str, Any]) -> Text:
    parts = {"name": name, "number": present["number"], "givers": givers_text(present["givers"])}
    if not present["givers"]:
        return _("{name}: present {number}", **parts) if present["numbered"] else ""
    return (
        _("{name}: no. {number}, from {givers}", **parts)
        if present["numbered"]
        else _("{name}: from {givers}", **parts)
    )


def _taking(kind: str, data: Mapping[str, Any]) -> Text:
    name = data["player"]
    if kind == "decline":
        return _("{name} won't steal", name=name) if data["what"] == "steal" else _("{name} won't swap", name=name)
    if kind == "steal" and data.get("called"):
        return _("{name} steals {what} from {other}", name=name, other=data["victim"], what=data["called"])
    if kind == "swap" and any(data.get("called", ())):
        gave, got = map(gift_label, (data["gave"], data["got"]), data["called"])
        return _("{name} gives {other} {gave} for {got}", name=name, other=data["partner"], gave=gave, got=got)
    if kind == "steal" and "gift" in data:
        return _("{name} steals {other}'s gift {gift}", name=name, other=data["victim"], gift=data["gift"])
    if kind == "steal":
        return _("{name} steals {other}'s tile", name=name, other=data["victim"])
    if "gave" not in data:
        return _("{name} and {other} swap presents", name=name, other=data["partner"])
    parts = {"name": name, "other": data["partner"], "gave": data["gave"], "got": data["got"]}
    return _("{name} swaps gift {gave} for {other}'s gift {got}", **parts).short(
        "{name} swaps gift {gave} for {other}'s {got}"
    )


NOTHING_HAPPENS = {
    "no-presents": _("No presents left to open"),
    "no-gift-to-steal": _("No gift can be stolen"),
    "no-tile-to-steal": _("No tile can be stolen"),
    "nothing-to-steal": _("Nothing can be stolen"),
    "no-stealing": _("No stealing in this game"),
    "no-swap": _("Nobody has a gift to swap"),
    "no-swapping": _("Nothing to swap in this game"),
    "no-pass": _("No gifts to pass yet"),
    "no-tiles": _("No tiles are left"),
}


def _nothing(data: Mapping[str, Any]) -> Text:
    if data["why"] == "nothing-to-swap":
        return _("{name} has no gift to swap", name=data["player"])
    return NOTHING_HAPPENS.get(data["why"]) or _("Nothing for {name} to do", name=data["player"])


def _correction(kind: str, data: Mapping[str, Any]) -> Text:
    name = data.get("player")
    match kind:
        case "set-presents":
            return ngettext(
                "{name} has {count} present left", "{name} has {count} presents left", data["count"], name=name
            )
        case "move-pawn":
            return _("{name} is on {space}", name=name, space=place_name(data))
        case "move-gift":
            return _("{name} has gift {gift}", name=name, gift=data["gift"])
        case "move-tile" if data["giver"] is None:
            return _("{name} takes a tile", name=data["receiver"])
        case "move-tile" if data["receiver"] is None:
            return _("{name} puts a tile back", name=data["giver"])
        case "move-tile":
            return _("{name} gives {other} a tile", name=data["giver"], other=data["receiver"])
        case "mend-board":
            return _("That is now {space}", space=spot_name(data["spot"]))
        case "use-board":
            return _("Now playing on the saved board")
        case "join":
            return _("{name} joins, on the trunk", name=name)
        case "stop-stealing":
            return _("No more stealing")
        case "collect-tiles":
            return ngettext("Lay out the {count} spare tile", "Lay out the {count} spare tiles", data["count"])
        case "opened-another":
            return _("It was this one: {opening}", opening=opens_one(data["player"], data["present"]))
        case "sprint-on":
            return _("The sprint is on")
    return ""


def gift_label(gift: int, called: str) -> Text:
    """Its name if it has one, with the number that is on it."""
    return _("{what} ({gift})", what=called, gift=gift) if called else _("Gift {gift}", gift=gift)

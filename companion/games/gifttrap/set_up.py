"""Setting a game up on the box: who is playing, then one list from which to start or change anything."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from companion.games.game import Shelf
from companion.games.gifttrap.deal import packs_for
from companion.games.gifttrap.party import Guest, TrapParty
from companion.games.gifttrap.pieces import BAGS, FEWEST_PLAYERS, LONGEST_TRACK, MOST_PLAYERS, bag_label
from companion.games.gifttrap.rounds import LAST_PARTY
from companion.games.gifttrap.settings import WITH_PHONES, WITH_TOKENS, describe_setup
from companion.games.gifttrap.wording import with_bag
from companion.games.people import (
    PHONES_AT_TABLE,
    ask_count,
    ask_names,
    ask_newcomer,
    earlier_people,
    last_people,
    some_of,
    stand_in_names,
    tagged_people,
)
from companion.games.prompts import Ask, Option, choose, choose_many, choose_number, named, player_options
from companion.games.setting_prompts import change_setting, settings_options, show_lay_out
from companion.games.settings import with_values
from companion.messages import _, ngettext, person


def set_up(shelf: Shelf, gathered: Sequence[str] = ()) -> Ask[TrapParty]:
    """`gathered` are people who have already given their names."""
    names = yield from _seated(list(gathered)) if gathered else _ask_people(shelf)
    last = shelf.recall(LAST_PARTY, TrapParty)
    bags = last.bags() if last else {}
    guests = [Guest(name, bags.get(name)) for name in names]
    party = replace(last, players=guests, first=None) if last else TrapParty(players=guests)
    describe = partial(describe_setup, shelf=shelf)
    if shelf.recall(PHONES_AT_TABLE, bool) and party.entry != "secret":
        party = yield from _recommend_phones(party)
    if last is None:
        party.track = yield from _ask_track(party)
    while True:
        if not packs_for(party.cards if party.cards == "own" else "box", shelf.own_cards, len(party.players)):
            party = replace(party, cards="box")
        size = ngettext("{count} player. Press for settings", "{count} players. Press for settings", len(party.players))
        options = [
            Option("start", _("Start"), size),
            Option("players", _("Names and bags"), some_of(list(party.bags()))),
        ]
        key = yield from choose("settings", "GiftTRAP", options + settings_options(describe(party), party))
        if key == "start":
            break
        if key == "players":
            guests = yield from _change_players(party, earlier_people(shelf))
            first = party.first if any(guest.name == party.first for guest in guests) else None
            party = replace(party, players=guests, first=first)
        else:
            party = yield from change_setting(key, party, describe)
    yield from show_lay_out(describe(party))
    shelf.remember(LAST_PARTY, party)
    return party


def _recommend_phones(party: TrapParty) -> Ask[TrapParty]:
    presets = {preset.key: preset for preset in (*WITH_PHONES, WITH_TOKENS)}
    options = [Option(preset.key, preset.label, preset.help) for preset in presets.values()]
    return with_values(party, presets[(yield from choose("way", _("How to play?"), options))].values)


def _ask_track(party: TrapParty) -> Ask[int]:
    if party.entry == "secret" and party.cards != "box":
        text = _("More steps make a longer game")
    else:
        text = _("Count your board's steps from GO to GIFTED")
    return choose_number("track", _("Track length?"), 1, LONGEST_TRACK, party.track, text)


def _ask_people(shelf: Shelf) -> Ask[list[str]]:
    groups = {"same": last_people(shelf), "tagged": tagged_people(shelf)}
    labels = {"same": _("Same as last time"), "tagged": _("Everyone with a tag")}
    options = [Option(key, labels[key], some_of(names)) for key, names in groups.items() if names]
    picked = yield from choose("people", _("Who's playing?"), [*options, Option("new", _("New players"))])
    if picked == "new":
        return (yield from ask_names((yield from ask_count(FEWEST_PLAYERS, MOST_PLAYERS)), shelf))
    return (yield from _seated(groups[picked]))


def _seated(everyone: list[str]) -> Ask[list[str]]:
    """As many as the game takes."""
    names, chosen = everyone, list[str]()
    while len(names) > MOST_PLAYERS:
        title, limit = _("Who plays?"), _("{most} at most", most=MOST_PLAYERS)
        chosen = yield from choose_many("people.some", title, player_options(everyone), limit, ticked=tuple(chosen))
        names = [name for name in everyone if f"player:{name}" in chosen]
    return names + stand_in_names(max(FEWEST_PLAYERS - len(names), 0), names)


def _change_players(party: TrapParty, known: Sequence[str]) -> Ask[list[Guest]]:
    while True:
        bags = party.bags()
        guests = [Guest(name, bag) for name, bag in bags.items()]
        options = [Option(f"player:{name}", with_bag(name, bag)) for name, bag in bags.items()]
        if len(guests) < MOST_PLAYERS:
            options.append(Option("add", _("Add a player")))
        picked = yield from choose(
            "seats", _("Players"), [*options, Option("done", _("That's everyone"))], _("Clockwise")
        )
        if picked == "done":
            return guests
        if picked == "add":
            guests.append(Guest((yield from ask_newcomer(list(bags), known))))
        else:
            yield from _change_player(guests, next(guest for guest in guests if guest.name == named(picked)), known)
        party = TrapParty(players=guests)


def _change_player(guests: list[Guest], guest: Guest, known: Sequence[str]) -> Ask[None]:
    options = [Option("bag", _("Another bag")), Option("name", _("Another name"))]
    if len(guests) > FEWEST_PLAYERS:
        options.append(Option("remove", _("Not playing")))
    match (yield from choose("seat", person(guest.name), options, bag_label(guest.bag) if guest.bag else "")):
        case "name":
            guest.name = yield from ask_newcomer([each.name for each in guests], known)
        case "remove":
            guests.remove(guest)
        case "bag":
            others = [bag for bag in BAGS if bag != guest.bag]
            picked = yield from choose(
                "seat.bag", _("{name}'s bag", name=guest.name), [Option(f"bag:{bag}", bag_label(bag)) for bag in others]
            )
            bag = next(bag for bag in others if bag == named(picked))
            for holder in guests:  # whoever had that bag gets this one
                if holder.bag == bag:
                    holder.bag = guest.bag
            guest.bag = bag

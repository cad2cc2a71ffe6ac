"""Setting a game up on the box: who is playing, then one list from which to start or change anything."""

from collections.abc import Mapping
from typing import TypeVar

from msgspec.structs import replace

from companion.games.game import Shelf
from companion.games.gifttrap.corrections import bag_options
from companion.games.gifttrap.deal import packs_for
from companion.games.gifttrap.party import Guest, TrapParty
from companion.games.gifttrap.pieces import BAGS, FEWEST_PLAYERS, LONGEST_TRACK, MOST_PLAYERS, CardSource, Entry
from companion.games.gifttrap.rounds import LAST_PARTY
from companion.games.people import (
    ask_how_many,
    ask_newcomer,
    find_name,
    last_people,
    stand_in_names,
    tagged_people,
)
from companion.games.prompts import Ask, Option, choose, choose_many, choose_number, named, notice, player_options

Key = TypeVar("Key", bound=str)

ENTRIES: dict[Entry, tuple[str, str]] = {
    "verdict": ("Verdicts", "Use the tokens; say what each gift earned"),
    "reveal": ("Every token", "Use the tokens; the box works it out"),
    "secret": ("In secret", "No tokens: use phones or pass the box"),
}
SOURCES: dict[CardSource, tuple[str, str]] = {
    "box": ("Printed cards", "The gift cards that came with the game"),
    "built-in": ("Built in", "The box deals its gifts, and any of yours"),
    "own": ("Our own", "The box deals only your own gifts"),
}


def set_up(shelf: Shelf) -> Ask[TrapParty]:
    names = yield from _ask_people(shelf)
    last = shelf.recall(LAST_PARTY, TrapParty)
    bags = last.bags() if last else {}
    guests = [Guest(name, bags.get(name)) for name in names]
    party = replace(last, players=guests) if last else TrapParty(players=guests)
    while True:
        sources = _sources(party, shelf)
        if party.cards not in sources:
            party = replace(party, cards="box")
        match (yield from choose("settings", "GiftTRAP", _settings(party))):
            case "start":
                break
            case "entry":
                party = replace(party, entry=(yield from _pick("entry", "Tell the box", ENTRIES, party.entry)))
            case "expert":
                party = replace(party, expert_cards=not party.expert_cards)
            case "track":
                steps = "Steps from GO to GIFTED"
                track = yield from choose_number("track", "Track length", 1, LONGEST_TRACK, party.track, steps)
                party = replace(party, track=track)
            case "cards":
                party = replace(party, cards=(yield from _pick("cards", "Which gifts?", sources, party.cards)))
            case "players":
                party = replace(party, players=(yield from _change_players(party)))
    yield from notice("bags", "Take a bag", "\n".join(_seated(party)), press="start")
    shelf.remember(LAST_PARTY, party)
    return party


def _ask_people(shelf: Shelf) -> Ask[list[str]]:
    groups = {"same": last_people(shelf), "tagged": tagged_people(shelf)}
    labels = {"same": "Same as last time", "tagged": "Those with tags"}
    options = [Option(key, labels[key], _some_of(names)) for key, names in groups.items() if names]
    picked = yield from choose("people", "Who's playing?", [*options, Option("new", "New players")])
    if picked == "new":
        return (yield from ask_how_many(FEWEST_PLAYERS, MOST_PLAYERS))
    names = everyone = groups[picked]
    while len(names) > MOST_PLAYERS:
        limit = f"{MOST_PLAYERS} at most"
        chosen = yield from choose_many("people.some", "Who plays?", player_options(everyone), limit)
        names = [name for name in everyone if f"player:{name}" in chosen]
    return names + stand_in_names(max(FEWEST_PLAYERS - len(names), 0), names)


def _some_of(names: list[str]) -> str:
    return ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")


def _seated(party: TrapParty) -> list[str]:
    return [f"{name} ({bag})" for name, bag in party.bags().items()]


def _sources(party: TrapParty, shelf: Shelf) -> dict[CardSource, tuple[str, str]]:
    enough_own = packs_for("own", shelf.own_cards, len(party.players))
    return {source: words for source, words in SOURCES.items() if source != "own" or enough_own}


def _settings(party: TrapParty) -> list[Option]:
    expert = "on" if party.expert_cards else "off"
    return [
        Option("start", "Start", f"{len(party.players)} players. Press to see the settings"),
        Option("players", "Names and bags", _some_of(list(party.bags()))),
        Option("entry", f"Entry: {ENTRIES[party.entry][0].lower()}", ENTRIES[party.entry][1]),
        Option("expert", f"Expert cards: {expert}", "Give More, Get More and GiftTRAP"),
        Option("track", f"Track: {party.track} steps", "From GO to GIFTED on your board"),
        Option("cards", f"Gifts: {SOURCES[party.cards][0].lower()}", SOURCES[party.cards][1]),
    ]


def _pick(id: str, title: str, words: Mapping[Key, tuple[str, str]], now: Key) -> Ask[Key]:
    keys = list(words)
    picked = yield from choose(id, title, [Option(key, *words[key]) for key in keys], start=keys.index(now))
    return next(key for key in keys if key == picked)


def _change_players(party: TrapParty) -> Ask[list[Guest]]:
    while True:
        guests = [Guest(name, bag) for name, bag in party.bags().items()]
        options = [Option(f"player:{guest.name}", label) for guest, label in zip(guests, _seated(party), strict=True)]
        more = [Option("add", "Add a player")] if len(guests) < MOST_PLAYERS else []
        picked = yield from choose(
            "seats", "Players", [*options, *more, Option("done", "That's everyone")], "Clockwise"
        )
        if picked == "done":
            return guests
        if picked == "add":
            guests.append(Guest((yield from _ask_name(guests))))
        else:
            yield from _change_player(guests, next(guest for guest in guests if guest.name == named(picked)))
        party = TrapParty(players=guests)


def _change_player(guests: list[Guest], guest: Guest) -> Ask[None]:
    options = [Option("bag", "Another bag"), Option("name", "Another name")]
    options += [Option("remove", "Not playing")] if len(guests) > FEWEST_PLAYERS else []
    match (yield from choose("seat", guest.name, options, f"Has the {guest.bag} bag")):
        case "name":
            guest.name = yield from _ask_name(guests)
        case "remove":
            guests.remove(guest)
        case "bag":
            others = [bag for bag in BAGS if bag != guest.bag]
            picked = yield from choose("seat.bag", f"{guest.name}'s bag", bag_options(others))
            bag = next(bag for bag in others if bag == named(picked))
            for holder in guests:  # whoever had that bag gets this one
                if holder.bag == bag:
                    holder.bag = guest.bag
            guest.bag = bag


def _ask_name(guests: list[Guest]) -> Ask[str]:
    names = [guest.name for guest in guests]
    while find_name(name := (yield from ask_newcomer(names)), names):
        yield from notice("name.taken", "Name taken", f"{name} is already playing")
    return name

"""Set-up's questions about the players. Each changes the party in place."""

from companion.games.gifts_galore.party import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    MOST_PRESENTS,
    GiftsParty,
    Guest,
)
from companion.games.gifts_galore.variants import RULES
from companion.games.people import ask_newcomer, find_name, spell
from companion.games.prompts import (
    Ask,
    Option,
    choose,
    choose_many,
    choose_number,
    choose_player,
    named,
    notice,
    player_options,
    yes_or_no,
)
from companion.phrases import counted

DONE = Option("done", "Done")
PAWNS = ("red", "green", "blue", "yellow", "white", "black")


def change_people(party: GiftsParty) -> Ask[None]:
    while True:
        little_ones = sum(guest.little_one for guest in party.players)
        options = [
            DONE,
            Option("little-ones", f"Little Ones: {little_ones}", "Their gifts can't be taken"),
            Option("player", "One player...", "Presents, name, pawn, seat, or remove"),
            Option("presents", "Presents each", "The same number for everyone"),
            Option("readers", "Who won't read", "They are never asked to read a card"),
            Option("first", f"First: {party.first or 'ask'}", "Whoever last wrapped a present"),
            Option("add", "Add a player"),
        ]
        hidden = {"presents": not RULES[party.variant].has_presents, "add": len(party.players) == MOST_PLAYERS}
        match (yield from choose("people", "People", [each for each in options if not hidden.get(each.value)])):
            case "done":
                return
            case "little-ones":
                yield from _ask_little_ones(party)
            case "player":
                name = yield from choose_player("player", "Which player?", party.names)
                yield from _change_player(party, party.players[party.names.index(name)])
            case "presents":
                yield from ask_presents_each(party)
            case "readers":
                picked = yield from _pick_guests(party, "readers", "Who won't read?")
                for guest in party.players:
                    guest.reads = guest not in picked
            case "first":
                ask = Option("ask", "Ask at the start")
                first = yield from choose("first", "Who starts?", [*player_options(party.names), ask])
                party.first = None if first == ask.value else named(first)
            case "add":
                if name := (yield from _unless_taken(party, (yield from ask_newcomer(party.names)))):
                    yield from _ask_seat(party, Guest(name))


def ask_presents_each(party: GiftsParty) -> Ask[None]:
    likely, text = party.players[0].presents, "You can change one player's later"
    presents = yield from choose_number("presents", "Presents each?", 0, MOST_PRESENTS, likely, text)
    for guest in party.players:
        guest.presents = presents


def _pick_guests(party: GiftsParty, id: str, title: str) -> Ask[list[Guest]]:
    picked = yield from choose_many(id, title, player_options(party.names), "Tick every one")
    return [guest for guest in party.players if f"player:{guest.name}" in picked]


def _ask_little_ones(party: GiftsParty) -> Ask[None]:
    picked = yield from _pick_guests(party, "little-ones", "Little Ones?")
    for guest in party.players:
        guest.little_one = guest in picked
    if picked and party.cards == "box":
        text = "Do you have the Little Ones deck?"
        party.little_ones_deck = yield from yes_or_no("little-ones-deck", "Easy cards?", text)


def _change_player(party: GiftsParty, guest: Guest) -> Ask[None]:
    presents = Option("presents", counted(guest.presents, "present"), "Change how many")
    options = [
        *[presents] * RULES[party.variant].has_presents,
        Option("name", "Spell their name"),
        Option("pawn", "Their pawn", guest.pawn),
        Option("seat", "Their seat"),
        *[Option("remove", "Not playing")] * (len(party.players) > FEWEST_PLAYERS),
    ]
    match (yield from choose("player.change", guest.name, options)):
        case "presents":
            guest.presents = yield from choose_number("presents", "Presents?", 0, MOST_PRESENTS, guest.presents)
        case "name":
            name = yield from spell("Their name")
            if name == guest.name or (yield from _unless_taken(party, name)):
                party.first = name if party.first == guest.name else party.first
                guest.name = name
        case "pawn":
            pawns = [Option(f"pawn:{pawn}", pawn.capitalize()) for pawn in PAWNS]
            pawn = yield from choose("pawn", "Which pawn?", [*pawns, Option("spell", "Something else")])
            guest.pawn = (yield from spell("Their pawn")).lower() if pawn == "spell" else named(pawn)
        case "seat":
            party.players.remove(guest)
            yield from _ask_seat(party, guest)
        case "remove":
            party.players.remove(guest)
            party.first = None if party.first == guest.name else party.first


def _ask_seat(party: GiftsParty, guest: Guest) -> Ask[None]:
    text = f"{guest.name} plays next after them"
    after = yield from choose_player("seat", "After whom?", party.names, text, start=len(party.players) - 1)
    party.players.insert(party.names.index(after) + 1, guest)


def _unless_taken(party: GiftsParty, name: str) -> Ask[str]:
    if not find_name(name, party.names):
        return name
    yield from notice("name-taken", "Name taken", f"There is already a {name}")
    return ""

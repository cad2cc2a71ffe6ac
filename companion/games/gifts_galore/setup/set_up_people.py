"""Set-up's questions about the players. Each changes the party in place."""

from collections.abc import Sequence

from msgspec.structs import replace

from companion.games.gifts_galore.party import FEWEST_PLAYERS, MOST_PLAYERS, GiftsParty, Guest
from companion.games.gifts_galore.setup.settings import player_settings
from companion.games.people import ask_newcomer, spell_new_name
from companion.games.prompts import Ask, Option, choose, choose_many, choose_player, player_options, yes_or_no
from companion.games.setting_prompts import DONE, ask_value, setting_option
from companion.games.settings import Setting
from companion.messages import _, person


def change_people(party: GiftsParty, known: Sequence[str]) -> Ask[None]:
    """`known` are people from earlier games."""
    settings = {each.key: each for each in player_settings(party.variant) if each.applies}
    while True:
        options = [DONE, Option("player", _("One player..."), _("Presents, name, pawn, seat, or remove"))]
        if "presents" in settings:
            options.append(Option("presents", _("Presents each"), _("The same number for everyone")))
        options += [_who_option(party, each) for each in settings.values() if each.kind == "switch"]
        if len(party.players) < MOST_PLAYERS:
            options.append(Option("add", _("Add a player")))
        match (yield from choose("people", _("People"), options)):
            case "done":
                return
            case "player":
                name = yield from choose_player("player", _("Which player?"), party.names)
                guest = party.players[party.names.index(name)]
                yield from _change_player(party, guest, list(settings.values()), known)
            case "presents":
                yield from ask_presents_each(party)
            case "add":
                yield from _ask_seat(party, Guest((yield from ask_newcomer(party.names, known))))
            case key:
                yield from _ask_who(party, settings[key])


def ask_presents_each(party: GiftsParty) -> Ask[None]:
    setting = next(each for each in player_settings(party.variant) if each.key == "presents")
    for_everyone = replace(setting, label=_("Presents each?"), help=_("You can change one player's later"))
    presents = yield from ask_value(for_everyone, party.players[0])
    for guest in party.players:
        guest.presents = presents


def _who_option(party: GiftsParty, switch: Setting) -> Option:
    count = sum(map(switch.value_in, party.players))
    return Option(switch.key, _("{setting}: {value}", setting=switch.label, value=count), switch.help)


def _ask_who(party: GiftsParty, switch: Setting) -> Ask[None]:
    ticked = tuple(f"player:{guest.name}" for guest in party.players if switch.value_in(guest))
    had_little_ones = any(guest.little_one for guest in party.players)
    picked = yield from choose_many(switch.key, switch.label, player_options(party.names), ticked=ticked)
    for guest in party.players:
        setattr(guest, switch.key, f"player:{guest.name}" in picked)
    if party.cards == "box" and not had_little_ones and any(guest.little_one for guest in party.players):
        text = _("Do you have the Little Ones deck?")
        party.little_ones_deck = yield from yes_or_no("little-ones-deck", _("Easy cards?"), text)


def _change_player(party: GiftsParty, guest: Guest, settings: Sequence[Setting], known: Sequence[str]) -> Ask[None]:
    own = {each.key: each for each in settings if each.kind != "switch"}
    options = [Option("name", _("Spell their name")), *(setting_option(each, guest) for each in own.values())]
    options.append(Option("seat", _("Their seat")))
    if len(party.players) > FEWEST_PLAYERS:
        options.append(Option("remove", _("Not playing")))
    match (yield from choose("player.change", person(guest.name), options)):
        case "name":
            name = yield from spell_new_name([other for other in party.names if other != guest.name], known)
            party.first = name if party.first == guest.name else party.first
            guest.name = name
        case "seat":
            party.players.remove(guest)
            yield from _ask_seat(party, guest)
        case "remove":
            party.players.remove(guest)
            party.first = None if party.first == guest.name else party.first
        case key:
            setattr(guest, key, (yield from ask_value(own[key], guest)))


def _ask_seat(party: GiftsParty, guest: Guest) -> Ask[None]:
    text = _("{name} plays next after them", name=guest.name)
    after = yield from choose_player("seat", _("After who?"), party.names, text, start=len(party.players) - 1)
    party.players.insert(party.names.index(after) + 1, guest)

"""Set-up's questions about the way to play. Each changes the party in place."""

from msgspec.structs import replace

from companion.games.gifts_galore.estimate import rough_minutes
from companion.games.gifts_galore.party import GiftsParty
from companion.games.gifts_galore.presets import HOUSE_RULES, PRESETS
from companion.games.gifts_galore.set_up_people import DONE
from companion.games.gifts_galore.variants import RULES
from companion.games.prompts import Ask, Option, choose, choose_number, yes_or_no
from companion.games.tags import PRINTED_TILES

MOST_GIFTS_ON_THE_BOX = 120
CARD_SOURCES = (
    Option("box", "Printed cards", "The decks that came with the game"),
    Option("built-in", "Built-in cards", "On the screen, with your own mixed in"),
    Option("own", "Your own cards", "Built-in ones only for an empty deck"),
)
STAR_RULES = (
    Option("reach", "Reaches it", "As printed: passing the star counts"),
    Option("exact", "Is lost", "The star takes an exact roll"),
    Option("bounce", "Bounces back", "Spare pips count back down the path"),
)


def change_game(party: GiftsParty, has_own_cards: bool) -> Ask[None]:
    while True:
        rules = RULES[party.variant]
        cards = next(source.label for source in CARD_SOURCES if source.value == party.cards)
        gifts = Option("gifts", f"Mystery Gifts: {len(rules.gift_numbers(party))}", "How many you have wrapped")
        options = [
            DONE,
            Option("variant", "Way to play", f"Now: {rules.title}"),
            Option("preset", "Preset", "As printed, family or quick"),
            *[gifts] * bool(rules.gifts_a_player),
            Option("cards", "Cards", f"Now: {cards}"),
            Option("house-rules", "House rules...", "One by one"),
            Option("tiles", "Real tiles", "Now: drawn by hand" if party.real_tiles else "Now: the box draws"),
        ]
        match (yield from choose("game", "The game", options)):
            case "done":
                return
            case "variant":
                yield from _ask_variant(party)
            case "preset":
                yield from ask_preset(party)
            case "gifts":
                yield from ask_gifts(party)
            case "cards":
                sources = [source for source in CARD_SOURCES if has_own_cards or source.value != "own"]
                party.cards = yield from choose("cards", "Which cards?", sources)
            case "house-rules":
                yield from _change_house_rules(party)
            case "tiles":
                yield from ask_real_tiles(party)


def ask_gifts(party: GiftsParty) -> Ask[None]:
    now, text = len(RULES[party.variant].gift_numbers(party)), "Wrapped, and numbered from 1"
    count = yield from choose_number("gifts", "Mystery Gifts?", 0, MOST_GIFTS_ON_THE_BOX, now, text)
    if count != now or party.mystery_gifts is None:  # a saved list of numbers is kept
        party.mystery_gifts = count


def ask_preset(party: GiftsParty) -> Ask[None]:
    options = [
        Option(key, f"{each.label}, {rough_minutes(replace(party, house_rules=each.house_rules))} min", each.in_a_line)
        for key, each in PRESETS.items()
    ]
    party.house_rules = PRESETS[(yield from choose("preset", "Which rules?", options))].house_rules


def ask_real_tiles(party: GiftsParty) -> Ask[None]:
    text = "Will you draw the number tiles by hand?"
    party.real_tiles = yield from yes_or_no("real-tiles", "Real tiles?", text, hold="box draws")


def _ask_variant(party: GiftsParty) -> Ask[None]:
    before = RULES[party.variant]
    options = [Option(key, rules.title, rules.in_a_line) for key, rules in RULES.items()]
    party.variant = yield from choose("variant", "Way to play", options, start=list(RULES).index(party.variant))
    if RULES[party.variant].gifts_a_player not in (0, before.gifts_a_player):
        party.mystery_gifts = None
        yield from ask_gifts(party)


def _change_house_rules(party: GiftsParty) -> Ask[None]:
    rules = RULES[party.variant]
    matters = {
        "sprint": rules.has_presents,
        "laps": rules.printed_laps > 1,
        "tiles": rules.uses_all_tiles,
        "wait_for_star": not rules.has_presents,
        "last_gift_safe": bool(rules.gifts_a_player) and not rules.gifts_stay_wrapped,
    }
    keys = [key for key in HOUSE_RULES if matters.get(key, True)]
    while True:
        key = yield from choose("house-rules", "House rules", [DONE, *(_rule_option(party, key) for key in keys)])
        if key == DONE.value:
            return
        value: object
        if key == "star":
            value = yield from choose("star", "Too high a roll", STAR_RULES)
        elif key == "tiles":
            text = "Two a player works well"
            value = yield from choose_number("tiles", "How many tiles?", 1, PRINTED_TILES, 2 * len(party.players), text)
        elif key == "laps":
            value = 1 if party.house_rules.laps == 2 else 2
        else:
            value = not getattr(party.house_rules, key)
        party.house_rules = replace(party.house_rules, **{key: value})


def _rule_option(party: GiftsParty, key: str) -> Option:
    label, in_a_line = HOUSE_RULES[key]
    value = getattr(party.house_rules, key)
    return Option(key, f"{label}: {('on' if value else 'off') if isinstance(value, bool) else value}", in_a_line)

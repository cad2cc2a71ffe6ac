"""Everything that set-up offers for Gifts Galore, on the box and on the host page."""

from msgspec.structs import asdict, replace

from companion.games.catalog import HIGHEST_TILE
from companion.games.game import Shelf
from companion.games.gifts_galore.board.spaces import BUILT_IN_BOARD, DECK_NAMES
from companion.games.gifts_galore.board.taught import taught_board
from companion.games.gifts_galore.party import LONGEST_PAWN, USUAL_PAUSE, USUAL_PRESENTS, GiftsParty, HouseRules
from companion.games.gifts_galore.party_presents import with_stored_list
from companion.games.gifts_galore.rules.variants import RULES
from companion.games.gifts_galore.setup.estimate import rough_minutes
from companion.games.gifts_galore.setup.lay_out import lay_out_steps
from companion.games.gifts_galore.setup.set_up_checks import fixes, warnings
from companion.games.rules import Menu
from companion.games.settings import Choice, Preset, Setting, Setup, first_player_setting
from companion.games.tags import PRINTED_TILES
from companion.messages import Text, _, ngettext
from companion.presents.present import MOST_PRESENTS

PAUSE = "pause"  # the box's own setting
HOUSE_RULES = Menu("house-rules", _("House rules"))
PRESETS = {
    "printed": (_("Classic"), _("No house rules"), HouseRules()),
    "family": (_("Family"), _("Nobody loses their last gift"), HouseRules(last_gift_safe=True)),
    "quick": (_("Quick"), _("One lap at most, then up to the star"), HouseRules(sprint=True, laps=1)),
}
CARD_SOURCES = (
    Choice("box", _("Printed cards"), _("The decks that came with the game")),
    Choice("built-in", _("Built-in cards"), _("On the screen, with your own mixed in")),
    Choice("own", _("Your own cards"), _("Built-in ones only for an empty deck")),
)
TILE_DRAWS = (
    Choice(True, _("We draw real tiles"), _("Then tap it, or give its number")),
    Choice(False, _("The box draws"), _("No tiles are needed")),
    Choice(None, _("Real, if any are tagged"), _("Otherwise the box draws")),
)
STAR_RULES = (
    Choice("reach", _("Still counts"), _("No exact roll is needed")),
    Choice("exact", _("Is lost"), _("The star takes an exact roll")),
    Choice("bounce", _("Bounces back"), _("Extra steps go back down the path")),
)
LENGTHS = (20, 30, 45, 60, 90, 120)
PAWNS = {
    "red": _("Red"),
    "green": _("Green"),
    "blue": _("Blue"),
    "yellow": _("Yellow"),
    "white": _("White"),
    "black": _("Black"),
}


def prepared(party: GiftsParty, shelf: Shelf) -> GiftsParty:
    """The party with what it leaves to the box filled in."""
    real_tiles = party.real_tiles
    if real_tiles is None:
        real_tiles = any(meaning.startswith("tile:") for meaning in shelf.tags.values())
    board = party.board or taught_board(shelf) or BUILT_IN_BOARD
    return replace(party, real_tiles=real_tiles, board=board)


def as_played(party: GiftsParty, shelf: Shelf) -> GiftsParty:
    return with_stored_list(prepared(party, shelf), shelf)


def with_box_defaults(party: GiftsParty, shelf: Shelf) -> GiftsParty:
    pause = shelf.recall(PAUSE, float)
    return party if party.pause is not None else replace(party, pause=USUAL_PAUSE if pause is None else pause)


def describe_setup(party: GiftsParty, shelf: Shelf) -> Setup:
    filled_in = as_played(party, shelf)
    return Setup(
        settings=[*_game_settings(party, shelf), *_present_settings(filled_in), *_house_rules(party)],
        player_settings=player_settings(party.variant, is_listed=bool(filled_in.presents or party.everyone_gives)),
        presets=[_preset(key, filled_in) for key in PRESETS],
        warnings=warnings(filled_in),
        fixes=fixes(filled_in),
        lay_out=lay_out_steps(filled_in),
    )


def _game_settings(party: GiftsParty, shelf: Shelf) -> list[Setting]:
    rules = RULES[party.variant]
    has_own_cards = party.cards == "own" or any(card.deck in DECK_NAMES for card in shelf.own_cards)
    return [
        Setting(
            key="variant",
            label=_("Way to play"),
            kind="choice",
            choices=[Choice(key, each.title, each.in_a_line) for key, each in RULES.items()],
            default="standard",
            prominent=True,
            resets=["mystery_gifts"],
        ),
        Setting(
            key="mystery_gifts",
            label=_("Mystery Gifts"),
            help=_("Wrapped, and numbered from 1"),
            kind="number",
            high=HIGHEST_TILE,
            default=rules.gifts_a_player * len(party.players),
            applies=bool(rules.gifts_a_player),
        ),
        Setting(
            key="cards",
            label=_("Cards"),
            kind="choice",
            choices=[source for source in CARD_SOURCES if has_own_cards or source.value != "own"],
            default="box",
        ),
        Setting(
            key="little_ones_deck",
            label=_("Little Ones deck"),
            help=_("If you have those easier cards"),
            kind="switch",
            default=False,
            applies=party.cards == "box" and any(guest.little_one for guest in party.players),
        ),
        Setting(
            key="real_tiles",
            label=_("Number tiles"),
            kind="choice",
            choices=TILE_DRAWS,
            applies=bool(rules.gifts_a_player),
        ),
        first_player_setting(_("Who starts"), _("Whoever last wrapped a present"), party.names),
    ]


def _present_settings(party: GiftsParty) -> list[Setting]:
    has_presents = RULES[party.variant].has_presents
    lengths = sorted({*LENGTHS, party.minutes or LENGTHS[0]})
    return [
        Setting(
            key="everyone_gives",
            label=_("Everyone gives everyone one").short("All give all one"),
            help=_("So the box knows who each is from"),
            kind="switch",
            default=False,
            applies=has_presents,
        ),
        Setting(
            key="pick_present",
            label=_("Which present"),
            kind="choice",
            choices=[Choice("box", _("The box picks")), Choice("ask", _("The player picks"))],
            default="box",
            applies=has_presents and bool(party.presents or party.everyone_gives),
        ),
        Setting(
            key="minutes",
            label=_("Time to play"),
            kind="choice",
            choices=[
                Choice(None, _("As long as it takes")),
                *(Choice(each, ngettext("{count} minute", "{count} minutes", each)) for each in lengths),
            ],
        ),
    ]


def _house_rules(party: GiftsParty) -> list[Setting]:
    rules, usual = RULES[party.variant], HouseRules()

    def rule(key: str, label: Text, help: Text, applies: bool = True) -> Setting:
        return Setting(
            key=f"house_rules.{key}",
            label=label,
            help=help,
            kind="switch",
            default=getattr(usual, key),
            applies=applies,
            group=HOUSE_RULES,
        )

    can_steal_gifts = party.variant in ("standard", "white-elephant")
    laps = rule("laps", _("Laps"), _("Times around the tree before climbing"), rules.printed_laps > 1)
    tiles = rule("tiles", _("Tiles in play"), _("Two per player leaves few blanks"), rules.uses_all_tiles)
    star = rule("star", _("A roll past the star"), _("What a roll past the star does"))
    sprint_help = _("When all presents are open, pawns jump to the bottom purple")
    return [
        rule("last_gift_safe", _("Last gift safe"), _("Nobody's only gift can be stolen"), can_steal_gifts),
        rule("sprint", _("Sprint"), sprint_help, rules.has_presents),
        replace(laps, kind="number", low=1, high=rules.printed_laps),
        replace(tiles, kind="number", low=1, high=PRINTED_TILES),
        rule("wait_for_star", _("Wait for star"), _("Don't end until someone is on the star"), not rules.has_presents),
        rule("share_prize", _("Share prize"), _("Tied winners share, instead of rolling")),
        replace(star, kind="choice", choices=STAR_RULES),
    ]


def player_settings(variant: str, is_listed: bool = False) -> list[Setting]:
    """With a list, a count that is left out differs from player to player, so it has no default to show."""
    return [
        Setting(
            key="presents",
            label=_("Presents"),
            help=_("How many in all, listed or not"),
            kind="number",
            high=MOST_PRESENTS,
            default=None if is_listed else USUAL_PRESENTS,
            applies=RULES[variant].has_presents,
        ),
        Setting(
            key="little_one", label=_("Little One"), help=_("Their gifts can't be taken"), kind="switch", default=False
        ),
        Setting(key="reads", label=_("Reads cards"), help=_("May be asked to read aloud"), kind="switch", default=True),
        Setting(
            key="pawn",
            label=_("Pawn"),
            kind="text",
            choices=[Choice(*each) for each in PAWNS.items()],
            high=LONGEST_PAWN,
            default="",
        ),
    ]


def _preset(key: str, party: GiftsParty) -> Preset:
    name, help, house_rules = PRESETS[key]
    minutes = rough_minutes(replace(party, house_rules=house_rules))
    label = _("{preset}, about {minutes} minutes", preset=name, minutes=minutes).short("{preset}, {minutes} min")
    return Preset(key, label, help, {f"house_rules.{rule}": value for rule, value in asdict(house_rules).items()})

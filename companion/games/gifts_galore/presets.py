"""The three usual sets of house rules, and a line about each rule."""

from msgspec import Struct

from companion.games.gifts_galore.party import HouseRules


class Preset(Struct, frozen=True):
    label: str
    in_a_line: str
    house_rules: HouseRules


PRESETS = {
    "printed": Preset("As printed", "The publisher's rules, unchanged", HouseRules()),
    "family": Preset("Family", "Nobody loses their last gift", HouseRules(last_gift_safe=True)),
    "quick": Preset("Quick", "One lap at most, then up to the star", HouseRules(sprint=True, laps=1)),
}

HOUSE_RULES = {
    "last_gift_safe": ("Last gift safe", "Nobody's only gift can be stolen"),
    "sprint": ("Sprint", "After the last present, all climb"),
    "laps": ("Laps", "Times round the tree before climbing"),
    "tiles": ("Tiles", "Fewer tiles mean fewer blanks"),
    "wait_for_star": ("Wait for star", "Don't end until someone is on the star"),
    "share_prize": ("Share prize", "Tied winners share, with no roll-off"),
    "star": ("Star", "What a roll past the star does"),
}

"""The rules for each value of the party's `variant`."""

from companion.games.gifts_galore.rules.standard import Standard
from companion.games.gifts_galore.rules.variants.mini_twist import MiniTwist
from companion.games.gifts_galore.rules.variants.no_mystery_gifts import NoMysteryGifts
from companion.games.gifts_galore.rules.variants.no_presents import NoPresents
from companion.games.gifts_galore.rules.variants.white_elephant import WhiteElephant

RULES: dict[str, type[Standard]] = {
    "standard": Standard,
    "mini-twist": MiniTwist,
    "no-mystery-gifts": NoMysteryGifts,
    "white-elephant": WhiteElephant,
    "no-presents": NoPresents,
}

"""What to put on the table before the first roll."""

from companion.games.gifts_galore.party import GiftsParty
from companion.games.gifts_galore.variants import RULES
from companion.games.gifts_galore.words import numbered
from companion.games.tags import PRINTED_TILES
from companion.phrases import listed


def lay_out_steps(party: GiftsParty) -> list[tuple[str, str]]:
    """A title and an instruction for each step."""
    seats = [f"{guest.name} ({guest.pawn})" if guest.pawn else guest.name for guest in party.players]
    table = "Pawns on the trunk. Hand round the path cards."
    if party.cards == "box":
        table += " Shuffle each deck onto its square."
        if party.little_ones_deck:
            table += " Read the Little Ones instruction card."
    return [
        ("Sit clockwise", ", ".join(seats)),
        ("The board", table),
        ("Under the tree", _gifts(party)),
        *_tiles(party),
    ]


def _gifts(party: GiftsParty) -> str:
    rules = RULES[party.variant]
    numbers = rules.gift_numbers(party)
    gifts = f"Mystery Gifts, wrapped and numbered {numbered(numbers)}, and the" if numbers else "The"
    return f"{gifts} Surprise Prize. {rules.to_bring}"


def _tiles(party: GiftsParty) -> list[tuple[str, str]]:
    rules = RULES[party.variant]
    tiles = rules.tile_numbers(party)
    if not tiles or (party.real_tiles is False and rules.gifts_a_player):  # the box draws them
        return []
    printed, slips = [tile for tile in tiles if tile <= PRINTED_TILES], [tile for tile in tiles if tile > PRINTED_TILES]
    parts = [f"{kind} {numbered(numbers)}" for kind, numbers in (("tiles", printed), ("paper slips", slips)) if numbers]
    return [("The tiles", f"Mix {listed(parts)} under the tree, numbers down.")]

"""The family that the simulator opens with."""

from companion.games.gifts_galore.party import GiftsParty, Guest


def demo_party() -> GiftsParty:
    players = [
        Guest("Ann", pawn="thimble"),
        Guest("Bo", pawn="button"),
        Guest("Gran", pawn="acorn"),
        Guest("Zoë", presents=4, pawn="marble", little_one=True),
        Guest("Max", pawn="bell"),
    ]
    return GiftsParty(players=players, first="Ann", cards="built-in", real_tiles=True, mystery_gifts=10)

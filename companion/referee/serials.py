"""Numbers for prompts, never used twice in a game."""


class Serials:
    """A game's prompts get even numbers and menus get odd ones.

    Only the highest is saved. If it is even, it is the open prompt's, which so keeps its number through a restart.
    """

    def __init__(self, highest: int = 0) -> None:
        self.highest = highest

    @property
    def highest_is_the_games(self) -> bool:
        return self.highest % 2 == 0

    def for_game(self) -> int:
        self.highest += 2 if self.highest_is_the_games else 1
        return self.highest

    def for_menu(self) -> int:
        self.highest += 1 if self.highest_is_the_games else 2
        return self.highest

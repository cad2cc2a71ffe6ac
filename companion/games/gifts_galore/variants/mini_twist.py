"""Mini Twist: most tiles are blanks, and nothing is stolen."""

from companion.games.gifts_galore.standard import Standard
from companion.games.gifts_galore.state import Player
from companion.games.prompts import Ask


class MiniTwist(Standard):
    title = "Mini Twist"
    in_a_line = "Some tiles are blanks; no stealing"
    uses_all_tiles = True  # MT-1

    def due_mystery(self, name: str) -> Ask[None] | None:  # MT-2
        if self.state.unclaimed:
            return super().due_mystery(name)
        if not any(fact.kind == "no-gifts" for fact in self.facts):  # once is enough for a whole table
            self.tell("no-gifts", "No Mystery Gifts are left")
        return None

    def steal_something(self, thief: Player) -> None:  # MT-2
        self.tell("nothing", "No stealing in this game")

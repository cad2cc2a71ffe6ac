"""Mini Twist: most tiles are blanks, and nothing is stolen."""

from companion.games.gifts_galore import news
from companion.games.gifts_galore.rules.standard import Standard
from companion.games.gifts_galore.state import Player
from companion.games.prompts import Ask
from companion.people.names import Name


class MiniTwist(Standard):
    """The rules MT-1 and MT-2."""

    uses_all_tiles = True  # MT-1

    def due_mystery(self, name: Name) -> Ask[None] | None:  # MT-2
        if self.state.unclaimed:
            return super().due_mystery(name)
        if news.NoGifts().saved() not in self.facts:  # once is enough for a whole table
            self.tell(news.NoGifts())
        return None

    def steal_something(self, thief: Player) -> None:  # MT-2
        self.tell(news.Nothing("no-stealing"))

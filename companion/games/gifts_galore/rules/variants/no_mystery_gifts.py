"""Without Mystery Gifts: tiles are collected, and the most wins."""

from companion.games.gifts_galore import news
from companion.games.gifts_galore.party import GiftsParty
from companion.games.gifts_galore.rules.actions.play import TRADE_PRICE
from companion.games.gifts_galore.rules.standard import Standard
from companion.games.gifts_galore.state import Player
from companion.games.prompts import Ask
from companion.messages import Text, _
from companion.people.names import Name


class NoMysteryGifts(Standard):
    """The rules NM-1 to NM-6."""

    gifts_a_player = 0
    uses_all_tiles = True  # NM-1
    tiles_score = True  # NM-5

    @classmethod
    def gift_numbers(cls, party: GiftsParty) -> list[int]:
        return []

    def due_mystery(self, name: Name) -> Ask[None] | None:  # NM-1
        player = self.state.player(name)
        if not (player.playing and self.state.pool):
            return self.steal(name)  # NM-3
        self.holdings.take_tile(player, self.state.pool[0])
        self.tell(news.Tile(name))
        return None

    def steal_something(self, thief: Player) -> Ask[None]:  # NM-3
        return self.holdings.steal_tile(thief)

    def swap(self) -> None:  # NM-5
        self.tell(news.Nothing("no-swapping"))

    def first_on_star(self, player: Player) -> None:  # NM-2
        self.queue_star_tile(player)

    def why_no_trade(self, player: Player) -> Text:  # NM-4
        if self.state.agenda[0].name != self.take_turn.__name__:
            return _("Tiles are traded before the roll")
        if not player.playing:
            return _("{name} is not playing now", name=player.name)
        if player.name in self.state.traded:
            return _("{name} has already traded this turn", name=player.name)
        if len(player.tiles) < TRADE_PRICE:
            return _("{name} needs 2 tiles", name=player.name)
        return "" if player.presents else _("{name} has no presents left", name=player.name)

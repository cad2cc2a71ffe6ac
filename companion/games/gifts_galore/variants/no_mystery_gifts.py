"""Without Mystery Gifts: tiles are collected, and the most wins."""

from companion.games.gifts_galore.actions.play import TRADE_PRICE
from companion.games.gifts_galore.party import GiftsParty
from companion.games.gifts_galore.standard import Standard
from companion.games.gifts_galore.state import Player
from companion.games.prompts import Ask


class NoMysteryGifts(Standard):
    title = "No Mystery Gifts"
    in_a_line = "Collect tiles; the most wins the prize"
    gifts_a_player = 0
    uses_all_tiles = True  # NM-1
    tiles_score = True  # NM-5

    @classmethod
    def gift_numbers(cls, party: GiftsParty) -> list[int]:
        return []

    def due_mystery(self, name: str) -> Ask[None] | None:  # NM-1
        player = self.state.player(name)
        if not (player.playing and self.state.pool):
            return self.steal(name)  # NM-3
        self.take_tile(player, self.state.pool[0])
        self.tell("tile", f"{name} takes a tile", cue="gift", player=name)
        return None

    def steal_something(self, thief: Player) -> Ask[None]:  # NM-3
        return self.steal_tile(thief)

    def swap(self) -> None:  # NM-5
        self.tell("nothing", "Nothing to swap in this game")

    def first_on_star(self, player: Player) -> None:  # NM-2
        if not self.state.star_tile_given:
            self.state.star_tile_given = True
            self.then(self.due_mystery, player.name)

    def why_no_trade(self, player: Player) -> str:  # NM-4
        if self.state.agenda[0].name != self.take_turn.__name__:
            return "Tiles are traded before the roll"
        if not player.playing:
            return f"{player.name} is not playing now"
        if player.name in self.state.traded:
            return f"{player.name} has already traded this turn"
        if len(player.tiles) < TRADE_PRICE:
            return f"{player.name} needs {TRADE_PRICE} tiles"
        return "" if player.presents else f"{player.name} has no presents left"

"""What White Elephant and the game without presents have in common."""

from abc import abstractmethod

from companion.games.gifts_galore.holdings import having
from companion.games.gifts_galore.picks import DECLINE, pick_player
from companion.games.gifts_galore.standard import Standard
from companion.games.gifts_galore.state import Player
from companion.games.prompts import NOBODY, Ask, Option, choose

STEAL_GIFT = Option("steal-gift", "Steal a gift")
STEAL_TILE = Option("steal-tile", "Steal a tile")


class Exchange(Standard):
    has_presents = False
    uses_all_tiles = True  # WE-1, NP-1
    tiles_score = True  # WE-6, WE-10, NP-9
    printed_laps = 2  # WE-8, NP-5

    @abstractmethod
    def present_due_to(self, player: Player) -> Ask[None]: ...

    def due_present(self, *names: str) -> Ask[None] | None:
        if len(names) == 1:
            player = self.state.player(names[0])
            return self.present_due_to(player) if player.playing else None
        for name in names:
            self.then(self.due_present, name)
        return None

    def wrong_answer(self) -> Ask[None]:  # WE-4, NP-5
        mover = self.state.mover
        if not mover.playing:
            return
        title, others = f"{mover.name}, pick!", self.state.others(mover)
        if picked := (yield from pick_player("wrong", title, "Who gets a go instead?", others, player=mover.name)):
            self.then(self.due_present, picked.name)

    def steals_open_to(self, thief: Player) -> list[Option]:
        return [STEAL_GIFT] * bool(self.gift_victims(thief)) + [STEAL_TILE] * bool(self.tile_victims(thief))

    def steal_something(self, thief: Player) -> Ask[None]:  # WE-7, NP-7
        steals = self.steals_open_to(thief)
        if not steals:
            self.tell("nothing", "Nothing can be stolen")
            return
        both = len(steals) > 1
        options = [*steals, DECLINE] if both else steals
        verb = yield from choose("steal.what", f"{thief.name}, steal!", options, "A gift or a tile?", player=thief.name)
        if verb == NOBODY:
            self.decline(thief, "steal")
        else:
            yield from self.steal_by_verb(thief, verb, may_decline=not both)

    def steal_by_verb(self, thief: Player, verb: str, may_decline: bool) -> Ask[None]:
        return self.steal_gift(thief, may_decline) if verb == STEAL_GIFT.value else self.steal_tile(thief, may_decline)

    def way_of_red(self) -> str:
        return "two seats right" if len(self.state.playing()) > 2 else "across the table"

    def first_on_star(self, player: Player) -> None:
        if not self.state.star_tile_given:
            self.state.star_tile_given = True
            self.then(self.star_tile, player.name)

    def star_tile(self, name: str) -> Ask[None]:  # WE-9, NP-8
        player = self.state.player(name)
        if not player.playing:
            return
        if self.state.pool:
            yield from self.draw_tile(player)
        elif victims := self.tile_victims(player):
            richest = having(victims, max, lambda victim: len(victim.tiles))
            yield from self.steal_tile(player, may_decline=False, victims=richest)

    def goal_is_reached(self) -> bool:  # WE-11, NP-9
        state = self.state
        if state.unclaimed or any(state.wrapped_gifts(player) for player in state.playing()):
            return False
        # With no gifts at all, "all are open" would end the game before it began.
        return bool(state.on_star) or (bool(state.gifts) and not state.house_rules.wait_for_star)

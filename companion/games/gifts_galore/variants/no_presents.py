"""Without presents: small numbered gifts are drawn, passed and stolen, and unwrapped one at a time."""

from typing import Any

from companion.games.gifts_galore.holdings import hand_over, having
from companion.games.gifts_galore.picks import pick_gift, tile_tags
from companion.games.gifts_galore.state import Player
from companion.games.gifts_galore.variants.exchange import Exchange
from companion.games.prompts import Ask, Option, choose


class NoPresents(Exchange):
    title = "No presents"
    in_a_line = "Only small gifts: draw, unwrap, steal"
    to_bring = "Everyone brings two or more, within a limit that you agree."
    gifts_stay_wrapped = True  # NP-3, NP-8

    def last_gift_is_safe(self) -> bool:  # NP-4
        return True

    def due_mystery(self, name: str) -> Ask[None] | None:  # NP-3
        return self.due_present(name)

    def present_due_to(self, player: Player) -> Ask[None]:  # NP-3
        state, name, wrapped = self.state, player.name, self.state.wrapped_gifts(player)
        draw = [Option("draw", "Draw a tile", tags=tile_tags(state.pool))] if state.pool else []
        unwrap = [Option("unwrap", "Unwrap a gift", tags=tile_tags(wrapped))] if wrapped else []
        options = draw + unwrap + ([] if state.pool else self.steals_open_to(player))
        if not options:
            self.tell("nothing", f"Nothing for {name} to do")
            return
        verb = yield from choose("present", f"{name}, choose", options, player=name)
        if verb == "draw":
            yield from self.draw_tile(player)
        elif verb == "unwrap":
            gift = yield from pick_gift("unwrap", f"{name}, unwrap", "Which gift?", wrapped, player=name)
            state.wrapped.remove(gift)
            self.tell("unwrap", f"{name} unwraps gift {gift}!", cue="gift", player=name, gift=gift)
        else:
            yield from self.steal_by_verb(player, verb, may_decline=False)

    def red(self) -> Ask[None]:  # NP-6
        passes = []
        for giver in self.state.round_from(self.state.mover):
            if giver.gifts:
                receiver = self.state.two_to_the_right(giver)
                title, text = f"{giver.name}, pass!", f"Which goes to {receiver.name}?"
                gift = yield from pick_gift("pass", title, text, giver.gifts, player=giver.name, about=receiver.name)
                passes.append((gift, giver, receiver))
        if not passes:
            self.tell("nothing", "No gifts to pass yet")
            return
        for each in passes:
            hand_over(*each)
        self.tell("pass", cue="gift", what="gifts", way=self.way_of_red())
        text = "\n".join(f"{giver.name}'s {gift} to {receiver.name}" for gift, giver, receiver in passes)
        self.then(self.announce, "pass", "Pass gifts!", text)

    def purple(self) -> Ask[None] | None:  # NP-7
        mover = self.state.mover
        if not mover.playing:
            return None
        if self.swap_partners(mover):
            return self.swap_gifts(mover)
        if not mover.gifts and self.steals_open_to(mover):
            return self.steal_something(mover)
        return self._draw_if_any(mover)

    def present_symbol(self) -> Ask[None] | None:  # NP-10
        mover = self.state.mover
        if not mover.playing:
            return None
        return self.steal_tile(mover) if self.tile_victims(mover) else self._draw_if_any(mover)

    def _draw_if_any(self, player: Player) -> Ask[None]:
        if self.state.pool:
            yield from self.draw_tile(player)
        else:
            self.tell("nothing", "No tiles are left")

    def mitten(self, *rolls: Any) -> Ask[None]:  # NP-11
        poorest = having(self.state.round_from(self.state.mover), min, lambda player: len(player.gifts))
        if not any(map(self.gift_victims, poorest)):  # nobody is made to roll for nothing
            self.tell("nothing", "No gift can be stolen")
        elif thief := (yield from self.roll_off(self.mitten, rolls, poorest, False, "steals a gift")):  # NP-12
            yield from self.steal_gift(thief)

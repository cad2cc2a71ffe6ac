"""The end of every variant (GG-30): the prize, then one offer to hand out what is left."""

from bisect import insort
from typing import Any

from companion.games.gifts_galore.holdings import Holdings, having
from companion.games.gifts_galore.moves import progress
from companion.games.gifts_galore.state import Player, names_of
from companion.games.prompts import Ask, yes_or_no
from companion.phrases import counted, listed


class Finale(Holdings):
    def begin_finale(self) -> None:
        self.count_turn()
        self.state.in_finale = True
        self.tell("finale")
        self.then(self.settle_prize)
        self.then(self.offer_leftovers)

    def prize_leaders(self) -> list[Player]:
        if self.tiles_score:
            return having(self.state.playing(), max, lambda player: len(player.tiles))  # NM-5, WE-10, NP-9
        return having(self.state.playing(), max, progress)  # GG-32

    def settle_prize(self, *rolls: Any) -> Ask[None]:
        if self.state.winners:
            return
        winners = self.prize_leaders()
        if not self.state.house_rules.share_prize:
            winner = yield from self.roll_off(self.settle_prize, rolls, winners, True, "wins the prize")  # NM-6
            if winner is None:
                return
            winners = [winner]
        self.award_prize(winners, "most tiles" if self.tiles_score else "furthest pawn")
        reason = f"With {counted(len(winners[0].tiles), 'tile')}" if self.tiles_score else "Furthest along"
        title, text = self.outcome()
        self.then(self.announce, "prize", title, f"{reason}. {text if winners[1:] else 'Take the Surprise Prize'}")

    def award_prize(self, winners: list[Player], reason: str) -> None:
        self.state.winners = names_of(winners)
        self.tell("prize", cue="star", players=names_of(winners), reason=reason)

    def outcome(self) -> tuple[str, str]:
        winners = self.state.winners
        if not winners:
            return "Game over", "Merry Christmas!"
        if len(winners) == 1:
            return f"{winners[0]} wins!", f"{winners[0]} gets the Surprise Prize."
        return "A shared win", f"{listed(winners)} share the Surprise Prize."

    def offer_leftovers(self) -> Ask[None]:
        state = self.state
        unopened = [player for player in state.playing() if self._has_something_wrapped(player)]
        if not (state.unclaimed or unopened):
            return
        deal = f"Deal out {counted(len(state.unclaimed), 'gift')} and unwrap" if state.unclaimed else "Unwrap"
        if not (yield from yes_or_no("finale", "Finale!", f"{deal} everything?")):
            return
        dealt = self._deal_unclaimed()
        presents = {player.name: player.presents for player in unopened}
        self.tell("unwrap-all", "Unwrap everything!", cue="gift", presents=presents)
        for player in unopened:
            self._unwrap_all(player)
        if dealt:
            shares = ". ".join(f"{name}: {listed(gifts)}" for name, gifts in dealt.items())
            self.then(self.announce, "deal", "Hand them out", shares)

    def _has_something_wrapped(self, player: Player) -> bool:
        return bool(player.presents or self.state.wrapped_gifts(player) or (player.primary and not player.primary.open))

    def _deal_unclaimed(self) -> dict[str, list[int]]:
        state = self.state
        order = state.playing()
        if state.last_mover:
            last = state.player(state.last_mover)
            order = state.others(last) + ([last] if last.playing else [])
        elif state.turn:
            order = state.round_from(state.mover)
        dealt: dict[str, list[int]] = {}
        for gift in state.unclaimed:
            player = min(order, key=lambda player: len(player.gifts))
            insort(player.gifts, gift)
            dealt.setdefault(player.name, []).append(gift)
            self.tell("dealt", player=player.name, gift=gift)
        if not self.tiles_score:  # where tiles score, the count is settled and stays as it was
            state.pool = [tile for tile in state.pool if tile not in state.unclaimed]
        state.dealt_in_finale, state.unclaimed = state.unclaimed, []
        return dealt

    def _unwrap_all(self, player: Player) -> None:
        player.presents = 0
        self.state.wrapped = [gift for gift in self.state.wrapped if gift not in player.gifts]
        if player.primary:
            player.primary.open = True

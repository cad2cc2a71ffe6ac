"""Actions that are part of the rules: trading tiles, playing a tagged card, switching rules and finishing."""

from msgspec import Struct

from companion.errors import Refused
from companion.games.gifts_galore.actions.group import ActionGroup, Dialog, Who
from companion.games.gifts_galore.effects import EFFECTS
from companion.games.gifts_galore.tags import PLAY_CARD
from companion.games.prompts import yes_or_no
from companion.games.rules import Action, NoArguments
from companion.phrases import counted

TRADE_PRICE = 2


class PlayedCard(Struct, forbid_unknown_fields=True):
    effect: str


class PlayActions(ActionGroup):
    def actions(self) -> list[Action]:
        traders = [] if self.state.over else [each for each in self.at_table() if not self.rules.why_no_trade(each)]
        may_switch = not self._why_no_switch()
        return [
            Action(
                name="trade-tiles",
                label="Trade 2 tiles",
                do=self.trade_tiles,
                arguments=Who,
                ask=lambda: self.ask_who("Who trades?", traders, "Pay 2 tiles to open a present"),
                menu=self.offered("", traders),
                own=True,
            ),
            Action(name=PLAY_CARD, label="Stocking Stuffer", do=self.play_card, arguments=PlayedCard),
            Action(
                name="stop-stealing",
                label="Stop stealing",
                do=self.stop_stealing,
                ask=lambda: _confirm("No stealing?", "Everyone keeps the gifts that they have"),
                menu=self.offered("Rules", may_switch),
            ),
            Action(
                name="collect-tiles",
                label="Collect tiles",
                do=self.collect_tiles,
                ask=lambda: _confirm("Collect tiles?", "Win the spare tiles instead of stealing"),
                menu=self.offered("Rules", may_switch and self._spare_tiles()),
            ),
            Action(
                name="finish",
                label="Finish now",
                do=self.finish,
                ask=lambda: _confirm("Finish now?", "Settle the prize and go to the finale"),
                menu=self.offered("", not self.state.in_finale),
            ),
        ]

    def trade_tiles(self, who: Who) -> None:  # NM-4
        player = self.player(who.player)
        if reason := self.rules.why_no_trade(player):
            raise Refused(reason)
        self.state.pool = sorted(self.state.pool + player.tiles[-TRADE_PRICE:])
        del player.tiles[-TRADE_PRICE:]
        self.state.traded.append(player.name)
        self.rules.tell("trade", f"{player.name} pays {TRADE_PRICE} tiles", player=player.name)
        self.rules.open_presents([player])

    def play_card(self, card: PlayedCard) -> None:
        if self.state.agenda[0].name != self.rules.stuffer.__name__:
            raise Refused("No Stocking Stuffer is due now")
        if card.effect not in EFFECTS:
            raise Refused(f"'{card.effect[:40]}' is not an effect")
        self.rules.drop_step()
        self.rules.play_stuffer(card.effect)

    def stop_stealing(self, _: NoArguments) -> None:  # MT-3
        if reason := self._why_no_switch():
            raise Refused(reason)
        self.state.variant = "mini-twist"
        self.report("No more stealing")

    def collect_tiles(self, _: NoArguments) -> None:  # MT-3
        state, spare = self.state, self._spare_tiles()
        if reason := self._why_no_switch() or ("" if spare else "There are no spare tiles"):
            raise Refused(reason)
        state.variant, state.pool, state.tiles = "no-mystery-gifts", spare, sorted(state.tiles + spare)
        state.star_tile_given = bool(state.on_star)
        self.report(f"Lay out the {counted(len(spare), 'spare tile')}")

    def _spare_tiles(self) -> list[int]:
        return [tile for tile in range(1, self.state.house_rules.tiles + 1) if tile not in self.state.tiles]

    def _why_no_switch(self) -> str:
        if self.state.variant != "standard":
            return "Only a standard game can switch rules"
        if self.state.in_finale:
            return "The finale has begun"
        return "Mystery Gifts are still left to draw" if self.state.unclaimed else ""

    def finish(self, _: NoArguments) -> None:  # GG-32
        if self.state.in_finale:
            raise Refused("The finale has begun")
        self.report("Finishing now")
        self.rules.drop_turn()
        self.rules.begin_finale()


def _confirm(title: str, text: str) -> Dialog:
    return {} if (yield from yes_or_no("confirm", title, text)) else None

"""White Elephant: everyone holds one primary present, which is opened, swapped and passed round."""

from collections.abc import Callable
from typing import Any

from companion.games.gifts_galore.holdings import having
from companion.games.gifts_galore.party import Guest
from companion.games.gifts_galore.picks import pick_player
from companion.games.gifts_galore.state import Player, Primary
from companion.games.gifts_galore.variants.exchange import Exchange
from companion.games.prompts import Ask, Option, choose

OPEN = Option("open", "Open it")
SWAP = Option("swap", "Swap it")
KEEP = Option("keep", "Keep it", tags=("answer:nobody", "answer:no"))


class WhiteElephant(Exchange):
    title = "White Elephant"
    in_a_line = "One present each, swapped and passed"
    to_bring = "Everyone holds a wrapped present that they did not bring."
    gifts_a_player = 1  # WE-1

    @classmethod
    def seat(cls, guest: Guest) -> Player:  # WE-2
        player = super().seat(guest)
        player.primary = Primary(guest.name)
        return player

    def present_due_to(self, player: Player) -> Ask[None]:  # WE-3
        name, primary, partners = player.name, player.primary, self.unprotected(player)
        assert primary
        options = [OPEN] * (not primary.open) + [SWAP] * bool(partners) + [KEEP]
        verb = yield from choose("present", f"{name}, choose", options, "Your present:", player=name)
        if verb == OPEN.value:
            primary.open = True
            self.tell("present", f"{name} opens their present!", cue="gift", players=[name])
        elif verb == KEEP.value:
            self.tell("keep", f"{name} keeps their present", player=name)
        elif partner := (
            yield from pick_player(
                "present.swap", f"{name}, swap!", "For whose present?", partners, note=_wrapping, player=name
            )
        ):
            player.primary, partner.primary = partner.primary, primary
            self.tell("swap", f"{name} and {partner.name} swap presents", cue="gift", player=name, partner=partner.name)

    def red(self) -> None:  # WE-5
        self._pass_presents(self.way_of_red(), self.state.two_to_the_right)

    def present_symbol(self) -> None:  # WE-12
        self._pass_presents("one seat left", lambda giver: self.state.others(giver)[0])

    def _pass_presents(self, way: str, receiver_from: Callable[[Player], Player]) -> None:
        givers = self.state.round_from(self.state.mover)
        for receiver, primary in [(receiver_from(giver), giver.primary) for giver in givers]:
            receiver.primary = primary
        self.tell("pass", cue="gift", what="presents", way=way)
        text = f"All pass {way}: {givers[0].name} to {receiver_from(givers[0]).name}"
        self.then(self.announce, "pass", "Pass presents", text)

    def mitten(self, *rolls: Any) -> Ask[None]:  # WE-13
        poorest = having(self.state.round_from(self.state.mover), min, lambda player: len(player.tiles))
        if player := (yield from self.roll_off(self.mitten, rolls, poorest, False, "gets a Mystery Gift")):
            self.then(self.due_mystery, player.name)


def _wrapping(player: Player) -> str:
    return "open" if player.primary and player.primary.open else "wrapped"

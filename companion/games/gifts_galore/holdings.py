"""The moves that every variant is made of: rolling, opening, drawing, stealing and swapping."""

from bisect import insort
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

from companion.games.gifts_galore.picks import (
    DECLINE,
    pick_anothers_gift,
    pick_gift,
    pick_player,
    tile_option,
    tiles_held,
)
from companion.games.gifts_galore.state import GiftsState, Player, names_of
from companion.games.prompts import Ask, Prompt, notice
from companion.games.rules import Rules
from companion.games.tags import PRINTED_TILES
from companion.phrases import listed

CORRECTION = "correction"


def having(
    players: Sequence[Player], best: Callable[[Iterable[Any]], Any], of: Callable[[Player], Any]
) -> list[Player]:
    """Those who tie for the `best` (min or max) of something, in the order given."""
    mark = best(map(of, players))
    return [player for player in players if of(player) == mark]


class Holdings(Rules[GiftsState]):
    """Steps take names and look people up afresh, since anyone may have left while the step was waiting."""

    tiles_score: ClassVar[bool] = False
    gifts_stay_wrapped: ClassVar[bool] = False

    def tell(self, kind: str, text: str = "", *, cue: str = "", die: int = 0, **data: Any) -> None:
        if kind != CORRECTION:
            self.state.just_landed = False
        super().tell(kind, text, cue=cue, die=die, **data)

    def announce(self, id: str, title: str, text: str) -> Ask[None]:
        yield from notice(id, title, text, press="done")

    # The die.

    def roll(self, id: str, player: Player, title: str, text: str = "") -> Ask[int]:
        """A step's last question."""
        pips: int | None = yield Prompt(id=id, kind="roll", title=title, text=text, player=player.name)
        self.state.die = pips or self.chance(id, 6) + 1
        return self.state.die

    def roll_off(
        self, step: Callable[..., object], rolls: Sequence[Any], tied: list[Player], highest: bool, stake: str
    ) -> Ask[Player | None]:
        """The winner of a tie (NM-6, NP-12). Until there is one, takes one roll and queues `step` again.

        `rolls` is the step's arguments: a name and its pips, for each roll so far.
        """
        unused: dict[str, list[int]] = {player.name: [] for player in tied}
        for name, pips in zip(rolls[::2], rolls[1::2], strict=True):
            unused.get(name, []).append(pips)
        while len(tied) > 1:
            if roller := next((player for player in tied if not unused[player.name]), None):
                text = f"A tie: {'highest' if highest else 'lowest'} roll {stake}"
                pips = yield from self.roll("tie", roller, f"{roller.name}, roll!", text)
                self.tell("tie-roll", f"{roller.name} rolls {pips}", cue="roll", die=pips, player=roller.name)
                self.then(step, *rolls, roller.name, pips)
                return None
            tied = having(tied, max if highest else min, lambda player: unused[player.name][0])
            for player in tied:
                del unused[player.name][0]
        return tied[0]

    # Presents.

    def open_presents(self, players: list[Player]) -> None:
        if not players:
            return
        for player in players:
            player.presents -= 1
        names = names_of(players)
        if len(names) == 1:
            text = f"{names[0]} opens a present!"
        elif len(names) == len(self.state.playing()):
            text = "Everyone opens a present!"
        else:
            text = f"{listed(names)} open a present!"
        self.tell("present", text, cue="gift", players=names)

    # Tiles.

    def draw_tile(self, player: Player) -> Ask[None]:
        """GG-15, MT-1, WE-6. The pool must not be empty."""
        state = self.state
        tile = yield Prompt(
            id="tile",
            kind="tile",
            title=f"{player.name}, draw!",
            text="Take a tile, then tap it or give its number" if state.real_tiles else "A tile, for a Mystery Gift",
            player=player.name,
            options=tuple(map(tile_option, state.pool)),
            by_hand=state.real_tiles,
            likely_tag="tile",
            why_not=self._why_not_tile,
        )
        tile = tile or state.pool[self.chance("tile", len(state.pool))]
        if not self.take_tile(player, tile):
            text = f"{player.name} keeps tile {tile}: no gift" if self.tiles_score else f"Tile {tile} has no gift"
            self.tell("blank", text, player=player.name, tile=tile)
        else:
            text = f"takes gift {tile}, wrapped" if self.gifts_stay_wrapped else f"opens Mystery Gift {tile}!"
            self.tell("gift", f"{player.name} {text}", cue="gift", player=player.name, gift=tile)

    def take_tile(self, player: Player, tile: int) -> bool:
        """Whether a gift came with it."""
        state = self.state
        state.pool.remove(tile)
        if self.tiles_score:
            player.tiles.append(tile)
        if tile not in state.unclaimed:
            return False
        state.unclaimed.remove(tile)
        insort(player.gifts, tile)
        if self.gifts_stay_wrapped:
            insort(state.wrapped, tile)
        return True

    def _why_not_tile(self, tile: int) -> str:  # GG-31
        if tile in self.state.tiles:
            return f"Tile {tile} was already drawn"
        return f"Tile {tile} is not in this game" if 1 <= tile <= PRINTED_TILES else f"There is no tile {tile}"

    # Taking from others.

    def unprotected(self, taker: Player) -> list[Player]:
        return [other for other in self.state.others(taker) if not other.guest.little_one]  # GG-17

    def last_gift_is_safe(self) -> bool:
        return self.state.house_rules.last_gift_safe

    def gift_victims(self, thief: Player) -> list[Player]:
        safe = 1 if self.last_gift_is_safe() else 0
        return [other for other in self.unprotected(thief) if len(other.gifts) > safe]

    def tile_victims(self, thief: Player) -> list[Player]:
        return [other for other in self.unprotected(thief) if other.tiles]

    def swap_partners(self, player: Player) -> list[Player]:
        return [other for other in self.unprotected(player) if other.gifts] if player.gifts else []

    def steal_gift(self, thief: Player, may_decline: bool = True) -> Ask[None]:  # GG-16
        victims = self.gift_victims(thief)
        if not victims:
            self.tell("nothing", "No gift can be stolen")
            return
        title = f"{thief.name}, steal!"
        picked = yield from pick_anothers_gift("steal", title, "Whose Mystery Gift?", thief, victims, may_decline)
        if picked is None:
            self.decline(thief, "steal")
            return
        victim, gift = picked
        hand_over(gift, victim, thief)
        text = f"{thief.name} steals {victim.name}'s gift {gift}"
        self.tell("steal", text, cue="gift", player=thief.name, victim=victim.name, gift=gift)

    def steal_tile(self, thief: Player, may_decline: bool = True, victims: list[Player] | None = None) -> Ask[None]:
        victims = victims or self.tile_victims(thief)
        if not victims:
            self.tell("nothing", "No tile can be stolen")
            return
        title, decline = f"{thief.name}, steal!", DECLINE if may_decline else None
        victim = yield from pick_player(
            "steal.tile", title, "Whose tile?", victims, decline, tiles_held, player=thief.name
        )
        if victim is None:
            self.decline(thief, "steal")
            return
        thief.tiles.append(victim.tiles.pop())
        self.tell("steal", f"{thief.name} steals {victim.name}'s tile", player=thief.name, victim=victim.name)

    def swap_gifts(self, player: Player) -> Ask[None]:  # GG-24
        partners = self.swap_partners(player)
        if not partners:
            self.tell("nothing", "No gifts to swap")
            return
        title = f"{player.name}, swap!"
        picked = yield from pick_anothers_gift("swap", title, "For whose gift?", player, partners)
        if picked is None:
            self.decline(player, "swap")
            return
        partner, theirs = picked
        text = f"Give {partner.name} which of yours?"
        own = yield from pick_gift("swap.own", title, text, player.gifts, player=player.name, about=partner.name)
        hand_over(theirs, partner, player)
        hand_over(own, player, partner)
        text = f"{player.name} swaps gift {own} for {partner.name}'s {theirs}"
        self.tell("swap", text, cue="gift", player=player.name, partner=partner.name, gave=own, got=theirs)

    def decline(self, player: Player, what: str) -> None:
        self.tell("decline", f"{player.name} won't {what}", player=player.name)


def hand_over(gift: int, giver: Player, receiver: Player) -> None:
    giver.gifts.remove(gift)
    insort(receiver.gifts, gift)

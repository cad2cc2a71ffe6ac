"""The moves that every variant is made of: rolling, drawing, stealing and swapping."""

from bisect import insort
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar

from companion.games.gifts_galore.rules.picks import (
    DECLINE,
    pick_anothers_gift,
    pick_gift,
    pick_player,
    tile_option,
    tiles_held,
)
from companion.games.gifts_galore.state import GiftsState, Player
from companion.games.prompts import Ask, Prompt, notice
from companion.games.tags import PRINTED_TILES
from companion.games.with_presents import PresentRules
from companion.messages import Text, _


def having(
    players: Sequence[Player], best: Callable[[Iterable[Any]], Any], of: Callable[[Player], Any]
) -> list[Player]:
    """Those who tie for the `best` (min or max) of something, in the order given."""
    mark = best(map(of, players))
    return [player for player in players if of(player) == mark]


class Holdings(PresentRules[GiftsState]):
    """The steps that roll the die and move gifts and tiles.

    Steps take names and look people up afresh, since anyone may have left while the step was waiting.
    """

    has_presents: ClassVar[bool] = True
    tiles_score: ClassVar[bool] = False
    gifts_stay_wrapped: ClassVar[bool] = False

    def tell(self, kind: str, text: str = "", *, cue: str = "", die: int = 0, **data: Any) -> None:
        """Unlike `tell_aside`, it means that the mover's space has acted."""
        self.state.just_landed = False
        super().tell(kind, text, cue=cue, die=die, **data)

    def announce(self, id: str, title: str, text: str) -> Ask[None]:
        """Only games saved in format 1 have this step, with its finished words."""
        yield from notice(id, title, text, press=_("done"))

    # The die.

    def roll(self, id: str, player: Player, text: Text = "") -> Ask[int]:
        """A step's last question."""
        pips: int | None = yield Prompt(
            id=id, kind="roll", title=_("{name}, roll!", name=player.name), text=text, player=player.name
        )
        self.state.die = pips or self.chance(id, 6) + 1
        return self.state.die

    def roll_off(
        self, step: Callable[..., object], rolls: Sequence[Any], tied: list[Player], highest: bool, text: Text
    ) -> Ask[Player | None]:
        """The winner of a tie (NM-6, NP-12). Until there is one, takes one roll and queues `step` again.

        `rolls` is the step's arguments: a name and its pips, for each roll so far.
        """
        unused: dict[str, list[int]] = {player.name: [] for player in tied}
        for name, pips in zip(rolls[::2], rolls[1::2], strict=True):
            unused.get(name, []).append(pips)
        while len(tied) > 1:
            if roller := next((player for player in tied if not unused[player.name]), None):
                pips = yield from self.roll("tie", roller, text)
                self.tell("tie-roll", cue="roll", die=pips, player=roller.name)
                self.then(step, *rolls, roller.name, pips)
                return None
            tied = having(tied, max if highest else min, lambda player: unused[player.name][0])
            for player in tied:
                del unused[player.name][0]
        return tied[0]

    # Tiles.

    def draw_tile(self, player: Player) -> Ask[None]:
        """GG-15, MT-1, WE-6. The pool must not be empty."""
        state = self.state
        tile = yield Prompt(
            id="tile",
            kind="tile",
            title=_("{name}, draw!", name=player.name),
            text=_("Take a tile, then tap it or give its number").short("Tap the tile or give its number")
            if state.real_tiles
            else _("Draw a tile for a Mystery Gift.").short("A tile, for a Mystery Gift"),
            player=player.name,
            options=tuple(map(tile_option, state.pool)),
            by_hand=state.real_tiles,
            likely_tag="tile",
            why_not=self._why_not_tile,
        )
        tile = tile or state.pool[self.chance("tile", len(state.pool))]
        if not self.take_tile(player, tile):
            self.tell("blank", player=player.name, tile=tile, kept=self.tiles_score)
        else:
            self.tell("gift", cue="gift", player=player.name, gift=tile, wrapped=self.gifts_stay_wrapped)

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
        else:
            self.open_gift(player, tile)
        return True

    def open_gift(self, player: Player, gift: int) -> None:
        """In an exchange, each gift has a giver to thank."""
        self.state.wrapped = [each for each in self.state.wrapped if each != gift]
        self.presents.open_gift(gift, player.name, self.state.turns_played, is_prize=self.has_presents)

    def _why_not_tile(self, tile: int) -> Text:  # GG-31
        if tile in self.state.tiles:
            return _("Tile {tile} was already drawn", tile=tile)
        if 1 <= tile <= PRINTED_TILES:
            return _("Tile {tile} is not in this game", tile=tile)
        return _("There is no tile {tile}", tile=tile)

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
            self.tell("nothing", why="no-gift-to-steal")
            return
        title, topic = steal_title(thief), steal_topic(thief)
        text: Text = _("Whose Mystery Gift?")
        if not self.state.pool:
            text = _("No tiles are left to draw. Whose Mystery Gift will you take?").short("No tiles left. Whose gift?")
        picked = yield from pick_anothers_gift(self.state, "steal", title, text, topic, thief, victims, may_decline)
        if picked is None:
            self.decline(thief, "steal")
            return
        victim, gift = picked
        self.state.hand_over(gift, victim, thief)
        self.tell(
            "steal", cue="gift", player=thief.name, victim=victim.name, gift=gift, called=self.state.gift_name(gift)
        )

    def steal_tile(self, thief: Player, may_decline: bool = True, victims: list[Player] | None = None) -> Ask[None]:
        victims = victims or self.tile_victims(thief)
        if not victims:
            self.tell("nothing", why="no-tile-to-steal")
            return
        title, decline = steal_title(thief), DECLINE if may_decline else None
        victim = yield from pick_player(
            "steal.tile",
            title,
            _("Whose tile?"),
            victims,
            decline,
            tiles_held,
            player=thief.name,
            topic=steal_topic(thief),
        )
        if victim is None:
            self.decline(thief, "steal")
            return
        thief.tiles.append(victim.tiles.pop())
        self.tell("steal", player=thief.name, victim=victim.name)

    def swap_gifts(self, player: Player) -> Ask[None]:  # GG-24
        partners = self.swap_partners(player)
        if not partners:
            self.tell("nothing", why="no-swap" if player.gifts else "nothing-to-swap", player=player.name)
            return
        title, topic = _("{name}, swap!", name=player.name), _("{name}'s swap", name=player.name)
        picked = yield from pick_anothers_gift(self.state, "swap", title, _("For whose gift?"), topic, player, partners)
        if picked is None:
            self.decline(player, "swap")
            return
        partner, theirs = picked
        text = _("Give {name} which of yours?", name=partner.name)
        own = yield from pick_gift(
            self.state, "swap.own", title, text, player.gifts, player=player.name, about=partner.name, topic=topic
        )
        self.state.hand_over(theirs, partner, player)
        self.state.hand_over(own, player, partner)
        called = [self.state.gift_name(gift) for gift in (own, theirs)]
        self.tell("swap", cue="gift", player=player.name, partner=partner.name, gave=own, got=theirs, called=called)

    def decline(self, player: Player, what: str) -> None:
        self.tell("decline", player=player.name, what=what)


def steal_title(thief: Player) -> Text:
    return _("{name}, steal!", name=thief.name)


def steal_topic(thief: Player) -> Text:
    return _("{name}'s steal", name=thief.name)

"""The standard game's turns: rolling, moving, and what each space does."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, ClassVar

from companion.games.gifts_galore.board.spaces import BOTTOM_PURPLE, QUESTION_DECKS, STAR, STUFFERS
from companion.games.gifts_galore.party import GiftsParty, Guest
from companion.games.gifts_galore.rules import moves
from companion.games.gifts_galore.rules.card_play import CardPlay
from companion.games.gifts_galore.rules.finale import Finale
from companion.games.gifts_galore.rules.holdings import having
from companion.games.gifts_galore.rules.picks import pick_player
from companion.games.gifts_galore.state import Player, StarTile, names_of
from companion.games.prompts import RANDOM, Ask, Option, notice
from companion.messages import Text, _
from companion.people.names import Name

SPRINT_ADVICE = _("To finish sooner, pick Sprint in the menu or on the host page.").short(
    "To finish sooner, pick Sprint in the menu"
)


class Turns(CardPlay, Finale):
    """The steps of the standard game, and the hooks that its variants override."""

    title: ClassVar[Text] = _("Standard")
    in_a_line: ClassVar[Text] = _("Every tile wins a Mystery Gift")
    to_bring: ClassVar[Text] = _("Have everyone's presents nearby.")
    gifts_a_player: ClassVar[int] = 2  # unless the party says
    uses_all_tiles: ClassVar[bool] = False
    printed_laps: ClassVar[int] = 1

    # Setting up.

    @classmethod
    def gift_numbers(cls, party: GiftsParty) -> list[int]:
        gifts = cls.gifts_a_player * len(party.players) if party.mystery_gifts is None else party.mystery_gifts
        return list(range(1, gifts + 1)) if isinstance(gifts, int) else sorted(gifts)

    @classmethod
    def tile_numbers(cls, party: GiftsParty) -> list[int]:  # GG-1, NP-2
        blanks = range(1, party.house_rules.tiles + 1) if cls.uses_all_tiles else ()
        return sorted({*cls.gift_numbers(party), *blanks})

    @classmethod
    def new_player(cls, name: Name, guest: Guest, colour: int) -> Player:
        count = guest.present_count if cls.has_presents else 0
        return Player(name=name, guest=guest, colour=colour, presents=count, counted=count)

    @property
    def laps_needed(self) -> int:
        return min(self.printed_laps, self.state.house_rules.laps)

    # Turns.

    def next_turn(self) -> None:
        state = self.state
        state.just_landed = False
        if state.in_finale:
            self.then(self.end)
        elif state.turn is None:
            self.then(self.pick_first)
        elif self.is_finished():
            self.begin_finale()
        else:
            self.sprint()
            self._mention_sprint()
            if not self.queued:
                order = state.round_from(state.mover) if not state.turn_number else state.others(state.mover)
                state.turn = next((player.name for player in order if player.takes_turns), state.turn)  # GG-2
                state.traded.clear()
                self.count_turn()
                self.then(self.take_turn)

    def is_finished(self) -> bool:  # GG-29
        return self.goal_is_reached() or not any(player.takes_turns for player in self.state.players)

    def goal_is_reached(self) -> bool:
        return bool(self.state.on_star) and not self.state.presents_left()

    def pick_first(self) -> Ask[None]:  # GG-2
        players = self.state.playing()
        anyone = Option(RANDOM, _("Pick at random"))
        title, text = _("Who starts?"), _("Who last wrapped a present?")
        first = yield from pick_player("first", title, text, players, anyone, for_table=True)
        first = first or players[self.chance("first", len(players))]
        self.state.turn = first.name
        self.tell("first", player=first.name)

    @property
    def could_sprint(self) -> bool:
        """Whether switching the house rule on would still shorten the game."""
        state = self.state
        is_far = not state.on_star and any(player.place.area in ("trunk", "ring") for player in state.playing())
        return self.has_presents and is_far and not (state.house_rules.sprint or state.in_finale)

    def _mention_sprint(self) -> None:
        state = self.state
        if self.presents.count_opened() and not (state.sprint_mentioned or state.presents_left()) and self.could_sprint:
            state.sprint_mentioned = True
            self.then(self.mention_sprint)

    def mention_sprint(self) -> Ask[None]:
        if self.could_sprint:
            title = _("All presents are open").short("All open!")
            yield from notice("all-open", title, SPRINT_ADVICE, suggests="sprint")

    def sprint(self) -> None:
        state = self.state
        if not (state.house_rules.sprint and self.has_presents and state.turns_played):
            return
        all_open, already = not state.presents_left(), state.sprinted
        state.sprinted = all_open
        runners = [player for player in state.playing() if player.place.area in ("trunk", "ring")]
        if all_open and runners and not already:
            for player in runners:
                player.place, player.laps = BOTTOM_PURPLE, max(player.laps, self.laps_needed)
            self.tell("sprint")
            self.then(self.announce_sprint)

    def announce_sprint(self) -> Ask[None]:
        yield from notice("sprint", _("Sprint!"), _("Pawns on the ring go to the bottom purple"), press=_("done"))

    def take_turn(self) -> Ask[None]:  # GG-3
        state, mover = self.state, self.state.mover
        if not mover.takes_turns or self.is_finished():  # a correction or a trade got there first
            return
        pips = yield from self.roll("turn", mover)
        self.presents.reveal()
        state.last_mover = mover.name
        state.turns_played += 1
        move = self._move_forward(mover, pips)
        moved = move["way"] != "stay"
        self.tell("roll", cue="roll", die=pips, moved=moved, **move)
        if moved:
            self.land()

    # Moving. Each move returns the data for its fact.

    def _move_forward(self, player: Player, pips: int) -> dict[str, Any]:
        start, arrival = player.place, moves.forward(self.state, player, pips, self.laps_needed)
        if arrival is None:
            return self._move_data(player, "stay", pips)
        moves.put(self.state, player, *arrival)
        if start.area == "path" and player.place != STAR and player.place.index != start.index + pips:
            return self._move_data(player, "bounce", pips)
        return self._move_data(player, "on" if player.place.area == "ring" else "up", pips)

    def _move_back(self, player: Player, pips: int) -> dict[str, Any]:
        start, player.place = player.place, moves.back(player.place, pips)
        return self._move_data(player, "all-back" if start.index < pips else "back", pips)

    def _move_data(self, player: Player, way: str, steps: int) -> dict[str, Any]:
        return {"player": player.name, "way": way, "steps": steps, **self.state.board.place_data(player.place)}

    def move_by_card(self, steps: int) -> None:  # GG-11
        mover = self.state.mover
        self.tell("move", **(self._move_forward(mover, steps) if steps > 0 else self._move_back(mover, -steps)))
        if mover.place == STAR:
            self.reach_star(mover)

    def land(self) -> None:  # GG-3, GG-20
        state = self.state
        state.just_landed = True
        space = state.board.space(state.mover.place)
        if space in QUESTION_DECKS:
            self.then(self.draw_question, space)  # GG-4
        elif space in (STUFFERS, "penguin"):
            self.then(self.draw_stuffer)  # GG-10, GG-21
        elif space == "star":
            self.reach_star(state.mover)
        elif space != "trunk":
            steps: dict[str, Callable[[], object]] = {
                "red": self.red,
                "purple": self.purple,
                "present": self.present_symbol,
                "hot-chocolate": self.draw_race,
                "pinecone": self.swap,
                "mitten": self.mitten,
                "snowman": self.snowman,
            }
            self.then(steps[space])

    # Being due something.

    def due_present(self, *names: Name) -> Ask[None] | None:
        """In the order given. Neighbours in it who all have a present open together."""
        players = [player for player in map(self.state.player, names) if player.playing]
        openers = list(takewhile(lambda player: player.presents, players))
        self.open_presents(openers)
        if waiting := names_of(players[len(openers) :]):
            self.then(self.mystery_instead, waiting[0])
            self.then(self.due_present, *waiting[1:])
        return None

    def mystery_instead(self, name: Name) -> None:  # GG-14
        if self.state.player(name).playing:
            self.tell_aside("none-left", player=name)
            self.then(self.due_mystery, name)

    def due_mystery(self, name: Name) -> Ask[None] | None:
        player = self.state.player(name)
        if player.playing:
            yield from self.draw_tile(player) if self.state.pool else self.steal(name) or ()  # GG-15, GG-16
            self.state.gifts_due += 1
        return None

    def steal(self, name: Name) -> Ask[None] | None:
        thief = self.state.player(name)
        return self.steal_something(thief) if thief.playing else None

    def steal_something(self, thief: Player) -> Ask[None] | None:
        """Whatever this variant lets be stolen."""
        return self.steal_gift(thief)

    def swap(self) -> Ask[None] | None:  # GG-24
        return self.swap_gifts(self.state.mover) if self.state.mover.playing else None

    def wrong_answer(self) -> Ask[None]:  # GG-6
        mover = self.state.mover
        if not mover.playing:
            return
        if opener := (yield from self.ask_who_opens(mover)):
            self.open_presents([opener], mover.name)
        else:
            self.most_presents_opens()

    def most_presents_opens(self) -> None:  # GG-7
        seats = self.state.round_from(self.state.mover)
        if not self.state.presents_left():  # GG-9
            self.tell("nothing", why="no-presents")
            return
        distance = {player.name: min(seat, len(seats) - seat) for seat, player in enumerate(seats)}
        opener = having(seats, max, lambda player: (player.presents, distance[player.name]))[0]  # GG-8
        self.tell_aside("most-presents", player=opener.name)
        self.open_presents([opener])

    # The spaces.

    def red(self) -> Ask[None] | None:  # GG-12
        name = self.state.two_to_the_right(self.state.mover).name
        self.tell_aside("red", player=name)
        self.then(self.due_present, name)
        return None

    def purple(self) -> Ask[None] | None:  # GG-13
        return self.due_mystery(self.state.mover.name)

    def present_symbol(self) -> Ask[None] | None:  # GG-22
        if not self.state.presents_left():
            self.tell("nothing", why="no-presents")
        self.open_presents([player for player in self.state.round_from(self.state.mover) if player.presents])
        return None

    def mitten(self, *rolls: Any) -> Ask[None] | None:  # GG-25
        self.most_presents_opens()
        return None

    def snowman(self) -> Ask[None]:  # GG-26
        mover = self.state.mover
        if mover.takes_turns:
            pips = yield from self.roll("snowman", mover, _("Snowman: go back that far"))
            self.tell("move", cue="roll", die=pips, **self._move_back(mover, pips))

    # The star.

    def reach_star(self, player: Player) -> None:
        self.state.on_star.append(player.name)
        self.tell("star", cue="star", player=player.name)
        if len(self.state.on_star) == 1:
            self.first_on_star(player)

    def first_on_star(self, player: Player) -> None:  # GG-27
        if not self.state.winners:
            self.award_prize([player], "star")
            self.then(self.celebrate, player.name)

    def celebrate(self, name: Name) -> Ask[None]:
        if name in self.state.winners:
            text = _("First on the star: take the Surprise Prize")
            yield from notice("prize", _("{name} wins!", name=name), text, player=name)

    def queue_star_tile(self, player: Player) -> None:
        """In the variants where the star wins a tile."""
        if not self.state.star_tile_given:
            self.state.star_tile_given = True
            self.tell_aside("star-tile", player=player.name)
            self.then(self.star_tile, player.name)

    def star_tile(self, name: Name) -> Ask[None]:  # NM-2, WE-9, NP-8
        state, player = self.state, self.state.player(name)
        if not player.playing:
            return
        holders = {tile: each.name for each in state.players for tile in each.tiles}
        yield from self.win_star_tile(player) or ()
        if player.tiles and holders.get(player.tiles[-1]) != name:
            state.star_tile = StarTile(name, player.tiles[-1], holders.get(player.tiles[-1]))

    def win_star_tile(self, player: Player) -> Ask[None] | None:
        return self.due_mystery(player.name)

    def why_no_trade(self, player: Player) -> Text:
        """Empty if the player may pay tiles for a present now (NM-4)."""
        return _("Tiles are traded only in a game without Mystery Gifts")

"""The standard game. Each variant is a subclass that states what it changes."""

from collections.abc import Callable
from itertools import takewhile
from typing import Any, ClassVar

from companion.games.gifts_galore import moves, views
from companion.games.gifts_galore.actions import all_actions
from companion.games.gifts_galore.board import BOTTOM_PURPLE, QUESTION_DECKS, STAR, STUFFERS
from companion.games.gifts_galore.card_play import CardPlay
from companion.games.gifts_galore.finale import Finale
from companion.games.gifts_galore.holdings import having
from companion.games.gifts_galore.party import GiftsParty, Guest
from companion.games.gifts_galore.picks import pick_player
from companion.games.gifts_galore.shelf import BOARD
from companion.games.gifts_galore.state import Player, names_of
from companion.games.gifts_galore.tags import read_card_tag
from companion.games.prompts import NOBODY, RANDOM, Ask, Option, Prompt, notice
from companion.games.replies import TagReply
from companion.games.rules import Action


class Standard(CardPlay, Finale):
    title: ClassVar[str] = "Standard"
    in_a_line: ClassVar[str] = "Every tile wins a Mystery Gift"
    to_bring: ClassVar[str] = "Keep everyone's presents to hand."
    has_presents: ClassVar[bool] = True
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
    def seat(cls, guest: Guest) -> Player:
        return Player(name=guest.name, guest=guest, presents=guest.presents if cls.has_presents else 0)

    @property
    def laps_needed(self) -> int:
        return min(self.printed_laps, self.state.house_rules.laps)

    # Turns.

    def next_turn(self) -> None:
        state = self.state
        state.just_landed = False
        if state.in_finale:
            state.over = True
        elif state.turn is None:
            self.then(self.pick_first)
        elif self.is_finished():
            self.begin_finale()
        else:
            self._sprint()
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
        anyone = Option(RANDOM, "Pick at random")
        first = yield from pick_player("first", "Who starts?", "Who last wrapped a present?", players, anyone)
        first = first or players[self.chance("first", len(players))]
        self.state.turn = first.name
        self.tell("first", f"{first.name} starts", player=first.name)

    def _sprint(self) -> None:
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
            self.then(self.announce, "sprint", "Sprint!", "Pawns on the ring go to the bottom purple")

    def take_turn(self) -> Ask[None]:  # GG-3
        state, mover = self.state, self.state.mover
        if not mover.takes_turns or self.is_finished():  # a correction or a trade got there first
            return
        pips = yield from self.roll("turn", mover, f"{mover.name}, roll!")
        state.last_mover = mover.name
        state.turns_played += 1
        moved, text = self._move_forward(mover, pips)
        where = state.board.describe(mover.place)
        self.tell("roll", text, cue="roll", die=pips, player=mover.name, moved=moved, where=where)
        if moved:
            self.land()

    # Moving.

    def _move_forward(self, player: Player, pips: int) -> tuple[bool, str]:
        """Whether the pawn moved, and what to say."""
        start, arrival = player.place, moves.forward(self.state, player, pips, self.laps_needed)
        if arrival is None:
            return False, f"{player.name}: {pips} is too many, stay put"
        player.place, player.laps = arrival
        way = f"{pips} on" if player.place.area == "ring" else f"{pips} up"
        if start.area == "path" and player.place != STAR and player.place.index != start.index + pips:
            way = "bounce back"
        return True, f"{player.name}: {way} to {self.state.board.describe(player.place)}"

    def _move_back(self, player: Player, pips: int) -> str:
        start, player.place = player.place, moves.back(player.place, pips)
        way = "back" if start.index < pips else f"{pips} back"
        return f"{player.name}: {way} to {self.state.board.describe(player.place)}"

    def move_by_card(self, steps: int) -> None:  # GG-11
        mover = self.state.mover
        text = self._move_forward(mover, steps)[1] if steps > 0 else self._move_back(mover, -steps)
        self.tell("move", text, player=mover.name)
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

    def due_present(self, *names: str) -> Ask[None] | None:
        """In the order given. Neighbours in it who all have a present open together."""
        players = [player for player in map(self.state.player, names) if player.playing]
        openers = list(takewhile(lambda player: player.presents, players))
        self.open_presents(openers)
        if waiting := names_of(players[len(openers) :]):
            self.then(self.due_mystery, waiting[0])  # GG-14
            self.then(self.due_present, *waiting[1:])
        return None

    def due_mystery(self, name: str) -> Ask[None] | None:
        player = self.state.player(name)
        if player.playing:
            yield from self.draw_tile(player) if self.state.pool else self.steal(name) or ()  # GG-15, GG-16
            self.state.gifts_due += 1
        return None

    def steal(self, name: str) -> Ask[None] | None:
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
        opener = None
        if others := [other for other in self.state.others(mover) if other.presents]:
            text, nobody = f"Who opens a present from {mover.name}?", Option(NOBODY, "Nobody has one")
            opener = yield from pick_player("wrong", f"{mover.name}, pick!", text, others, nobody, player=mover.name)
        if opener:
            self.open_presents([opener])
        else:
            self.most_presents_opens()

    def most_presents_opens(self) -> None:  # GG-7
        seats = self.state.round_from(self.state.mover)
        if not self.state.presents_left():  # GG-9
            self.tell("nothing", "No presents left to open")
            return
        distance = {player.name: min(seat, len(seats) - seat) for seat, player in enumerate(seats)}
        self.open_presents(having(seats, max, lambda player: (player.presents, distance[player.name]))[:1])  # GG-8

    # The spaces.

    def red(self) -> Ask[None] | None:  # GG-12
        self.then(self.due_present, self.state.two_to_the_right(self.state.mover).name)
        return None

    def purple(self) -> Ask[None] | None:  # GG-13
        return self.due_mystery(self.state.mover.name)

    def present_symbol(self) -> Ask[None] | None:  # GG-22
        if not self.state.presents_left():
            self.tell("nothing", "No presents left to open")
        self.open_presents([player for player in self.state.round_from(self.state.mover) if player.presents])
        return None

    def mitten(self, *rolls: Any) -> Ask[None] | None:  # GG-25
        self.most_presents_opens()
        return None

    def snowman(self) -> Ask[None]:  # GG-26
        mover = self.state.mover
        if mover.takes_turns:
            pips = yield from self.roll("snowman", mover, f"{mover.name}, roll!", "Snowman: go back that far")
            text = self._move_back(mover, pips)
            self.tell("move", text, cue="roll", die=pips, player=mover.name)

    # The star.

    def reach_star(self, player: Player) -> None:
        self.state.on_star.append(player.name)
        self.tell("star", cue="star", player=player.name)
        if len(self.state.on_star) == 1:
            self.first_on_star(player)

    def first_on_star(self, player: Player) -> None:  # GG-27
        if not self.state.winners:
            self.award_prize([player], "first on the star")
            self.then(self.celebrate, player.name)

    def celebrate(self, name: str) -> Ask[None]:
        if name in self.state.winners:
            yield from notice("prize", f"{name} wins!", "First on the star: take the Surprise Prize", player=name)

    # For the referee.

    def names(self) -> list[str]:
        return [player.name for player in self.state.players if player.status != "left"]

    def actions(self) -> list[Action]:
        return all_actions(self)

    def why_no_trade(self, player: Player) -> str:
        """Empty if the player may pay tiles for a present now (NM-4)."""
        return "Tiles are traded only in a game without Mystery Gifts"

    def read_tag(self, meaning: str, prompt: Prompt) -> TagReply | None:
        return read_card_tag(self.state, meaning, prompt)

    def keepsakes(self) -> dict[str, object]:
        return {BOARD: self.state.board}

    def summary(self) -> dict[str, Any]:
        return views.summary(self.state)

    def view(self) -> dict[str, Any]:
        return views.picture(self)

    def standings(self) -> list[tuple[str, str]]:
        return [(player.name, views.holds(self, player)) for player in self.state.players]

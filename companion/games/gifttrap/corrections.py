"""Real life: people come and go (GT-13), and a marker turns out to stand somewhere else."""

from typing import Any

from msgspec import Struct

from companion.errors import Refused
from companion.games.gifttrap.choices import ask_seat
from companion.games.gifttrap.deal import packs_for
from companion.games.gifttrap.pieces import FEWEST_PLAYERS, MOST_PLAYERS, Bag
from companion.games.gifttrap.state import Player, TrapState
from companion.games.people import ask_newcomer, newcomer_name, seated_name
from companion.games.prompts import Ask, Option, choose, choose_number, named, notice
from companion.games.rules import Action, Rules

PEOPLE_MENU, FIX_MENU = "People", "Fix something"


class Join(Struct, forbid_unknown_fields=True):
    player: str
    after: str | None = None
    bag: Bag | None = None
    presents: int = 0  # means nothing here, but one `join` line then serves every game


class Leave(Struct, forbid_unknown_fields=True):
    player: str


class MoveMarker(Struct, forbid_unknown_fields=True):
    player: str
    give: int | None = None
    get: int | None = None


def bag_options(bags: list[Bag]) -> list[Option]:
    return [Option(f"bag:{bag}", f"{bag.capitalize()} bag") for bag in bags]


class Corrections:
    def __init__(self, rules: Rules[TrapState]) -> None:
        self.rules = rules
        self.state = rules.state

    def actions(self) -> list[Action]:
        return [
            Action(
                name="move-marker",
                label="Move a marker",
                do=self._move_marker,
                arguments=MoveMarker,
                ask=self._ask_marker,
                menu=FIX_MENU,
            ),
            Action(
                name="join", label="Someone joins", do=self._join, arguments=Join, ask=self._ask_join, menu=PEOPLE_MENU
            ),
            Action(
                name="leave",
                label="Someone leaves",
                do=self._leave,
                arguments=Leave,
                ask=self._ask_leave,
                menu=PEOPLE_MENU,
            ),
        ]

    def _why_not_seat(self, count: int) -> str | None:
        if not self.state.between_rounds:
            return "People join and leave between rounds"
        if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
            return f"GiftTRAP is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players"
        if not packs_for(self.state.cards, self.rules.cards, count):
            return f"No pack has the {count + 1} gifts that {count} players need"
        return None

    def _join(self, join: Join) -> None:
        state = self.state
        if reason := self._why_not_seat(len(state.players) + 1):
            raise Refused(reason)
        name = newcomer_name(join.player, state.names)
        after = state.names[-1] if join.after is None else seated_name(join.after, state.names)
        if join.bag and join.bag not in state.free_bags:
            raise Refused(f"The {join.bag} bag is taken")
        state.players.insert(state.names.index(after) + 1, Player(name, join.bag or state.free_bags[0]))
        self.rules.tell("join", f"{state.with_bag(name)} joins on GO", player=name)

    def _leave(self, leave: Leave) -> None:
        state, round = self.state, self.state.round
        name = seated_name(leave.player, state.names)
        if reason := self._why_not_seat(len(state.players) - 1):
            raise Refused(reason)
        if state.dealer == name:  # the next deal is their left neighbour's, whether or not it has been passed on yet
            state.dealer = state.others(name)[0 if round.pack is None else -1]
        for cards in (round.give_more, round.get_more):
            for owner in [owner for owner, other in cards.items() if name in (owner, other)]:
                del cards[owner]
        self.rules.tell("leave", f"{state.with_bag(name)} leaves", player=name)
        state.players.remove(state.player(name))

    def _move_marker(self, move: MoveMarker) -> None:
        player = self.state.player(seated_name(move.player, self.state.names))
        if move.give is None and move.get is None:
            raise Refused("Say where the marker stands, with give or get")
        give = player.give if move.give is None else move.give
        get = player.get if move.get is None else move.get
        if min(give, get) < 0 or max(give, get) > self.state.track:
            raise Refused(f"A marker stands on 0 (GO) to {self.state.track} (GIFTED)")
        player.give, player.get = give, get
        text = f"{self.state.with_bag(player.name)}: Give {give}, Get {get}"
        self.rules.tell("move-marker", text, player=player.name, give=give, get=get)

    def _ask_join(self) -> Ask[dict[str, Any] | None]:
        state = self.state
        if reason := self._why_not_seat(len(state.players) + 1):
            yield from notice("join.not-now", "Not now", reason)
            return None
        name = yield from ask_newcomer(state.names)
        bag = yield from choose("join.bag", f"{name}'s bag", bag_options(state.free_bags))
        after = yield from ask_seat(state, "join.after", f"{name} sits", state.names, "On the left of...")
        return {"player": name, "after": after, "bag": named(bag)}

    def _ask_leave(self) -> Ask[dict[str, Any] | None]:
        if reason := self._why_not_seat(len(self.state.players) - 1):
            yield from notice("leave.not-now", "Not now", reason)
            return None
        return {"player": (yield from ask_seat(self.state, "leave.player", "Who leaves?", self.state.names, ""))}

    def _ask_marker(self) -> Ask[dict[str, Any] | None]:
        state = self.state
        name = yield from ask_seat(state, "marker.player", "Whose marker?", state.names, "")
        stands = {"give": state.player(name).give, "get": state.player(name).get}
        options = [Option(track, f"{track.capitalize()}, now on {step}") for track, step in stands.items()]
        track = yield from choose("marker.track", "Which track?", options, state.with_bag(name))
        ends = f"GO is 0, GIFTED is {state.track}"
        step = yield from choose_number("marker.step", "Really on...", 0, state.track, stands[track], ends)
        return {"player": name, track: step}

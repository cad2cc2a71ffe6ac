"""Real life: people come and go (GT-13), and a marker turns out to stand somewhere else."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from companion.errors import Refused
from companion.games.gifttrap.choices import ask_seat
from companion.games.gifttrap.deal import packs_for
from companion.games.gifttrap.pieces import BAG_NAMES, FEWEST_PLAYERS, MOST_PLAYERS, Bag, bag_label
from companion.games.gifttrap.renaming import rename
from companion.games.gifttrap.state import Player, TrapState
from companion.games.gifttrap.wording import seated
from companion.games.people import ask_newcomer
from companion.games.prompts import Option, choose, choose_number, named, notice
from companion.games.renaming import rename_action
from companion.games.rules import FIX_MENU, PEOPLE_MENU, Action, ActionDialog, Rules
from companion.messages import Text, _
from companion.people.names import newcomer_name, seated_name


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
    return [Option(f"bag:{bag}", bag_label(bag)) for bag in bags]


class Corrections:
    """The actions that seat people and move markers."""

    def __init__(self, rules: Rules[TrapState]) -> None:
        self.rules = rules
        self.state = rules.state

    def actions(self) -> list[Action]:
        renaming = rename_action(self.rules, self.state.names, self._rename)
        return [
            Action(
                name="move-marker",
                label=_("Move a marker"),
                do=self._move_marker,
                arguments=MoveMarker,
                ask=self._ask_marker,
                menu=FIX_MENU,
            ),
            Action(
                name="join",
                label=_("Someone joins"),
                do=self._join,
                arguments=Join,
                ask=self._ask_join,
                ask_with_people=self._ask_join,
                keeps_draft=True,
                menu=PEOPLE_MENU,
            ),
            Action(
                name="leave",
                label=_("Someone leaves"),
                do=self._leave,
                arguments=Leave,
                ask=self._ask_leave,
                menu=PEOPLE_MENU,
            ),
            replace(renaming, menu=None) if self._is_choosing else renaming,
        ]

    @property
    def _is_choosing(self) -> bool:
        return self.state.entry == "secret" and self.state.round.phase in ("give", "get")

    def _rename(self, old: str, new: str) -> None:
        if self._is_choosing:
            raise Refused(_("Change the name once everyone has handed in"))
        rename(self.state, old, new)

    def _why_not_seat(self, count: int) -> Text | None:
        if not self.state.between_rounds:
            return _("People join and leave between rounds")
        if not FEWEST_PLAYERS <= count <= MOST_PLAYERS:
            return _("GiftTRAP is for {low} to {high} players", low=FEWEST_PLAYERS, high=MOST_PLAYERS)
        if not packs_for(self.state.cards, self.rules.cards, count):
            return _("No pack has the {gifts} gifts that {count} players need", gifts=count + 1, count=count)
        return None

    def _join(self, join: Join) -> None:
        state = self.state
        if reason := self._why_not_seat(len(state.players) + 1):
            raise Refused(reason)
        name = newcomer_name(join.player, state.names)
        after = state.names[-1] if join.after is None else seated_name(join.after, state.names)
        if join.bag and join.bag not in state.free_bags:
            raise Refused(_("The {colour} bag is taken", colour=BAG_NAMES[join.bag]))
        state.players.insert(state.names.index(after) + 1, Player(name, join.bag or state.free_bags[0]))
        self.rules.tell("join", player=name, bag=state.player(name).bag)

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
        self.rules.tell("leave", player=name, bag=state.player(name).bag)
        state.players.remove(state.player(name))

    def _move_marker(self, move: MoveMarker) -> None:
        player = self.state.player(seated_name(move.player, self.state.names))
        if move.give is None and move.get is None:
            raise Refused("Say where the marker stands, with give or get")
        give = player.give if move.give is None else move.give
        get = player.get if move.get is None else move.get
        if min(give, get) < 0 or max(give, get) > self.state.track:
            raise Refused(_("A marker stands on 0 (GO) to {last} (GIFTED)", last=self.state.track))
        player.give, player.get = give, get
        self.rules.tell("move-marker", player=player.name, bag=player.bag, give=give, get=get)

    def _ask_join(self, known: Sequence[str] = ()) -> ActionDialog:
        state = self.state
        if reason := self._why_not_seat(len(state.players) + 1):
            yield from notice("join.not-now", _("Not now"), reason)
            return None
        name = yield from ask_newcomer(state.names, known)
        bag = yield from choose("join.bag", _("{name}'s bag", name=name), bag_options(state.free_bags))
        after = yield from ask_seat(
            state, "join.after", _("After who?"), state.names, _("{name} plays next after them", name=name)
        )
        return {"player": name, "after": after, "bag": named(bag)}

    def _ask_leave(self) -> ActionDialog:
        if reason := self._why_not_seat(len(self.state.players) - 1):
            yield from notice("leave.not-now", _("Not now"), reason)
            return None
        return {"player": (yield from ask_seat(self.state, "leave.player", _("Who leaves?"), self.state.names, ""))}

    def _ask_marker(self) -> ActionDialog:
        state = self.state
        name = yield from ask_seat(state, "marker.player", _("Whose marker?"), state.names, "")
        stands = {"give": state.player(name).give, "get": state.player(name).get}
        options = [Option("give", _("Give, now on {give}", **stands)), Option("get", _("Get, now on {get}", **stands))]
        track = yield from choose("marker.track", _("Which track?"), options, seated(state, name))
        ends = _("GO is 0, GIFTED is {last}", last=state.track)
        step = yield from choose_number("marker.step", _("Really on..."), 0, state.track, stands[track], ends)
        return {"player": name, track: step}

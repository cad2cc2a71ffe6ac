"""A marker turns out to stand somewhere else."""

from msgspec import Struct

from companion.errors import Refused
from companion.games.gifttrap import news
from companion.games.gifttrap.choices import ask_seat
from companion.games.gifttrap.state import TrapState
from companion.games.gifttrap.wording import seated
from companion.games.prompts import Option, choose, choose_number
from companion.games.rules import FIX_MENU, Action, ActionDialog, Rules
from companion.messages import _
from companion.people.names import seated_name


class MoveMarker(Struct, forbid_unknown_fields=True):
    player: str
    give: int | None = None
    get: int | None = None


class Corrections:
    """The action that moves a marker."""

    def __init__(self, rules: Rules[TrapState]) -> None:
        self.rules = rules
        self.state = rules.state

    def actions(self) -> list[Action]:
        return [
            Action(
                name="move-marker",
                label=_("Move a marker"),
                do=self._move_marker,
                arguments=MoveMarker,
                ask=self._ask_marker,
                menu=FIX_MENU,
            ),
        ]

    def _move_marker(self, move: MoveMarker) -> None:
        player = self.state.player(seated_name(move.player, self.state.names))
        if move.give is None and move.get is None:
            raise Refused("Say where the marker stands, with give or get")
        give = player.give if move.give is None else move.give
        get = player.get if move.get is None else move.get
        if min(give, get) < 0 or max(give, get) > self.state.track:
            raise Refused(_("A marker stands on 0 (GO) to {last} (GIFTED)", last=self.state.track))
        player.give, player.get = give, get
        self.rules.tell(news.MarkerMoved(player.name, give, get, bag=player.bag))

    def _ask_marker(self) -> ActionDialog:
        state = self.state
        name = yield from ask_seat(state, "marker.player", _("Whose marker?"), state.names, "")
        stands = {"give": state.player(name).give, "get": state.player(name).get}
        options = [Option("give", _("Give, now on {give}", **stands)), Option("get", _("Get, now on {get}", **stands))]
        track = yield from choose("marker.track", _("Which track?"), options, seated(state, name))
        ends = _("GO is 0, GIFTED is {last}", last=state.track)
        step = yield from choose_number("marker.step", _("Really on..."), 0, state.track, stands[track], ends)
        return {"player": name, track: step}

"""People come and go (GG-32)."""

from collections.abc import Sequence

from msgspec import Struct

from companion.errors import Refused
from companion.games.gifts_galore.party import FEWEST_PLAYERS, MOST_PLAYERS, MOST_PRESENTS, USUAL_PRESENTS, Guest
from companion.games.gifts_galore.renaming import rename
from companion.games.gifts_galore.rules.actions.base import ActionGroup, Who, check_presents
from companion.games.gifts_galore.state import Player, names_of
from companion.games.people import ask_newcomer
from companion.games.prompts import choose_number, yes_or_no
from companion.games.renaming import rename_action
from companion.games.rules import PEOPLE_MENU, Action, ActionDialog
from companion.messages import _
from companion.people.names import find_name, newcomer_name


class Join(Struct, forbid_unknown_fields=True):
    player: str
    after: str | None = None  # the last seat unless given
    presents: int | None = None
    little_one: bool = False


class PeopleActions(ActionGroup):
    """Joining, sitting out, coming back, leaving and changing a name."""

    def actions(self) -> list[Action]:
        playing = [player for player in self.at_table() if player.playing]
        away = [player for player in self.state.players if not player.playing]
        can_spare = len(playing) > FEWEST_PLAYERS
        may_leave = [player for player in self.at_table() if can_spare or not player.playing]
        return [
            Action(
                name="come-back",
                label=_("Someone is back"),
                do=self.come_back,
                arguments=Who,
                ask=lambda: self.ask_who(_("Who is back?"), away),
                menu=self.offered(PEOPLE_MENU, away),
                own=True,
                own_label=_("I'm back"),
            ),
            Action(
                name="sit-out",
                label=_("Someone sits out"),
                do=self.sit_out,
                arguments=Who,
                ask=lambda: self.ask_who(_("Who sits out?"), playing, _("They can come back later")),
                menu=self.offered(PEOPLE_MENU, can_spare),
                own_players=names_of(playing),
                own_label=_("Sit out for a while"),
                own_ask=_confirm_sitting_out,
            ),
            Action(
                name="join",
                label=_("Someone joins"),
                do=self.join,
                arguments=Join,
                ask=self.ask_join,
                ask_with_people=self.ask_join,
                keeps_draft=True,
                menu=self.offered(PEOPLE_MENU, len(self.rules.names()) < MOST_PLAYERS),
            ),
            Action(
                name="leave",
                label=_("Someone leaves"),
                do=self.leave,
                arguments=Who,
                ask=lambda: self.ask_who(_("Who leaves?"), may_leave, _("They keep what they hold")),
                menu=self.offered(PEOPLE_MENU, may_leave),
            ),
            rename_action(self.rules, self.state.names, self._rename),
        ]

    def join(self, joining: Join) -> None:
        players = self.state.players
        if (known := find_name(joining.player, names_of(players))) and not self.state.player(known).playing:
            raise Refused(_("{name} has a seat already: let them come back", name=known))
        name = newcomer_name(joining.player, names_of(players))
        check_presents(joining.presents or 0)
        self._check_room()
        after = players[-1] if joining.after is None else self.player(joining.after)
        guest = Guest(name, joining.presents, little_one=joining.little_one)
        for present in (*self.state.presents, *self.state.opened):  # some may have been listed before they came
            present.to, present.givers = (
                _as_seated(present.to, name),
                [_as_seated(each, name) for each in present.givers],
            )
        player = self.rules.seat(guest, len(self.state.wrapped_for(name)))
        player.colour = len(players)
        players.insert(players.index(after) + 1, player)
        self.state.assign_primaries()
        self.rules.tell_aside("join", player=name)

    def ask_join(self, known: Sequence[str] = ()) -> ActionDialog:
        expected = [present.to for present in self.state.presents]  # someone with presents waiting is likeliest
        name = yield from ask_newcomer(self.state.names, [*expected, *known])
        after = yield from self.ask_player(
            _("After who?"), self.at_table(), _("{name} plays next after them", name=name)
        )
        presents = None
        if self.rules.has_presents and not any(find_name(each.to, [name]) for each in self.state.presents):
            presents = yield from choose_number(
                "presents", _("{name}'s presents", name=name), 0, MOST_PRESENTS, USUAL_PRESENTS
            )
        text = _("A Little One's gifts can't be taken")
        grown_up = yield from yes_or_no("grown-up", _("A grown-up?"), text, hold=_("Little One"))
        return {"player": name, "after": after.name, "presents": presents, "little_one": not grown_up}

    def sit_out(self, who: Who) -> None:
        player = self.player(who.player)
        if not player.playing:
            raise Refused(_("{name} is not playing now", name=player.name))
        self._check_two_remain(player)
        player.status = "sitting-out"
        self.rules.tell_aside("sit-out", player=player.name)

    def leave(self, who: Who) -> None:
        player = self.player(who.player)
        if player.status == "left":
            raise Refused(_("{name} has already left", name=player.name))
        self._check_two_remain(player)
        player.status = "left"
        self.rules.tell_aside("leave", player=player.name)

    def come_back(self, who: Who) -> None:
        player = self.player(who.player)
        if player.playing:
            raise Refused(_("{name} is already playing", name=player.name))
        if player.status == "left":
            self._check_room()
        player.status = "playing"
        self.rules.tell_aside("come-back", player=player.name)

    def _rename(self, old: str, new: str) -> None:
        """Presents that were waiting under the new name are now theirs."""
        state = self.state
        waiting = [each for each in state.presents if each.to != old and find_name(each.to, [new])]
        rename(state, old, new)
        for present in waiting:
            present.to = new
        if self.rules.has_presents:
            player = state.player(new)
            player.presents = max(player.presents, len(state.wrapped_for(new)))
        state.assign_primaries()

    def _check_two_remain(self, going: Player) -> None:
        if len(self.state.others(going)) < FEWEST_PLAYERS:
            raise Refused(_("Two players must remain. Finish the game instead"))

    def _check_room(self) -> None:
        if len(self.rules.names()) >= MOST_PLAYERS:
            raise Refused(_("The table is full at {most} players", most=MOST_PLAYERS))


def _as_seated(name: str, newcomer: str) -> str:
    return find_name(name, [newcomer]) or name


def _confirm_sitting_out(name: str) -> ActionDialog:
    text = _("You miss your turns until you come back, and lose any question or draw that is waiting for you.")
    is_sure = yield from yes_or_no("confirm", _("Sit out?"), text, _("sit out"), _("keep playing"))
    return {"player": name} if is_sure else None

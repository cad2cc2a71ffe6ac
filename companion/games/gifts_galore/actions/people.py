"""People come and go (GG-32)."""

from msgspec import Struct

from companion.errors import Refused
from companion.games.gifts_galore.actions.group import ActionGroup, Dialog, Who, check_presents
from companion.games.gifts_galore.party import FEWEST_PLAYERS, MOST_PLAYERS, MOST_PRESENTS, USUAL_PRESENTS, Guest
from companion.games.gifts_galore.state import Player, names_of
from companion.games.people import ask_newcomer, find_name, newcomer_name
from companion.games.prompts import choose_number, yes_or_no
from companion.games.rules import Action

MENU = "People"


class Join(Struct, forbid_unknown_fields=True):
    player: str
    after: str | None = None  # the last seat unless given
    presents: int = USUAL_PRESENTS
    little_one: bool = False


class PeopleActions(ActionGroup):
    def actions(self) -> list[Action]:
        playing = [player for player in self.at_table() if player.playing]
        away = [player for player in self.state.players if not player.playing]
        can_spare = len(playing) > FEWEST_PLAYERS
        may_leave = [player for player in self.at_table() if can_spare or not player.playing]
        return [
            Action(
                name="come-back",
                label="Someone is back",
                do=self.come_back,
                arguments=Who,
                ask=lambda: self.ask_who("Who is back?", away),
                menu=self.offered(MENU, away),
                own=True,
            ),
            Action(
                name="sit-out",
                label="Someone sits out",
                do=self.sit_out,
                arguments=Who,
                ask=lambda: self.ask_who("Who sits out?", playing, "They can come back later"),
                menu=self.offered(MENU, can_spare),
                own=True,
            ),
            Action(
                name="join",
                label="Someone joins",
                do=self.join,
                arguments=Join,
                ask=self.ask_join,
                menu=self.offered(MENU, len(self.rules.names()) < MOST_PLAYERS),
            ),
            Action(
                name="leave",
                label="Someone leaves",
                do=self.leave,
                arguments=Who,
                ask=lambda: self.ask_who("Who leaves?", may_leave, "They keep what they hold"),
                menu=self.offered(MENU, may_leave),
            ),
        ]

    def join(self, joining: Join) -> None:
        players = self.state.players
        if (known := find_name(joining.player, names_of(players))) and not self.state.player(known).playing:
            raise Refused(f"{known} has a seat already: let them come back")
        name = newcomer_name(joining.player, names_of(players))
        check_presents(joining.presents)
        self._check_room()
        after = players[-1] if joining.after is None else self.player(joining.after)
        guest = Guest(name, joining.presents, little_one=joining.little_one)
        players.insert(players.index(after) + 1, self.rules.seat(guest))
        self.report(f"{name} joins, on the trunk")

    def ask_join(self) -> Dialog:
        name = yield from ask_newcomer(names_of(self.state.players))
        after = yield from self.ask_player("After whom?", self.at_table(), f"{name} plays next after them")
        presents = 0
        if self.rules.has_presents:
            presents = yield from choose_number("presents", f"{name}'s presents", 0, MOST_PRESENTS, USUAL_PRESENTS)
        text = "A Little One's gifts can't be taken"
        grown_up = yield from yes_or_no("grown-up", "A grown-up?", text, hold="Little One")
        return {"player": name, "after": after.name, "presents": presents, "little_one": not grown_up}

    def sit_out(self, who: Who) -> None:
        player = self.player(who.player)
        if not player.playing:
            raise Refused(f"{player.name} is not playing now")
        self._check_two_remain(player)
        player.status = "sitting-out"
        self.report(f"{player.name} sits out")

    def leave(self, who: Who) -> None:
        player = self.player(who.player)
        if player.status == "left":
            raise Refused(f"{player.name} has already left")
        self._check_two_remain(player)
        player.status = "left"
        self.report(f"{player.name} leaves the game")

    def come_back(self, who: Who) -> None:
        player = self.player(who.player)
        if player.playing:
            raise Refused(f"{player.name} is already playing")
        if player.status == "left":
            self._check_room()
        player.status = "playing"
        self.report(f"{player.name} is back")

    def _check_two_remain(self, going: Player) -> None:
        if len(self.state.others(going)) < FEWEST_PLAYERS:
            raise Refused("Two players must remain. Finish the game instead")

    def _check_room(self) -> None:
        if len(self.rules.names()) >= MOST_PLAYERS:
            raise Refused(f"The table is full at {MOST_PLAYERS} players")

"""The table is the truth: bringing the box into line with it."""

from msgspec import Struct

from companion.errors import BadValue, Refused
from companion.games.gifts_galore.actions.group import ActionGroup, Dialog, check_presents
from companion.games.gifts_galore.board import BOTTOM_PURPLE, STAR, TRUNK, Place
from companion.games.gifts_galore.board_editor import ask_place, ask_space
from companion.games.gifts_galore.holdings import hand_over
from companion.games.gifts_galore.party import MOST_PRESENTS
from companion.games.gifts_galore.picks import pick_gift
from companion.games.gifts_galore.state import Player
from companion.games.prompts import Option, choose, choose_number, named
from companion.games.rules import Action
from companion.phrases import counted

MENU = "Fix something"
MOST_LAPS = 99


class SetPresents(Struct, forbid_unknown_fields=True):
    player: str
    presents: int


class MovePawn(Struct, forbid_unknown_fields=True):
    player: str
    position: str
    laps: int | None = None


class MoveGift(Struct, forbid_unknown_fields=True):
    player: str
    gift: int


class MendBoard(Struct, forbid_unknown_fields=True):
    position: str
    space: str


class Corrections(ActionGroup):
    def actions(self) -> list[Action]:
        return [
            Action(
                name="move-pawn",
                label="A pawn's place",
                do=self.move_pawn,
                arguments=MovePawn,
                ask=self.ask_pawn,
                menu=self.offered(MENU),
            ),
            Action(
                name="set-presents",
                label="Presents left",
                do=self.set_presents,
                arguments=SetPresents,
                ask=self.ask_presents,
                menu=self.offered(MENU, self.rules.has_presents),
            ),
            Action(
                name="move-gift",
                label="Who has a gift",
                do=self.move_gift,
                arguments=MoveGift,
                ask=self.ask_gift,
                menu=self.offered(MENU, self.state.gifts),
            ),
            Action(
                name="mend-board",
                label="A space on the board",
                do=self.mend_board,
                arguments=MendBoard,
                ask=self.ask_board,
                menu=self.offered(MENU),
            ),
        ]

    # Presents.

    def set_presents(self, wanted: SetPresents) -> None:
        player = self.player(wanted.player)
        if not self.rules.has_presents:
            raise Refused("Presents are not counted in this game")
        check_presents(wanted.presents)
        player.presents = wanted.presents
        self.report(f"{player.name} has {counted(player.presents, 'present')} left")

    def ask_presents(self) -> Dialog:
        player = yield from self.ask_player("Whose presents?", self.at_table())
        text = f"The box has {player.presents} for {player.name}"
        presents = yield from choose_number("presents", "How many left?", 0, MOST_PRESENTS, player.presents + 1, text)
        return {"player": player.name, "presents": presents}

    # Pawns.

    def move_pawn(self, wanted: MovePawn) -> None:
        player, place = self.player(wanted.player), self._place(wanted.position)
        if wanted.laps is not None and not 0 <= wanted.laps <= MOST_LAPS:
            raise Refused(f"Laps must be from 0 to {MOST_LAPS}")
        start, player.place = player.place, place
        if wanted.laps is not None:
            player.laps = wanted.laps
        elif place.area in ("path", "star"):
            player.laps = max(player.laps, self.rules.laps_needed)
        self.report(f"{player.name} is on {self.state.board.describe(place)}")
        if place == start:
            return
        if start == STAR:
            self._leave_star(player)
        if player.name == self.state.turn and self.state.just_landed:
            self._land_again()
        elif place == STAR:
            self.rules.reach_star(player)

    def _leave_star(self, player: Player) -> None:
        """A prize that was won by mistake goes to whoever came next, or is to be won again."""
        state = self.state
        was_first = state.on_star[0] == player.name
        state.on_star.remove(player.name)
        won_by_star = not (self.rules.tiles_score and state.in_finale)
        if was_first and won_by_star and state.winners == [player.name]:
            state.winners = []
            if state.on_star:
                self.rules.first_on_star(state.player(state.on_star[0]))
            elif state.in_finale:
                self.rules.then(self.rules.settle_prize)

    def _land_again(self) -> None:
        """Nothing has come of the space that the box had wrong, so the true one acts instead."""
        self.rules.drop_turn()
        self.rules.land()

    def _place(self, position: str) -> Place:
        board = self.state.board
        if place := board.place_named(position):
            return place
        known = f"trunk, ring:0 to ring:{len(board.ring) - 1}, path:1 to path:{len(board.path)}, or star"
        raise Refused(f"'{position[:40]}' is not on this board. Use {known}")

    def ask_pawn(self) -> Dialog:
        player = yield from self.ask_player("Whose pawn?", self.at_table(self.state.last_mover))
        board = self.state.board
        place = yield from ask_place(f"Where is {player.name}?", board, board.places(), player.place)
        if place.area != "ring":
            return {"player": player.name, "position": str(place)}
        laps = player.laps
        leap = place.index - player.place.index if player.place.area == "ring" else 0
        if place == player.place or abs(leap) > len(board.ring) / 2:  # it may have crossed the bottom purple
            likely = laps + (leap < 0) - (leap > 0)
            laps = yield from choose_number("laps", "Laps done?", 0, MOST_LAPS, likely, "Full rounds of the tree")
        return {"player": player.name, "position": str(place), "laps": laps}

    # Gifts.

    def move_gift(self, wanted: MoveGift) -> None:
        player, gift = self.player(wanted.player), wanted.gift
        if gift not in self.state.gifts:
            raise Refused(f"Gift {gift} is not in this game")
        if holder := self.state.holder(gift):
            hand_over(gift, holder, player)
        else:
            self.rules.take_tile(player, gift)  # a draw that the box missed
        self.report(f"{player.name} has gift {gift}")

    def ask_gift(self) -> Dialog:
        state = self.state
        piles = {f"player:{player.name}": player.gifts for player in state.players} | {"tree": state.unclaimed}
        labels = {"tree": "Not yet drawn"}
        options = [Option(key, labels.get(key, named(key))) for key, gifts in piles.items() if gifts]
        pile = yield from choose("holder", "Who had it?", options, "As far as the box knows")
        gift = yield from pick_gift("gift", "Which gift?", "", piles[pile])
        others = [player for player in self.at_table() if gift not in player.gifts]
        return {"player": (yield from self.ask_player("Who has it?", others, f"Gift {gift}")).name, "gift": gift}

    # The board.

    def mend_board(self, wanted: MendBoard) -> None:
        state, place = self.state, self._place(wanted.position)
        if place in (TRUNK, STAR):
            raise Refused(f"The {place} can't be changed")
        try:
            board = state.board.with_space(place, wanted.space)
        except BadValue as error:
            raise Refused(str(error)[0].upper() + str(error)[1:]) from None
        changed, state.board = board != state.board, board
        self.report(f"That is now {board.describe(place)}")
        if changed and state.just_landed and state.mover.place == place:
            self._land_again()

    def ask_board(self) -> Dialog:
        state, board = self.state, self.state.board
        near = state.player(state.last_mover).place if state.last_mover else TRUNK
        places = [place for place in board.places() if place not in (TRUNK, BOTTOM_PURPLE, STAR)]
        place = yield from ask_place("Which space?", board, places, near if near in places else places[0])
        return {"position": str(place), "space": (yield from ask_space(board, place))}

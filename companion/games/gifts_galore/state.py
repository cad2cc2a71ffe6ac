"""Who sits where and holds what."""

from typing import Literal

from msgspec import Struct, field

from companion.games.gifts_galore.board.spaces import STAR, TRUNK, Board, Place
from companion.games.gifts_galore.party import Guest, HouseRules
from companion.games.gifts_galore.presents import Present
from companion.games.rules import State
from companion.messages import Text, _

PrizeReason = Literal["star", "tiles", "pawn"]


class Primary(Struct):
    """A White Elephant present."""

    started_with: str
    open: bool = False
    number: int = 0  # of its Present, once it is listed or open


class StarTile(Struct, frozen=True):
    """The extra tile that the first on the star was given, so that a correction can take it back."""

    player: str
    tile: int
    victim: str | None = None  # whom it was taken from, if none was left to draw


class Choices(Struct, frozen=True):
    """What the party left to the box, so that a rematch leaves it to the box again."""

    real_tiles: bool | None
    has_own_board: bool
    taught_board: Board | None  # as it was when the game began


class Player(Struct, kw_only=True):
    """One seat: where its pawn is, and what it holds."""

    name: str
    colour: int = 0  # of the pawn on the pages; it stays when others join
    guest: Guest  # as they came to the table
    status: Literal["playing", "sitting-out", "left"] = "playing"
    place: Place = TRUNK
    laps: int = 0
    left_ring_at: int | None = None  # ornaments passed in all, before the pawn last went up the path
    presents: int = 0
    gifts: list[int] = field(default_factory=list)
    tiles: list[int] = field(default_factory=list)  # only where tiles score
    primary: Primary | None = None

    @property
    def playing(self) -> bool:
        return self.status == "playing"

    @property
    def takes_turns(self) -> bool:
        return self.status == "playing" and self.place != STAR  # GG-28, GG-32


class GiftsState(State, kw_only=True):
    """A whole game of Gifts Galore."""

    variant: str
    board: Board
    boards_used: int = 0  # how often the whole board was replaced in mid-game
    choices: Choices | None = None
    house_rules: HouseRules
    printed_cards: bool
    little_ones_deck: bool
    real_tiles: bool
    players: list[Player]  # clockwise, with those who sit out or have left

    gifts: list[int]  # every Mystery Gift brought
    unclaimed: list[int]
    wrapped: list[int] = field(default_factory=list)  # held, but not yet open
    tiles: list[int]  # every tile in this game
    pool: list[int]
    dealt: dict[str, list[int]] = field(default_factory=dict)  # the cards used since each deck was shuffled

    presents: list[Present] = field(default_factory=list)  # listed and still wrapped, some for people not playing
    opened: list[Present] = field(default_factory=list)  # in the order opened
    gift_notes: dict[int, Present] = field(default_factory=dict)  # Mystery Gifts' names and givers
    seen_ids: list[int] = field(default_factory=list)  # the stored list's entries that this game has been offered
    picks_presents: bool = False
    minutes: int | None = None
    pause: float = 0.0

    turn: str | None = None
    readings: dict[str, int] = field(default_factory=dict)  # how many cards each has read out
    sprint_mentioned: bool = False
    last_mover: str | None = None
    turns_played: int = 0
    gifts_due: int = 0  # how often a Mystery Gift has fallen due, for planning
    die: int = 0
    just_landed: bool = False  # nothing has come of the mover's space yet
    traded: list[str] = field(default_factory=list)  # in this turn
    on_star: list[str] = field(default_factory=list)  # in order of arrival
    star_tile_given: bool = False
    star_tile: StarTile | None = None
    prize_by: PrizeReason | None = None
    sprinted: bool = False
    in_finale: bool = False
    dealt_in_finale: list[int] = field(default_factory=list)

    def player(self, name: str | None) -> Player:
        for player in self.players:
            if player.name == name:
                return player
        raise KeyError(name)

    @property
    def names(self) -> list[str]:
        """Everyone, with those who have left."""
        return names_of(self.players)

    @property
    def mover(self) -> Player:
        return self.player(self.turn)

    def playing(self) -> list[Player]:
        """From the first seat. Seats close up around anyone who is away (GG-32)."""
        return [player for player in self.players if player.status == "playing"]

    def others(self, player: Player) -> list[Player]:
        """Everyone else who is playing, clockwise from the player's left."""
        seat = next(seat for seat, seated in enumerate(self.players) if seated is player)
        return [other for other in self.players[seat + 1 :] + self.players[:seat] if other.status == "playing"]

    def round_from(self, player: Player) -> list[Player]:
        return [player, *self.others(player)] if player.playing else self.others(player)

    def two_to_the_right(self, player: Player) -> Player:
        """With two players, the other one (GG-12)."""
        return self.others(player)[-2:][0]

    def holder(self, gift: int) -> Player | None:
        return next((player for player in self.players if gift in player.gifts), None)

    def wrapped_gifts(self, player: Player) -> list[int]:
        return [gift for gift in player.gifts if gift in self.wrapped]

    def presents_left(self) -> int:
        return sum(player.presents for player in self.playing())

    def is_open(self, gift: int) -> bool:
        return gift not in self.wrapped and self.holder(gift) is not None

    def gift_name(self, gift: int) -> str:
        """Empty unless it is named and open (PR-2)."""
        return self.gift_notes[gift].description if gift in self.gift_notes and self.is_open(gift) else ""

    def wrapped_for(self, name: str) -> list[Present]:
        return [present for present in self.presents if present.to == name]

    def opened_by(self, name: str) -> list[Present]:
        return [present for present in self.opened if present.to == name]

    def presents_in_play(self) -> list[Present]:
        names = set(self.names)
        return [present for present in self.presents if present.to in names]

    def present_numbers(self) -> set[int]:
        return {present.number for present in (*self.presents, *self.opened)}

    def free_number(self) -> int:
        return max(self.present_numbers(), default=0) + 1

    def mark_opened(self, name: str, listed: Present | None) -> Present:
        present = listed or Present(self.free_number(), name)
        if listed:
            self.presents.remove(listed)
        present.opened_on = self.turns_played
        self.opened.append(present)
        return present

    def latest_for(self, name: str) -> Present | None:
        """The last present opened; or this player's, if it was opened in the same turn as that one."""
        own = self.opened_by(name)[-1:]
        return own[0] if own and own[0].opened_on == self.opened[-1].opened_on else next(reversed(self.opened), None)

    def why_not_wrapped(self, number: int) -> Text:
        if any(present.number == number for present in self.opened):
            return _("Present {number} is already open", number=number)
        return _("Present {number} is not in this game", number=number)

    def assign_primaries(self) -> None:
        """In White Elephant, a player's first listed present is the one that they start with (PR-8)."""
        for primary in (player.primary for player in self.players if player.primary):
            if not primary.open:
                primary.number = next((each.number for each in self.wrapped_for(primary.started_with)), 0)

    def open_primary(self, player: Player) -> Present:
        primary = player.primary
        assert primary
        listed = next((each for each in self.presents if each.number == primary.number), None)
        present = self.mark_opened(primary.started_with, listed)
        primary.open, primary.number = True, present.number
        return present


def names_of(players: list[Player]) -> list[str]:
    return [player.name for player in players]

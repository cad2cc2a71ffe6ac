"""The party file."""

from collections import Counter

from msgspec import Struct, field
from msgspec.structs import replace

from companion.errors import BadValue
from companion.games.catalog import HIGHEST_TILE
from companion.games.game import Party
from companion.games.gifts_galore.board.spaces import Board
from companion.games.gifts_galore.keywords import one_of
from companion.games.people import tidy_names
from companion.games.tags import PRINTED_TILES
from companion.messages import _
from companion.people.names import find_name, tidy_name
from companion.presents.present import HIGHEST_PRESENT, MOST_LISTED, tidy_description, tidy_givers
from companion.words import suggest

KEY = "gifts-galore"
FEWEST_PLAYERS, MOST_PLAYERS = 2, 40
USUAL_PRESENTS, MOST_PRESENTS = 3, 99
LONGEST_PAWN = 40
FEWEST_MINUTES, MOST_MINUTES = 1, 600
USUAL_PAUSE, LONGEST_PAUSE = 3, 60
PRESENT_PICKERS = ("box", "ask")
VARIANTS = ("standard", "mini-twist", "no-mystery-gifts", "white-elephant", "no-presents")
CARD_SOURCES = ("box", "built-in", "own")
STAR_RULES = ("reach", "exact", "bounce")
_OTHER_VARIANT_NAMES = {"without-mystery-gifts": "no-mystery-gifts", "without-presents": "no-presents"}
_OTHER_SOURCE_NAMES = {"builtin": "built-in", "printed": "box"}


class Guest(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A player as the party lists them."""

    name: str
    presents: int | None = None
    pawn: str = ""
    reads: bool = True
    little_one: bool = False

    @property
    def present_count(self) -> int:
        """For someone with no listed presents."""
        return USUAL_PRESENTS if self.presents is None else self.presents


class ListedPresent(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """A present as the party lists it. `givers` is a list once the party has been checked."""

    to: str
    givers: str | list[str] = field(name="from", default="")
    what: str = ""
    number: int = 0  # its place in the list, if left out


class HouseRules(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Optional changes to the rules. The defaults change nothing."""

    star: str = "reach"
    last_gift_safe: bool = False
    sprint: bool = False
    laps: int = 2  # where two are printed
    tiles: int = PRINTED_TILES  # where all are printed
    wait_for_star: bool = False
    share_prize: bool = False

    def __post_init__(self) -> None:
        self.star = one_of(self.star, STAR_RULES, "a way to reach the star", "house_rules", "star")
        _check_range(self.laps, 1, 2, "house_rules", "laps")
        _check_range(self.tiles, 1, PRINTED_TILES, "house_rules", "tiles")


class GiftsParty(Party, kw_only=True):
    """Who is playing Gifts Galore, and how."""

    game: str = KEY
    variant: str = "standard"
    players: list[Guest]
    mystery_gifts: int | list[int] | None = None
    first: str | None = None
    cards: str = "box"
    little_ones_deck: bool = False
    real_tiles: bool | None = None
    board: Board | None = None
    house_rules: HouseRules = field(default_factory=HouseRules)
    presents: list[ListedPresent] | None = None
    everyone_gives: bool = False
    gift_names: dict[int, str] = field(default_factory=dict)
    gift_givers: dict[int, str | list[str]] = field(default_factory=dict)
    pick_present: str = "box"
    minutes: int | None = None
    pause: float | None = None

    def __post_init__(self) -> None:
        self.variant = one_of(self.variant, VARIANTS, "a variant", "variant", also=_OTHER_VARIANT_NAMES)
        self.cards = one_of(self.cards, CARD_SOURCES, "a source of cards", "cards", also=_OTHER_SOURCE_NAMES)
        self._check_players()
        self._check_first()
        self._check_gifts()
        self._check_presents()
        self.pick_present = one_of(self.pick_present, PRESENT_PICKERS, "a way to pick a present", "pick_present")
        if self.minutes is not None:
            _check_range(self.minutes, FEWEST_MINUTES, MOST_MINUTES, "minutes")
        _check_range(self.pause or 0, 0, LONGEST_PAUSE, "pause")

    def for_another_day(self) -> "GiftsParty":
        """Without what belongs to one game: its presents, its first player, its board and the box's pause."""
        return replace(self, presents=None, gift_names={}, gift_givers={}, first=None, board=None, pause=None)

    @property
    def names(self) -> list[str]:
        return [guest.name for guest in self.players]

    def _check_players(self) -> None:
        if not FEWEST_PLAYERS <= len(self.players) <= MOST_PLAYERS:
            message = f"Gifts Galore takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(self.players)}"
            raise BadValue(message, "players")
        for seat, (guest, name) in enumerate(zip(self.players, tidy_names(self.names), strict=True)):
            guest.name, guest.pawn = name, " ".join(guest.pawn.split())
            _check_range(guest.present_count, 0, MOST_PRESENTS, "players", seat, "presents")
            if len(guest.pawn) > LONGEST_PAWN:
                raise BadValue(
                    _("a pawn's name can have at most {most} letters", most=LONGEST_PAWN), "players", seat, "pawn"
                )

    def _check_first(self) -> None:
        if self.first is None:
            return
        found = find_name(self.first, self.names)
        if found is None:
            mend = suggest(self.first, self.names, "name one of them, or leave it out")
            raise BadValue(f"'{self.first[:40]}' is not among the players; {mend}", "first")
        self.first = found

    def _check_gifts(self) -> None:
        if isinstance(self.mystery_gifts, int):
            _check_range(self.mystery_gifts, 0, HIGHEST_TILE, "mystery_gifts")
        elif self.mystery_gifts:
            for at, number in enumerate(self.mystery_gifts):
                if not 1 <= number <= HIGHEST_TILE:
                    raise BadValue(f"a gift's number is 1 to {HIGHEST_TILE}, not {number}", "mystery_gifts", at)
                if number in self.mystery_gifts[:at]:
                    raise BadValue(f"two gifts have the number {number}; renumber one", "mystery_gifts", at)

    def _check_presents(self) -> None:
        names, presents = self.names, self.presents or ()
        if len(presents) > MOST_LISTED:
            raise BadValue(f"the list can have at most {MOST_LISTED} presents", "presents")
        counts, numbers = Counter[str](), set[int]()
        for at, present in enumerate(presents):
            present.to = find_name(present.to, names) or tidy_name(present.to, "presents", at, "to")
            present.givers = tidy_givers(present.givers, names, "presents", at, "from")
            present.what = tidy_description(present.what, "presents", at, "what")
            _check_range(present.number, 0, HIGHEST_PRESENT, "presents", at, "number")
            counts[present.to] += 1
            if counts[present.to] > MOST_PRESENTS:
                raise BadValue(f"{present.to} can have at most {MOST_PRESENTS} presents", "presents", at)
            if present.number and present.number in numbers:
                raise BadValue(f"two presents have the number {present.number}; renumber one", "presents", at)
            numbers.add(present.number)
        for key, notes in (("gift_names", self.gift_names), ("gift_givers", self.gift_givers)):
            if bad := [number for number in notes if not 1 <= number <= HIGHEST_TILE]:
                raise BadValue(f"a gift's number is 1 to {HIGHEST_TILE}, not {bad[0]}", key, str(bad[0]))
        self.gift_names = {n: tidy_description(what, "gift_names", str(n)) for n, what in self.gift_names.items()}
        self.gift_givers = {n: tidy_givers(who, names, "gift_givers", str(n)) for n, who in self.gift_givers.items()}


def _check_range(value: float, low: int, high: int, *place: str | int) -> None:
    if not low <= value <= high:
        raise BadValue(f"{place[-1]} must be from {low} to {high}, not {value}", *place)

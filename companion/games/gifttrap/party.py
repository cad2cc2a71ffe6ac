"""GiftTRAP's party file."""

from msgspec import Struct

from companion.errors import BadValue
from companion.games.game import Party
from companion.games.gifttrap.pieces import (
    BAG_NAMES,
    BAGS,
    FEWEST_PLAYERS,
    LONGEST_TRACK,
    MOST_PLAYERS,
    USUAL_TRACK,
    Bag,
    CardSource,
    Entry,
)
from companion.games.people import tidy_names
from companion.messages import _
from companion.people.names import find_name


class Guest(Struct, forbid_unknown_fields=True):
    """A player as the party lists them."""

    name: str
    bag: Bag | None = None


class TrapParty(Party, kw_only=True):
    """Who is playing GiftTRAP, and how."""

    game: str = "gifttrap"
    players: list[Guest]
    track: int = USUAL_TRACK
    entry: Entry = "verdict"
    expert_cards: bool = False
    cards: CardSource = "box"
    first: str | None = None

    def __post_init__(self) -> None:
        if not FEWEST_PLAYERS <= len(self.players) <= MOST_PLAYERS:
            message = f"GiftTRAP is for {FEWEST_PLAYERS} to {MOST_PLAYERS} players, and this party has"
            raise BadValue(f"{message} {len(self.players)}", "players")
        if not 1 <= self.track <= LONGEST_TRACK:
            raise BadValue(f"track is the number of steps from GO to GIFTED: 1 to {LONGEST_TRACK}", "track")
        names = tidy_names([guest.name for guest in self.players])
        self.players = [Guest(name, guest.bag) for name, guest in zip(names, self.players, strict=True)]
        self._check_bags()
        if self.first is not None:
            first = find_name(self.first, names)
            if first is None:
                raise BadValue(f"first is '{self.first[:40]}', who is not playing; use {', '.join(names)}", "first")
            self.first = first

    def _check_bags(self) -> None:
        owners: dict[str, str] = {}
        for seat, guest in enumerate(self.players):
            if guest.bag and owners.setdefault(guest.bag, guest.name) != guest.name:
                parts = {"name": owners[guest.bag], "other": guest.name, "colour": BAG_NAMES[guest.bag]}
                message = _("{name} and {other} both have the {colour} bag; change one", **parts)
                raise BadValue(message, "players", seat, "bag")

    def bags(self) -> dict[str, Bag]:
        """Everyone's bag, clockwise. Those who named none get the free ones in order."""
        free = (bag for bag in BAGS if all(guest.bag != bag for guest in self.players))
        return {guest.name: guest.bag or next(free) for guest in self.players}

"""Which phone has which seat. Claims go by name, so they outlast a restart and carry into the next game."""

from companion.errors import Refused
from companion.games.people import find_name, seated_name
from companion.referee.referee import Referee
from companion.referee.table import GameTable

KEY = "web.seats"


class Seats:
    def __init__(self, table: GameTable) -> None:
        self.changes = 0
        self._table = table
        self._claims = table.store.recall(KEY, dict[str, str]) or {}  # {phone: name}
        self._seen: set[str] = set()  # since the box was switched on: last year's phones are not waited for
        self._told: tuple[Referee | None, int] = (None, 0)

    def of(self, phone: str) -> str | None:
        referee, name = self._table.referee, self._claims.get(phone)
        return find_name(name, referee.names) if referee and name else None

    def require(self, phone: str) -> str:
        if seat := self.of(phone):
            return seat
        raise Refused("Pick a seat first")

    def taken(self) -> dict[str, str]:
        """Each taken seat's phone."""
        return {seat: phone for phone in self._claims if (seat := self.of(phone))}

    def notice(self, phone: str) -> None:
        if phone in self._claims and phone not in self._seen:
            self._seen.add(phone)
            self.changes += 1

    def take(self, phone: str, name: str) -> None:
        referee = self._table.open_game()
        seat, taken = seated_name(name, referee.names), self.taken()
        if taken.get(seat) == phone:
            return
        if seat in taken:
            raise Refused(f"Another phone has {seat}'s seat. The host can free it")
        if referee.secrets and referee.secrets.holder == seat:
            raise Refused(f"{seat} is choosing on the box")
        # Anyone can take a free seat, so it must not come with somebody's secrets.
        while referee.secrets and referee.secrets.has_picks(seat):
            referee.take_back_pick(seat)
        self._claims = {other: name for name, other in taken.items()} | {phone: seat}
        self._seen.add(phone)
        self.save()

    def free(self, seat: str) -> None:
        self._claims = {phone: name for phone, name in self._claims.items() if not find_name(name, [seat])}
        self.save()

    def save(self) -> None:
        self._seen.intersection_update(self._claims)
        self._table.store.remember(KEY, self._claims)
        self.changes += 1

    def tell_referee(self) -> bool:
        """True if that may have changed whom the box asks for."""
        referee = self._table.referee
        if referee is None or self._told == (referee, self.changes):
            return False
        self._told = referee, self.changes
        referee.set_phones([seat for seat, phone in self.taken().items() if phone in self._seen])
        return referee.secrets is not None

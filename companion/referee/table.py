"""Starting games, and reopening the latest."""

import logging
import secrets
from datetime import datetime

from msgspec import json

from companion.errors import Refused
from companion.games import catalog
from companion.games.game import Party
from companion.games.people import LAST_PEOPLE
from companion.games.play import Play
from companion.referee.referee import Fits, Referee, first_move
from companion.referee.serials import Serials
from companion.store import Store
from companion.store.records import GameRecord

logger = logging.getLogger(__name__)
SEEDS = 2**63  # what SQLite's integers can hold


class GameTable:
    """Holds the game that is open, if any."""

    def __init__(self, store: Store, fits: Fits, seed: int | None = None) -> None:
        self.store = store
        self.referee: Referee | None = None
        self._fits = fits
        self._seed = seed
        self._serials = Serials()

    def open_game(self) -> Referee:
        if self.referee is None:
            raise Refused("No game is open")
        return self.referee

    def reopen(self) -> str | None:
        """Open the latest game, if there is one. If it can't be opened, says so."""
        self.referee = None
        if log := self.store.latest_game():
            try:
                self.referee = Referee(self.store, log, self._fits)
            except Exception:
                logger.exception("Game %d can't be reopened", log.id)
                return f"Game {log.id} won't open. It is kept."
        return None

    def start(self, party: Party) -> None:
        game = catalog.game(party.game)
        seed = secrets.randbelow(SEEDS) if self._seed is None else self._seed % SEEDS
        party = game.prepare(party, self.store)
        cards = game.cards(party, self.store)
        play = Play(game, game.new_state(party), seed, cards)
        started = datetime.now().isoformat(timespec="seconds")
        record = GameRecord(
            game=game.key, seed=seed, started=started, party=json.encode(party), cards=json.encode(cards)
        )
        # Numbering carries on from the last game, so that a phone's late answer can't land in this one.
        serials = Serials(self.referee.log.serial) if self.referee else self._serials
        log = self.store.new_game(record, first_move(play), serial=serials.for_game())
        self.referee = Referee(self.store, log, self._fits)
        self.store.remember(LAST_PEOPLE, self.referee.names)
        if self._seed is not None:
            self._seed += 1

    def start_again(self) -> None:
        """Another game with the same people."""
        referee = self.open_game()
        self.start(referee.game.again(referee.party, referee.play.state))

    def menu_serial(self) -> int:
        return self.referee.menu_serial() if self.referee else self._serials.for_menu()

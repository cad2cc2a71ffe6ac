"""Starting games, and reopening the latest."""

import logging
import secrets
from contextlib import suppress
from datetime import datetime

from msgspec import DecodeError, json

from companion.errors import Refused
from companion.games import catalog
from companion.games.game import Party
from companion.games.people import LAST_PEOPLE, last_people
from companion.games.play import Play
from companion.games.tags import TagSet
from companion.referee import saved
from companion.referee.journal import move_of
from companion.referee.referee import Fits, Referee
from companion.referee.serials import Serials
from companion.store import GameLog, Store
from companion.store.records import GameRecord

logger = logging.getLogger(__name__)
GONE_BACK = "gone-back"  # the game that was gone back to, and the latest at the time: a newer one cancels it
RECENT_GAMES = 5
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
        """Open the game that was played last, if there is one. If it can't be opened, says so."""
        self.referee = None
        log = self.store.latest_game()
        gone_back_to, from_latest = self.store.recall(GONE_BACK, tuple[int, int]) or (0, 0)
        if log and log.id == from_latest:
            log = self.store.game(gone_back_to) or log
        if log:
            try:
                self.referee = Referee(self.store, log, self._fits)
            except Exception:
                logger.exception("Game %d can't be reopened", log.id)
                return f"Game {log.id} won't open. It is kept."
        return None

    def start(self, party: Party) -> None:
        game = catalog.game(party.game)
        seed = secrets.randbelow(SEEDS) if self._seed is None else self._seed % SEEDS
        self.store.refresh()
        party = game.prepare(party, self.store)
        cards = game.cards(party, self.store)
        play = Play(game, game.new_state(party), seed, cards)
        started = datetime.now().isoformat(timespec="seconds")
        record = GameRecord(
            game=game.key, seed=seed, started=started, party=json.encode(party), cards=json.encode(cards)
        )
        # Numbering carries on from the last game, so that a phone's late answer can't land in this one.
        serials = Serials(self.referee.log.serial) if self.referee else self._serials
        facts = play.take_facts()
        first = move_of(play, "start", facts=facts, news=[fact for fact in facts if fact.text])
        log = self.store.new_game(record, first, serial=serials.for_game())
        self.referee = Referee(self.store, log, self._fits)
        self.store.remember(LAST_PEOPLE, self.referee.names)
        if self._seed is not None:
            self._seed += 1

    def start_again(self) -> None:
        """Another game with the same people."""
        referee = self.open_game()
        self.start(referee.game.again(referee.party, referee.play.state))

    def unfinished_game(self) -> GameLog | None:
        """A recent game that a new one pushed aside, perhaps at a child's hands."""
        open_id = self.referee.log.id if self.referee else 0
        for id in reversed(self.store.game_ids()[-RECENT_GAMES:]):
            log = self.store.game(id)
            with suppress(DecodeError, KeyError):  # from a game or a state that this release doesn't know
                if log and id != open_id and log.length > 1 and not saved.load(log).state.over:
                    return log
        return None

    def go_back_to(self, log: GameLog) -> None:
        log.write(serial=max(log.serial, self.menu_serial()))
        self.referee = Referee(self.store, log, self._fits)
        self.store.remember(GONE_BACK, (log.id, self.store.game_ids()[-1]))

    def tag_sets(self) -> list[TagSet]:
        """What can be enrolled, with a tag for each of this game's players, or else the last game's."""
        names = self.referee.names if self.referee else last_people(self.store)
        return [each for each in catalog.tag_sets(names) if each.items]

    def menu_serial(self) -> int:
        return self.referee.menu_serial() if self.referee else self._serials.for_menu()

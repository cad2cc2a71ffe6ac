"""Starting games, and reopening the latest."""

import logging
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any

from msgspec import DecodeError, json

from companion.errors import CompanionError, Refused
from companion.games import catalog
from companion.games.game import AnyGame, PageRequest, Party
from companion.games.people import last_people, remember_people
from companion.games.play import Play
from companion.games.rules import State
from companion.games.tags import TagSet
from companion.messages import Text, _
from companion.referee import saved
from companion.referee.journal import move_of, position_of
from companion.referee.lobby import Lobby
from companion.referee.outcome import Outcome
from companion.referee.phones import Phones
from companion.referee.referee import Referee
from companion.referee.seats import Seats
from companion.store import GameLog, Store
from companion.store.records import GameRecord

logger = logging.getLogger(__name__)
GONE_BACK = "gone-back"  # the game that was gone back to, and the latest at the time: a newer one cancels it
RECENT_GAMES = 5
SEEDS = 2**63  # what SQLite's integers can hold


class GameManager:
    """Starts and reopens games, and holds the open one, if any, with its seats."""

    def __init__(self, store: Store, seed: int | None = None, clock: Callable[[], float] = lambda: 0) -> None:
        self.store = store
        self.referee: Referee | None = None
        self._phones = Phones(store)
        self.seats = Seats(self._phones, lambda: self.referee)
        self.lobby = Lobby(store, self.seats, lambda: self.referee)
        self._seed = seed
        self._clock = clock
        self._serial = 0  # the highest given out while no game was open

    def open_game(self) -> Referee:
        if self.referee is None:
            raise Refused(_("No game is open"))
        return self.referee

    def reopen(self) -> Outcome:
        """Open the game that was played last, if there is one. The outcome's message says if that went wrong."""
        self.referee = None
        self.lobby.reload()
        log = self.store.latest_game()
        gone_back_to, from_latest = self.store.recall(GONE_BACK, tuple[int, int]) or (0, 0)
        if log and log.id == from_latest:
            log = self.store.game(gone_back_to) or log
        if log is None:
            return Outcome()
        try:
            self.referee = Referee(self.store, log, self._phones, self._clock)
        except Exception:
            logger.exception("Game %d can't be reopened", log.id)
            return Outcome(message=_("Game {number} won't open. It is kept.", number=log.id))
        return self.referee.opened

    def start(self, party: Party) -> Outcome:
        game = catalog.game(party.game)
        seed = secrets.randbelow(SEEDS) if self._seed is None else self._seed % SEEDS
        self.store.refresh()
        prepared = game.prepare(party, self.store)
        cards, state = game.cards(prepared, self.store), game.new_state(prepared)
        game.note_choices(state, party, self.store)
        play = Play(game, state, seed, cards)
        started = datetime.now().isoformat(timespec="seconds")
        record = GameRecord(
            game=game.key, seed=seed, started=started, party=json.encode(prepared), cards=json.encode(cards)
        )
        facts = play.take_facts()
        news = [fact for fact in facts if game.describe(fact)]
        # Numbering carries on from the last game, so that a phone's late answer can't land in this one.
        serial = (self.referee.log.serial if self.referee else self._serial) + len(news) + 1
        first = move_of("start", 0, None, facts, position_of(play, news, serial, serial))
        log = self.store.new_game(record, first, serial=serial)
        self._phones.welcome(self.lobby.close(play.rules.names()))
        self._phones.begin_game(log.id)
        self.referee = Referee(self.store, log, self._phones, self._clock)
        remember_people(self.store, self.referee.names)
        if self._seed is not None:
            self._seed += 1
        return Outcome(prompt=self.referee.prompt, facts=facts)

    def next_party(self) -> Party:
        """The party for another game with the same people."""
        referee = self.open_game()
        party: Party = referee.game.rematch(referee.party, referee.play.state, self.store)
        return party

    def start_again(self) -> Outcome:
        return self.start(self.next_party())

    def unfinished_game(self) -> GameLog | None:
        """A recent game that a new one replaced, perhaps by mistake."""
        open_id = self.referee.log.id if self.referee else 0
        for id in reversed(self.store.game_ids()[-RECENT_GAMES:]):
            log = self.store.game(id)
            with suppress(DecodeError, KeyError, CompanionError):  # a game or a state that this release doesn't know
                if log and id != open_id and log.length > 1 and not saved.load(log).state.over:
                    return log
        return None

    def go_back_to(self, log: GameLog) -> Outcome:
        log.write(serial=max(log.serial, self.menu_serial()))
        self._phones.begin_game(log.id)
        self.referee = Referee(self.store, log, self._phones, self._clock)
        if not self.referee.opened.message:
            self.referee.renumber()
        self.store.remember(GONE_BACK, (log.id, self.store.game_ids()[-1]))
        return self.referee.opened

    def tag_sets(self) -> list[TagSet]:
        """What can be set up, with a tag for each of this game's players, or else the last game's."""
        names = self.referee.names if self.referee else last_people(self.store)
        stored = [each for game in catalog.games() for each in game.stored_tag_sets(self.store, self._state_if(game))]
        return [each for each in (*catalog.tag_sets(names), *stored) if each.items]

    def answer_page(
        self, game: AnyGame, arguments: Mapping[str, Any], device: str, is_host: bool, game_id: int | None = None
    ) -> tuple[Text, object]:
        """A game's words and view in reply to its own part of a page. The host may name an earlier game."""
        self.store.refresh()
        referee = self.referee
        if is_host and game_id is not None and not (referee and referee.log.id == game_id):
            log = self.store.game(game_id)
            referee = Referee(self.store, log) if log and log.record.game == game.key else None
        state = referee.play.state if referee and referee.game is game else None
        request = PageRequest(
            arguments=arguments,
            device=device,
            is_host=is_host,
            seat=self.seats.of(device),
            lobby=self.lobby.names,
            state=state,
        )
        reply = game.answer_page(self.store, request)
        if reply.action and referee:
            referee.note(reply.action.name, reply.action.arguments)
        return reply.message, reply.view()

    def _state_if(self, game: AnyGame) -> State | None:
        return self.referee.play.state if self.referee and self.referee.game is game else None

    def menu_serial(self) -> int:
        if self.referee:
            return self.referee.menu_serial()
        self._serial += 1
        return self._serial

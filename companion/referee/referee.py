"""One game in play."""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, wraps
from typing import Any, Concatenate, ParamSpec

from msgspec import json

from companion.errors import CompanionError, NeedsConfirmation, Refused
from companion.games import catalog
from companion.games.cards import Card
from companion.games.game import Party, TimeLeft
from companion.games.play import GAME_OVER, Play
from companion.games.prompts import Gather, Prompt, checked_answer
from companion.games.rules import Action, Fact
from companion.games.saving import decode_facts, names_in
from companion.games.with_presents import MOVE_PRESENTS, PresentRules
from companion.messages import Text, _
from companion.referee import undo
from companion.referee.journal import Journal, move_of, position_of
from companion.referee.outcome import Outcome
from companion.referee.pace import Pace
from companion.referee.phones import Phones
from companion.referee.position import Position
from companion.referee.secrets import SecretRound
from companion.referee.undo import Replay, UndoOffer
from companion.store import GameLog, Store
from companion.store.records import MoveKind

UNDO_TURN = "undo-turn"
TOO_LATE = _("Too late: the game has moved on")
NOTHING_TO_UNDO = _("Nothing to undo")

Shown = tuple[str | None, list[Fact], int, int, dict[str, int]]  # who holds the box, the news, and the serials
Args = ParamSpec("Args")
logger = logging.getLogger(__name__)


def _as_one_save(
    command: Callable[Concatenate["Referee", Args], Outcome],
) -> Callable[Concatenate["Referee", Args], Outcome]:
    """The command meets the latest people and presents, and they are saved with its move or not at all."""

    @wraps(command)
    def run(referee: "Referee", /, *args: Args.args, **named: Args.kwargs) -> Outcome:
        with referee._store.transaction():
            referee.follow_lists()
            return command(referee, *args, **named)

    return run


class Referee:
    """Manages one game in play: applies answers, actions and undo, saves each, and works out the next prompt.

    Every command returns an Outcome, and is in the store before it returns.
    `serial` changes with every move. `question_serial` stays the same while the same question is open.
    """

    def __init__(
        self, store: Store, log: GameLog, phones: Phones | None = None, clock: Callable[[], float] = lambda: 0
    ) -> None:
        self.log = log
        self.journal = Journal(log)
        self.game = catalog.game(log.record.game)
        self.party: Party = json.decode(log.record.party, type=self.game.party_type)
        self.prompt: Prompt | None = None
        self.news: list[Fact] = []
        self.serial = self.question_serial = 0
        self.secrets: SecretRound | None = None
        self._store = store
        self._phones = phones or Phones()
        self._cards = json.decode(log.record.cards, type=list[Card])
        self._seat_serials: dict[str, int] = {}
        self._suggestion = ("", 0)  # an action's name, and the turn in which it was suggested
        self.opened = Outcome(message=self._open_at(log.length - 1))  # says if it did not reopen exactly as saved
        saved = self.journal.position(self.journal.length - 1)
        self._pace = Pace(clock, saved.seconds, saved.advised)
        self._watched = self.game.keeper.watched(self.play.state)
        self._was_over = self.play.state.over
        if self.secrets or self.opened.message:
            self._renumber()
            self.journal.save_serials()
        if self.journal.length == log.length:
            with store.transaction():
                self._save_if_run_on()

    @property
    def names(self) -> list[str]:
        return list(self.play.rules.names())

    @property
    def everyone(self) -> Sequence[str]:
        """With those who have left, whom the game may still name."""
        return names_in(self.play.state) or self.names

    @property
    def idle_seconds(self) -> float:
        return self._pace.idle_seconds

    def state(self) -> dict[str, Any]:
        state, rules = self.play.state, self.play.rules
        common = {"game": self.game.key, "over": state.over, "winners": list(state.winners)}
        return {**common, **rules.summary(), **rules.details()}

    def time_left(self) -> TimeLeft | None:
        return None if self.play.state.over else self.game.time_left(self.play.rules, self._pace.seconds)

    def offered_actions(self) -> list[Action]:
        """Those that a menu shows now."""
        if self.play.state.over:
            return []
        return [each for each in (self.update_offer(), *self.play.rules.actions()) if each and each.menu is not None]

    def suggested_action(self) -> str:
        """The name of the action that the box has pointed to within the last round, if any."""
        name, turn = self._suggestion
        is_recent = 0 <= self.play.state.turn_number - turn < len(self.names)
        return (self.prompt and self.prompt.suggests) or (name if is_recent else "")

    def update_offer(self) -> Action | None:
        """The action that brings this game into line with what has been stored since it began, if one is due."""
        return None if self.play.state.over else self.game.keeper.update_offer(self.play.rules, self._store)

    def past_notice(self) -> Play:
        """A copy of the game as it will be once its open notice, if any, is acknowledged."""
        ahead = self._replay(self.journal.length - 1)
        if isinstance(ahead.prompt, Prompt) and ahead.prompt.kind == "notice":
            ahead.answer(True)
        return ahead

    @property
    def news_serials(self) -> range:
        """A spare serial for each fact in the news, for a screen that must show some on pages of their own."""
        return range(self.serial - len(self.news), self.serial)

    def renumber(self) -> None:
        """Ask the open prompt under a new serial."""
        self._renumber()
        with self._store.transaction():
            self.journal.cut(self.serial)
            self._save_beside()

    def menu_serial(self) -> int:
        serial = self.journal.next_serial()
        self.journal.save_serials()
        return serial

    # Answers and actions.

    @_as_one_save
    def answer(self, value: Any, serial: int | None = None) -> Outcome:
        """Answer the box's prompt. An answer from a page names the serial that it is for."""
        if serial is not None and serial != self.serial:
            raise Refused(TOO_LATE)
        prompt, secrets, turn = self.prompt, self.secrets, self.play.state.turn_number
        if prompt is None:
            raise Refused(GAME_OVER)
        value = checked_answer(prompt, value)
        with self._all_or_nothing():
            if secrets and secrets.holder:
                return self._answer_secretly(secrets, secrets.holder, value)
            if secrets:
                secrets.take_the_box()
                self.news = []
                return self._commit("notice", turn, None, only=secrets.holder)
            self.play.answer(value)
            return self._commit(
                "notice" if prompt.kind == "notice" else "answer", turn, [prompt.id, prompt.kind, value]
            )

    @_as_one_save
    def act(self, name: str, arguments: Mapping[str, Any]) -> Outcome:
        if name == UNDO_TURN:
            if arguments:
                raise Refused(f"{UNDO_TURN} takes no arguments")
            if (offer := self.undo_offer(whole_turn=True)) and offer.drops_secrets:
                raise Refused(_("That loses secret picks. Use the menu."))
            return self.undo_turn(confirmed=True)
        with self._all_or_nothing():
            turn = self.play.state.turn_number
            self.play.act(name, arguments)
            return self._commit("action", turn, [name, arguments])

    def follow_lists(self) -> Outcome | None:
        """Take in whatever has changed in the box's people and presents (PR-9). None if nothing has.

        The news stays, and no answer becomes late unless the question has changed.
        """
        lists = self._store.lists
        if (lists.version, lists.game_in_play == self.log.key) == (self._lists_version, self.play.presents.is_in_play):
            return None
        with self._store.transaction():
            before, notes = self.play.prompt, self._left_out_notes()
            self._reopen()
            if outcome := self._save_if_run_on():
                return outcome
            if _as_shown(before) != _as_shown(self.play.prompt):
                self.renumber()
        if new_notes := [note for note in self._left_out_notes() if note not in notes]:
            self._suggestion = (MOVE_PRESENTS, self.play.state.turn_number)
        return Outcome(prompt=self.prompt, message=new_notes[0] if new_notes else "")

    def _left_out_notes(self) -> list[Text]:
        rules = self.play.rules
        return rules.left_out_notes() if isinstance(rules, PresentRules) and not rules.state.over else []

    def _save_if_run_on(self) -> Outcome | None:
        """With other presents than it was saved with, a step may have nothing left to ask."""
        is_run_on = self.play.rules.facts or self.play.presents.move_changes()
        return self._commit("notice", self.play.state.turn_number, None) if is_run_on else None

    # Seats, on their own phones.

    def follow_phones(self) -> None:
        """Call it when the seats on phones have changed, since the panel may now ask for someone else."""
        if self.secrets:
            self.secrets.on_phones = self._on_phones()
            self._renumber(only="")
            self.journal.save_serials()

    @property
    def answerer(self) -> str | None:
        """Who the table is waiting for."""
        prompt = self.prompt
        if prompt is None or self.secrets:
            return None
        return prompt.reader if prompt.reader in self._on_phones() else prompt.player

    def prompt_for(self, seat: str) -> tuple[Prompt | None, int]:
        """What this seat may answer now, and its serial."""
        if self.secrets:
            return self.secrets.prompt_for(seat), self._seat_serials.get(seat, 0)
        prompt = self.prompt
        is_theirs = prompt and not prompt.for_table and self.answerer in (None, seat)
        return (prompt if is_theirs else None), self.serial

    def answer_for(self, seat: str) -> Text:
        """The open card's answer, for a reader who had the seat before the card was drawn."""
        prompt = self.prompt
        if prompt is None or seat != prompt.reader or self._phones.taken_at.get(seat) == self.question_serial:
            return ""
        return prompt.for_reader

    @_as_one_save
    def answer_as(self, seat: str, value: Any, serial: int) -> Outcome:
        prompt, current = self.prompt_for(seat)
        if serial != current:
            raise Refused(TOO_LATE)
        if prompt is None:
            raise Refused(_("This is not yours to answer"))
        if self.secrets is None:
            return self.answer(value)
        value = checked_answer(prompt, value)
        with self._all_or_nothing():
            self.secrets.mark_from_phone(seat)
            return self._answer_secretly(self.secrets, seat, value)

    def take_back_pick(self, seat: str) -> Outcome:
        """A phone's own undo, while secret choices are open."""

        def take_back(secrets: SecretRound, seat: str) -> None:
            secrets.take_back(seat)
            secrets.mark_from_phone(seat)

        return self._change_drafts(seat, take_back)

    def restart_picks(self, seat: str) -> Outcome:
        return self._change_drafts(seat, SecretRound.start_again)

    def call_back(self, seat: str) -> Outcome:
        """Open this seat's secret choices to change again."""
        return self._change_drafts(seat, SecretRound.call_back)

    @_as_one_save
    def _change_drafts(self, seat: str, change: Callable[[SecretRound, str], None]) -> Outcome:
        if self.secrets is None or seat not in self.secrets.gather.seats:
            raise Refused(_("No secret choices are open"))
        change(self.secrets, seat)
        return self._commit("secret", self.play.state.turn_number, None, only=seat)

    def _answer_secretly(self, secrets: SecretRound, seat: str, value: Any) -> Outcome:
        turn = self.play.state.turn_number
        secrets.answer(seat, value)
        if secrets.waiting:
            return self._commit("secret", turn, None, only=seat)
        self.play.answer(secrets.results())
        self.secrets = None
        return self._commit("answer", turn, seat)

    def _on_phones(self) -> Collection[str]:
        return self._phones.seats_in(self.log.id, self.names)

    # Undo.

    def undo_offer(self, whole_turn: bool = False) -> UndoOffer | None:
        """What Undo would take back, or None if there is nothing."""
        return self._undo_offer(whole_turn, self._replay)

    def _undo_offer(self, whole_turn: bool, replay: Replay) -> UndoOffer | None:
        if whole_turn:
            offer = undo.turn_offer(self.journal, self.game, self.play.state.turn_number)
        elif self.secrets and self._undo_is_secret():
            try:
                return UndoOffer(_secret_step(self.secrets))
            except Refused:
                return None
        else:
            offer = undo.last_move_offer(self.journal, self.game, replay)
        if offer and self._was_over and self.play.state.over and not offer.warning:
            warning = _("The game will be unfinished again.")
            return UndoOffer(offer.what, warning, offer.first_move)
        return offer

    @_as_one_save
    def undo(self, confirmed: bool = False) -> Outcome:
        secrets = self.secrets
        if not (secrets and self._undo_is_secret()):
            replay = cache(self._replay)  # the position that names the move is the one that is then opened
            return self._go_back(self._undo_offer(False, replay), confirmed, replay)
        what, seat = _secret_step(secrets), secrets.undo_seat()
        self._change_drafts(seat, SecretRound.take_back if seat == secrets.holder else SecretRound.call_back)
        return Outcome(prompt=self.prompt, message=_("Undid {what}", what=what), went_back=True)

    @_as_one_save
    def undo_turn(self, confirmed: bool = False) -> Outcome:
        """Back to the start of the turn in which the last move was made."""
        return self._go_back(self.undo_offer(whole_turn=True), confirmed)

    def _undo_is_secret(self) -> bool:
        return bool(self.secrets and self.secrets.begun) and not self.journal.ends_with_an_action()

    def _go_back(self, offer: UndoOffer | None, confirmed: bool, replay: Replay | None = None) -> Outcome:
        if offer is None:
            raise Refused(NOTHING_TO_UNDO)
        if offer.warning and not confirmed:
            raise NeedsConfirmation(
                _("Undo {what}?", what=offer.what).short("Undo it?"), offer.warning, _("Yes, undo it")
            )
        self._open_at(offer.first_move - 1, replay)
        taken_since = [seat for seat, serial in self._phones.taken_at.items() if serial > self.question_serial]
        self.renumber()
        for seat in taken_since:  # its phone must not be shown picks that another made
            if self.secrets and self.secrets.has_picks(seat):
                self.restart_picks(seat)
        self._save_if_run_on()
        self._was_over = False
        self._pace.count_move()
        return Outcome(prompt=self.prompt, message=_("Undid {what}", what=offer.what), went_back=True)

    # Saving and reopening.

    def _commit(self, kind: MoveKind, turn: int, given: object, only: str | None = None) -> Outcome:
        """With `only`, one seat has changed its secret picks, and the news and the other seats are as they were."""
        facts, asked = self.play.take_facts(), self.play.prompt
        if self.prompt and self.prompt.suggests:
            self._suggestion = (self.prompt.suggests, self.play.state.turn_number)
        if only is None:
            self.news = [fact for fact in facts if self.game.describe(fact)]
        if not isinstance(asked, Gather):
            self.secrets = None
        elif self.secrets is None or self.secrets.gather is not asked:
            before = self.secrets if self.secrets and self.secrets.gather.id == asked.id else None
            self.secrets = SecretRound(asked, before.drafts() if before else None, self._on_phones())
            self.secrets.holder = before.holder if before else None
        self._renumber(only, is_answered=kind != "action")
        self._pace.count_move()
        advice = self._advice(facts)
        self._save(kind, turn, given, facts)
        return Outcome(prompt=self.prompt, facts=facts, message=advice)

    def _save(self, kind: MoveKind, turn: int, given: object, facts: Sequence[Fact]) -> None:
        drafts = self.secrets.drafts() if self.secrets else None
        position = position_of(self.play, self.news, self.serial, self.question_serial, drafts)
        position.seconds, position.advised = self._pace.seconds, self._pace.advised
        presents = self.play.presents
        self.journal.names = names_in(self.play.state)
        for name in self.journal.names if kind == "action" else ():
            presents.people.note_game(name, self.log.id)
        self.journal.add(move_of(kind, turn, given, facts, position, presents.move_changes()))
        self._save_beside(takes_presents=kind == "answer" and bool(self.play.openers()))

    def _save_beside(self, takes_presents: bool = False) -> None:
        """Store what a move or an undo has changed outside the game."""
        lists, keeper, state = self._store.lists, self.game.keeper, self.play.state
        lists.save(self.play.presents)
        lists.note_play(self.log.key, self.play.openers(), state.over, takes_presents)
        self._lists_version = lists.version
        before, self._watched = self._watched, keeper.watched(state)
        if before != self._watched:
            keeper.follow(self._store, before, self._watched)

    def _advice(self, facts: Sequence[Fact]) -> Text:
        """Given once in a game, and not over a headline."""
        time_left = None if self._pace.advised or any(map(self.game.is_headline, facts)) else self.time_left()
        if not (time_left and time_left.advice):
            return ""
        self._pace.advised, self._suggestion = True, (time_left.suggests, self.play.state.turn_number)
        return time_left.advice

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """A refusal or a bug half-way through leaves the game as it was last saved."""
        shown = self._as_it_is_shown()
        try:
            yield
        except Exception:
            self._reopen(shown)
            raise

    def _as_it_is_shown(self) -> Shown:
        holder = self.secrets.holder if self.secrets else None
        return holder, self.news, self.serial, self.question_serial, dict(self._seat_serials)

    def _reopen(self, shown: Shown | None = None) -> None:
        """Work the game out again from its last move, keeping what the table has been shown."""
        holder, *rest = shown or self._as_it_is_shown()
        self._open_at(self.journal.length - 1)
        if self.secrets:
            self.secrets.holder = holder if holder in self.secrets.gather.seats else None
            self.prompt = self.secrets.box_prompt()
        self.news, self.serial, self.question_serial, self._seat_serials = rest  # type: ignore[assignment]

    def _open_at(self, index: int, replay: Replay | None = None) -> Text:
        """Open that move's position or, if these rules can't, the latest before it that they can. Says if it differs.

        Nothing is cut from the log until the next move is made.
        """
        for earlier in range(index, -1, -1):
            try:
                position = self.journal.position(earlier)
                is_as_saved = self._open(position, replay(earlier) if replay else self._play_at(earlier, position))
            except Exception:
                logger.exception("Move %d of game %d can't be reopened", earlier, self.log.id)
                continue
            self.journal.length = earlier + 1
            if earlier < index:
                return _("Something went wrong, so the game went back a step").short("Hit a bug, so went back a step")
            return "" if is_as_saved else _("This step starts again")
        raise CompanionError(_("Game {number} can't be reopened. It has been kept as it is.", number=self.log.id))

    def _open(self, position: Position, play: Play) -> bool:
        self.play, self._lists_version = play, self._store.lists.version
        self.journal.names = names_in(play.state)
        asked, drafts = self.play.prompt, position.drafts
        if isinstance(asked, Gather):
            now = {name.id: name for name in self.journal.names}
            drafts = drafts and drafts.renamed({old: now.get(id, old) for old, id in position.people.items()})
            if drafts and drafts.from_phones is None:  # any seat with a phone may have used it
                drafts.from_phones = self._phones.claimed(self.names)
            self.secrets = SecretRound(asked, drafts, self._on_phones())
            self.prompt = self.secrets.box_prompt()
        else:
            self.secrets, self.prompt = None, asked
        self.news = decode_facts(bytes(position.news), self.journal.names)
        self.serial = position.serial or self.log.serial
        self.question_serial = position.question_serial or self.serial
        return (asked.id if asked else "") == position.asking and self.play.given == position.given

    def _replay(self, index: int) -> Play:
        return self._play_at(index, self.journal.position(index))

    def _play_at(self, index: int, position: Position) -> Play:
        presents = self._store.lists.read(self.log.key)
        for changes in self.journal.changes_after(index):
            presents.undo(changes)
        state = position.state_for(self.game)
        return Play(self.game, state, self.log.record.seed, self._cards, position.given, presents)

    def _renumber(self, only: str | None = None, is_answered: bool = True) -> None:
        """With `only`, that seat alone has moved, and what others are answering must not become late."""
        before = self.prompt
        if self.secrets is None:
            assert not isinstance(self.play.prompt, Gather)
            self.prompt = self.play.prompt
        else:
            self.prompt = self.secrets.box_prompt()
            for seat in self.secrets.gather.seats:
                if only in (None, seat):
                    self._seat_serials[seat] = self.journal.next_serial()
            if only not in (None, self.secrets.holder) and before and _is_same_screen(before, self.prompt):
                return
        self.serial = self.journal.next_serial(skipping=len(self.news))
        if is_answered or not _is_same_question(before, self.prompt):
            self.question_serial = self.serial


def _is_same_question(one: Prompt | None, other: Prompt | None) -> bool:
    return bool(one and other and (one.id, one.player, one.about) == (other.id, other.player, other.about))


def _as_shown(asked: Prompt | Gather | None) -> object:
    return (asked.id, asked.player, asked.options) if isinstance(asked, Prompt) else None


def _is_same_screen(one: Prompt, other: Prompt) -> bool:
    return _is_same_question(one, other) and one.text == other.text


def _secret_step(secrets: SecretRound) -> Text:
    seat = secrets.undo_seat()
    return _("{name}'s last pick", name=seat) if seat == secrets.holder else _("{name} handing in", name=seat)

"""One game in play. Every change is written to the store before anyone can see it."""

import logging
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from msgspec import json

from companion.errors import CompanionError, Refused
from companion.games import catalog
from companion.games.cards import Card
from companion.games.game import Party
from companion.games.play import Play
from companion.games.prompts import Gather, Prompt, checked_answer
from companion.games.rules import Action, Fact
from companion.referee.journal import Journal, move_of
from companion.referee.keepsakes import Keepsakes
from companion.referee.labels import label_answer
from companion.referee.position import Position
from companion.referee.secrets import SecretRound
from companion.store import GameLog, Store
from companion.store.records import MoveKind

# Whether this news can share one screen with the prompt, given the players' names.
Fits = Callable[[Sequence[Fact], Prompt, Sequence[str]], bool]
NEWS = Prompt(id="news", kind="notice", title="")
UNDO_TURN = "undo-turn"

logger = logging.getLogger(__name__)


class Referee:
    """`prompt`, `serial`, `news` and `remark` are what the table is to be shown now."""

    def __init__(self, store: Store, log: GameLog, fits: Fits = lambda *_: True) -> None:
        self.log = log
        self.journal = Journal(log)
        self.game = catalog.game(log.record.game)
        self.party: Party = json.decode(log.record.party, type=self.game.party_type)
        self.prompt: Prompt | None = None
        self.news: list[Fact] = []
        self.remark = ""  # what Undo took back, or what went wrong in reopening
        self.cues: list[str] = []  # sounds due, for whoever plays them to take
        self.secrets: SecretRound | None = None
        self._fits = fits
        self._cards = json.decode(log.record.cards, type=list[Card])
        self._serials = self.journal.serials
        self._seat_serials: dict[str, int] = {}
        self._on_phones: Collection[str] = ()
        self._unseen: list[Fact] = []
        self._open_at(log.length - 1)
        self._keepsakes = Keepsakes(store, self.play)
        self.serial = log.serial
        if self.secrets or self.remark or not self._serials.highest_is_the_games:
            self._renumber()
            self.journal.save_serials()

    @property
    def names(self) -> list[str]:
        return self.play.rules.names()

    def state(self) -> dict[str, Any]:
        state = self.play.state
        return {"game": self.game.key, "over": state.over, "winners": list(state.winners), **self.play.rules.summary()}

    def offered_actions(self) -> list[Action]:
        """Those that a menu shows now."""
        return [] if self.play.state.over else [each for each in self.play.rules.actions() if each.menu is not None]

    def past_notice(self) -> Play:
        """A copy of the game as it will be once its open notice, if any, is acknowledged."""
        state = json.decode(json.encode(self.play.state), type=self.game.state_type)
        ahead = Play(self.game, state, self.log.record.seed, self._cards, self.play.given)
        if isinstance(ahead.prompt, Prompt) and ahead.prompt.kind == "notice":
            ahead.answer(True)
        return ahead

    def menu_serial(self) -> int:
        serial = self._serials.for_menu()
        self.journal.save_serials()
        return serial

    # Answers and actions.

    def answer(self, value: Any, serial: int | None = None) -> None:
        """Answer the box's prompt. An answer from afar names the serial that it is for."""
        if serial is not None and serial != self.serial:
            raise Refused("Too late: the game has moved on")
        prompt = self.prompt
        if prompt is None:
            raise Refused("The game is over")
        value = checked_answer(prompt, value)
        with self._or_nothing():
            turn = self.play.state.turn_number
            if prompt.id == NEWS.id:
                self._commit("notice", turn, "", value, self._unseen[len(self.news) :])
            elif self.secrets and self.secrets.holder:
                self._answer_secretly(self.secrets, self.secrets.holder, value)
            elif self.secrets:
                self.secrets.holder = prompt.player
                self._commit("notice", turn, "", None, [])
            else:
                self.play.answer(value)
                kind: MoveKind = "notice" if prompt.kind == "notice" else "answer"
                self._commit(kind, turn, label_answer(prompt, value), [prompt.id, prompt.kind, value], [])

    def act(self, name: str, arguments: Mapping[str, Any]) -> None:
        if name == UNDO_TURN:
            if arguments:
                raise Refused(f"{UNDO_TURN} takes no arguments")
            if self.turn_has_secrets:
                raise Refused("That loses secret picks. Use the menu.")
            self.undo_turn()
            return
        with self._or_nothing():
            turn, label = self.play.state.turn_number, self.play.action(name).label
            unread = self._unseen if self.prompt and self.prompt.id == NEWS.id else []
            self.play.act(name, arguments)
            label = next((fact.text for fact in self.play.rules.facts if fact.text), label)
            self._commit("action", turn, f'"{label}"', [name, arguments], unread)

    # Seats, on their own phones.

    def set_phones(self, seats: Collection[str]) -> None:
        """The box is not passed to these seats unless nobody else is left."""
        self._on_phones = set(seats)
        if self.secrets:
            self._renumber(only="")
            self.journal.save_serials()

    def prompt_for(self, seat: str) -> tuple[Prompt | None, int]:
        """What this seat may answer now, and its serial."""
        if self.secrets:
            return self.secrets.prompt_for(seat), self._seat_serials.get(seat, 0)
        prompt = self.prompt
        mine = prompt and (prompt.player is None or seat in (prompt.player, prompt.reader))
        return (prompt if mine else None), self.serial

    def answer_as(self, seat: str, value: Any, serial: int) -> None:
        prompt, current = self.prompt_for(seat)
        if serial != current:
            raise Refused("Too late: the game has moved on")
        if prompt is None:
            raise Refused("This is not yours to answer")
        if self.secrets is None:
            self.answer(value)
            return
        value = checked_answer(prompt, value)
        with self._or_nothing():
            self._answer_secretly(self.secrets, seat, value)

    def take_back_pick(self, seat: str) -> None:
        """A seat's own undo, while secret choices are open."""
        self._change_drafts(seat, SecretRound.take_back)

    def call_back(self, seat: str) -> None:
        """Have the box passed to this seat, to make or change their secret choices."""
        self._change_drafts(seat, SecretRound.call_back)

    def _change_drafts(self, seat: str, change: Callable[[SecretRound, str], None]) -> None:
        if self.secrets is None or seat not in self.secrets.gather.seats:
            raise Refused("No secret choices are open")
        change(self.secrets, seat)
        self._commit("secret", self.play.state.turn_number, "", None, self._unseen, only=seat)

    def _answer_secretly(self, secrets: SecretRound, seat: str, value: Any) -> None:
        turn = self.play.state.turn_number
        secrets.answer(seat, value)
        if secrets.waiting:
            self._commit("secret", turn, "", None, self._unseen, only=seat)
        else:
            self.play.answer(secrets.results())
            self.secrets = None
            self._commit("answer", turn, f"{seat}'s hand-over", None, [])

    # Undo.

    def undo_label(self) -> str | None:
        """What Undo would take back, or None if there is nothing."""
        if self._undo_is_secret():
            return "the last secret step"
        return next((move.label for _, move in self.journal.undoable()), None)

    def undo(self) -> None:
        if self.secrets and self._undo_is_secret():
            label = self.secrets.undo_at_the_box()
            seat = self.secrets.holder or self.secrets.drafts().wanted
            self._commit("secret", self.play.state.turn_number, "", None, [], only=seat)
            self.remark = f"Undid {label}"
            return
        index, move = self.journal.last_undoable()
        self._go_back_to(index - 1, f"Undid {move.label}")

    def undo_turn(self) -> None:
        """Back to the start of the turn in which the last move was made. Its secret picks go too, so ask first."""
        self._go_back_to(self.journal.start_of_last_turn() - 1, f"Undid the whole {self.game.turn_word}")

    @property
    def turn_has_secrets(self) -> bool:
        return self.journal.has_secrets_in(self.play.state.turn_number)

    def _undo_is_secret(self) -> bool:
        return bool(self.secrets and self.secrets.begun) and not self.journal.ends_with_an_action()

    def _go_back_to(self, index: int, remark: str) -> None:
        self._open_at(index)
        self._renumber()
        self.journal.cut()
        self._keepsakes.follow(self.play)
        self.remark = remark

    # Saving and reopening.

    def _commit(
        self, kind: MoveKind, turn: int, label: str, given: object, unseen: list[Fact], only: str | None = None
    ) -> None:
        facts = self.play.take_facts()
        self._unseen = unseen + [fact for fact in facts if fact.text]
        asked = self.play.prompt
        if not isinstance(asked, Gather):
            self.secrets = None
        elif self.secrets is None or self.secrets.gather is not asked:
            before = self.secrets if self.secrets and self.secrets.gather.id == asked.id else None
            self.secrets = SecretRound(asked, before.drafts() if before else None)
            self.secrets.holder = before.holder if before else None
        self._renumber(only)
        drafts = self.secrets.drafts() if self.secrets else None
        self.journal.add(
            move_of(self.play, kind, facts=facts, news=self._unseen, turn=turn, label=label, given=given, drafts=drafts)
        )
        self.cues = [fact.cue for fact in facts if fact.cue]
        self.remark = ""
        self._keepsakes.follow(self.play)

    @contextmanager
    def _or_nothing(self) -> Iterator[None]:
        """A refusal or a bug half-way through leaves the game as it was last saved."""
        holder = self.secrets.holder if self.secrets else None
        serials = self.serial, dict(self._seat_serials)
        try:
            yield
        except Exception:
            self._open_at(self.journal.length - 1)
            if self.secrets:
                self.secrets.holder = holder
                self._arrange()
            self.serial, self._seat_serials = serials
            raise

    def _open_at(self, index: int) -> None:
        """Open that move's position or, if these rules can't, the latest before it that they can.

        Nothing is cut from the log until the next move is made.
        """
        for earlier in range(index, -1, -1):
            try:
                self._open(self.journal.position(earlier))
            except Exception:
                logger.exception("Move %d of game %d can't be reopened", earlier, self.log.id)
                continue
            self.journal.length = earlier + 1
            if earlier < index:
                self.remark = "Hit a bug, so went back a step"
            return
        raise CompanionError(f"Game {self.log.id} can't be reopened. It has been kept as it is.")

    def _open(self, position: Position) -> None:
        state = json.decode(position.state, type=self.game.state_type)
        self.play = Play(self.game, state, self.log.record.seed, self._cards, position.given)
        asked = self.play.prompt
        if (asked.id if asked else "") != position.asking or self.play.given != position.given:
            self.remark = "New rules: this step starts again"
        self.secrets = SecretRound(asked, position.drafts) if isinstance(asked, Gather) else None
        self._unseen = position.news
        self._arrange()

    def _arrange(self) -> None:
        """Put the news on the prompt's screen, or on a notice before it if there is no room."""
        asked = self.secrets.box_prompt(self._on_phones) if self.secrets else self.play.prompt
        assert not isinstance(asked, Gather)
        news, names = self._unseen, self.names
        if asked and asked.secret:
            news = []
        elif asked and news and not self._fits(news, asked, names):
            count = next((n for n in range(len(news), 1, -1) if self._fits(news[:n], NEWS, names)), 1)
            asked, news = NEWS, news[:count]
        self.prompt, self.news = asked, news

    def _renumber(self, only: str | None = None) -> None:
        """With `only`, that seat alone has moved, and what others are answering must not become late."""
        before = self.prompt
        self._arrange()
        if self.secrets:
            for seat in self.secrets.gather.seats:
                if only in (None, seat):
                    self._seat_serials[seat] = self._serials.for_game()
            if only is not None and only != self.secrets.holder and _same_question(before, self.prompt):
                return
        self.serial = self._serials.for_game()


def _same_question(one: Prompt | None, other: Prompt | None) -> bool:
    return bool(one and other and (one.id, one.player, one.text) == (other.id, other.player, other.text))

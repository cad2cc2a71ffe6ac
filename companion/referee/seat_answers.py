"""What each seat may answer on its own phone."""

from collections.abc import Callable
from typing import Any, Protocol

from companion.errors import Refused
from companion.games.prompts import Prompt, checked_answer
from companion.messages import Text, _
from companion.referee.outcome import Outcome
from companion.referee.phones import Phones
from companion.referee.secrets import SecretRound
from companion.referee.serials import Serials

TOO_LATE = _("Too late: the game has moved on")


class OpenGame(Protocol):
    """The referee, as far as seats need it."""

    prompt: Prompt | None
    secrets: SecretRound | None
    serials: Serials

    @property
    def on_phones(self) -> list[str]: ...

    def answer(self, value: Any, serial: int | None = None) -> Outcome: ...

    def change_picks(self, seat: str, change: Callable[[SecretRound], None]) -> Outcome: ...


class SeatAnswers:
    def __init__(self, game: OpenGame, phones: Phones) -> None:
        self._game, self._phones = game, phones

    @property
    def answerer(self) -> str | None:
        """Who the table is waiting for."""
        prompt = self._game.prompt
        if prompt is None or self._game.secrets:
            return None
        return prompt.reader if prompt.reader in self._game.on_phones else prompt.player

    def prompt_for(self, seat: str) -> tuple[Prompt | None, int]:
        """What this seat may answer now, and its serial."""
        game = self._game
        if game.secrets:
            return game.secrets.prompt_for(seat), game.serials.seats.get(seat, 0)
        is_theirs = game.prompt and not game.prompt.for_table and self.answerer in (None, seat)
        return (game.prompt if is_theirs else None), game.serials.prompt

    def answer_for(self, seat: str) -> Text:
        """The open card's answer, for a reader who had the seat before the card was drawn."""
        prompt = self._game.prompt
        if prompt is None or seat != prompt.reader or self._phones.taken_at.get(seat) == self._game.serials.question:
            return ""
        return prompt.for_reader

    def answer_as(self, seat: str, value: Any, serial: int) -> Outcome:
        prompt, current = self.prompt_for(seat)
        if serial != current:
            raise Refused(TOO_LATE)
        if prompt is None:
            raise Refused(_("This is not yours to answer"))
        if self._game.secrets is None:
            return self._game.answer(value, serial)
        checked = checked_answer(prompt, value)
        return self._from_phone(seat, lambda secrets: secrets.answer(seat, checked))

    def take_back_pick(self, seat: str) -> Outcome:
        """A phone's own undo, while secret choices are open."""
        return self._from_phone(seat, lambda secrets: secrets.take_back(seat))

    def restart_picks(self, seat: str) -> Outcome:
        return self._game.change_picks(seat, lambda secrets: secrets.start_again(seat))

    def call_back(self, seat: str) -> Outcome:
        """Open this seat's secret choices to change again."""
        return self._game.change_picks(seat, lambda secrets: secrets.call_back(seat))

    def _from_phone(self, seat: str, pick: Callable[[SecretRound], None]) -> Outcome:
        def change(secrets: SecretRound) -> None:
            pick(secrets)
            secrets.mark_from_phone(seat)

        return self._game.change_picks(seat, change)

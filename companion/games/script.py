"""Running a generator of prompts, so that it can be saved, resumed and wound back by its answers alone."""

from collections.abc import Generator, Sequence
from typing import Any, Generic, TypeVar

from msgspec import Struct

from companion.errors import Refused
from companion.games.prompts import Gather, Prompt, checked_answer

Asked = TypeVar("Asked", bound=Prompt | Gather)


class Given(Struct, frozen=True, array_like=True):
    """An answer, with enough of its prompt to notice when a replay meets another."""

    id: str
    kind: str
    value: Any


class Script(Generic[Asked]):
    """A running generator. `prompt` is None once it has returned `result`."""

    def __init__(self, generator: Generator[Asked, Any, Any], replay: Sequence[Given] = ()) -> None:
        """Replay stops at the first answer that no longer fits, so that its prompt is asked again."""
        self._generator = generator
        self.prompt: Asked | None = None
        self.result: Any = None
        self.given: list[Given] = []
        self._send(None)
        for given in replay:
            if not isinstance(self.prompt, Prompt) or (self.prompt.id, self.prompt.kind) != (given.id, given.kind):
                break
            try:
                value = checked_answer(self.prompt, given.value)
            except Refused:
                break
            self.answer(value)

    def answer(self, value: Any) -> None:
        if isinstance(self.prompt, Prompt):
            value = checked_answer(self.prompt, value)
            self.given.append(Given(self.prompt.id, self.prompt.kind, value))
        self._send(value)

    def _send(self, value: Any) -> None:
        try:
            self.prompt = self._generator.send(value)
        except StopIteration as stop:
            self.prompt, self.result = None, stop.value

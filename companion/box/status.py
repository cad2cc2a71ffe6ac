"""The status line and the sounds that go with it."""

from collections.abc import Iterable

from companion.messages import Text


class Status:
    """Owns the box's status message, such as why a tap was refused, and the sounds that are due.

    A message stays until it is cleared or replaced, or until the prompt changes after it has been shown.
    """

    def __init__(self) -> None:
        self.message: Text = ""
        self.shown_at = 0.0
        self._is_unseen = False
        self._cues: list[str] = []

    def show(self, message: Text) -> None:
        self.message, self._is_unseen = message, bool(message)

    def clear(self) -> None:
        self.show("")

    def sound(self, cues: Iterable[str]) -> None:
        self._cues += cues

    def advance(self, now: float, has_new_prompt: bool) -> tuple[Text, list[str]]:
        """Call it once for each frame. Returns the message if it is new, and the sounds to play."""
        is_new, cues = self._is_unseen, self._cues
        self._is_unseen, self._cues = False, []
        if is_new:
            self.shown_at = now
        elif has_new_prompt:
            self.clear()
        return (self.message if is_new else ""), cues

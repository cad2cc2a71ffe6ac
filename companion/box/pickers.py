"""How one button, or a tag, answers each kind of prompt."""

from collections.abc import Sequence

from companion.box.panel.screen import Row
from companion.errors import Refused
from companion.games.prompts import NOBODY, RANDOM, Option, Prompt, checked_answer, named
from companion.games.replies import Answer

YES, NO = "answer:yes", "answer:no"
SHORT_LIST = 6
DONE, EVERYONE, BACK = "done", "everyone", "back"


class Picker:
    """Answers a notice. Each method gives the answer, or None if it only moved something on the screen."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt
        self.entries: Sequence[Option] = ()  # the list, while one is showing
        self.cursor = 0

    @property
    def current(self) -> Option | None:
        return self.entries[self.cursor] if self.entries else None

    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(entry.label, entry.detail) for entry in self.entries)

    def text(self) -> str:
        return self.prompt.text

    def hints(self) -> tuple[str, str]:
        return (self.prompt.press or "go on",) * 2

    def step(self, by: int) -> None:
        self.cursor = (self.cursor + by) % len(self.entries)

    def press(self) -> Answer | None:
        return Answer(True)

    def hold(self) -> Answer | None:
        return Answer(True)

    def takes(self, meaning: str) -> bool:
        return meaning == YES or self._is_own(meaning)

    def tap(self, meaning: str) -> Answer | None:
        """Only for a meaning that it `takes`."""
        return Answer(True)

    def _is_own(self, meaning: str) -> bool:
        return bool(self.prompt.player) and meaning.casefold() == f"player:{self.prompt.player}".casefold()

    def _option_for(self, meaning: str) -> Option | None:
        options, wanted = self.prompt.options, meaning.casefold()
        by_value = (option for option in options if option.value.casefold() == wanted.removeprefix("answer:"))
        by_tag = (option for option in options if wanted in map(str.casefold, option.tags))
        return next(by_value, None) or next(by_tag, None)


class YesNoPicker(Picker):
    def hints(self) -> tuple[str, str]:
        return self.prompt.press or "yes", self.prompt.hold or "no"

    def hold(self) -> Answer:
        return Answer(False)

    def takes(self, meaning: str) -> bool:
        return meaning in (YES, NO)

    def tap(self, meaning: str) -> Answer:
        return Answer(meaning == YES)


class ChoosePicker(Picker):
    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self.entries = prompt.options
        self.cursor = prompt.start

    def hints(self) -> tuple[str, str]:
        return "next", "pick"

    def press(self) -> Answer | None:
        self.step(1)
        return None

    def hold(self) -> Answer | None:
        return Answer(self.entries[self.cursor].value)

    def takes(self, meaning: str) -> bool:
        return self._tapped(meaning) is not None

    def tap(self, meaning: str) -> Answer | None:
        return Answer(self._tapped(meaning))

    def _tapped(self, meaning: str) -> str | None:
        if option := self._option_for(meaning) or (meaning == NO and self._option_for(NOBODY)):
            return option.value
        return self.entries[self.cursor].value if meaning == YES else None


class ManyPicker(ChoosePicker):
    """The list starts with the first option and Everyone. After a tick, Done is under the cursor."""

    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self._options = [option for option in prompt.options if option.value != BACK]
        self._ticked: list[str] = []
        self._arrange(after=None)
        self.cursor = 0

    def _arrange(self, after: Option | None) -> None:
        entries = list(self.prompt.options)
        if len(self._options) > 1:
            entries.insert(1, Option(EVERYONE, "Everyone"))
        # Nobody ends a short list, as it does every other. It would be too far away at the end of a long one.
        nobody_at = 2 if len(self._options) > SHORT_LIST else entries.index(self._options[-1]) + 1
        self.cursor = entries.index(after) + 1 if after else nobody_at
        entries.insert(self.cursor, Option(DONE, f"Done: {len(self._ticked)} ticked" if self._ticked else "Nobody"))
        self.entries = entries

    def rows(self) -> tuple[Row, ...]:
        return tuple(
            Row(entry.label, entry.detail, entry.value in self._ticked if entry in self._options else None)
            for entry in self.entries
        )

    def hints(self) -> tuple[str, str]:
        entry = self.entries[self.cursor]
        return "next", "pick" if entry not in self._options else "untick" if entry.value in self._ticked else "tick"

    def hold(self) -> Answer | None:
        return self._take(self.entries[self.cursor].value)

    def tap(self, meaning: str) -> Answer | None:
        return self._take(self._tapped(meaning))

    def _tapped(self, meaning: str) -> str | None:
        shortcuts = {YES: DONE, NO: NOBODY, f"answer:{NOBODY}": NOBODY, f"answer:{EVERYONE}": EVERYONE}
        option = self._option_for(meaning)
        return option.value if option else shortcuts.get(meaning)

    def _take(self, value: str | None) -> Answer | None:
        whole = {DONE: self._ticked, NOBODY: [], EVERYONE: [option.value for option in self._options], BACK: BACK}
        if value in whole:
            return Answer(whole[value])
        option = next(option for option in self._options if option.value == value)
        (self._ticked.remove if option.value in self._ticked else self._ticked.append)(option.value)
        self._arrange(after=option)
        return None


class ChancePicker(Picker):
    """A roll or a draw, which the box can make or be told of. The list of numbers opens only when asked for."""

    numbers: Sequence[Option]

    def text(self) -> str:
        return "" if self.entries else self.prompt.text

    def open_list(self) -> None:
        self.entries, self.cursor = self.numbers, 0

    def press(self) -> Answer | None:
        if not self.entries:
            return Answer(None)
        self.step(1)
        return None

    def hold(self) -> Answer | None:
        entry = self.current
        if entry is None:
            self.open_list()
        elif entry.value == BACK:
            self.entries, self.cursor = (), 0
        else:
            return Answer(None if entry.value == RANDOM else int(named(entry.value)))
        return None


class RollPicker(ChancePicker):
    numbers = (*(Option(f"roll:{pips}", f"Threw a {pips}") for pips in range(1, 7)), Option(RANDOM, "The box rolls"))

    def hints(self) -> tuple[str, str]:
        return ("next", "pick") if self.entries else ("roll", "real die")

    def takes(self, meaning: str) -> bool:
        return meaning == "action:roll" or super().takes(meaning)

    def tap(self, meaning: str) -> Answer:
        return Answer(None)


class TilePicker(ChancePicker):
    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self.numbers = (*prompt.options, Option(RANDOM, "The box draws"), Option(BACK, "Back"))

    def hints(self) -> tuple[str, str]:
        if self.entries:
            return "next", "pick"
        return ("pick its number",) * 2 if self.prompt.by_hand else ("draw", "number")

    def press(self) -> Answer | None:
        return self.hold() if self.prompt.by_hand and not self.entries else super().press()

    def takes(self, meaning: str) -> bool:
        return meaning.startswith("tile:") or (meaning in (YES, "action:roll") and not self.prompt.by_hand)

    def tap(self, meaning: str) -> Answer:
        return Answer(checked_answer(self.prompt, meaning) if meaning.startswith("tile:") else None)


PICKERS = {
    "notice": Picker,
    "yesno": YesNoPicker,
    "choose": ChoosePicker,
    "many": ManyPicker,
    "roll": RollPicker,
    "tile": TilePicker,
}


def picker_for(prompt: Prompt) -> Picker:
    return PICKERS[prompt.kind](prompt)


def refusal(prompt: Prompt, meaning: str, described: str) -> Refused:
    """Why this tag is no answer to this prompt."""
    reason = prompt.why_not and prompt.kind in ("choose", "many") and prompt.why_not(meaning)
    if prompt.kind == "roll" and meaning.startswith("player:"):
        reason = f"It's {prompt.player}'s roll"
    return Refused(reason or f"{described}: not now")

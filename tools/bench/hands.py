"""People at the table. They touch nothing but the big button, the knob and the tags, and their gestures are counted."""

import hashlib
from collections.abc import Iterable
from typing import Any

from companion.box.gestures import HOLD_TO_MENU_SECONDS
from companion.box.panel.screen import labels
from companion.box.shortcuts import SKIP
from companion.games.game import Bot
from companion.messages import Wording
from tools.rig import Rig


def uid_for(meaning: str) -> str:
    """A sticker of its own for each meaning."""
    return "04" + hashlib.sha256(meaning.encode()).hexdigest()[:12]


class Hands:
    def __init__(self, rig: Rig, uses_knob: bool = False) -> None:
        self.rig = rig
        self.uses_knob = uses_knob
        self.gestures = 0
        self.reply = rig.reply()

    def stick(self, meanings: Iterable[str]) -> None:
        """As if these tags had been enrolled beforehand."""
        self.rig.store.enrol({uid_for(meaning): meaning for meaning in meanings})

    def do(self, line: str) -> dict[str, Any]:
        self.gestures += 1
        self.reply = self.rig.send(line)
        if not self.reply["ok"]:
            raise AssertionError(f"{line}: {self.reply['error']}")
        return self.reply

    def tap(self, meaning: str) -> dict[str, Any]:
        return self.do(f"tap {uid_for(meaning)}")

    def open_menu(self) -> None:
        seconds = self.rig.session.hold_seconds + HOLD_TO_MENU_SECONDS + 0.5
        for line in ("wait 0.4", "down", f"wait {seconds:g}"):
            self.rig.send(line)
        self.do("up")
        self.reply = self.rig.send("wait 0.4")

    def pick(self, *values: str) -> None:
        """Go to each value and pick it, by any shortcut that the list shows."""
        self.reply = self.rig.reply()
        for value in values:
            if self.uses_knob:
                self._turn_to(value)
                self.do("press knob")
            else:
                self._step_to(value)
                self.do("hold")

    def _step_to(self, value: str) -> None:
        for _ in range(200):
            if self.reply["cursor"] == value:
                return
            self.do("hold" if self._is_best_shortcut(value) else "press")
        raise AssertionError(f"{value} is not on offer at {self.reply['prompt']}")

    def _is_best_shortcut(self, value: str) -> bool:
        """Whether the cursor is on the shortcut that lands nearest before the value, as its label tells a person."""
        cursor, picker = self.reply["cursor"], self.rig.session.picker
        if not (picker and cursor and cursor.startswith(SKIP)):
            return False
        values = [entry.value for entry in picker.entries]
        if value not in values:
            return False
        shortcuts = [at for at, each in enumerate(values) if each.startswith(SKIP)]
        landings = {values.index(values[at].removeprefix(SKIP)): values[at] for at in shortcuts}
        landings[(shortcuts[-1] + 1) % len(values)] = ""
        return bool(landings[min(landings, key=lambda at: (values.index(value) - at) % len(values))] == cursor)

    def _turn_to(self, value: str) -> None:
        """However many clicks it takes, a run in one direction is one gesture."""
        self.gestures += self.reply["cursor"] != value
        for _ in range(200):
            if self.reply["cursor"] == value:
                return
            self.reply = self.rig.send("turn 1")
        raise AssertionError(f"{value} is not on offer at {self.reply['prompt']}")

    def give(self, answer: Any) -> None:
        """Give this answer to the open prompt, by tag where there is one, and otherwise with the button."""
        prompt = self.rig.reply()["prompt"]
        kind = prompt["kind"]
        if kind == "many":
            for value in answer:
                self._choose(value)
            self.pick("done")
        elif kind == "choose":
            self._choose(answer)
        elif kind == "tile" and answer is not None:
            self._choose(f"tile:{answer}")
        elif answer is False:
            self.do("hold")
        else:
            self.do("press")
            words = labels(Wording(language=self.rig.language))
            while " ".join(words.press.format(words.more).split()) in self.reply["screen"] and self._still_at(prompt):
                self.do("press")
            if self._still_at(prompt):
                self.do("press")

    def play_out(self, bot: Bot) -> None:
        """To the end of the open game. A real tile is drawn as it would be from under the tree."""
        while prompt := self.rig.prompt:
            serial, state = self.rig.session.serial, self.rig.referee.play.state
            answer = bot(state, prompt)
            if prompt.by_hand:
                answer = int(prompt.options[serial * 7919 % len(prompt.options)].value.removeprefix("tile:"))
            self.give(answer)
            if self.rig.session.serial == serial:
                raise AssertionError(f"{answer!r} did not answer {prompt.id}: {self.reply['screen']}")

    def _still_at(self, prompt: dict[str, Any]) -> bool:
        return bool(self.reply["prompt"]) and self.reply["prompt"]["serial"] == prompt["serial"]

    def _choose(self, value: str) -> None:
        prompt, enrolled = self.rig.prompt, set(self.rig.store.tags.values())
        meanings = [value, f"answer:{value}", *[f"effect:{value}"] * bool(prompt and prompt.id == "stuffer")]
        # A family that has tagged only its tiles uses them to draw, and doesn't hunt for tile 7 to steal gift 7.
        if prompt and not all(meaning.startswith("tile:") for meaning in enrolled):
            meanings += next(option.tags for option in prompt.options if option.value == value)
        if meaning := next((each for each in meanings if each in enrolled), None):
            self.tap(meaning)
        else:
            self.pick(value)

"""Secret choices that several seats make at once, on their phones or by passing the box round."""

from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from companion.errors import Refused
from companion.games.prompts import Gather, Prompt
from companion.games.script import Script
from companion.referee.position import Drafts

COVER = "cover"


class SecretRound:
    def __init__(self, gather: Gather, drafts: Drafts | None) -> None:
        drafts = drafts or Drafts()
        self.gather = gather
        self._scripts = {seat: Script(gather.script(seat), drafts.answers.get(seat, ())) for seat in gather.seats}
        self._handed_in = [seat for seat in drafts.handed_in if seat in self._scripts and not self.prompt_for(seat)]
        self._wanted = drafts.wanted
        # Who is looking at the panel. It is never saved: after a restart it could be anyone.
        self.holder: str | None = None

    def drafts(self) -> Drafts:
        answers = {seat: script.given for seat, script in self._scripts.items() if script.given}
        return Drafts(answers, self._handed_in, self._wanted)

    @property
    def begun(self) -> bool:
        return any(script.given for script in self._scripts.values())

    @property
    def waiting(self) -> list[str]:
        return [seat for seat, script in self._scripts.items() if script.prompt]

    def results(self) -> dict[str, Any]:
        return {seat: script.result for seat, script in self._scripts.items()}

    def has_picks(self, seat: str) -> bool:
        return seat in self._scripts and bool(self._scripts[seat].given)

    def prompt_for(self, seat: str) -> Prompt | None:
        prompt = self._scripts[seat].prompt if seat in self._scripts else None
        return prompt and replace(prompt, secret=True, player=seat)

    def box_prompt(self, on_phones: Collection[str]) -> Prompt:
        if self.holder and (prompt := self.prompt_for(self.holder)):
            return prompt
        waiting = self.waiting
        at_the_box = [seat for seat in waiting if seat not in on_phones]
        if self._wanted in waiting:
            at_the_box = [self._wanted]
        if at_the_box:
            seat = at_the_box[0]
            title, text = f"Pass to {seat}", f"{self.gather.title}: for {seat}'s eyes only."
        else:
            seat = waiting[0]
            title, text = "On your phones", f"Waiting for {', '.join(waiting)}. {seat} can use the box instead."
        return Prompt(id=COVER, kind="notice", title=title, text=text, player=seat, press="that's me")

    def answer(self, seat: str, value: Any) -> None:
        self._scripts[seat].answer(value)
        if not self._scripts[seat].prompt:
            self._handed_in.append(seat)
            if self.holder == seat:
                self.holder = None
            if self._wanted == seat:
                self._wanted = None

    def take_back(self, seat: str) -> None:
        """Wind one seat back by one answer. For a seat that has handed in, that removes no pick."""
        if not self.has_picks(seat):
            raise Refused(f"{seat} has no pick to take back")
        self._scripts[seat] = Script(self.gather.script(seat), self._scripts[seat].given[:-1])
        if seat in self._handed_in:
            self._handed_in.remove(seat)

    def call_back(self, seat: str) -> None:
        """Cover the panel and ask for it to be passed to this seat, whose picks are open to change again."""
        if seat in self._handed_in:
            self.take_back(seat)
        self.holder, self._wanted = None, seat

    def undo_at_the_box(self) -> str:
        """Only the holder's own pick is ever removed. Anyone else is called back, with their picks intact."""
        if self.holder and self.has_picks(self.holder):
            self.take_back(self.holder)
            return "your last pick"
        if self._wanted and self.has_picks(self._wanted) and self.holder != self._wanted:
            raise Refused(f"Only {self._wanted} can undo those picks")
        seat = self._handed_in[-1] if self._handed_in else next(filter(self.has_picks, self._scripts))
        self.call_back(seat)
        return f"{seat}'s hand-over"

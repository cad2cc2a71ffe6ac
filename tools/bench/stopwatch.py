"""People who play at uneven moments, and time the box's answer to each gesture."""

from random import Random
from typing import Any, NamedTuple

from companion.devices.output.display import to_pages
from companion.games import catalog
from companion.sim.buses import I2C_BYTE_TIME
from tools.bench.hands import Hands
from tools.bench.timed_rig import SAVE_SECONDS, TimedRig

# Seconds, from the shortest to the longest.
BUTTON_DOWN = {"press": (0.05, 0.35), "hold": (0.75, 1.6), "menu": (2.55, 3.2)}
PAUSE, LONG_PAUSE = (0.15, 1.5), (19, 22)  # the second lands round the moment when the good copy is made
SETTLE = 0.3  # the box's answer is whatever it has saved and drawn by then
LONG_PAUSE_SHARE, UNDO_SHARE = 0.02, 0.04


class Timing(NamedTuple):
    by_tag: bool
    seconds: float
    floor: float  # one save, if there was any, and only the bytes of the panel that differ


def differing_bytes(one: bytes, other: bytes) -> int:
    old, new = (b"".join(to_pages(frame, upside_down=False)) for frame in (one, other))
    return sum(map(int.__ne__, old, new))


class OutOfTime(Exception):
    pass


class TimedHands(Hands):
    """With `hurry_for`, pauses are short, and play stops after that many seconds."""

    def __init__(self, rig: TimedRig, seed: int, hurry_for: float | None = None) -> None:
        super().__init__(rig)
        self.timings: list[Timing] = []
        self.frames = [rig.picture.frame]  # as each gesture left the panel
        self._rig, self._random = rig, Random(seed)
        self._stop_at = hurry_for and rig.clock.now() + hurry_for
        rig.hardware.fault("button-chatter")

    def play(self, *, all_tagged: bool) -> None:
        referee = self.rig.referee
        meanings = [item.value for tag_set in catalog.tag_sets(referee.names) for item in tag_set.items]
        self.stick(meaning for meaning in meanings if all_tagged or meaning.startswith("tile:"))
        self.play_out(referee.game.bot(referee.party, self._random))

    def give(self, answer: Any) -> None:
        referee = self.rig.referee
        if self._random.random() > UNDO_SHARE or referee.secrets or not referee.undo_offer():
            super().give(answer)
        elif "action:undo" in self.rig.store.tags.values():
            self.tap("action:undo")
        else:
            self.do("menu")
            self.pick("undo")

    def do(self, line: str) -> dict[str, Any]:
        rig, hardware = self._rig, self._rig.hardware
        gesture, _, uid = line.partition(" ")
        self._pause()
        before = rig.picture.frame
        if uid:
            began = rig.clock.now()
            hardware.place(uid)
            rig.pass_time(SETTLE)
            hardware.lift(uid)
        else:
            hardware.down()
            rig.pass_time(self._random.uniform(*BUTTON_DOWN[gesture]))
            began = rig.clock.now()
            hardware.up()
            rig.pass_time(SETTLE)
        self._note(bool(uid), began, before)
        if uid:
            rig.pass_time(SETTLE)  # a tag that is back sooner has not left
        self.reply = rig.reply()
        return self.reply

    def _pause(self) -> None:
        if not self._stop_at:
            pause = LONG_PAUSE if self._random.random() < LONG_PAUSE_SHARE else PAUSE
        elif self._rig.clock.now() < self._stop_at:
            pause = (PAUSE[0], 2 * PAUSE[0])
        else:
            raise OutOfTime
        until_ready = self._rig.ready_at - self._rig.clock.now() + 0.001
        self.rig.pass_time(max(self._random.uniform(*pause), until_ready))

    def _note(self, by_tag: bool, began: float, before: bytes) -> None:
        rig, picture = self._rig, self._rig.picture
        ended = max(rig.saved_at, rig.drawn_at)
        if ended < began or not rig.store.saved or rig.screenshot().tobytes() != picture.frame:
            raise AssertionError(f"No answer was saved and drawn in {SETTLE} s, at: {picture.text}")
        floor = SAVE_SECONDS * (rig.saved_at > began) + differing_bytes(before, picture.frame) * I2C_BYTE_TIME
        self.timings.append(Timing(by_tag, ended - began, floor))
        self.frames.append(picture.frame)

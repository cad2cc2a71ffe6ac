"""Kill the box again and again, each life carrying on from what the last one left."""

import shutil
import signal
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from ctypes import c_int
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from companion.rig import Rig
from companion.store.folder import GOOD_COPY
from companion.store.good_copy import GoodCopy
from tools.torture.standing import Standing
from tools.torture.trial import PROCESSES, Row, attempt, expect, no_logged_errors, scratch
from tools.torture.victim import PLACES, Acknowledged, Life, live

LONGEST_WAIT = 120  # seconds without a reply that mean a hang


class Power(NamedTuple):
    on: Callable[[], None]  # called in the victim's process
    off: Callable[[], None]  # called once it is dead


@dataclass
class Deaths:
    failures: list[str] = field(default_factory=list)
    places: Counter[str] = field(default_factory=Counter)
    during: Counter[str] = field(default_factory=Counter)
    replies: int = 0

    def row(self, trial: str) -> Row:
        places, during = (
            ", ".join(f"{n} {what}" for what, n in each.most_common()) for each in (self.places, self.during)
        )
        summary = f"{self.places.total()} after {self.replies} replies; {len(self.failures)} lost anything"
        return Row(trial, f"{summary}\ninside: {places}\nduring: {during}", self.failures)


def run(quick: bool, seed: int) -> list[Row]:
    with scratch() as place:
        return [kill_repeatedly(place / "data", 25 if quick else 500, seed).row("Kills")]


def kill_repeatedly(folder: Path, times: int, seed: int, power: Power | None = None, *, sync: bool = True) -> Deaths:
    deaths = Deaths()
    for number in range(times):
        life = Life(seed * 10_000 + number, sync)
        if failures := attempt(f"life {life.seed}", partial(_one_life, life, folder, power, deaths)):
            deaths.failures += failures
            shutil.rmtree(folder, ignore_errors=True)
    return deaths


def _one_life(life: Life, folder: Path, power: Power | None, deaths: Deaths) -> None:
    with scratch() as place, no_logged_errors():
        for copy in ("before", "twin"):
            _copy(folder, place / copy)
        replies, died_in = _live_and_die(life, folder, power)
        if power:
            power.off()
        deaths.places[died_in] += 1
        deaths.replies += len(replies)
        acknowledged, after, during = _rerun(life, place / "twin", replies)
        deaths.during[during] += 1
        # Only a copy is examined, so that the next life has the recovering to do, and may die in that.
        _copy(folder, place / "found")
        _reopen(place / "found").check_between(acknowledged or _reopen(place / "before"), after)


def _copy(folder: Path, to: Path) -> None:
    if folder.exists():
        shutil.copytree(folder, to)


def _live_and_die(life: Life, folder: Path, power: Power | None) -> tuple[list[Acknowledged], str]:
    hearing, telling = PROCESSES.Pipe(duplex=False)
    place = PROCESSES.RawValue(c_int)
    victim = PROCESSES.Process(target=live, args=(life, folder, telling, place, power and power.on))
    replies = []
    with hearing:
        with telling:
            victim.start()
        try:
            with suppress(EOFError):
                while hearing.poll(LONGEST_WAIT):
                    replies.append(hearing.recv())
        finally:
            victim.join(5)
            victim.kill()
            victim.join()
    expect(victim.exitcode == -signal.SIGALRM, f"crashed or hung, with status {victim.exitcode}")
    expect(all(reply.saved for reply in replies), "could not save")
    return replies, PLACES[place.value]


def _rerun(life: Life, twin: Path, replies: list[Acknowledged]) -> tuple[Standing | None, Standing, str]:
    """The same life, unharmed: how it stood at its last reply and after the next, and what it was doing."""
    with life.box(twin) as (rig, lines):
        if not replies:
            return None, Standing.of(rig), "start-up"
        again = [Acknowledged.of(rig.reply())]
        again += [Acknowledged.of(rig.send(next(lines))) for _ in replies[1:]]
        expect(again == replies, "went differently when it was run again")
        acknowledged, line = Standing.of(rig), next(lines)
        during = _occupation(rig, line)
        rig.send(line)
        return acknowledged, Standing.of(rig), during


def _occupation(rig: Rig, line: str) -> str:
    dialog, referee = rig.session.dialog, rig.games.referee
    if "undo" in line:
        return "undo"
    if dialog or referee is None:
        return "menus and set-up"
    return "secret entry" if referee.secrets else referee.game.title


def _reopen(folder: Path) -> Standing:
    with Rig(folder) as rig:
        expect(not rig.store.recovery.damage, "the store was damaged")
        rig.store.check()
        if (folder / GOOD_COPY).exists():
            with closing(GoodCopy(folder / GOOD_COPY).load()):
                pass
        return Standing.of(rig)

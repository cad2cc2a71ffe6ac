"""Whether a long game, or years of old ones, slows the box. Times are CPU time, which a busy host disturbs least."""

import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from companion.box.news_pager import NEWS
from companion.config import Settings
from companion.daemon.core import Daemon
from companion.sim.clock import VirtualClock
from companion.sim.hardware import SimulatedHardware
from companion.store import Store
from companion.system.host import SimulatedHost
from tools.bench import archive
from tools.bench.archive import OLD_GAMES
from tools.bench.figures import Row, ms, percentile_95
from tools.bench.parties import party
from tools.rig import Rig

TIMES_AS_LONG, MOST_SLOWDOWN = 10, 1.5
# Parties that can play for long enough, and the moves in their shorter game.
LONG_GAMES = ((party("gifts-galore", presents=99), 140), (party("gifttrap", track=99), 36))
REPEATS, ANSWERS, RESUMES = 7, 36, 5

Times = defaultdict[str, list[float]]


def rows() -> Iterator[Row]:
    pairs: list[tuple[Times, Times]] = []
    with tempfile.TemporaryDirectory() as scratch:
        old = Path(scratch, "old")
        archive.years_of_games(old)
        for guests, moves in LONG_GAMES:
            new = Path(scratch, guests["game"])
            archive.play(new, guests, moves)
            archive.play(old, guests, moves * TIMES_AS_LONG)
            pairs.append((defaultdict(list), defaultdict(list)))
            for repeat in range(REPEATS):
                for folder, times in zip((new, old), pairs[-1], strict=True):
                    times["A resume"] += [_resume(folder) for _ in range(RESUMES)]
                    _play_and_undo(folder, Random(repeat), times)

    for job in ("An answer", "An undo", "A resume"):
        usual, long = max(([median(times[job]) for times in pair] for pair in pairs), key=lambda two: two[1] / two[0])
        figure, ours = f"{job}, long game and {OLD_GAMES:,} stored", f"{ms(long)} ({long / usual:.2f} times)"
        yield Row(figure, "host", ours, ms(usual), "1 time", f"{MOST_SLOWDOWN} times", long <= usual * MOST_SLOWDOWN)
    answers = [seconds for usual_times, _ in pairs for seconds in usual_times["An answer"]]
    yield Row(
        "CPU time from an answer to its frame", "host", f"{ms(median(answers))} (p95 {ms(percentile_95(answers))})"
    )


def cpu_time(job: Callable[[], object]) -> float:
    began = time.thread_time()
    job()
    return time.thread_time() - began


def _resume(folder: Path) -> float:
    hardware = SimulatedHardware(Settings(), VirtualClock())
    began = time.thread_time()
    with Store(folder) as store:
        Daemon(store, Settings(), hardware, SimulatedHost()).step(0)
        return time.thread_time() - began


def _play_and_undo(folder: Path, random: Random, times: Times) -> None:
    with Rig(folder) as rig:
        session, referee = rig.session, rig.referee
        bot, length = referee.game.bot(referee.party, random), referee.log.length

        for _ in range(ANSWERS):
            while session.prompt and session.prompt.id == NEWS.id:
                rig.call(partial(session.answer, True))
            assert referee.prompt
            answer = partial(session.answer, bot(referee.play.state, referee.prompt))
            times["An answer"].append(cpu_time(partial(rig.call, answer)))
        while referee.log.length > length:
            times["An undo"].append(cpu_time(partial(rig.call, session.undo)))

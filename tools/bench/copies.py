"""Copying a store with years of games in it: the memory that each way takes, and how long a press waits."""

import asyncio
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

import aiohttp

from companion.cli.group import cli
from companion.config import Settings
from companion.daemon.core import QUIET_SECONDS, Daemon
from companion.sim.clock import VirtualClock
from companion.sim.hardware import SimulatedHardware
from companion.store import Store
from companion.store.folder import GOOD_COPY, STORE
from companion.store.restoring import take_good_copy
from companion.system.host import SimulatedHost
from tools.bench import archive
from tools.bench.figures import Row, ms, percentile_95
from tools.bench.parties import party
from tools.bench.process import Process, peak_mib

MOST_MIB, MOST_HOLD_UP = 100, 0.010
FIRST_COPIES, LATER_COPIES, USUAL_PRESSES = 2, 10, 300
PRESS_EVERY = 0.01


def rows() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        scratch, data = Path(name), Path(name, "data")
        archive.years_of_games(data)
        archive.play(data, party("gifts-galore", presents=99), moves=140)
        with (data / STORE).open("rb") as built:
            os.fsync(built.fileno())  # or a press would wait for the kernel to write the whole store
        yield _hold_up("the first good copy", data, FIRST_COPIES, first=True)
        yield _hold_up("a later good copy", data, LATER_COPIES, first=False)
        yield from _upgrade(scratch)
        size = f"{(data / STORE).stat().st_size / 2**20:.0f} MiB"
        for job, mib in _peaks(scratch, data):
            figure = f"Peak memory, {archive.OLD_GAMES:,} games ({size}): {job}"
            yield Row(figure, "host", f"{mib:.1f} MiB", target=f"{MOST_MIB} MiB", met=mib < MOST_MIB)


def _hold_up(which: str, data: Path, repeats: int, *, first: bool) -> Row:
    """A press may come as the game's thread starts or ends the copy, or while the copy's thread runs."""
    usual: list[float] = []
    during: list[float] = []
    steps: list[float] = []
    for _ in range(repeats):
        if first:
            (data / GOOD_COPY).unlink(missing_ok=True)
        clock = VirtualClock()
        with Store(data) as store:
            daemon = Daemon(store, Settings(), SimulatedHardware(Settings(), clock), SimulatedHost(), threaded=True)
            presses = _presses(daemon)
            usual += [next(presses) for _ in range(USUAL_PRESSES // repeats)]
            clock.sleep(QUIET_SECONDS + 1)
            steps.append(_seconds(partial(daemon.step, clock.now())))
            daemon.box.wake(clock.now())  # as a press does, so that no second copy follows
            while store.good_copy.under_way:
                during.append(next(presses))
    baseline = percentile_95(usual)
    held = max(percentile_95(during) - baseline, percentile_95(steps))
    figure = f"A press held up by {which}, {archive.OLD_GAMES:,} stored, p95 of {len(during):,}"
    ours = f"{ms(held)} (slowest press {ms(max(during))})"
    alone = f"press {ms(baseline)} (slowest {ms(max(usual))})"
    return Row(figure, "host", ours, alone, "", ms(MOST_HOLD_UP), held <= MOST_HOLD_UP)


def _presses(daemon: Daemon) -> Iterator[float]:
    """The time of each, to its synced save and painted frame. Answers and undos take turns, so the game never ends."""
    referee = daemon.games.open_game()
    bot = referee.game.bot(referee.party, Random(1))
    while referee.prompt:
        answer = partial(daemon.session.answer, bot(referee.play.state, referee.prompt))
        for job in (answer, daemon.session.undo):
            time.sleep(PRESS_EVERY)
            done = daemon.call(job)
            yield _seconds(partial(daemon.step, daemon.clock.now()))
            done.result()


def _seconds(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return time.perf_counter() - began


def _peaks(scratch: Path, data: Path) -> Iterator[tuple[str, float]]:
    def peak(*arguments: str | Path) -> float:
        with Process(scratch, "-m", "tools.bench.copies", *arguments) as process:
            return float(process.line("peak"))

    backup = scratch / "box.backup"
    yield "`companion backup`", peak("command", "backup", backup, "--data", data)
    yield "`companion restore`", peak("command", "restore", backup, "--data", data)
    (data / "companion.toml").write_text("[web]\nport = 0\n")
    with Process(scratch, "-m", "tools.bench.launcher", "run", "--data", data) as box:
        origin = box.line("Phones and TV:").partition("/j/")[0]
        with Store(data, "read") as store:
            codes = store.recall("codes", dict[str, str]) or {}
        asyncio.run(_download_then_upload(origin, codes["host"], backup))
        yield "the host page's backup and restore", box.peak_mib()
    (data / STORE).write_text("damaged")
    yield "taking the good copy", peak("good-copy", data)


def _upgrade(scratch: Path) -> Iterator[Row]:
    archive.years_in_format_2(old := scratch / "old")
    store = f"{archive.OLD_GAMES:,} games in format 2 ({(old / STORE).stat().st_size / 2**20:.0f} MiB)"
    with Process(scratch, "-m", "tools.bench.copies", "upgrade", old) as process:
        seconds, mib = float(process.line("opened in")), float(process.line("peak"))
    shutil.rmtree(old)
    yield Row(f"Time, {store}: an upgrade of the format", "host", f"{seconds:.1f} s")
    figure = f"Peak memory, {store}: an upgrade of the format"
    yield Row(figure, "host", f"{mib:.1f} MiB", target=f"{MOST_MIB} MiB", met=mib < MOST_MIB)


async def _download_then_upload(origin: str, code: str, backup: Path) -> None:
    async with aiohttp.ClientSession(origin, cookie_jar=aiohttp.CookieJar(unsafe=True), raise_for_status=True) as host:
        await host.get(f"/h/{code}")
        backup.write_bytes(await (await host.get("/host/backup?confirmed")).read())
        with backup.open("rb") as file:
            await host.post("/host/backup", data=file, headers={"Origin": origin})


def _measure(job: str, *arguments: str) -> None:
    """In a process of its own."""
    if job == "command":
        if cli(arguments, standalone_mode=False):
            raise AssertionError(f"{arguments} failed")
    else:
        began = time.perf_counter()
        with Store(Path(arguments[0])) as store:
            print("opened in", time.perf_counter() - began)
            if job == "good-copy":
                take_good_copy(store)
            if len(store.game_ids()) < archive.OLD_GAMES:
                raise AssertionError("games were lost")
    print("peak", peak_mib(Path("/proc/self/status").read_text()), flush=True)


if __name__ == "__main__":
    _measure(*sys.argv[1:])

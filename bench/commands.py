"""The real commands as processes: how soon `run` resumes, what it costs while idle, and how long `plan` takes."""

import asyncio
import json
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path
from statistics import median

import aiohttp

from bench import archive
from bench.parties import party
from bench.process import Process
from bench.table import Row, ms
from companion.devices.reader import POLL_EVERY
from companion.games.people import stand_in_names

STARTS, PLANS = 15, 3
MOST_IMPORTS, MOST_CPU, MOST_MIB, MOST_MIB_WITH_PAGES, PLAN_SECONDS = 2.5, 0.03, 50, 70, 3
PAGES, PRESSES = 40, 12
IDLE_SECONDS = 25  # long enough for the good copy and a heartbeat from every page
BARE_IMPORT = "import gpiozero, luma.oled.device, serial"
STAMP = "import time; print('drawn', time.monotonic(), flush=True)"
ONLY_WAKING = f"{STAMP}\nwhile True: time.sleep({POLL_EVERY})"


def start_up() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        commands = (_half_played(scratch / "data", pages=True), ("-c", f"{BARE_IMPORT}; {STAMP}"), ("-c", STAMP))
        runs = [[_seconds_to_draw(scratch, command) for command in commands] for _ in range(1 + STARTS)][1:]
    ours, bare, python = map(median, zip(*runs, strict=True))
    ratio = median(run[0] / run[1] for run in runs)
    figure, target = "Start to the resumed prompt", f"{MOST_IMPORTS} times"
    yield Row(figure, "host", f"{ms(ours)} ({ratio:.2f} times)", ms(bare), ms(python), target, ratio <= MOST_IMPORTS)


def idle() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name, ExitStack() as running:
        scratch = Path(name)
        commands = (_half_played(scratch / "alone", pages=False), _half_played(scratch / "served", pages=True))
        with Process(scratch, *commands[1]) as compiling:
            compiling.line("Phones and TV:")
        _seconds_to_draw(scratch, ("-m", "bench.tutorial"))
        with Process(scratch, "-m", "bench.tutorial") as tutorial:
            tutorial.line("drawn")
            (stock_cpu,), stock_mib = asyncio.run(_cpu_shares([tutorial], 3)), tutorial.peak_mib()
        processes = [running.enter_context(Process(scratch, *each)) for each in (*commands, ("-c", ONLY_WAKING))]
        for process in processes:
            process.line("drawn")
        *cpu, least_cpu = asyncio.run(_play_then_idle(processes))
        *mib, least_mib = (process.peak_mib() for process in processes)
    cases = ("without the pages", f"with {PAGES} pages")
    for case, share in zip(cases, cpu, strict=True):
        figures = f"{share:.1%}", f"{stock_cpu:.0%}", f"{least_cpu:.1%}", f"{MOST_CPU:.0%}"
        yield Row(f"Idle CPU {case}", "host", *figures, share < MOST_CPU)
    for case, used, most in zip(cases, mib, (MOST_MIB, MOST_MIB_WITH_PAGES), strict=True):
        figures = f"{used:.1f} MiB", f"{stock_mib:.1f} MiB", f"{least_mib:.1f} MiB", f"{most} MiB"
        yield Row(f"Peak memory {case}", "host", *figures, used <= most)


def plan() -> Iterator[Row]:
    players = ", ".join(f"{{ name = {json.dumps(name)} }}" for name in stand_in_names(6))
    with tempfile.TemporaryDirectory() as name:
        scratch, file = Path(name), Path(name, "party.toml")
        file.write_text(f'game = "gifts-galore"\nplayers = [{players}]\n')
        command = ("-m", "companion", "plan", "--party", file, "--data", scratch / "data")
        seconds = median([Process(scratch, *command).seconds_to_finish() for _ in range(1 + PLANS)][1:])
    target, met = f"{PLAN_SECONDS} s", seconds < PLAN_SECONDS
    yield Row("`companion plan` for six players", "host", f"{seconds:.2f} s", target=target, met=met)


def _half_played(folder: Path, *, pages: bool) -> Sequence[str | Path]:
    """The command that resumes it."""
    archive.play(folder, party("gifts-galore", cards="built-in"), moves=60)
    (folder / "companion.toml").write_text(f"[web]\nenabled = {json.dumps(pages)}\nport = 0\n")
    return "-m", "bench.launcher", "run", "--data", folder


def _seconds_to_draw(scratch: Path, command: Sequence[str | Path]) -> float:
    with Process(scratch, *command) as process:
        return process.seconds_until("drawn")


async def _play_then_idle(processes: Sequence[Process]) -> list[float]:
    """The second of them serves the pages: half are seats' and half the table's."""
    link = processes[1].line("Phones and TV:")
    heard = [0] * PAGES

    async def listen(page: int, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for _ in socket:
            heard[page] += 1

    async with AsyncExitStack() as browsers:
        listeners = []
        for page in range(PAGES):
            browser = await browsers.enter_async_context(
                aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
            )
            async with browser.get(link) as entered:
                origin = entered.url.origin()
            socket = await browser.ws_connect(origin / ("play", "table")[page % 2] / "socket", origin=str(origin))
            listeners.append(asyncio.create_task(listen(page, socket)))
        for _ in range(PRESSES):
            for process in processes:
                process.nudge()
            await asyncio.sleep(0.5)
        shares = await _cpu_shares(processes, IDLE_SECONDS)
        if min(heard) < 2 or any(listener.done() for listener in listeners):
            raise AssertionError("A page was dropped, or did not follow the game")
        return shares


async def _cpu_shares(processes: Sequence[Process], seconds: float) -> list[float]:
    began, before = time.monotonic(), [process.cpu_seconds() for process in processes]
    await asyncio.sleep(seconds)
    passed = time.monotonic() - began
    return [(process.cpu_seconds() - used) / passed for process, used in zip(processes, before, strict=True)]

"""How soon forty pages hear of a move, and whether they slow the button. Real time, real threads, loopback only."""

import asyncio
import multiprocessing
import os
import resource
import signal
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tools.bench.figures import percentile_95

PAGES, GESTURES, PRESENTS_EACH = 40, 60, 10
PAUSE, PRESS, HOLD = 0.35, 0.05, 0.8
RESTALL_SECONDS = 20  # the box drops a stalled page after thirty
STALLING_REQUESTS = 400  # their replies are more than the system will buffer
PATIENCE = 180
UPDATE_LIMIT_MS, MEMORY_LIMIT_MIB = 100, 70
SAME_WITHIN_MS = 2  # two runs differ a little anyway


class Gesture(NamedTuple):
    released: float  # every process reads the same monotonic clock
    drawn: float
    serial: int


class Figures(NamedTuple):
    button_ms: list[float]
    update_ms: list[float]  # for each move, until the last of the pages has it
    peak_mib: float


def _run_box(pipe: Connection, folder: str, gestures: int) -> None:
    """In a process of its own, so that the pages' work is not counted as the box's."""
    from companion.config import Settings
    from companion.daemon.core import Daemon
    from companion.daemon.loop import run_until_stopped
    from companion.daemon.serving import listen, serving
    from companion.devices.clock import RealClock
    from companion.files.party import party_from
    from companion.games.people import stand_in_names
    from companion.sim.hardware import SimulatedHardware
    from companion.store import Store
    from companion.system.host import SimulatedHost

    names = stand_in_names(PAGES)
    presents = [
        {"to": name, "from": names[seat - 1 - count], "what": f"A hand-knitted scarf in pattern {seat}.{count}"}
        for seat, name in enumerate(names)
        for count in range(PRESENTS_EACH)
    ]
    players = [{"name": name} for name in names]
    party = {"game": "gifts-galore", "players": players, "first": names[0], "presents": presents, "pause": 0}
    hardware, listener = SimulatedHardware(Settings(), RealClock()), listen(0, lan=False)
    write, written_at = hardware.panel.write, 0.0

    def timed_write(message: bytes) -> None:
        nonlocal written_at
        write(message)
        written_at = time.monotonic()

    def play() -> None:
        codes = daemon.call(daemon.network.codes).result()
        pipe.send((listener.getsockname()[1], codes.join, codes.host))
        pipe.recv()
        referee = daemon.games.open_game()
        played: list[Gesture] = []
        time.sleep(PAUSE)
        while referee.prompt and len(played) < gestures:
            hardware.down()
            time.sleep(HOLD if referee.prompt.kind in ("choose", "many") else PRESS)
            released = time.monotonic()
            hardware.up()
            time.sleep(PAUSE)
            played.append(Gesture(released, written_at, referee.serial))
        pipe.send((played, _peak_mib()))
        pipe.recv()
        os.kill(os.getpid(), signal.SIGTERM)

    hardware.panel.write = timed_write  # type: ignore[method-assign]
    with Store(Path(folder)) as store:
        daemon = Daemon(store, Settings(), hardware, SimulatedHost(), party=party_from(party), seed=1, threaded=True)
        threading.Thread(target=play, daemon=True).start()
        run_until_stopped(daemon, partial(serving, daemon, listener, lan=False))


def _peak_mib() -> float:
    if sys.platform == "linux":  # its rusage would include the parent's peak
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20


async def _visit(pipe: Connection, pages: int) -> Figures:
    import aiohttp

    port, join_code, host_code = await asyncio.to_thread(pipe.recv)
    origin = f"http://127.0.0.1:{port}"
    sessions: list[aiohttp.ClientSession] = []
    heard: list[list[tuple[float, str]]] = [[] for _ in range(pages)]

    async def open_page(page: str) -> Any:
        sessions.append(session := aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)))
        await session.get(f"{origin}/h/{host_code}" if page == "host" else f"{origin}/j/{join_code}")
        return await session.ws_connect(f"{origin}/{page}/socket", origin=origin)

    async def listen(socket: Any, note: Callable[[tuple[float, str]], None]) -> None:
        async for message in socket:
            note((time.monotonic(), message.data))

    async def stall() -> None:
        socket = await open_page("host")
        for _ in range(STALLING_REQUESTS):
            await socket.send_str('{"type":"Cards"}')
        stalled.append(socket)

    async def keep_one_stalled() -> None:
        while True:
            await asyncio.sleep(RESTALL_SECONDS)
            await stall()

    stalled: list[object] = []
    tasks = []
    for number, page in enumerate(["host", "table", *["play"] * PAGES][:pages]):
        socket = await open_page(page)
        names = (await socket.receive_json())["state"]["table"]["game"]["names"]
        if page == "play":
            await socket.send_json({"type": "Sit", "name": names[number]})
        tasks.append(asyncio.create_task(listen(socket, heard[number].append)))
    if pages:
        await stall()
        tasks.append(asyncio.create_task(keep_one_stalled()))
    await asyncio.sleep(2)
    pipe.send("play")
    played, peak_mib = await asyncio.to_thread(pipe.recv)
    for task in tasks:
        task.cancel()
    for session in sessions:
        await session.close()
    pipe.send("stop")
    return _figures(played, heard, peak_mib)


def _figures(played: list[Gesture], heard: list[list[tuple[float, str]]], peak_mib: float) -> Figures:
    arrivals = []
    for messages in heard:
        tables = ((at, msgspec.json.decode(text).get("state", {}).get("table")) for at, text in reversed(messages))
        arrivals.append({table["game"]["serial"]: at for at, table in tables if table})
    # A gesture that only turns the panel's page, or ticks a name, is no move.
    moves = [gesture for before, gesture in pairwise(played) if gesture.serial != before.serial]
    updates = [max(page[move.serial] for page in arrivals) - move.released for move in moves] if heard else []
    button = [gesture.drawn - gesture.released for gesture in played if gesture.drawn > gesture.released]
    return Figures([1000 * each for each in button], [1000 * each for each in updates], peak_mib)


def measure(pages: int, gestures: int = GESTURES) -> Figures:
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    with tempfile.TemporaryDirectory() as folder:
        box = context.Process(target=_run_box, args=(theirs, folder, gestures), daemon=True)
        box.start()
        theirs.close()
        try:
            return asyncio.run(asyncio.wait_for(_visit(ours, pages), PATIENCE))
        finally:
            box.join(5)
            box.kill()


def main() -> int:
    alone, crowded = measure(0), measure(PAGES)
    game = f"a game for {PAGES} with {PAGES * PRESENTS_EACH} listed presents"
    print(f"{PAGES} pages and a stalled one; {GESTURES} gestures in {game}. From letting go, in ms:")
    for name, values in (
        ("until the panel is drawn, with no pages", alone.button_ms),
        ("until the panel is drawn, with the pages", crowded.button_ms),
        ("until the last page has the move", crowded.update_ms),
    ):
        print(f"  {name:42} median {statistics.median(values):5.1f}   95th percentile {percentile_95(values):5.1f}")
    print(f"Peak memory: {alone.peak_mib:.0f} MiB with no pages, {crowded.peak_mib:.0f} MiB with them")
    slower = statistics.median(crowded.button_ms) - statistics.median(alone.button_ms)
    limits = {
        f"updates take over {UPDATE_LIMIT_MS} ms": percentile_95(crowded.update_ms) > UPDATE_LIMIT_MS,
        f"the button is over {SAME_WITHIN_MS} ms slower": slower > SAME_WITHIN_MS,
        f"memory is over {MEMORY_LIMIT_MIB} MiB": crowded.peak_mib > MEMORY_LIMIT_MIB,
    }
    missed = [limit for limit, is_missed in limits.items() if is_missed]
    print(f"Missed: {'; '.join(missed)}" if missed else "Every limit is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())

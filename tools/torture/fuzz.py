"""Mangled input for the parsers that we wrote, and input far past their limits."""

import json
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from companion.devices.reader.serial_formats import LONGEST_FRAME, PARSERS
from companion.errors import BadInput
from companion.files.config_file import parse_settings
from companion.files.kinds import list_kinds
from companion.files.party import parse_party
from companion.files.text import LARGEST_FILE, LARGEST_TABLE
from companion.rig.lines import LONGEST_LINE
from companion.store import Store
from companion.web.sockets import LONGEST_MESSAGE
from tools.rig import Rig
from tools.torture.family import NAMES, answer_line, any_party, sensible_answer
from tools.torture.lists import read_items
from tools.torture.mangle import any_json, mangled
from tools.torture.phones import phones_at
from tools.torture.trial import Row, attempt, expect, logged_errors, no_logged_errors, scratch

SAMPLES = Path(__file__).parents[2] / "tests/files/samples"


def _read_list(key: str, data: bytes, name: str) -> object:
    with Store(SAMPLES / "no-store", "read") as empty:
        return read_items(list_kinds()[key](empty), data, name)


FILES: dict[str, Callable[[bytes, str], object]] = {
    "tags.csv": partial(_read_list, "tags"),
    "decks.csv": partial(_read_list, "cards"),
    "gifts-galore.toml": parse_party,
    "gifttrap.toml": parse_party,
    "companion.toml": parse_settings,
}
FRAMES = {"zaparoo": b"SCAN\tuid=04a1b2c3d4e580\n", "rdm6300": b"\x020102030405" + b"01\x03"}
LINES = ("press", "hold big", "down left", "up", "tap 04a1b2c3", "lift 04a1b2c3", "undo", "fault reader-reset off")
LINES_A_GAME, MESSAGES_A_GAME = 500, 100
SLOWEST_REFUSAL = 1.0  # seconds of processor time


def run(quick: bool, seed: int) -> list[Row]:
    games, messages, others = (3, 300, 1000) if quick else (60, 10_000, 50_000)
    # A generator each, because the web's timing decides how many numbers it takes.
    raw, web, files, streams = (Random(seed) for _ in range(4))
    times = list[float]()
    console = [line for game in range(games) for line in attempt(f"game {game}", partial(_console, seed * 1000 + game))]
    console += attempt("raw bytes", partial(_raw_console, raw))
    limits = attempt("limits", partial(_past_the_limits, times))
    return [
        Row("Fuzz: console", f"{games * LINES_A_GAME} lines in {games} games", console),
        Row("Fuzz: web", f"{messages} messages", attempt("web", no_logged_errors()(partial(_web, messages, web)))),
        Row("Fuzz: imports", f"{others} files", attempt("imports", partial(_imports, others, files))),
        Row("Fuzz: serial", f"{others} streams", attempt("serial", partial(_serial, others, streams))),
        Row(
            "Past the limits", f"{len(times)} inputs; slowest refused in {max(times, default=0) * 1000:.1f} ms", limits
        ),
    ]


def _console_line(rig: Rig, random: Random) -> str:
    """Never `screenshot`, which would write wherever the mangling pointed, nor a `wait` of days."""
    referee, prompt = rig.referee, rig.prompt
    options = [option.value for option in prompt.options] if prompt else []
    words = [*NAMES, "ring:3", "path:1", "star", "trunk", *options]
    action = random.choice(referee.play.rules.actions())
    fields = action.arguments.__struct_encode_fields__
    arguments = {
        field: random.choice([random.choice(referee.names), random.randint(-1, 9), any_json(random, words)])
        for field in fields
    }
    line = random.choice(
        [
            f"answer {json.dumps(any_json(random, words))}",
            f"do {action.name} {json.dumps(arguments)}",
            f"do {action.name} {json.dumps(arguments)}",
            f"wait {random.choice(['nan', 'inf', '-1', '1e999', '1e-320', '0x1', '١', '', '1 2'])}",
            random.choice(LINES),
        ]
    )
    if random.random() < 0.4 and not line.startswith("wait"):
        return mangled(line.encode(), random).decode(errors="replace")
    return line


def _console(seed: int) -> None:
    random = Random(seed)
    with scratch() as folder, Rig(folder, any_party(random), seed) as rig:
        for _ in range(LINES_A_GAME):
            if random.random() < 0.1 and (prompt := rig.prompt):
                line = answer_line(sensible_answer(prompt, random))
            else:
                line = _console_line(rig, random)
            before = rig.reply()["state"]
            with logged_errors() as errors:
                reply = rig.send(line)
            json.dumps(reply)
            expect(not errors, f"{line[:200]!a} hit a bug: {errors[:1]}")
            if not reply["ok"]:
                expect(reply["state"] == before, f"{line[:200]!a} was refused, but changed the game")
                expect(0 < len(reply["error"]) < 500, f"{line[:200]!a} got {len(reply['error'])} characters of error")


def _raw_console(random: Random) -> None:
    """The real command, given bytes that are not text and a line that has no end in sight."""
    lines = [b"x" + random.randbytes(random.randrange(80)).replace(b"\n", b"") for _ in range(200)]
    lines += [b"answer " + b"[" * 30_000_000, b"press"]
    with scratch() as folder:
        command = [sys.executable, "-m", "companion", "console", "--data", str(folder)]
        done = subprocess.run(command, input=b"\n".join(lines), capture_output=True)
    expect(not done.returncode and not done.stderr, f"stopped: {done.stderr[-500:]!r}")
    taken = [json.loads(reply)["ok"] for reply in done.stdout.splitlines()]
    expect(taken == [True, *[False] * (len(lines) - 1), True], "did not refuse each bad line once, and then go on")


def _web(times: int, random: Random) -> None:
    for _ in range(times // MESSAGES_A_GAME):
        with scratch() as folder, Rig(folder, any_party(random), 1) as rig, phones_at(rig, random) as phones:
            for _ in range(MESSAGES_A_GAME):
                phones.babble()
            expect(phones.hangs_up_on("[" * 10 * LONGEST_MESSAGE), "read a message that was past the limit")


@no_logged_errors()
def _imports(times: int, random: Random) -> None:
    samples = {name: (SAMPLES / name).read_bytes() for name in FILES}
    for name in random.choices(list(FILES), k=times):
        data = mangled(samples[name], random)
        try:
            FILES[name](data, name)
        except BadInput as error:
            is_short = all(len(line) < 500 for line in str(error).splitlines())  # each bad row has a line
            expect(str(error).startswith(name) and is_short, f"{data[:300]!r} got: {str(error)[:600]}")


def _serial(times: int, random: Random) -> None:
    for name in random.choices(list(PARSERS), k=times):
        parser, good = PARSERS[name](), FRAMES[name]
        noise = mangled(good * random.randint(1, 4), random)
        parser.feed(noise)
        expect(len(parser.half_frame) <= LONGEST_FRAME, f"{name} hoards noise")
        expect(parser.feed(good)[-1] == PARSERS[name]().feed(good)[0], f"{noise!r} spoilt the next frame")


def _past_the_limits(times: list[float]) -> None:
    def timed(name: str, refused: Callable[[], bool]) -> None:
        began = time.process_time()
        expect(refused(), f"{name} was taken")
        times.append(time.process_time() - began)
        expect(times[-1] < SLOWEST_REFUSAL, f"{name} took {times[-1]:.1f} s to refuse")

    with scratch() as folder, Rig(folder, any_party(Random(0)), 0) as rig:

        def refuses(line: str) -> bool:
            return not rig.send(line)["ok"]

        for start in ("", "answer ", "answer [", 'answer "', "do join ", "tap ", "wait ", "fault "):
            for piece in "9[ ":
                for length in (LONGEST_LINE - 20, LONGEST_LINE * 100):
                    timed(f"{start}{piece * 3}...", partial(refuses, f"{start}{piece * length}9!"))
    for name in FILES:
        limit = LARGEST_TABLE if name.endswith(".csv") else LARGEST_FILE
        for piece in '9[",':
            data = (SAMPLES / name).read_bytes() + piece.encode() * limit.bytes
            timed(name, partial(_refuses_file, name, data))


def _refuses_file(name: str, data: bytes) -> bool:
    try:
        FILES[name](data, name)
    except BadInput:
        return True
    return False

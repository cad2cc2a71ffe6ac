"""The real commands as processes: how soon `run` resumes, and how long `plan` takes."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from companion.games.people import stand_in_names
from companion.i18n.languages import compile_catalogues, own_name
from tools.bench import archive
from tools.bench.figures import Row, ms
from tools.bench.parties import party
from tools.bench.process import Process

STARTS, PLANS = 15, 3
MOST_IMPORTS, PLAN_SECONDS = 2.1, 3
BARE_IMPORT = "import gpiozero, luma.oled.device, serial"
STAMP = "import time; print('drawn', time.monotonic(), flush=True)"


def start_up(language: str = "en") -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        half_play(scratch / "data", pages=True, language=language)
        resume = ("-m", "tools.bench.launcher", "run", "--data", scratch / "data")
        commands = (resume, ("-c", f"{BARE_IMPORT}; {STAMP}"), ("-c", STAMP))
        runs = [[_seconds_to_draw(scratch, command) for command in commands] for _ in range(1 + STARTS)][1:]
    ours, bare, python = map(median, zip(*runs, strict=True))
    ratio = median(run[0] / run[1] for run in runs)
    figure, target = f"Start to the resumed prompt, in {own_name(language)}", f"{MOST_IMPORTS} times"
    yield Row(figure, "host", f"{ms(ours)} ({ratio:.2f} times)", ms(bare), ms(python), target, ratio <= MOST_IMPORTS)


def plan() -> Iterator[Row]:
    players = ", ".join(f"{{ name = {json.dumps(name)} }}" for name in stand_in_names(6))
    with tempfile.TemporaryDirectory() as name:
        scratch, file = Path(name), Path(name, "party.toml")
        file.write_text(f'game = "gifts-galore"\nplayers = [{players}]\n')
        command = ("-m", "companion", "plan", "--party", file, "--data", scratch / "data")
        seconds = median([Process(scratch, *command).seconds_to_finish() for _ in range(1 + PLANS)][1:])
    target, met = f"{PLAN_SECONDS} s", seconds < PLAN_SECONDS
    yield Row("`companion plan` for six players", "host", f"{seconds:.2f} s", target=target, met=met)


def half_play(folder: Path, *, pages: bool, language: str = "en") -> None:
    compile_catalogues()  # as in an installed package
    archive.play(folder, party("gifts-galore", cards="built-in"), moves=60)
    (folder / "companion.toml").write_text(f'language = "{language}"\n[web]\nenabled = {json.dumps(pages)}\nport = 0\n')


def _seconds_to_draw(scratch: Path, command: Sequence[str | Path]) -> float:
    with Process(scratch, *command) as process:
        return process.seconds_until("drawn")

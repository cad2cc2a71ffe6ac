"""What every trial shares: its rows of the table, a watch on the log, and a process of its own."""

import logging
import multiprocessing
import subprocess
import tempfile
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import ParamSpec, TypeVar

from companion.errors import CompanionError

T = TypeVar("T")
Args = ParamSpec("Args")

# Children are forked from a server that has done the importing, so that hundreds of them cost little.
PROCESSES = multiprocessing.get_context("forkserver")
PROCESSES.set_forkserver_preload(["tools.torture.victim"])


@dataclass
class Row:
    trial: str
    measured: str
    failures: list[str] = field(default_factory=list)


class Broken(Exception):
    """The product did not keep a promise."""


def expect(kept: object, otherwise: str) -> None:
    if not kept:
        raise Broken(otherwise)


def attempt(name: str, case: Callable[[], object]) -> list[str]:
    """What went wrong in one case, if anything did."""
    try:
        case()
    except Broken as error:
        return [f"{name}: {error}"]
    except Exception:
        return [f"{name}: {traceback.format_exc(limit=-6)}"]
    return []


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="torture-") as folder:
        yield Path(folder)


def run_needed(*command: str | Path, needs: str) -> None:
    """Run a program that the trial can't do without."""
    try:
        subprocess.run(command, check=True, capture_output=True, text=True)
    except (OSError, subprocess.CalledProcessError) as error:
        reason = getattr(error, "stderr", "").strip() or error
        raise CompanionError(f"This trial needs {needs}. {command[0]}: {reason}") from error


def in_own_process(job: Callable[Args, T], *args: Args.args, **kwargs: Args.kwargs) -> T:
    with ProcessPoolExecutor(1, PROCESSES) as pool:
        return pool.submit(job, *args, **kwargs).result()


class _Collector(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.errors: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.errors.append(self.format(record))


@contextmanager
def logged_errors() -> Iterator[list[str]]:
    """The daemon survives its bugs, so the log is the only place where they show."""
    collector = _Collector()
    logging.root.addHandler(collector)
    try:
        yield collector.errors
    finally:
        logging.root.removeHandler(collector)


@contextmanager
def no_logged_errors() -> Iterator[None]:
    with logged_errors() as errors:
        yield
    expect(not errors, f"logged {len(errors)} errors, first: {errors[:1] and errors[0]}")

"""Watching a process's calls to the disk from beneath SQLite and Python, by a preloaded library. Needs a C compiler."""

import ctypes
import logging
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from errno import EIO
from pathlib import Path
from typing import TypeVar
from unittest.mock import patch

from tools.torture.trial import run_needed, scratch

T = TypeVar("T")
Hook = Callable[[str, Path], int]  # given "grow", "change" or "sync", returns an errno, or 0 to let the call through

C_HOOK = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_char_p, ctypes.c_char_p)
_installed: list[object] = []  # C holds no reference of its own


def in_watchable_process(job: Callable[[], T]) -> T:
    """The job, and any process that it starts, may call `watch`."""
    with scratch() as place:
        library, source = place / "disk_calls.so", Path(__file__).with_suffix(".c")
        run_needed("cc", "-shared", "-fPIC", "-Wall", "-Werror", "-o", library, source, "-ldl", needs="a C compiler")
        # Not in_own_process: a fork would miss the library, which is loaded only as a program starts.
        with (
            patch.dict(os.environ, LD_PRELOAD=str(library)),
            ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool,
        ):
            return pool.submit(job).result()


def watch(folder: Path, hook: Hook) -> None:
    def ask(kind: bytes, path: bytes) -> int:
        try:
            return hook(kind.decode(), Path(os.fsdecode(path)))
        except Exception:  # it can't be raised through C
            logging.exception("The simulated card hit a bug")
            return EIO

    callback = C_HOOK(ask)
    ctypes.CDLL(None).watch_disk_calls(os.fsencode(folder), callback)
    _installed[:] = [callback]


def stop_watching() -> None:
    ctypes.CDLL(None).watch_disk_calls(b"", None)

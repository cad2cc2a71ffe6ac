"""Claims that keep a second daemon out. The system lets go of each when its process ends, however it ends."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

from companion.errors import CompanionError
from companion.store.folder import make_folder

BUSY = (errno.EAGAIN, errno.EACCES, errno.EADDRINUSE, errno.EDEADLK)
TRIES, PAUSE = 3, 0.02  # `is_held` takes the lock for an instant, which must not turn a daemon away

Take = Callable[[ExitStack], bool]


def claim(path: Path, what: str) -> AbstractContextManager[None]:
    """Hold a file or a folder, or raise CompanionError. A missing path is made as a file."""
    return _holding(lambda held: _take_path(held, path, create=True), what)


def claim_folder(folder: Path) -> AbstractContextManager[None]:
    with suppress(OSError):  # play goes on without a disk
        make_folder(folder)
    return _holding(lambda held: _take_path(held, folder, create=sys.platform == "win32"), f"the data folder {folder}")


def claim_hardware(name: str = "hardware") -> AbstractContextManager[None]:
    """Hold the pins, the reader and the panel against every user of this machine."""
    return _holding(lambda held: _take_name(held, name), "the box's hardware")


def is_held(path: Path) -> bool:
    """Whether a file or a folder is claimed. Makes nothing."""
    with ExitStack() as held:
        return not _take_path(held, path, create=False)


def is_hardware_held(name: str = "hardware") -> bool:
    with ExitStack() as held:
        return not _take_name(held, name)


@contextmanager
def _holding(take: Take, what: str) -> Iterator[None]:
    for _ in range(TRIES):
        with ExitStack() as held:
            if take(held):
                yield
                return
        time.sleep(PAUSE)
    raise CompanionError(f"Another Gift Companion is already using {what}. Stop that one first.")


def _name(path: Path) -> str:
    import hashlib

    return hashlib.sha256(os.fsencode(os.path.realpath(path))).hexdigest()[:32]


def _take_path(held: ExitStack, path: Path, *, create: bool) -> bool:
    # Locking the folder itself needs no room on the disk and no right to write. Windows can lock only files.
    target = path / "lock" if sys.platform == "win32" and path.is_dir() else path
    try:
        return _take_file(held, target, create=create)
    except OSError:
        return _take_name(held, _name(path))


def _take_file(held: ExitStack, path: Path, *, create: bool) -> bool:
    handle = os.open(path, os.O_RDONLY | (os.O_CREAT if create and not path.exists() else 0), 0o644)
    held.callback(os.close, handle)
    if sys.platform == "win32":
        import msvcrt

        return _unless_busy(lambda: msvcrt.locking(handle, msvcrt.LK_NBLCK, 1))
    import fcntl

    return _unless_busy(lambda: fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB))


def _take_name(held: ExitStack, name: str) -> bool:
    if sys.platform == "linux":
        import socket

        # An abstract socket name belongs to no disk or user, and systemd's private /tmp doesn't hide it.
        holder = held.enter_context(socket.socket(socket.AF_UNIX))
        return _unless_busy(lambda: holder.bind(f"\0gift-companion/{name}"))
    import tempfile

    return _take_file(held, Path(tempfile.gettempdir(), f"gift-companion-{name}.lock"), create=True)


def _unless_busy(lock: Callable[[], object]) -> bool:
    try:
        lock()
    except OSError as error:
        if error.errno in BUSY:
            return False
        raise
    return True

"""A card that keeps only what was synced: a file's bytes by syncing the file, and its name by syncing its folder.

The files are ordinary ones, and nothing is mounted or really filled.
"""

import errno
import os
import pickle
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from tools.torture import disk_calls
from tools.torture.trial import scratch

PAGE = 4096
Names = dict[str, int]  # a folder's, each with its inode
Content = bytes | Names


class SimulatedCard:
    def __init__(self, place: Path) -> None:
        self._root, self._synced = place / "card", place / "synced"  # a file for each inode, to outlive a kill
        self._root.mkdir()
        self._synced.mkdir()
        self.folder = self._root / "data"
        self._full = self._read_only = False
        self._held: dict[int, int] = {}

    def insert(self) -> None:
        """Called by the process that will write, before it does."""
        for path in self._everything():
            self._sync(path)
        disk_calls.watch(self._root, self._answer)

    def eject(self) -> None:
        disk_calls.stop_watching()
        while self._held:
            os.close(self._held.popitem()[1])

    def write_back_some(self, random: Random) -> None:
        """Write back a random half of the pages, as the kernel may at any time. This tears unsynced writes."""
        for path in self._everything():
            inode, now = path.stat().st_ino, self._content(path)
            if isinstance(now, bytes):
                before = self._kept(inode)
                self._keep(inode, _torn(before if isinstance(before, bytes) else b"", now, random))
            elif random.random() < 0.5:
                self._keep(inode, now)

    def cut_power(self) -> None:
        self.eject()
        self._read_only = False
        inode = self._root.stat().st_ino
        shutil.rmtree(self._root)
        self._rebuild(self._root, inode)
        shutil.rmtree(self._synced)
        self._synced.mkdir()

    def fill(self) -> None:
        self._full = True

    def make_room(self) -> None:
        self._full = False

    def set_read_only(self, read_only: bool) -> None:
        self._read_only = read_only

    def _answer(self, kind: str, path: Path) -> int:
        if self._read_only:
            return errno.EROFS
        if kind == "sync":
            self._sync(path)
        return errno.ENOSPC if self._full and kind == "grow" else 0

    def _everything(self) -> list[Path]:
        return [self._root, *sorted(self._root.rglob("*"))]

    def _sync(self, path: Path) -> None:
        self._keep(self._hold(path), self._content(path))

    def _hold(self, path: Path) -> int:
        """Kept open, so that its inode's number is not used again, and because closing would drop SQLite's locks."""
        inode = path.stat().st_ino
        if inode not in self._held:
            self._held[inode] = os.open(path, os.O_RDONLY)
            if path.is_dir() and self._kept(inode) is None:
                self._keep(inode, {})
        return inode

    def _content(self, path: Path) -> Content:
        if path.is_dir():
            return {each.name: self._hold(each) for each in path.iterdir()}
        return os.pread(self._held[self._hold(path)], path.stat().st_size, 0)

    def _keep(self, inode: int, content: Content) -> None:
        draft = self._synced / "draft"
        draft.write_bytes(pickle.dumps(content))
        draft.replace(self._synced / str(inode))

    def _kept(self, inode: int) -> Content | None:
        record = self._synced / str(inode)
        return pickle.loads(record.read_bytes()) if record.exists() else None

    def _rebuild(self, path: Path, inode: int) -> None:
        content = self._kept(inode)
        if isinstance(content, dict):
            path.mkdir()
            for name, inner in content.items():
                self._rebuild(path / name, inner)
        else:
            path.write_bytes(content or b"")


def _torn(before: bytes, now: bytes, random: Random) -> bytes:
    """Either length, and each page from either. A page that never arrived reads as zeros."""
    size = len(random.choice((before, now)))
    torn = bytearray(before.ljust(size, b"\0"))
    for start in range(0, min(size, len(now)), PAGE):
        if random.random() < 0.5:
            page = now[start : start + PAGE]
            torn[start : start + len(page)] = page
    return bytes(torn[:size])


@contextmanager
def fresh_card() -> Iterator[SimulatedCard]:
    with scratch() as place:
        card = SimulatedCard(place.resolve())
        try:
            yield card
        finally:
            card.eject()

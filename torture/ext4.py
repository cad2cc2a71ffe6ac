"""The power cuts and disk troubles on a real filesystem: an ext4 image of our own, on a loop device.

Needs root, and a machine that can be lost: see docs/reliability.md.
"""

import errno
import mmap
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random

from torture import disks, power_cuts
from torture.card import MountOption
from torture.trial import Row, run_needed, scratch

SIZE = 24 * 2**20


def run(quick: bool, seed: int) -> list[Row]:
    cuts = power_cuts.run_on(fresh_card, "Power cuts on ext4", quick, seed)
    return cuts + disks.run_on(fresh_card, "Full or read-only ext4", quick, seed)


def _run(*command: str | Path) -> None:
    run_needed(*command, needs="root, loop devices and e2fsprogs")


class Ext4Card:
    def __init__(self, place: Path) -> None:
        self._image, self._root = place / "card.img", place / "card"
        self._filler = self._root / "filler"
        self.folder = self._root / "data"

    def format(self) -> None:
        self._root.mkdir()
        with self._image.open("wb") as image:
            image.truncate(SIZE)
        _run("mkfs.ext4", "-q", "-b4096", "-m0", "-Elazy_itable_init=0,lazy_journal_init=0", self._image)

    def mount(self) -> None:
        _run("mount", "-o", "loop,noatime,errors=remount-ro", self._image, self._root)

    def unmount(self) -> None:
        """The loop device goes with the mount."""
        if self._root.is_mount():
            _run("umount", self._root)

    def insert(self) -> None:
        """The kernel already serves every process."""

    def cut_power(self) -> None:
        """Keep only what has reached the device, and mount that, which replays ext4's journal as a boot would."""
        copy, counters = self._image.with_suffix(".cut"), None
        while counters != (counters := self._write_counters()):  # a copy made during a write is of no one moment
            shutil.copyfile(self._image, copy)
        self.unmount()
        copy.replace(self._image)
        self.mount()

    def write_back_some(self, random: Random) -> None:
        for path in sorted(self.folder.glob("*")):
            if size := path.stat().st_size:
                with path.open("r+b") as file, mmap.mmap(file.fileno(), size) as pages:
                    for start in range(0, size, mmap.PAGESIZE):
                        if random.random() < 0.5:
                            pages.flush(start, min(mmap.PAGESIZE, size - start))

    def fill(self) -> None:
        with self._filler.open("ab", buffering=0) as filler:
            for size in (2**20, 4096, 4096):
                try:
                    while filler.write(bytes(size)):
                        pass
                except OSError as error:
                    if error.errno != errno.ENOSPC:
                        raise
                os.fsync(filler.fileno())  # ext4 then hands back what it had reserved

    def make_room(self) -> None:
        self._filler.unlink()

    def remount(self, option: MountOption) -> None:
        _run("mount", "-o", f"remount,{option}", self._root)

    def _write_counters(self) -> list[str]:
        device = self._root.stat().st_dev
        fields = Path(f"/sys/dev/block/{os.major(device)}:{os.minor(device)}/stat").read_text().split()
        return [fields[4], fields[6], fields[8]]  # writes done, sectors written, requests in flight


@contextmanager
def fresh_card() -> Iterator[Ext4Card]:
    with scratch() as place:
        card = Ext4Card(place)
        card.format()
        try:
            card.mount()
            yield card
        finally:
            card.unmount()

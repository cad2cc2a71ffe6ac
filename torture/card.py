"""What the trials do to the box's SD card."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from random import Random
from typing import Literal, Protocol

MountOption = Literal["ro", "rw", "abort"]


class Card(Protocol):
    folder: Path  # for the box's data

    def insert(self) -> None:
        """Called by the process that will write, before it does."""

    def write_back_some(self, random: Random) -> None:
        """Write back a random half of the pages, as the kernel may at any time. This tears unsynced writes."""

    def cut_power(self) -> None:
        """Keep only what has reached the card."""

    def fill(self) -> None: ...

    def make_room(self) -> None: ...

    def remount(self, option: MountOption) -> None:
        """`abort` is a card that fails under open files. Only a power cut ends that."""


FreshCard = Callable[[], AbstractContextManager[Card]]

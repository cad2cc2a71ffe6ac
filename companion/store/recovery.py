"""Carrying on when the store's file is damaged, deleted or replaced."""

import logging
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import NamedTuple

from companion.errors import CompanionError
from companion.store import folder, rows, schema
from companion.store.disk import Disk
from companion.store.entries import EntryCache
from companion.store.errors import Damaged, translate_errors
from companion.store.good_copy import GoodCopy
from companion.store.open_games import OpenGames

logger = logging.getLogger(__name__)


class Damage(NamedTuple):
    """A damaged store that was set aside, until someone takes or declines the good copy."""

    path: Path  # where the damaged file now is
    has_good_copy: bool


class Recovery:
    """Gets a bad file out of the way, and marks what memory holds to be saved afresh."""

    def __init__(self, disk: Disk, games: OpenGames, cache: EntryCache, good_copy: GoodCopy) -> None:
        self.damage: Damage | None = None
        self._disk, self._games, self._cache, self._good_copy = disk, games, cache, good_copy

    def set_aside(self, error: Damaged) -> None:
        """What is in memory, and what can be read of the latest game and the entries, will go into a new file."""
        if not self._disk.is_owner:
            raise CompanionError(
                f"{self._disk.path} is damaged: {error}. Start the box, which offers the last good copy, "
                "or run `companion restore` with a backup."
            ) from error
        if self._disk.is_displaced():  # the file with that name is not the damaged one, and the next save deals with it
            return
        self._good_copy.cancel_update()
        logger.warning("%s is damaged (%s) and is being set aside", self._disk.path, error)
        self._salvage(self._disk.db)
        self._disk.abandon_damaged()
        self.look_for_damage()

    def rewrite(self) -> None:
        """Write the store again after its file was deleted or replaced. The open connection still reads the old one."""
        self._good_copy.cancel_update()
        self._disk.unlock()
        with translate_errors(), ExitStack() as held:
            source, overwritten = self._disk.db, self._disk.is_overwritten()
            self._disk.keep_other_store()
            if overwritten:
                # Once the good copy has caught up, it and memory hold everything between them.
                caught_up = self._good_copy.version is not None and self._good_copy.exists()
                if caught_up or not self._disk.is_intact():
                    source = held.enter_context(closing(self._good_copy_or_empty()))
                for shelf in self._cache.shelves:
                    self._cache.unsaved |= {(shelf, key): None for key in rows.read_shelf(source, shelf)}
                self._salvage(source)
            self._disk.rewrite(source)
        logger.warning("%s was deleted or replaced while the box ran, and has been written again", self._disk.path)

    def look_for_damage(self) -> None:
        waiting = [self._disk.path] if self._disk.awaits_set_aside else folder.unanswered(self._disk.path.parent)
        self.damage = Damage(waiting[-1], self._good_copy.exists()) if waiting else None

    def dismiss(self) -> None:
        """Go on without the good copy. It is kept beside the damaged file, in case that was a slip."""
        if self.damage and not self._disk.awaits_set_aside:
            with suppress(OSError):
                self._good_copy.path.rename(self.damage.path.with_suffix(f".{folder.GOOD_COPY}"))
        self.mark_answered()

    def mark_answered(self) -> None:
        self.damage = None
        with suppress(OSError):  # on a read-only disk the offer is made again at the next start
            folder.mark_answered(self._disk.path.parent)

    def _salvage(self, db: sqlite3.Connection) -> None:
        self._games.salvage(db)
        self._cache.salvage(db, [log.key for log in self._games.unsaved])

    def _good_copy_or_empty(self) -> sqlite3.Connection:
        try:
            return self._good_copy.load()
        except CompanionError:
            return schema.empty()

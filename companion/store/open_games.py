"""The games that are in memory: one log for each, and which of them the disk has yet to take."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from companion.store import rows, schema
from companion.store.errors import Damaged, DiskTrouble, translate_errors
from companion.store.log import GameLog, Reading
from companion.store.records import Move


class OpenGames:
    """The logs in use. A changed one is also held until the good copy has it."""

    def __init__(self, reading: Reading, flush: Callable[[], object], undo: list[Callable[[], None]]) -> None:
        self.by_id: WeakValueDictionary[int, GameLog] = WeakValueDictionary()
        self.unsaved: list[GameLog] = []
        self._uncopied: set[GameLog] = set()
        self._unnumbered: list[GameLog] = []  # begun while the file was out of reach, so their ids may be taken
        self._reading = reading
        self._flush = flush
        self._undo = undo

    def begin(self, id: int, head: rows.Head, first: Move, *, id_is_free: bool) -> GameLog:
        log = self.by_id[id] = GameLog(id, head, first, self._reading, self._changed, new=True)
        if not id_is_free:
            self._unnumbered.append(log)
        self._changed(log, partial(self._drop, log))
        return log

    def load(self, db: sqlite3.Connection, id: int) -> GameLog | None:
        log = self.by_id.get(id)
        if log is None:
            with schema.one_moment(db):
                if head := rows.read_head(db, id):
                    last = rows.read_move(db, id, head.length - 1)
                    log = self.by_id[id] = GameLog(id, head, last, self._reading, self._changed, new=False)
        return log

    def settle_ids(self, db: sqlite3.Connection) -> None:
        if self._unnumbered:
            free = max(rows.latest_id(db) + 1, self._unnumbered[0].id)
            for log in self._unnumbered:
                del self.by_id[log.id]
            for id, log in enumerate(self._unnumbered, free):
                log.id, self.by_id[id] = id, log
            self._unnumbered.clear()

    def mark_saved(self) -> None:
        for log in self.unsaved:
            log.mark_saved()
        self._uncopied.update(self.unsaved)
        self.unsaved.clear()

    def mark_copied(self) -> None:
        for log in self._uncopied:
            log.mark_copied()
        self._uncopied.clear()

    def mark_replaced(self) -> None:
        for log in self.by_id.values():
            log.mark_replaced()
        self.by_id.clear()
        self._uncopied.clear()

    def salvage(self, damaged: sqlite3.Connection) -> None:
        """Take the open games and the latest one into memory, to be saved afresh."""
        carried = list(self.by_id.values())
        with suppress(Damaged, DiskTrouble), translate_errors():
            if (latest := self.load(damaged, rows.latest_id(damaged))) and latest not in carried:
                carried.append(latest)
        for log in carried:
            log.salvage(damaged)
        self.unsaved = carried

    def _changed(self, log: GameLog, take_back: Callable[[], None]) -> None:
        if log not in self.unsaved:
            self.unsaved.append(log)
        self._undo.append(take_back)
        self._flush()

    def _drop(self, log: GameLog) -> None:
        del self.by_id[log.id]
        self.unsaved.remove(log)
        self._unnumbered = [each for each in self._unnumbered if each is not log]

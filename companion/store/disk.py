"""The connection to the store's file: the best one that the disk allows."""

import sqlite3
import sys
from contextlib import ExitStack, closing, suppress
from pathlib import Path

from companion.store import folder, schema
from companion.store.faults import Damaged, DiskTrouble, sorting_faults

LOCKLESS_VFS = "win32-none" if sys.platform == "win32" else "unix-none"


def open_file(path: Path, options: str, *pragmas: str) -> sqlite3.Connection:
    """Open a store and make sure that this release can read it."""
    with ExitStack() as on_failure, sorting_faults():
        db = on_failure.enter_context(closing(schema.connect(f"{path.absolute().as_uri()}?{options}")))
        for pragma in pragmas:
            db.execute(f"PRAGMA {pragma}")
        schema.is_current(db, path)
        on_failure.pop_all()
    return db


def open_to_read(path: Path) -> sqlite3.Connection:
    """Open a store without changing it or making a file beside it."""
    with sorting_faults():
        if not path.stat().st_size:
            raise Damaged("it is empty")
        if not folder.sidecar(path, "wal").exists():
            return open_file(path, "mode=ro&immutable=1")
    try:
        return open_file(path, "mode=ro")
    except DiskTrouble:
        # The log's index is a file too. With no room or right to make it, SQLite can keep it in memory.
        return open_file(path, f"mode=ro&vfs={LOCKLESS_VFS}", "locking_mode = EXCLUSIVE")


class Disk:
    """`db` can always be read: it is the file, or else an empty stand-in."""

    def __init__(self, path: Path, *, sync: bool) -> None:
        self.path = path
        self.db = schema.empty()
        self.standing_in = True
        self.writable = False
        self.condemned = False  # damaged, and not yet moved out of the way
        self._sync = sync

    def open_to_read(self) -> None:
        self._use(None)
        with sorting_faults():
            if self.condemned:
                return
            if not self.path.exists():
                if self.path.with_name(folder.GOOD_COPY).exists() and not folder.unanswered(self.path.parent):
                    raise Damaged("it is missing")
                return
            self._use(open_to_read(self.path))
            if not schema.is_current(self.db, self.path):
                self._use(schema.in_memory(self.db))

    def open_to_write(self) -> None:
        """Does nothing once it has worked. If the disk refuses, what could be read can still be read."""
        if self.writable:
            return
        self._use(None)  # closing a lockless connection later would drop the new one's locks
        try:
            with sorting_faults():
                self._make_file()
                open_to_read(self.path).close()  # a damaged or newer file is never opened for writing
                synchronous = "FULL" if self._sync else "OFF"
                self._use(open_file(self.path, "mode=rw", f"synchronous = {synchronous}", "fullfsync = ON"))
                self.db.execute("PRAGMA journal_mode = WAL")
                self.db.execute("PRAGMA cell_size_check = ON")
                schema.migrate(self.db)
                self.db.execute("DELETE FROM entries WHERE 0")  # SQLite falls back to read-only without a word
        except DiskTrouble:
            with suppress(DiskTrouble):
                self.open_to_read()
            raise
        self.writable = True

    def condemn(self) -> None:
        """Stop using a damaged file, and move it now if the disk allows."""
        self.condemned = True
        if sys.platform != "win32":
            with suppress(OSError):  # moved while open, it is spared the checkpoint that closing would write into it
                self._set_aside()
        self._use(None)

    def _set_aside(self) -> None:
        folder.set_aside(self.path)
        self.condemned = False

    def _make_file(self) -> None:
        folder.make_folder(self.path.parent)
        if self.condemned:
            self._set_aside()
        if not self.path.exists():
            with closing(schema.empty()) as blank:
                folder.write_whole(self.path, schema.with_journal(blank.serialize(), wal=True), overwrite=False)

    def _use(self, db: sqlite3.Connection | None) -> None:
        self.db.close()
        self.db, self.standing_in, self.writable = db or schema.empty(), db is None, False

"""The good copy: a second store that is kept up to date, for when the first is damaged."""

import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from companion.errors import CompanionError
from companion.store import folder, integrity, rows, schema
from companion.store.connections import open_file
from companion.store.errors import Damaged, DiskTrouble, TooNew, translate_errors

GAMES_A_COMMIT = 4  # a move's sync may have to wait for the copy's, so each is kept small

logger = logging.getLogger(__name__)


class Cancelled(Exception):
    """An update was told to stop. What it had committed stays."""


class GoodCopy:
    """The good copy's file. An update copies only the games that changed, newest first, each of them whole."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.version: int | None = None  # of the store, when the copy was last found to match it
        self.under_way: GoodCopyUpdate | None = None
        self._checked = False

    def cancel_update(self) -> None:
        if self.under_way:
            self.under_way.cancel()
            self.under_way = None

    def exists(self) -> bool:
        try:
            with closing(open_file(self.path, "mode=rw")) as db, translate_errors():
                return bool(
                    rows.latest_id(db)
                    or db.execute("SELECT 1 FROM entries WHERE shelf != ?", (rows.COUNTS,)).fetchone()
                )
        except CompanionError:
            return False

    def load(self) -> sqlite3.Connection:
        with closing(open_file(self.path, "mode=rw")) as db:
            return integrity.checked_copy(db)

    def update(self, live: sqlite3.Connection, must_stop: Callable[[], bool]) -> None:
        """Raises Damaged only if it is the live store that is damaged."""
        try:
            self._update(live, self.path, must_stop)
        except Damaged:
            # Either file may be at fault. The old copy stays until a new one is whole.
            draft = self.path.with_suffix(".part")
            try:
                draft.unlink(missing_ok=True)
                self._update(live, draft, must_stop)
                folder.sidecar(self.path, "journal").unlink(missing_ok=True)
                draft.replace(self.path)
            finally:
                draft.unlink(missing_ok=True)

    def _update(self, live: sqlite3.Connection, path: Path, must_stop: Callable[[], bool]) -> None:
        if not path.exists():
            with closing(schema.empty()) as blank:
                folder.write_whole(path, blank.serialize())
        with closing(open_file(path, "mode=rw", "synchronous = EXTRA")) as copy, translate_errors():
            schema.migrate(copy)
            with schema.one_moment(live):
                wanted, held = (dict(db.execute("SELECT id, stamp FROM games")) for db in (live, copy))
                stale = sorted((game for game in wanted if held.get(game) != wanted[game]), reverse=True)
                for start in range(0, max(len(stale), 1), GAMES_A_COMMIT):
                    with schema.transaction(copy):
                        if start == 0:
                            _copy_entries(live, copy)
                            for game in held.keys() - wanted.keys():
                                rows.delete_game(copy, game)
                        for game in stale[start : start + GAMES_A_COMMIT]:
                            rows.write_whole_game(copy, game, *rows.read_whole_game(live, game))
                            copy.execute("UPDATE games SET stamp = ? WHERE id = ?", (wanted[game], game))
                        if must_stop():
                            raise Cancelled
            if copy.total_changes and not self._checked:
                _check_pages(copy, must_stop)
                self._checked = True


class GoodCopyUpdate:
    """One update of the good copy. It reads the store through its own connection, so any thread may `run` it."""

    def __init__(self, copy: GoodCopy, live: sqlite3.Connection, version: int, unsafe: Callable[[], bool]) -> None:
        self.version = version  # of the store, when the update was begun
        self.complete = False
        self.damage: Damaged | None = None  # found in the live store
        self._copy, self._live, self._unsafe = copy, live, unsafe
        self._cancelled = False
        self._running = threading.Lock()

    def run(self) -> None:
        with self._running, closing(self._live):
            if self._cancelled:
                return
            try:
                with translate_errors():
                    self._copy.update(self._live, lambda: self._cancelled or self._unsafe())
                self.complete = True
            except Damaged as error:
                self.damage = error
            except (Cancelled, DiskTrouble, TooNew) as error:
                logger.debug("The good copy was not brought up to date: %r", error)
            except Exception:  # the store must still hear that this update is over
                logger.exception("The good copy hit a bug")

    def cancel(self) -> None:
        """Returns once it has let go of both files."""
        self._cancelled = True
        with self._running:
            self._live.close()


def _copy_entries(live: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    wanted, held = rows.read_entries(live), rows.read_entries(copy)
    rows.write_entries(copy, {key: wanted.get(key) for key in wanted | held if wanted.get(key) != held.get(key)})
    # Years of presents are compared one at a time, as they are packed.
    gone = {id for (id,) in copy.execute("SELECT id FROM presents")}
    for row in live.execute("SELECT * FROM presents"):
        gone.discard(row[1])
        if copy.execute("SELECT * FROM presents WHERE id = ?", (row[1],)).fetchone() != row:
            rows.unpack(row[2])
            copy.execute("INSERT OR REPLACE INTO presents VALUES (?, ?, ?)", row)
    copy.executemany("DELETE FROM presents WHERE id = ?", [(id,) for id in gone])


def _check_pages(db: sqlite3.Connection, must_stop: Callable[[], bool]) -> None:
    db.set_progress_handler(must_stop, 10_000)
    try:
        integrity.check_pages(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            raise Cancelled from error
        raise

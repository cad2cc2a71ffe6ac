"""The good copy: a second store that is kept up to date, for when the first is damaged."""

import logging
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from companion.errors import CompanionError
from companion.store import folder, integrity, rows, schema
from companion.store.backups import checked_copy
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
        self._checked = False

    def exists(self) -> bool:
        try:
            with closing(open_file(self.path, "mode=rw")) as db, translate_errors():
                return bool(rows.latest_id(db) or rows.read_entries(db))
        except CompanionError:
            return False

    def load(self) -> sqlite3.Connection:
        with closing(open_file(self.path, "mode=rw")) as db:
            return checked_copy(db)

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


def add_newer(newer: sqlite3.Connection, older: sqlite3.Connection) -> None:
    """Put what was saved since the damage on top of the good copy."""
    rows.write_entries(older, rows.read_every_entry(newer))
    for game in rows.game_ids(newer):
        head, moves = rows.read_whole_game(newer, game)
        twin = rows.read_head(older, game)
        carried_on = twin is not None and twin.record == head.record and game == rows.latest_id(older)
        if carried_on and (merged := _merged_moves(moves, rows.read_whole_game(older, game)[1])):
            rows.write_whole_game(older, game, head, merged)
        else:
            head = head._replace(record=replace(head.record, key=head.record.key or str(game)))
            rows.write_whole_game(older, max(game, rows.latest_id(older) + 1), head, moves)


def _merged_moves(salvaged: list[bytes], good: list[bytes]) -> list[bytes] | None:
    """The salvaged moves may have gaps, so the good ones stand up to the last position that the two share."""
    for index in reversed(range(min(len(salvaged), len(good)))):
        if rows.unpack_move(salvaged[index]).position == rows.unpack_move(good[index]).position:
            return good[: index + 1] + salvaged[index + 1 :]
    return None


def _copy_entries(live: sqlite3.Connection, copy: sqlite3.Connection) -> None:
    wanted, held = rows.read_every_entry(live), rows.read_every_entry(copy)
    rows.write_entries(copy, {key: wanted.get(key) for key in wanted | held if wanted.get(key) != held.get(key)})


def _check_pages(db: sqlite3.Connection, must_stop: Callable[[], bool]) -> None:
    db.set_progress_handler(must_stop, 10_000)
    try:
        integrity.check_pages(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            raise Cancelled from error
        raise

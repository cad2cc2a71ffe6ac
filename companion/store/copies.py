"""Whole copies of a store: checking a backup, and keeping the good copy."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from companion.errors import BadInput, CompanionError
from companion.store import folder, rows, schema
from companion.store.disk import open_file
from companion.store.faults import Damaged, DiskTrouble, TooNew, sorting_faults
from companion.store.shelves import Shelves

SIGNATURE = b"SQLite format 3\0"


def check_pages(db: sqlite3.Connection) -> None:
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise Damaged("its pages are damaged")


def _check_pages_unless(db: sqlite3.Connection, give_way: Callable[[], bool]) -> bool:
    """Whether the check ran to its end. It reads the whole file, so its time grows with every game kept."""
    db.set_progress_handler(give_way, 1000)
    try:
        check_pages(db)
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
            raise
        return False
    finally:
        db.set_progress_handler(None, 0)
    return True


def check(db: sqlite3.Connection) -> None:
    """Read every page and every value. Raises Damaged."""
    layout = "SELECT type, name, sql FROM sqlite_master ORDER BY name"
    with closing(schema.empty()) as model:
        same_pages = schema.pragma(db, "page_size") == schema.pragma(model, "page_size")
        if not same_pages or db.execute(layout).fetchall() != model.execute(layout).fetchall():
            raise Damaged("its tables are not Gift Companion's")
    check_pages(db)
    shelves = Shelves()
    shelves.load(rows.read_entries(db))
    _ = shelves.own_cards
    for game in rows.game_ids(db):
        rows.read_whole_game(db, game)


def read_backup(path: Path) -> bytes:
    """The file's bytes; but only the first few of a file, perhaps a film, that is plainly something else."""
    with path.open("rb") as file:
        start = file.read(len(SIGNATURE))
        return start + file.read() if start == SIGNATURE else start


def load_backup(image: bytes, name: str) -> sqlite3.Connection:
    """A backup as a checked store in memory, in today's format; or BadInput."""
    try:
        return _load(image, name)
    except (Damaged, DiskTrouble) as error:
        raise BadInput(f"{name} can't be restored: {error}. Nothing was changed. Try another backup.") from error
    except TooNew as error:
        raise BadInput(str(error)) from error


def _load(image: bytes, name: str) -> sqlite3.Connection:
    if not image.startswith(SIGNATURE):
        raise Damaged("it is not a Gift Companion file")
    db = schema.connect()
    try:
        with sorting_faults():
            db.deserialize(schema.with_journal(image, wal=False))
            db.execute("PRAGMA trusted_schema = OFF")
            db.execute("PRAGMA cell_size_check = ON")
            if not schema.is_current(db, name):
                schema.migrate(db)
            check(db)
    except BaseException:
        db.close()
        raise
    return db


def image_of(db: sqlite3.Connection) -> bytes:
    return schema.with_journal(db.serialize(), wal=False)


def add_newer(newer: sqlite3.Connection, older: sqlite3.Connection) -> None:
    """Put what was saved since the damage on top of the good copy."""
    rows.write_entries(older, rows.read_entries(newer))
    for game in rows.game_ids(newer):
        head, moves = rows.read_whole_game(newer, game)
        twin = rows.read_head(older, game)
        carried_on = twin is not None and twin.record == head.record and game == rows.latest_id(older)
        if carried_on and (mended := _mended(moves, rows.read_whole_game(older, game)[1])):
            rows.write_whole_game(older, game, head, mended)
        else:
            rows.write_whole_game(older, max(game, rows.latest_id(older) + 1), head, moves)


def _mended(salvaged: list[bytes], good: list[bytes]) -> list[bytes] | None:
    """The salvaged moves may have gaps, so the good ones stand up to the last position that the two share."""
    for index in reversed(range(min(len(salvaged), len(good)))):
        if rows.unpack_move(salvaged[index]).position == rows.unpack_move(good[index]).position:
            return good[: index + 1] + salvaged[index + 1 :]
    return None


class GoodCopy:
    """A second store, brought up to date in one transaction that copies only the games that changed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._checked = False

    def exists(self) -> bool:
        try:
            with closing(open_file(self.path, "mode=rw")) as db, sorting_faults():
                return bool(rows.latest_id(db) or rows.read_entries(db))
        except CompanionError:
            return False

    def load(self) -> sqlite3.Connection:
        with closing(open_file(self.path, "mode=rw")) as db, sorting_faults():
            return _load(db.serialize(), str(self.path))

    def update(self, live: sqlite3.Connection, give_way: Callable[[], bool]) -> None:
        """Raises Damaged only if it is the live store that is damaged."""
        try:
            self._update(live, self.path, give_way)
        except Damaged:
            # Either file may be at fault. The old copy stays until a new one is whole.
            draft = self.path.with_suffix(".part")
            try:
                draft.unlink(missing_ok=True)
                self._update(live, draft, give_way)
                folder.sidecar(self.path, "journal").unlink(missing_ok=True)
                draft.replace(self.path)
            finally:
                draft.unlink(missing_ok=True)

    def _update(self, live: sqlite3.Connection, path: Path, give_way: Callable[[], bool]) -> None:
        if not path.exists():
            with closing(schema.empty()) as blank:
                folder.write_whole(path, blank.serialize())
        with closing(open_file(path, "mode=rw", "synchronous = EXTRA")) as copy, sorting_faults():
            schema.migrate(copy)
            with schema.transaction(live, "DEFERRED"), schema.transaction(copy):
                if self._copy_changes(live, copy) and not self._checked:
                    self._checked = _check_pages_unless(copy, give_way)

    @staticmethod
    def _copy_changes(live: sqlite3.Connection, copy: sqlite3.Connection) -> bool:
        wanted, held = (dict(db.execute("SELECT id, stamp FROM games")) for db in (live, copy))
        for game in held.keys() - wanted.keys():
            copy.execute("DELETE FROM moves WHERE game = ?", (game,))
            copy.execute("DELETE FROM games WHERE id = ?", (game,))
        for game, stamp in wanted.items():
            if held.get(game) != stamp:
                rows.write_whole_game(copy, game, *rows.read_whole_game(live, game))
                copy.execute("UPDATE games SET stamp = ? WHERE id = ?", (stamp, game))
        entries = rows.read_entries(live)
        if entries != rows.read_entries(copy):
            copy.execute("DELETE FROM entries")
            rows.write_entries(copy, entries)
        return copy.total_changes > 0

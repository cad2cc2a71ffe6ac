"""The store. A change takes effect in memory at once, and is on disk when the call returns unless `saved` is false."""

import logging
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Literal, NamedTuple, Self, TypeVar

import msgspec

from companion.errors import CompanionError
from companion.games.cards import Card
from companion.messages import Text, _, joined
from companion.people.names import name_as_text
from companion.people.people import People
from companion.store import connections, integrity, limits, rows, schema
from companion.store import folder as files
from companion.store.backups import Backup, Snapshot
from companion.store.disk import Disk
from companion.store.entries import MEMOS, OWN_CARDS, PERSON_TAG, TAGS, EntryCache
from companion.store.errors import Damaged, DiskTrouble, TooNew, translate_errors
from companion.store.good_copy import GoodCopy, GoodCopyUpdate, add_newer
from companion.store.lists import StoredLists
from companion.store.log import GameLog
from companion.store.open_games import OpenGames
from companion.store.records import GameRecord, Move
from companion.store.rows import PRESENTS

__all__ = ["Damage", "GameLog", "Store"]

SET_ASIDE = _("The saved games were damaged, and have been set aside.")

T = TypeVar("T")
logger = logging.getLogger(__name__)

# "own" is for whoever holds the folder's claim. The others may run beside it, so they only report a damaged file.
Access = Literal["own", "edit", "read"]


class Damage(NamedTuple):
    """A damaged store that was set aside, until someone takes or declines the good copy."""

    path: Path  # where the damaged file now is
    has_good_copy: bool


class Store:
    """Everything saved in one data folder: games, people, presents, tags, cards and preferences. For one thread."""

    def __init__(self, folder: Path, access: Access = "own", *, sync: bool = True) -> None:
        """`sync=False` is for test rigs: a power cut then loses moves."""
        self.folder = folder
        self.trouble: Text | None = None  # why `saved` is false
        self.damage: Damage | None = None
        self._access = access
        self._disk = Disk(folder / files.STORE, sync=sync, is_owner=access == "own")
        self._good_copy = GoodCopy(folder / files.GOOD_COPY)
        self._update: GoodCopyUpdate | None = None
        self._cache = EntryCache()
        self._games = OpenGames(self._reading, self.flush)
        self.lists = StoredLists(self._cache, self._load_presents, self.transaction)
        self._in_transaction = False
        self._loaded: tuple[sqlite3.Connection, int] | None = None
        self._version = 0  # counts changes
        self._copied_version: int | None = None
        try:
            self._open()
        except BaseException:
            self._disk.close()
            raise

    def close(self) -> None:
        self._cancel_update()
        if self._access == "own":  # a command has already said that nothing was changed
            self.flush()
        self._games.unsaved.clear()
        self._cache.unsaved.clear()
        self._disk.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    # Games

    def new_game(self, record: GameRecord, first: Move, *, serial: int = 0) -> GameLog:
        head = rows.Head(record, 1, serial)
        return self._games.begin(self._latest_id() + 1, head, first, id_is_free=self._disk.writable)

    def latest_game(self) -> GameLog | None:
        return self.game(self._latest_id())

    def game(self, id: int) -> GameLog | None:
        if not 0 < id < 2**63:
            return None
        with self._reading_if_possible() as db:
            return self._games.load(db, id)
        return self._games.by_id.get(id)

    def game_ids(self) -> list[int]:
        stored = []
        with self._reading_if_possible() as db:
            stored = rows.game_ids(db)
        return sorted({*stored, *self._games.by_id})

    # Tags, cards and other entries

    @property
    def tags(self) -> Mapping[str, str]:
        return self._cache.tags

    def enrol(self, changes: Mapping[str, str | None]) -> None:
        """Give each UID its meaning, or forget it for None. Raises BadInput if there is no room."""
        after = {uid: meaning for uid, meaning in {**self.tags, **changes}.items() if meaning is not None}
        limits.require_room(limits.TOO_MANY_TAGS, limits.size_of_tags(self.tags), limits.size_of_tags(after))
        with self.lists.edit() as presents:
            self._change({(TAGS, uid): _as_stored(meaning, presents.people) for uid, meaning in changes.items()})

    @property
    def own_cards(self) -> Sequence[Card]:
        return self._cache.own_cards

    def set_own_cards(self, cards: Sequence[Card]) -> None:
        """Raises BadInput if there is no room."""
        encoded = msgspec.json.encode(list(cards))
        limits.require_room(limits.TOO_MANY_CARDS, len(self._cache.entries.get(OWN_CARDS, b"")), len(encoded))
        self._change({OWN_CARDS: encoded})

    def recall(self, key: str, type: type[T]) -> T | None:
        return self._cache.recall(key, type)

    def remember(self, key: str, value: object) -> None:
        self._change({(MEMOS, key): None if value is None else msgspec.json.encode(value, enc_hook=name_as_text)})

    def refresh(self) -> bool:
        """Pick up what another process saved. Says whether there was anything."""
        with self._reading_if_possible() as db:
            return self._load_entries(db)
        return False

    # Saving

    @property
    def saved(self) -> bool:
        return not (self._games.unsaved or self._cache.unsaved or self._disk.is_displaced())

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """What is changed within it is saved as one, at its end. Until then no other process can write."""
        if self._in_transaction:
            yield
            return
        with suppress(Damaged, DiskTrouble, TooNew), translate_errors():  # saving will meet the same, and report it
            if self._access == "edit" and self._disk.path.exists():
                self._disk.open_to_write()
            if self._disk.writable and self.trouble is None and not self._disk.is_displaced():
                self._disk.db.execute("BEGIN IMMEDIATE")
        self._in_transaction = True
        try:
            self.refresh()
            yield
        finally:
            self._in_transaction = False
            self.flush()
            self._disk.unlock()

    def flush(self) -> bool:
        """Save everything outstanding, if the disk allows."""
        if not (self._in_transaction or self.saved):
            try:
                try:
                    self._save()
                except Damaged as error:
                    self._recover_from_damage(error)
                    self._save()
            except (DiskTrouble, Damaged, TooNew) as error:
                if self.trouble is None:
                    logger.info("Can't save in %s: %s", self.folder, error.__cause__ or error)
                self.trouble = error.message if isinstance(error, DiskTrouble) else _("The saved games can't be opened")
        return self.saved

    def require_saved(self) -> None:
        """For commands, which can't wait for the disk to recover."""
        if not self.flush():
            raise CompanionError(
                _(
                    "Can't save in {folder}. {trouble}. Nothing was changed.",
                    folder=str(self.folder),
                    trouble=self.trouble,
                )
            )

    # Copies

    def keep_good_copy(self) -> None:
        """Bring the good copy up to date, on this thread."""
        self._cancel_update()
        if update := self.begin_good_copy():
            update.run()
            self.end_good_copy(update)

    def begin_good_copy(self) -> GoodCopyUpdate | None:
        """An update to run on any thread and then give to `end_good_copy`. None if none is needed or possible."""
        self.refresh()
        if self._update or not self.flush() or self.damage or not self._disk.writable:
            return None
        if self._copied_version != self._version:
            with suppress(TooNew), self._reading_if_possible():
                live = connections.open_file(self._disk.path, "mode=ro")
                self._update = GoodCopyUpdate(self._good_copy, live, self._version, self._disk.is_displaced)
        return self._update

    def end_good_copy(self, update: GoodCopyUpdate) -> bool:
        """Act on how an update went. Returns whether the store has changed since it began."""
        if update is self._update:
            self._update = None
            if update.damage:
                self._recover_from_damage(update.damage)
                self.flush()
            elif update.complete and update.version == self._version and self.saved:
                self._copied_version = update.version
                self._games.mark_copied()
        return update.version != self._version

    def restore_good_copy(self) -> None:
        """Whatever was saved since the damage stays, on top. Open the latest game again afterwards."""
        try:
            good = self._good_copy.load()
        except (Damaged, DiskTrouble) as error:
            raise CompanionError(_("The last good copy can't be read.")) from error
        with closing(good):
            self._require_writable()
            with self._reading() as db:
                add_newer(db, good)
            self._replace_with(good)
        self._answer_damage()

    def dismiss_damage(self) -> None:
        """Go on without the good copy. It is kept beside the damaged file, in case that was a slip."""
        if self.damage and not self._disk.awaits_set_aside:
            with suppress(OSError):
                self._good_copy.path.rename(self.damage.path.with_suffix(f".{files.GOOD_COPY}"))
        self._answer_damage()

    def check(self) -> None:
        """Read every page and every value. Raises CompanionError if any is damaged."""
        with self._reading() as db:
            integrity.check(db)

    def snapshot(self) -> Snapshot:
        """Everything, with whatever the disk has not yet taken. It has not been checked."""
        self.flush()
        with self._reading() as db:
            return Snapshot(db, self._write_out)

    def restore(self, backup: Backup) -> Path | None:
        """Replace everything with a backup, and say where what it replaced is kept. Open the latest game again."""
        self._require_writable()
        kept = self._replace_with(backup.db)
        self.dismiss_damage()
        return kept

    def _open(self) -> None:
        try:
            with translate_errors():
                self._disk.open_to_read()
                self._load_entries(self._disk.db)
                if latest := self._games.load(self._disk.db, rows.latest_id(self._disk.db)):
                    self._cache.load_presents(self._disk.db, PRESENTS + latest.key)
        except Damaged as error:
            self._recover_from_damage(error)
        except DiskTrouble as error:
            if self._access != "own":
                raise CompanionError(f"Can't read {self._disk.path}: {error}.") from error
        if self._access == "own":
            with self._reading_if_possible():
                self._disk.open_to_write()
            self.flush()
        self._note_damage()

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        if self.trouble is None and self._disk.is_overwritten():
            self.flush()
        try:
            with translate_errors():
                yield self._disk.db
        except Damaged as error:
            self._recover_from_damage(error)
            self.flush()
            raise Damaged(SET_ASIDE) from error

    @contextmanager
    def _reading_if_possible(self) -> Iterator[sqlite3.Connection]:
        """Play goes on with what is in memory, but a command must not pass that off as everything."""
        with suppress(*(Damaged, DiskTrouble) if self._access == "own" else ()), self._reading() as db:
            yield db

    def _latest_id(self) -> int:
        stored = 0
        with self._reading_if_possible() as db:
            stored = rows.latest_id(db)
        return max([stored, *self._games.by_id])

    def _load_entries(self, db: sqlite3.Connection) -> bool:
        version = (db, schema.pragma(db, "data_version"))
        if version == self._loaded or self._disk.is_placeholder:
            return False
        is_changed = self._cache.load(self._cache.read(db))
        self._loaded = version
        self._version += 1
        return is_changed

    def _load_presents(self, shelf: str) -> None:
        with self._reading_if_possible() as db:
            self._cache.load_presents(db, shelf)

    def _change(self, changes: Mapping[rows.EntryKey, bytes | None]) -> None:
        self._cache.change(changes)
        self.flush()

    def _save(self) -> None:
        if self._access == "read":
            raise DiskTrouble("The store is open only to read")
        if self._disk.is_displaced():
            self._rewrite()
        try:
            self._disk.open_to_write()
        finally:
            if self.damage and self.damage.path == self._disk.path:  # it may have been moved just now
                self._note_damage()
        with self._disk.writing() as db:
            self._games.settle_ids(db)
            self._write_out(db)
        self._games.mark_saved()
        self._cache.unsaved.clear()
        self.trouble = None
        self._version += 1

    def _write_out(self, db: sqlite3.Connection) -> None:
        with schema.transaction(db):
            for log in self._games.unsaved:
                log.write_out(db)
            rows.write_entries(db, self._cache.unsaved)

    def _rewrite(self) -> None:
        """Write the store again after its file was deleted or replaced. The open connection still reads the old one."""
        self._cancel_update()
        self._disk.unlock()
        with translate_errors(), ExitStack() as held:
            source, overwritten = self._disk.db, self._disk.is_overwritten()
            self._disk.keep_other_store()
            if overwritten:
                # Once the good copy has caught up, it and memory hold everything between them.
                caught_up = self._copied_version is not None and self._good_copy.exists()
                if caught_up or not self._disk.is_intact():
                    source = held.enter_context(closing(self._good_copy_or_empty()))
                self._games.salvage(source)
                self._cache.change({**dict.fromkeys(self._cache.read(source)), **self._cache.entries})
            self._disk.rewrite(source)
        logger.warning("%s was deleted or replaced while the box ran, and has been written again", self._disk.path)

    def _good_copy_or_empty(self) -> sqlite3.Connection:
        try:
            return self._good_copy.load()
        except CompanionError:
            return schema.empty()

    def _cancel_update(self) -> None:
        if self._update:
            self._update.cancel()
            self._update = None

    def _recover_from_damage(self, error: Damaged) -> None:
        """Set a damaged file aside. What is in memory, and what can be read of the latest game, go into a new one."""
        if self._access != "own":
            raise CompanionError(
                f"{self._disk.path} is damaged: {error}. Start the box, which offers the last good copy, "
                "or run `companion restore` with a backup."
            ) from error
        if self._disk.is_displaced():  # the file with that name is not the damaged one, and the next save deals with it
            return
        self._cancel_update()
        logger.warning("%s is damaged (%s) and is being set aside", self._disk.path, error)
        self._games.salvage(self._disk.db)
        for log in self._games.unsaved:
            with suppress(Damaged, DiskTrouble), translate_errors():
                self._cache.load_presents(self._disk.db, PRESENTS + log.key)
        self._cache.change(self._cache.entries)
        self._disk.abandon_damaged()
        self._note_damage()

    def _note_damage(self) -> None:
        waiting = [self._disk.path] if self._disk.awaits_set_aside else files.unanswered(self.folder)
        self.damage = Damage(waiting[-1], self._good_copy.exists()) if waiting else None

    def _answer_damage(self) -> None:
        self.damage = None
        with suppress(OSError):  # on a read-only disk the offer is made again at the next start
            files.mark_answered(self.folder)

    def _require_writable(self) -> None:
        try:
            self._save()
        except DiskTrouble as error:
            raise CompanionError(_("{trouble}. Nothing was changed.", trouble=error.message)) from error
        except Damaged as error:
            self._recover_from_damage(error)
            self.require_saved()

    def _replace_with(self, other: sqlite3.Connection) -> Path | None:
        self._cancel_update()
        kept = files.unused_name(self.folder, "replaced") if self._cache.entries or self._latest_id() else None
        try:
            with self._disk.writing() as db:
                if kept:
                    with files.drafting(kept) as draft:
                        connections.copy_to(draft, db)
                connections.copy_into(db, other)
                with suppress(sqlite3.OperationalError):  # or the next move would have the whole log to merge
                    db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        except DiskTrouble as error:
            raise CompanionError(_("{trouble}. Nothing was changed.", trouble=error.message)) from error
        except Damaged as error:
            self._recover_from_damage(error)
            self.flush()
            raise Damaged(joined(" ", [SET_ASIDE, _("Try again.")])) from error
        self._games.mark_replaced()
        self._loaded = self._copied_version = None
        self.refresh()
        return kept


def _as_stored(meaning: str | None, people: People) -> bytes | None:
    """A player's tag holds their id, so that it stays theirs through a change of name."""
    if meaning and (name := meaning.removeprefix("player:")) != meaning:
        meaning = f"{PERSON_TAG}{(people.find(name) or people.add(name)).id}"
    return None if meaning is None else meaning.encode()

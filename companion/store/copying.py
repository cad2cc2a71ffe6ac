"""Keeping the good copy up to date."""

from contextlib import suppress

from companion.store import connections
from companion.store.errors import TooNew
from companion.store.good_copy import GoodCopyUpdate
from companion.store.store import Store


def keep_good_copy(store: Store) -> None:
    """Bring it up to date, on this thread."""
    store.good_copy.cancel_update()
    if update := begin_update(store):
        update.run()
        end_update(store, update)


def begin_update(store: Store) -> GoodCopyUpdate | None:
    """An update to run on any thread and then give to `end_update`. None if none is needed or possible."""
    copy = store.good_copy
    store.refresh(with_tags=False)
    if copy.under_way or not store.flush() or store.recovery.damage or not store.disk.writable:
        return None
    if copy.version != store.version:
        with suppress(TooNew), store.reading_if_possible():
            live = connections.open_file(store.disk.path, "mode=ro")
            copy.under_way = GoodCopyUpdate(copy, live, store.version, store.disk.is_displaced)
    return copy.under_way


def end_update(store: Store, update: GoodCopyUpdate) -> bool:
    """Act on how an update went. Returns whether the store has changed since it began."""
    if update is store.good_copy.under_way:
        store.good_copy.under_way = None
        if update.damage:
            store.recovery.set_aside(update.damage)
            store.flush()
        elif update.complete and update.version == store.version and store.saved:
            store.good_copy.version = update.version
            store.open_games.mark_copied()
    return update.version != store.version

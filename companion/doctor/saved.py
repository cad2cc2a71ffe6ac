"""The data folder, and the store in it."""

import shlex
from collections.abc import Iterator
from pathlib import Path

from companion.doctor.computer import Computer
from companion.doctor.report import Finding
from companion.doctor.system import SERVICE
from companion.errors import CompanionError
from companion.store import Store
from companion.store.folder import STORE

FULL, NEARLY_FULL = 1_000_000, 50_000_000  # bytes free


def check_saved(computer: Computer, folder: Path) -> Iterator[Finding]:
    existing = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not computer.may_change(existing) or ((folder / STORE).exists() and not computer.may_change(folder / STORE)):
        yield Finding(
            "FAIL", "Data folder", f"{computer.user.name} can't save in {folder}. {_access(computer, folder)}"
        )
        return
    free = computer.free_bytes(existing)
    if free < NEARLY_FULL:
        mend = "Make room: sudo apt clean; sudo journalctl --vacuum-size=20M"
        yield Finding("FAIL" if free < FULL else "warn", "Data folder", f"Only {free // 10**6} MB is free. {mend}")
    else:
        yield Finding("ok", "Data folder", f"{folder}, with {free // 10**6} MB free")
    yield _check_store(folder)


def _access(computer: Computer, folder: Path) -> str:
    user = computer.user
    if folder.name == SERVICE and user.name != "root" and SERVICE not in user.groups:
        if SERVICE in user.groups_at_next_login:
            return f"Log in again, to take up the group {SERVICE}."
        return f"Run this, and log in again: sudo adduser {user.name} {SERVICE}"
    place = shlex.quote(str(folder))
    return f"See who owns it (ls -la {place}), and whether the card has gone read-only (findmnt -T {place})."


def _check_store(folder: Path) -> Finding:
    try:
        with Store(folder, "read") as store:
            store.check()
            contents = f"games: {len(store.game_ids())}, tags: {len(store.tags)}, own cards: {len(store.own_cards)}"
            damage = store.recovery.damage
    except CompanionError as error:
        return Finding("FAIL", "Store", str(error))
    if damage:
        mend = (
            "The box offers the last good copy." if damage.has_good_copy else "If you have a backup: companion restore"
        )
        return Finding("warn", "Store", f"A damaged store was set aside as {damage.path}. {mend}")
    return Finding("ok", "Store", contents)

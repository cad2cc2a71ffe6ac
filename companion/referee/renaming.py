"""Carrying a change of name to what the box stores outside the game."""

from companion.games.game import LAST_PEOPLE
from companion.games.people import last_people
from companion.people.names import find_name
from companion.referee.phones import Phones
from companion.store import Store


def follow_rename(store: Store, phones: Phones, game: int, old: object, new: object) -> None:
    """The player keeps their phone's seat and their tags. Another game's fact of this kind may hold anything."""
    if not (isinstance(old, str) and isinstance(new, str)):
        return
    if phone := next((phone for phone, name in phones.claims.items() if find_name(name, [old])), None):
        others = {other: name for other, name in phones.claims.items() if not find_name(name, [new])}
        phones.claims = {**others, phone: new}
        phones.save(game, {new: phones.taken_at.get(old, 0)})
    tags = [uid for uid, meaning in store.tags.items() if meaning.casefold() == f"player:{old}".casefold()]
    if tags:
        store.enrol(dict.fromkeys(tags, f"player:{new}"))
    store.remember(LAST_PEOPLE, [new if name == old else name for name in last_people(store)])

"""Teaching the box what tags mean. Only a tag's UID is read; nothing is written to it."""

from collections.abc import Callable, Sequence
from functools import partial

from companion.box.dialog import Dialog, Item
from companion.box.session import Session
from companion.files.uids import is_random_uid
from companion.games import catalog
from companion.games.prompts import TAPPED, Ask, Option, Prompt, choose, named, notice, yes_or_no
from companion.games.tags import TagSet
from companion.messages import Text, _, ngettext
from companion.store import Store

RANDOM_UID = _("Phones and bank cards change their number. Use a sticker.")
FINISH = Option("finish", _("Finish"))


def tag_menu(session: Session, group: str = "") -> list[Item]:
    def run(ask: Callable[[], Ask[None]]) -> None:
        session.open(Dialog(ask, rewinds=False, stays=True))

    items: dict[str, Item] = {}
    for tag_set in session.games.tag_sets():
        its_group = tag_set.group
        if its_group.key == group:
            ask = partial(enrol_set, session.store, tag_set)
            items[tag_set.key] = Item(f"tags.{tag_set.key}", tag_set.label, partial(run, ask))
        elif not group:
            submenu = partial(tag_menu, session, its_group.key)
            items[its_group.key] = Item(f"tags.{its_group.key}", its_group.label, items=submenu)
    if not group:
        ask = partial(forget_tags, session.store)
        items["forget"] = Item("tags.forget", _("Check or forget a tag"), partial(run, ask))
    return list(items.values())


def enrol_set(store: Store, tag_set: TagSet) -> Ask[None]:
    """Tap them in order. Each is saved at once, so stopping half-way loses nothing."""
    items, enrolled = tag_set.items, set(store.tags.values())
    at = next((index for index, item in enumerate(items) if item.value not in enrolled), 0)
    at = 0 if tag_set.several else at
    said: Text = ""
    while at < len(items):
        item = items[at]
        options = [Option("skip", _("Next kind") if tag_set.several else _("Skip this one")), FINISH]
        if at:
            options.insert(1, Option("redo", _("Redo {tag}", tag=items[at - 1].label)))
        title = _("Tap {tag}", tag=item.label)
        picked = yield Prompt(id="enrol", kind="choose", title=title, text=said, options=tuple(options), wants_tag=True)
        said = ""
        if picked == "finish":
            break
        if not picked.startswith(TAPPED):
            at += 1 if picked == "skip" else -1
        elif (yield from _enrol(store, named(picked), item, alone=not tag_set.several)):
            count = sum(meaning == item.value for meaning in store.tags.values())
            said = _("{count} so far. Tap more.", count=count) if tag_set.several else _("{tag} saved.", tag=item.label)
            at += not tag_set.several
    enrolled = set(store.tags.values())
    done = sum(item.value in enrolled for item in items)
    text = ngettext("{count} of {total} has a tag.", "{count} of {total} have a tag.", done, total=len(items))
    yield from notice("enrolled", _("Tags saved"), text)


def _enrol(store: Store, uid: str, item: Option, *, alone: bool) -> Ask[bool]:
    if is_random_uid(uid):
        yield from notice("random-uid", _("Not that one"), RANDOM_UID)
        return False
    known = store.tags.get(uid, item.value)
    if known != item.value:
        text = _("It's already {old}.\nMake it {tag}?", old=catalog.describe_meaning(known), tag=item.label)
        if (yield from yes_or_no("clash", _("Tag in use"), text, _("keep"), _("change"))):
            return False
    replaced = {old: None for old, meaning in store.tags.items() if alone and meaning == item.value}
    store.enrol({**replaced, uid: item.value})
    return True


def ask_for_tag(id: str, title: Text, text: Text) -> Ask[str | None]:
    """The UID of any tag, or None for Finish."""
    picked = yield Prompt(id=id, kind="choose", title=title, text=text, options=(FINISH,), wants_tag=True)
    return None if picked == FINISH.value else named(picked)


def forget_tags(store: Store) -> Ask[None]:
    said: Text = ""
    while uid := (yield from ask_for_tag("check", _("Tap a tag"), said)):
        if not (meaning := store.tags.get(uid)):
            said = _("The box doesn't know that one.")
            continue
        title, said = catalog.describe_meaning(meaning), ""
        if not (yield from yes_or_no("forget", title, _("Keep this tag?"), _("keep"), _("forget"))):
            store.enrol({uid: None})
            said = _("Forgotten.")


def ask_meaning(sets: Sequence[TagSet], likely: str, enrolled: Sequence[str]) -> Ask[str]:
    """What one new tag is. `likely` is a meaning, or the key of a set."""
    others = [tag_set for tag_set in sets if [item.value for item in tag_set.items] != [likely]]
    options = [Option(f"set:{tag_set.key}", tag_set.label) for tag_set in others]
    options.sort(key=lambda option: named(option.value) != likely)
    if ":" in likely:
        options.insert(0, Option(likely, catalog.describe_meaning(likely)))
    picked = yield from choose("new-tag", _("What is this tag?"), options)
    if not picked.startswith("set:"):
        return picked
    tag_set = next(tag_set for tag_set in sets if tag_set.key == named(picked))
    start = next((index for index, item in enumerate(tag_set.items) if item.value not in enrolled), 0)
    return (yield from choose("new-tag.which", tag_set.label, tag_set.items, start=start))

"""Menus about the box itself: phones, sound, the self-test and switching off."""

from functools import partial
from itertools import cycle, dropwhile
from typing import get_args

from companion.box.dialog import Dialog, Item, when
from companion.box.preferences import change_preferences, preferences
from companion.box.session import Session
from companion.games import catalog
from companion.games.game import Chore
from companion.games.prompts import Ask, Option, Prompt, choose, named, notice, yes_or_no
from companion.settings import PanelType

BORDER_TEST = "menu.border"


def shut_down_item(session: Session) -> Item:
    def ask() -> Ask[str]:
        text = "The game is saved." if session.store.saved else "The latest moves are NOT saved."
        return choose("shut-down", "Shut down?", [Option("no", "No, stay on"), Option("yes", "Yes, shut down")], text)

    def confirm() -> None:
        session.open(Dialog(ask, when("yes", session.machine.shut_down), fleeting=True))

    return Item("shut-down", "Shut down", confirm)


def phones_menu(session: Session) -> list[Item]:
    machine = session.machine

    def show(*, host: bool = False, hotspot: bool = False) -> None:
        session.open(Dialog(partial(_links, session, host, hotspot)))

    items = [
        Item("join", "Join: show the code", partial(show, hotspot=True)),
        Item("host", "Host page code", partial(show, host=True)),
    ]
    if machine.pages.hotspot:
        return [*items, Item("hotspot", "Stop the hotspot", partial(machine.switch_hotspot, False, lambda: None))]
    start = partial(machine.switch_hotspot, True, partial(show, hotspot=True))
    return [*items, Item("hotspot", "Start a hotspot", start)]


def _links(session: Session, host: bool, hotspot: bool) -> Ask[None]:
    pages = session.machine.pages
    if hotspot and pages.hotspot:
        name, password = pages.hotspot
        yield from notice(
            "wifi", "Wi-Fi", f"{name}\n{password}", qr=f"WIFI:T:WPA;S:{name};P:{password};;", press="next"
        )
    link = pages.host_link if host else pages.join_link
    if link is None:
        reason = "No network. Try the hotspot." if pages.port else pages.trouble or "The pages are switched off."
        yield from notice("no-pages", "No phones", reason)
        return
    title, code = ("Host", pages.host_code) if host else ("Join", pages.join_code)
    yield from notice("link", title, f"Scan this.\nCode:\n{code}", qr=link, press="address")
    yield from notice("address", "", f"Or open\n{pages.address}:{pages.port}\nand type {code}", press="close")


def box_menu(session: Session) -> list[Item]:
    store, machine = session.store, session.machine
    now = preferences(store)

    def run(ask: partial[Ask[None]]) -> None:
        session.open(Dialog(ask, rewinds=False))

    def do_chore(chore: Chore) -> None:
        session.open(Dialog(chore.ask))

    sound = "Mute the beeps" if now.sound else "Beeps on"
    items = [Item("sound", sound, partial(change_preferences, store, sound=not now.sound))]
    if machine.has_voice:
        voice = "Mute the voice" if now.voice else "Voice on"
        items.insert(0, Item("say-again", "Say it again", machine.say_again))
        items.append(Item("voice", voice, partial(change_preferences, store, voice=not now.voice)))
    items += [
        Item(chore.key, chore.label, partial(do_chore, chore))
        for game in catalog.games()
        for chore in game.chores(store)
    ]
    tests = [
        Item("test.buttons", "Buttons", partial(run, partial(_test_buttons, session))),
        Item("test.panel", "Panel border", partial(run, partial(_test_panel, session))),
        Item("test.reader", "Tag reader", partial(run, partial(_test_reader, session))),
        Item("test.health", "Each part's health", partial(run, partial(_health, session))),
    ]
    return [*items, Item("self-test", "Self-test", items=tests.copy)]


def _test_buttons(session: Session) -> Ask[None]:
    counts: dict[str, int] = {}
    while True:
        text = ", ".join(f"{button} {count}" for button, count in counts.items()) or "Press each button."
        pressed = yield from yes_or_no("buttons", "Buttons", text, press="count", hold="finish")
        if not pressed and session.last_button != "left":
            return
        counts[session.last_button] = counts.get(session.last_button, 0) + 1


def _test_panel(session: Session) -> Ask[None]:
    machine = session.machine
    types = dropwhile(lambda each: each != machine.panel_type, cycle(get_args(PanelType)))
    next(types)
    text = "All four edges clean?"
    while not (yield from yes_or_no(BORDER_TEST, machine.panel_type.upper(), text, hold="try another")):
        machine.set_panel_type(next(types))


def _test_reader(session: Session) -> Ask[None]:
    text, finish = "", (Option("finish", "Finish"),)
    while True:
        picked = yield Prompt(id="reads", kind="choose", title="Tap any tag", text=text, options=finish, wants_tag=True)
        if picked == "finish":
            return
        meaning = session.store.tags.get(named(picked))
        text = f"{named(picked)}\n{catalog.describe_meaning(meaning) if meaning else 'Not enrolled'}"


def _health(session: Session) -> Ask[None]:
    parts = [f"{part.part}: {'ok' if part.ok else part.detail}" for part in session.machine.health.values()]
    saving = f"saving: {session.store.trouble or 'ok'}"
    yield from notice("health", "", "\n".join([saving, *parts]), press="close")

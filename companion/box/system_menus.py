"""Menus about the box itself: phones, sound, the self-test and switching off."""

from collections.abc import Sequence
from functools import partial

from companion.box.box_settings import ask_box_settings
from companion.box.dialog import Dialog, Item, when
from companion.box.preferences import change_preferences, preferences
from companion.box.session import Session
from companion.games.prompts import Ask, Option, choose, notice
from companion.messages import _

WELCOMED = "welcomed"


def greet(session: Session) -> None:
    """A newly built box offers its self-test, until that has been finished or skipped or the box has had a game."""
    store = session.store
    if store.recall(WELCOMED, bool) or store.game_ids():
        return
    from companion.box.self_test import check_new_box  # not needed to start again

    session.catch_up()
    ask = partial(check_new_box, session)
    session.open(Dialog(ask, lambda result: store.remember(WELCOMED, True), rewinds=False, stays=True))


def shut_down_item(session: Session) -> Item:
    def ask() -> Ask[str]:
        text = _("The game is saved.") if session.store.saved else _("The latest moves are NOT saved.")
        return choose(
            "shut-down", _("Shut down?"), [Option("no", _("No, stay on")), Option("yes", _("Yes, shut down"))], text
        )

    def confirm() -> None:
        session.open(Dialog(ask, when("yes", session.daemon.shut_down), dismissible=True))

    return Item("shut-down", _("Shut down"), confirm)


def phones_menu(session: Session) -> list[Item]:
    daemon = session.daemon

    def show(*, host: bool = False, hotspot: bool = False) -> None:
        session.open(Dialog(partial(_links, session, host, hotspot), stays=True))

    items = [
        Item("join", _("Join: show the code"), partial(show, hotspot=True)),
        Item("host", _("Host page code"), partial(show, host=True)),
    ]
    if not daemon.has_hotspot:
        return items
    if daemon.pages.hotspot:
        return [*items, Item("hotspot", _("Stop the hotspot"), partial(daemon.switch_hotspot, False, lambda: None))]
    start = partial(daemon.switch_hotspot, True, partial(show, hotspot=True))
    return [*items, Item("hotspot", _("Start a hotspot"), start)]


def _links(session: Session, host: bool, hotspot: bool) -> Ask[None]:
    pages = session.daemon.pages
    if hotspot and pages.hotspot:
        name, password = pages.hotspot
        yield from notice(
            "wifi", _("Wi-Fi"), f"{name}\n{password}", qr=f"WIFI:T:WPA;S:{name};P:{password};;", press=_("next")
        )
        yield from notice("hotspot-limit", "", _("This Wi-Fi holds only about 8 phones and TVs."), press=_("next"))
    link = pages.host_link if host else pages.join_link
    if link is None:
        offline = _("No network. Try the hotspot.") if session.daemon.has_hotspot else _("No network.")
        reason = offline if pages.port else pages.trouble or _("The pages are switched off.")
        yield from notice("no-pages", _("No phones"), reason)
        return
    title, code = (_("Host"), pages.host_code) if host else (_("Join"), pages.join_code)
    yield from notice("link", title, _("Scan this.\nCode:\n{code}", code=code), qr=link, press=_("address"))
    yield from notice(
        "address",
        "",
        _("Or open\n{address}\nand type {code}", address=f"{pages.address}:{pages.port}", code=code),
        press=_("close"),
    )


def box_menu(session: Session, chores: Sequence[Item]) -> list[Item]:
    from companion.box.self_test import self_test_menu  # not needed to start

    store, daemon = session.store, session.daemon
    now = preferences(store)
    sound = _("Mute the beeps") if now.sound else _("Beeps on")
    items = [Item("sound", sound, partial(change_preferences, store, sound=not now.sound))]
    if daemon.has_voice:
        voice = _("Mute the voice") if now.voice else _("Voice on")
        items.insert(0, Item("say-again", _("Say it again"), daemon.say_again))
        items.append(Item("voice", voice, partial(change_preferences, store, voice=not now.voice)))
    return [*items, *chores, Item("self-test", _("Self-test"), items=partial(self_test_menu, session))]


def settings_item(session: Session) -> Item:
    dialog = partial(Dialog, partial(ask_box_settings, session), rewinds=False, dismissible=True)
    return Item("box-settings", _("Settings"), lambda: session.open(dialog()))

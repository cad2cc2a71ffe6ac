"""What each audience is sent. Nothing reaches a page but through here."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from companion.errors import CompanionError
from companion.games.prompts import Prompt
from companion.recap.history import recap_of
from companion.referee.referee import Referee
from companion.referee.secrets import SecretRound
from companion.web import dialogs
from companion.web.machine import Front, Machine

View = dict[str, Any]


def prompt_view(prompt: Prompt | None, seat: str | None = None) -> View | None:
    if prompt is None or (prompt.secret and seat != prompt.player):
        return None
    view = {key: getattr(prompt, key) for key in ("id", "kind", "title", "text", "player", "press", "hold", "secret")}
    view["options"] = [{"value": each.value, "label": each.label, "detail": each.detail} for each in prompt.options]
    view["by_hand"] = prompt.by_hand
    if seat and seat == prompt.reader:
        view["for_reader"] = prompt.for_reader
    return view


def table_view(machine: Machine, taken: Collection[str]) -> View:
    """For anyone who has joined."""
    pages, referee = machine.pages, machine.table.referee
    return {
        "origin": pages.origin,
        "join_code": pages.join_code,
        "saved": machine.store.saved,
        "taken": list(taken),
        "game": referee and _game_view(machine, referee, taken),
    }


def _game_view(machine: Machine, referee: Referee, taken: Collection[str]) -> View:
    secrets, rules = referee.secrets, referee.play.rules
    return {
        **referee.state(),
        **rules.view(),
        "id": referee.log.id,
        "title": referee.game.title,
        "names": referee.names,
        "serial": referee.serial,
        "prompt": None if secrets else prompt_view(referee.prompt),
        "news": [{"kind": fact.kind, "text": fact.text, "die": fact.die, "cue": fact.cue} for fact in referee.news],
        "secret": secrets and _secret_view(secrets, referee.prompt, taken),
        "ending": _ending(machine, referee) if referee.play.state.over else None,
    }


def _secret_view(secrets: SecretRound, at_the_box: Prompt | None, taken: Collection[str]) -> View:
    """Who is choosing, and never what."""
    box_for = at_the_box.player if at_the_box and at_the_box.player not in taken else None
    return {"title": secrets.gather.title, "waiting": secrets.waiting, "holder": secrets.holder, "box_for": box_for}


def _ending(machine: Machine, referee: Referee) -> View:
    title, text = referee.play.rules.outcome()
    try:
        highlights = recap_of(machine.store, referee.log.id).highlights
    except CompanionError:
        highlights = []
    return {"title": title, "text": text, "highlights": highlights}


def own_actions(referee: Referee | None) -> Mapping[str, Sequence[View]]:
    """What each seat may do for itself now."""
    found: dict[str, list[View]] = {}
    for action in referee.offered_actions() if referee else ():
        for seat in dialogs.who_may(action):
            found.setdefault(seat, []).append({"name": action.name, "label": action.label})
    return found


def seat_view(referee: Referee | None, seat: str | None, actions: Mapping[str, Sequence[View]]) -> View | None:
    if referee is None or seat is None:
        return None
    prompt, serial = referee.prompt_for(seat)
    return {
        "name": seat,
        "prompt": prompt_view(prompt, seat),
        "serial": serial,
        "has_picks": bool(referee.secrets and referee.secrets.has_picks(seat)),
        "actions": actions.get(seat, ()),
    }


def host_view(machine: Machine, front: Front, online: Collection[str]) -> View:
    referee, store, enrolling = machine.table.referee, machine.store, front.enrolling()
    actions = referee.offered_actions() if referee else ()
    return {
        "undo": referee and referee.undo_label(),
        "turn_word": referee and referee.game.turn_word,
        "actions": [{"name": action.name, "label": action.label, "menu": action.menu} for action in actions],
        "online": sorted(online),
        "health": list(machine.health.values()),
        "store_trouble": store.trouble,
        "network_trouble": machine.pages.trouble,
        "enrolled": Counter(store.tags.values()),
        "enrolling": enrolling and {"prompt": prompt_view(enrolling[0]), "serial": enrolling[1]},
    }

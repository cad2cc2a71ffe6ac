"""The console's commands."""

import math
import re
import unicodedata
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

import msgspec
from PIL import Image

from companion.daemon.core import Daemon
from companion.devices.input.keyboard import LONGEST_LINE as LONGEST_TYPED
from companion.errors import BadInput
from companion.files.uids import parse_uid
from companion.sim.hardware import SimulatedHardware

LONGEST_LINE = 16_384
LONGEST_WAIT = 7 * 24 * 3600
BUTTONS = ("big", "left", "right", "knob", "shutdown")
MOST_CLICKS = 1000
# Seconds, as a person would take.
PAUSE, PRESS, PAST_HOLD, TAP, CLICK = 0.4, 0.1, 0.3, 0.25, 0.15
GLANCE = 0.25  # after a gesture: enough for a change of source, but a longer pause still shows in the reply
MARGIN = 0.001


class Target(Protocol):
    """The simulated box that the commands work on."""

    daemon: Daemon
    hardware: SimulatedHardware

    def pass_time(self, seconds: float) -> None: ...

    def screenshot(self) -> Image.Image: ...


def carry_out(rig: Target, line: str) -> None:
    """Raises CompanionError if the line is refused."""
    if len(line) > LONGEST_LINE:
        raise BadInput(f"A line can have at most {LONGEST_LINE} characters")
    word, rest = _first_word(line)
    if word.lower() not in COMMANDS:
        raise BadInput(f"There is no command '{word[:40]}'. The commands are: {', '.join(COMMANDS)}")
    COMMANDS[word.lower()](rig, rest)
    rig.pass_time(0)


def _first_word(text: str) -> tuple[str, str]:
    word, *rest = text.split(maxsplit=1) or [""]
    return word, "".join(rest).strip()


def _button(text: str) -> str:
    if (name := text.lower() or "big") not in BUTTONS:
        raise BadInput(f"There is no button '{text[:40]}'. The buttons are: {', '.join(BUTTONS)}")
    return name


def _uid(text: str) -> str:
    uid = parse_uid(text)
    if len(uid) not in (8, 14, 20):
        raise BadInput("A UID is 4, 7 or 10 bytes of hex")
    return uid


def _json(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError) as error:
        raise BadInput(f'That is not JSON, such as true, 4 or "player:Ann" ({error})') from None


def _whole(rig: Target, begin: Callable[[str], None], end: Callable[[str], None], what: str, seconds: float) -> None:
    _get_ready(rig)
    begin(what)
    rig.pass_time(seconds)
    end(what)
    _pause(rig, at_most=GLANCE)


def _get_ready(rig: Target) -> None:
    _pause(rig, at_most=LONGEST_WAIT)


def _pause(rig: Target, at_most: float) -> None:
    """As long as a person takes, and then for as long as the box would still ignore them."""
    rig.pass_time(PAUSE)
    rig.pass_time(min(max(rig.daemon.box.ready_at - rig.daemon.clock.now() + MARGIN, 0), at_most))


def _gesture(seconds: float, rig: Target, text: str) -> None:
    _whole(rig, rig.hardware.down, rig.hardware.up, _button(text), seconds)


def _hold(rig: Target, text: str) -> None:
    _gesture(rig.daemon.session.hold_seconds + PAST_HOLD, rig, text)


def _turn(rig: Target, text: str) -> None:
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", text) or abs(clicks := int(text)) > MOST_CLICKS:
        raise BadInput(f"turn takes a whole number of clicks, from -{MOST_CLICKS} to {MOST_CLICKS}")
    rig.hardware.turn(0)  # refuses before any time passes if there is no knob
    _get_ready(rig)
    for _click in range(abs(clicks)):
        rig.hardware.turn(1 if clicks > 0 else -1)
        rig.pass_time(CLICK)
    _pause(rig, at_most=GLANCE)


def _type(rig: Target, text: str) -> None:
    if len(text) > LONGEST_TYPED or any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
        raise BadInput(f"type takes at most {LONGEST_TYPED} characters, and no control characters")
    _get_ready(rig)
    rig.hardware.type(f"{text}\n")
    _pause(rig, at_most=GLANCE)


def _wait(rig: Target, text: str) -> None:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= LONGEST_WAIT:
        raise BadInput(f"wait takes a number of seconds, from 0 to {LONGEST_WAIT}")
    rig.pass_time(seconds)


def _directly(rig: Target, job: Callable[[], object]) -> None:
    done = rig.daemon.call(job)
    rig.pass_time(0)
    done.result()


def _answer(rig: Target, text: str) -> None:
    _directly(rig, partial(rig.daemon.session.answer, _json(text)))


def _do(rig: Target, text: str) -> None:
    name, rest = _first_word(text)
    arguments = _json(rest) if rest else {}
    if not name or not isinstance(arguments, dict):
        raise BadInput('do takes an action and, if it needs any, its arguments: do sit-out {"player": "Ann"}')
    _directly(rig, partial(rig.daemon.session.act, name, arguments))


def _undo(rig: Target, text: str) -> None:
    if text:
        raise BadInput("undo takes nothing after it")
    _directly(rig, partial(rig.daemon.session.undo, confirmed=True))


def _fault(rig: Target, text: str) -> None:
    name, switch = _first_word(text.lower())
    if switch not in ("", "on", "off"):
        raise BadInput("A fault is switched on or off")
    rig.hardware.fault(name[:40], switch != "off")


def _screenshot(rig: Target, text: str) -> None:
    if not text:
        raise BadInput("screenshot takes the name of a file")
    try:
        rig.screenshot().save(text, "PNG")
    except (OSError, ValueError) as error:
        raise BadInput(f"Can't write {text[:200]}: {getattr(error, 'strerror', None) or error}") from None


COMMANDS: dict[str, Callable[[Target, str], None]] = {
    "press": partial(_gesture, PRESS),
    "hold": _hold,
    "turn": _turn,
    "type": _type,
    "down": lambda rig, text: rig.hardware.down(_button(text)),
    "up": lambda rig, text: rig.hardware.up(_button(text)),
    "tap": lambda rig, text: _whole(rig, rig.hardware.place, rig.hardware.lift, _uid(text), TAP),
    "place": lambda rig, text: rig.hardware.place(_uid(text)),
    "lift": lambda rig, text: rig.hardware.lift(_uid(text)),
    "wait": _wait,
    "answer": _answer,
    "do": _do,
    "undo": _undo,
    "fault": _fault,
    "screenshot": _screenshot,
}

"""The few kinds of question that a game or a menu can ask, and what counts as an answer to each."""

import re
from collections.abc import Callable, Generator, Sequence
from typing import Any, Literal, TypeAlias, TypeVar

from msgspec import Struct

from companion.errors import Refused

Kind = Literal["notice", "roll", "yesno", "tile", "choose", "many"]
NOBODY = "nobody"
RANDOM = "random"
TAPPED = "uid:"  # starts the answer to a prompt that wants a tag


class Option(Struct, frozen=True):
    value: str
    label: str
    detail: str = ""  # a line of explanation, shown while the cursor is on it
    tags: tuple[str, ...] = ()  # tag meanings that pick it, besides its value


class Prompt(Struct, frozen=True, kw_only=True):
    id: str
    kind: Kind
    title: str  # big type: the name and the verb
    text: str = ""  # the instruction; newlines are kept, and long text is paged
    player: str | None = None
    about: str | None = None
    options: tuple[Option, ...] = ()  # for a tile, `tile:N` for each one left
    start: int = 0  # the likeliest option, where the cursor begins
    press: str = ""  # one word for the bottom line: a yesno's yes, or what follows a notice
    hold: str = ""  # a yesno's no
    by_hand: bool = False  # a real tile is drawn, so a stray press must not draw one
    reader: str | None = None  # may answer besides `player`, and alone is sent `for_reader`
    for_reader: str = ""
    secret: bool = False  # for `player`'s eyes only, options included
    likely_tag: str = ""  # what an unknown tag tapped now probably is: a meaning, or the key of a TagSet
    wants_tag: bool = False  # a menu that takes any tag, answered as "uid:HEX"
    qr: str = ""  # shown as a QR code beside the text
    why_not: Callable[[Any], str | None] | None = None  # explains an answer that is not among the options

    def label_of(self, value: str) -> str:
        return next((option.label for option in self.options if option.value == value), value)


T = TypeVar("T")
Ask: TypeAlias = Generator[Prompt, Any, T]


class Gather(Struct, frozen=True, kw_only=True):
    """Several seats answer at once, in secret. The step is sent {seat: what its script returned}."""

    id: str
    title: str  # public, such as "Give"
    seats: tuple[str, ...]
    # Asks one seat, and returns plain data. It must end with a notice, which reviews the picks and hands them in.
    script: Callable[[str], Ask[Any]]


def checked_answer(prompt: Prompt, answer: object) -> Any:
    """The answer in its plain form, or Refused with the reason."""
    match prompt.kind:
        case "notice":
            if answer is not True:
                raise Refused("This is a notice: answer true")
        case "yesno":
            if not isinstance(answer, bool):
                raise Refused("Answer true or false")
        case "roll":
            if answer is not None and (type(answer) is not int or not 1 <= answer <= 6):
                raise Refused("A roll is 1 to 6, or null for the box to roll")
        case "tile":
            return _checked_tile(prompt, answer)
        case "choose":
            if not (prompt.wants_tag and isinstance(answer, str) and answer.startswith(TAPPED)):
                _check_offered(prompt, answer)
        case "many":
            return _checked_list(prompt, answer)
    return answer


def _checked_tile(prompt: Prompt, answer: object) -> int | None:
    if answer is None:
        return None
    if isinstance(answer, str) and re.fullmatch(r"tile:[0-9]{1,4}", answer):
        answer = int(named(answer))
    if type(answer) is not int:
        raise Refused("Answer with the tile's number, or null for the box to draw")
    if all(option.value != f"tile:{answer}" for option in prompt.options):
        raise Refused((prompt.why_not and prompt.why_not(answer)) or f"Tile {answer} can't be drawn now")
    return answer


def _checked_list(prompt: Prompt, answer: object) -> list[str]:
    if not isinstance(answer, list):
        raise Refused("Answer with a list of the options' values")
    for value in answer:
        _check_offered(prompt, value)
    if len(set(answer)) < len(answer):
        raise Refused("Name each one only once")
    return answer


def _check_offered(prompt: Prompt, value: object) -> None:
    if not isinstance(value, str):
        raise Refused("Answer with one option's value")
    if all(option.value != value for option in prompt.options):
        raise Refused((prompt.why_not and prompt.why_not(value)) or f"{named(value)[:40]} is not a choice now")


def named(value: str) -> str:
    """The part of a value after its kind: "Ann" for "player:Ann"."""
    return value.partition(":")[2] or value


def player_options(names: Sequence[str]) -> list[Option]:
    return [Option(f"player:{name}", name) for name in names]


def notice(id: str, title: str, text: str = "", **more: Any) -> Ask[None]:
    yield Prompt(id=id, kind="notice", title=title, text=text, **more)


def yes_or_no(id: str, title: str, text: str = "", press: str = "yes", hold: str = "no", **more: Any) -> Ask[bool]:
    answer: bool = yield Prompt(id=id, kind="yesno", title=title, text=text, press=press, hold=hold, **more)
    return answer


def choose(id: str, title: str, options: Sequence[Option], text: str = "", **more: Any) -> Ask[str]:
    """One option's value. A pick with a single option is never asked."""
    if len(options) == 1:
        return options[0].value
    answer: str = yield Prompt(id=id, kind="choose", title=title, text=text, options=tuple(options), **more)
    return answer


def choose_many(id: str, title: str, options: Sequence[Option], text: str = "", **more: Any) -> Ask[list[str]]:
    answer: list[str] = yield Prompt(id=id, kind="many", title=title, text=text, options=tuple(options), **more)
    return answer


def choose_player(id: str, title: str, names: Sequence[str], text: str = "", **more: Any) -> Ask[str]:
    return named((yield from choose(id, title, player_options(names), text, **more)))


def choose_number(id: str, title: str, low: int, high: int, likely: int, text: str = "") -> Ask[int]:
    """A short loop of numbers around the likely one, so that none is many presses away."""
    likely = min(max(likely, low), high)
    numbers = range(low, high + 1)
    near = numbers if len(numbers) <= 10 else range(max(low, likely - 3), min(high, likely + 5) + 1)
    options = _number_options(near) + ([Option("other", "Another number")] if near != numbers else [])
    picked = yield from choose(id, title, options, text, start=near.index(likely))
    if picked == "other":
        spans = [numbers[first : first + 10] for first in range(0, len(numbers), 10)]
        labels = [Option(f"span:{index}", f"{span[0]} to {span[-1]}") for index, span in enumerate(spans)]
        span = spans[int(named((yield from choose(f"{id}.span", title, labels, text))))]
        picked = yield from choose(f"{id}.within", title, _number_options(span), text)
    return int(named(picked))


def _number_options(numbers: range) -> list[Option]:
    return [Option(f"number:{number}", str(number), tags=(f"tile:{number}",)) for number in numbers]

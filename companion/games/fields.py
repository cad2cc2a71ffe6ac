"""Reading the Settings on a party's annotated fields, and checking a party against them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import cache, reduce
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from msgspec import NODEFAULT, Struct
from msgspec.structs import fields, replace

from companion.errors import BadValue
from companion.games.rules import Menu
from companion.games.settings import Choice, Setting
from companion.people.names import find_name
from companion.words import slug, suggest

T = TypeVar("T", bound=Struct)
FIRST = "first"  # the key that names a player, in any game
USUAL_HIGHEST = 999


@cache
def declared(holder: type[Struct] | None) -> Sequence[Setting]:
    """One for each annotated field of a party or a player, and of the groups within it."""
    found: list[Setting] = []
    for field in fields(holder) if holder else ():
        bare, *notes = get_args(field.type) if get_origin(field.type) is Annotated else [field.type]
        for setting in (each for each in notes if isinstance(each, Setting)):
            if setting.label and _is_struct(bare):
                group = Menu(slug(field.name), setting.label)
                found += [replace(each, key=f"{field.name}.{each.key}", group=group) for each in declared(bare)]
            else:
                default = None if field.default is NODEFAULT else field.default
                found.append(_with_kind(replace(setting, key=field.name, default=default), bare))
    return found


def _with_kind(setting: Setting, bare: Any) -> Setting:
    options = get_args(bare) if get_origin(bare) in (Union, UnionType) else [bare]
    main = next(each for each in options if each is not NoneType)
    if get_origin(main) is Literal and not setting.choices:
        setting = replace(setting, choices=[Choice(each, str(each)) for each in get_args(main)])
    if main is str and setting.high:
        return setting
    if setting.choices or setting.key == FIRST:
        return replace(setting, kind="choice")
    if main in (int, float):
        return replace(setting, kind="number", high=setting.high or USUAL_HIGHEST)
    return replace(setting, kind="switch" if main is bool else "text")


def _is_struct(shape: object) -> bool:
    return isinstance(shape, type) and issubclass(shape, Struct)


@cache
def player_type(party_type: type[Struct]) -> type[Struct] | None:
    """None where players are plain names."""
    shape = next((each.type for each in fields(party_type) if each.name == "players"), None)
    listed = get_args(shape)[0] if get_origin(shape) is Annotated else shape
    return next(filter(_is_struct, get_args(listed)), None)


def settings_of(holder: type[Struct] | None, **changes: Mapping[str, Any]) -> list[Setting]:
    """Those that set-up offers, with what depends on the party changed by each field's name.

    settings_of(SnowParty, goal={"applies": len(party.players) > 2})
    """
    offered = [each for each in declared(holder) if each.label]
    return [replace(each, **changes.get(each.key.rpartition(".")[2], {})) for each in offered]


def for_another_day(party: T) -> T:
    """Without what belongs to one game."""
    brief = {each.key for each in declared(type(party)) if each.for_one_game}
    usual = [each for each in fields(party) if each.name in brief]
    return replace(
        party,
        **{each.name: each.default_factory() if callable(each.default_factory) else each.default for each in usual},
    )


def check_fields(party: Struct) -> None:
    """Raises BadValue for a value that its Setting doesn't allow. Fixed words and `first` get their proper spelling."""
    players = getattr(party, "players", ())
    for holder, setting, place in _every_field(party, players):
        value = getattr(holder, key := str(place[-1]))
        if isinstance(value, int | float) and setting.high and not setting.low <= value <= setting.high:
            raise BadValue(f"{key} must be from {setting.low} to {setting.high}, not {value}", *place)
        if not isinstance(value, str):
            continue
        if setting.key == FIRST:
            setattr(holder, key, _player_named(value, [getattr(each, "name", each) for each in players]))
        elif setting.kind == "choice":
            known = [each.value for each in setting.choices if isinstance(each.value, str)]
            also = {word: each.value for each in setting.choices for word in each.also}
            if value not in known:
                setattr(holder, key, one_of(value, known, f"a choice for {key}", *place, also=also))
        elif setting.high and len(" ".join(value.split())) > setting.high:
            raise BadValue(f"{key} can have at most {setting.high} letters", *place)


def _every_field(party: Struct, players: Sequence[object]) -> Iterator[tuple[object, Setting, list[str | int]]]:
    for setting in declared(type(party)):
        path = setting.key.split(".")
        yield reduce(getattr, path[:-1], party), setting, [*path]
    for setting in declared(player_type(type(party))):
        for seat, player in enumerate(players):
            yield player, setting, ["players", seat, setting.key]


def _player_named(name: str, names: Sequence[str]) -> str:
    if found := find_name(name, names):
        return " ".join(found.split())
    raise BadValue(f"'{name[:40]}' is not playing; {suggest(name, names, 'use ' + ', '.join(names))}", FIRST)


def one_of(
    text: str, known: Collection[str], what: str, *place: str | int, also: Mapping[str, str] | None = None
) -> str:
    """The known word that `text` spells, whatever its case and spacing. `also` holds other names for some."""
    if text in known:
        return text
    word = slug(text)
    word = (also or {}).get(word, word)
    if word not in known:
        raise BadValue(f"'{text[:40]}' is not {what}; {suggest(word, known, 'use ' + ', '.join(known))}", *place)
    return word

"""Typed data from what somebody wrote: forgiving about style, strict about meaning, and clear when refusing."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import Any, TypeVar, cast

from msgspec import inspect

from companion.errors import BadValue
from companion.i18n.phrases import listed
from companion.words import nearest, plain, quoted

T = TypeVar("T")
Place = tuple[str | int, ...]

YES_NO = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,18}|0x[0-9a-f]{1,15}", re.IGNORECASE)
NUMBER = re.compile(r"[+-]?[0-9]{1,18}(\.[0-9]{1,18})?")
LARGEST_NUMBER = 2**63 - 1
LONGEST_LIST = 5000
LISTS = (inspect.ListType, inspect.VarTupleType, inspect.SetType, inspect.FrozenSetType)
MAKE_LIST: dict[type, type] = dict(zip(LISTS, (list, tuple, set, frozenset), strict=True))


def convert(data: object, type: type[T]) -> T:
    """`data` as `type`, or BadValue with its place."""
    shape = _shape_of(cast(Any, type))
    return cast(T, _Converter(shape).convert(data, shape, ()))


def pick(value: object, choices: Sequence[T], *place: str | int) -> T:
    """The choice that `value` names, however it is spaced or capitalised."""
    number = _as_whole_number(value)
    for choice in choices:
        if isinstance(choice, str):
            if isinstance(value, str) and plain(value) == plain(choice):
                return choice
        elif value is choice or (type(choice) is int and number == choice):
            return choice
    meant = nearest(value, map(str, choices)) if isinstance(value, str) else None
    mend = f"did you mean {meant}?" if meant else f"use {listed(choices, 'or')}"
    raise BadValue(f"{_subject(place)} can't be {_shown(value)}; {mend}", *place)


@cache
def _shape_of(type: Any) -> inspect.Type:
    return inspect.type_info(type)


class _Converter:
    """Walks plain data beside the msgspec type that it should have."""

    def __init__(self, top: inspect.Type) -> None:
        self._top = top

    def convert(self, value: object, shape: inspect.Type, place: Place) -> object:
        shape = _bare(shape)
        if isinstance(shape, inspect.UnionType):
            return self._one_of(value, shape, place)
        if isinstance(shape, inspect.LiteralType):
            return pick(value, shape.values, *place)
        if isinstance(shape, inspect.EnumType):
            return shape.cls(pick(value, [member.value for member in shape.cls], *place))
        if isinstance(shape, inspect.AnyType) or (isinstance(shape, inspect.NoneType) and value is None):
            return value
        if isinstance(value, Mapping):
            if isinstance(shape, inspect.StructType):
                return self._struct(value, shape, place)
            if isinstance(shape, inspect.DictType):
                return {
                    self.convert(key, shape.key_type, place): self.convert(item, shape.value_type, (*place, key))
                    for key, item in value.items()
                }
        elif isinstance(value, list | tuple):
            if len(value) > LONGEST_LIST:
                raise BadValue(f"{_subject(place)} has over {LONGEST_LIST} items; shorten it", *place)
            if isinstance(shape, LISTS) and _within(len(value), shape.min_length, shape.max_length):
                items = (self.convert(item, shape.item_type, (*place, index)) for index, item in enumerate(value))
                return MAKE_LIST[type(shape)](items)
        elif (scalar := _scalar(value, shape)) is not None:
            return scalar
        raise _mismatch(value, shape, place)

    def _one_of(self, value: object, shape: inspect.UnionType, place: Place) -> object:
        if value is None and shape.includes_none:
            return None
        options = [option for option in map(_bare, shape.types) if _same_family(value, option)]
        options.sort(key=lambda option: isinstance(option, inspect.StrType) != isinstance(value, str))
        if len(options) == 1:
            return self.convert(value, options[0], place)
        for option in options:
            try:
                return self.convert(value, option, place)
            except BadValue:
                continue
        raise _mismatch(value, shape, place)

    def _struct(self, given: Mapping[Any, object], shape: inspect.StructType, place: Place) -> object:
        fields = {plain(field.encode_name): field for field in shape.fields}
        values: dict[str, object] = {}
        for key, value in given.items():
            field = fields.get(plain(str(key)))
            if field is None:
                mend = self._mend_for_key(str(key), shape)
                raise BadValue(f"{quoted(str(key))} is not a known key here; {mend}", *place, str(key))
            if field.name in values:
                raise BadValue(f"{field.encode_name} is given twice; delete one", *place, str(key))
            values[field.name] = self.convert(value, field.type, (*place, field.encode_name))
        for field in shape.fields:
            if field.required and field.name not in values:
                raise BadValue(f"{field.encode_name} is missing; add it, as {_wanted(field.type)}", *place)
        try:
            return shape.cls(**values)
        except BadValue as error:
            from_top = error.place[: len(place)] == place
            raise BadValue(str(error), *(() if from_top else place), *error.place) from None

    def _mend_for_key(self, key: str, shape: inspect.StructType) -> str:
        known = [field.encode_name for field in shape.fields]
        # In TOML a key belongs to the last [heading] above it, so a right key in a wrong place is a common slip.
        homes = [home for home, names in _homes(self._top) if plain(key) in map(plain, names)]
        meant = nearest(key, known)
        if homes and not nearest(key, known, likeness=0.9):
            return f"it belongs {listed(homes, 'or')}"
        return f"did you mean {meant}?" if meant else f"use {listed(known, 'or')}" if known else "delete it"


def _homes(top: inspect.Type) -> Iterator[tuple[str, Iterable[str]]]:
    if not isinstance(top, inspect.StructType):
        return
    yield "at the top, above the first [heading]", [field.encode_name for field in top.fields]
    for field in top.fields:
        shape = _bare(field.type)
        for option in map(_bare, shape.types if isinstance(shape, inspect.UnionType) else [shape]):
            inner = _bare(option.item_type) if isinstance(option, LISTS) else option
            if isinstance(inner, inspect.StructType):
                home = f"under [{field.encode_name}]" if inner is option else f"in one of the {field.encode_name}"
                yield home, [each.encode_name for each in inner.fields]


def _bare(shape: inspect.Type) -> inspect.Type:
    return shape.type if isinstance(shape, inspect.Metadata) else shape


def _same_family(value: object, shape: inspect.Type) -> bool:
    if isinstance(shape, inspect.StructType | inspect.DictType):
        return isinstance(value, Mapping)
    if isinstance(shape, LISTS):
        return isinstance(value, list | tuple)
    return not isinstance(shape, inspect.NoneType) and not isinstance(value, Mapping | list | tuple)


def _scalar(value: object, shape: inspect.Type) -> object:
    """The value, or None if it doesn't fit."""
    match shape:
        case inspect.BoolType():
            return value if isinstance(value, bool) else YES_NO.get(plain(value)) if isinstance(value, str) else None
        case inspect.IntType():
            whole = _as_whole_number(value)
            return whole if whole is not None and _in_range(whole, shape) else None
        case inspect.FloatType():
            if isinstance(value, str) and NUMBER.fullmatch(value.strip()):
                value = float(value)
            number = value if isinstance(value, float) else _as_whole_number(value)
            return float(number) if number is not None and math.isfinite(number) and _in_range(number, shape) else None
        case inspect.StrType() if isinstance(value, str):
            text = value.strip()
            fits = _within(len(text), shape.min_length, shape.max_length) and re.search(shape.pattern or "", text)
            return text if fits and not re.search("[\0\ud800-\udfff]", text) else None
    return None


def _as_whole_number(value: object) -> int | None:
    if isinstance(value, str) and WHOLE_NUMBER.fullmatch(text := value.strip()):
        return int(text, 16 if "x" in text.lower() else 10)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return value if type(value) is int and abs(value) <= LARGEST_NUMBER else None


def _within(number: float, least: float | None, most: float | None) -> bool:
    return (least is None or number >= least) and (most is None or number <= most)


def _in_range(number: float, shape: inspect.IntType | inspect.FloatType) -> bool:
    return (
        _within(number, shape.ge, shape.le)
        and _within(number, shape.gt, shape.lt)
        and number not in (shape.gt, shape.lt)
    )


def _mismatch(value: object, shape: inspect.Type, place: Place) -> BadValue:
    return BadValue(f"{_subject(place)} must be {_wanted(shape)}, not {_shown(value)}", *place)


def _subject(place: Place) -> str:
    if not place:
        return "this"
    return f"item {place[-1] + 1} of {_subject(place[:-1])}" if isinstance(place[-1], int) else place[-1]


def _shown(value: object) -> str:
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, list | tuple):
        return f"a list of {len(value)}"
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, int) and abs(value) > LARGEST_NUMBER:
        return "so large a number"
    return "nothing" if value is None else str(value).lower()


def _wanted(shape: inspect.Type) -> str:
    match shape := _bare(shape):
        case inspect.UnionType():
            return ", or ".join(_wanted(each) for each in shape.types if not isinstance(each, inspect.NoneType))
        case inspect.LiteralType():
            return listed(shape.values, "or")
        case inspect.BoolType():
            return "true or false"
        case inspect.IntType() | inspect.FloatType():
            kind = "a whole number" if isinstance(shape, inspect.IntType) else "a number"
            above = "" if shape.gt is None else f" above {shape.gt:g}"
            below = "" if shape.lt is None else f" below {shape.lt:g}"
            return kind + _span(" from {} to {}", " of {} or more", " up to {}", shape.ge, shape.le) + above + below
        case inspect.StrType():
            spans = " of {} to {} letters", " of {} or more letters", " of up to {} letters"
            return 'text in "quotes"' + _span(*spans, shape.min_length, shape.max_length)
        case inspect.StructType(fields=[first, *_]):
            return f"a table such as {{ {first.encode_name} = ... }}"
    if isinstance(shape, LISTS):
        spans = " of {} to {} items", " of {} or more items", " of up to {} items"
        return "a [list]" + _span(*spans, shape.min_length, shape.max_length)
    return "a table"


def _span(both: str, at_least: str, at_most: str, least: float | None, most: float | None) -> str:
    if least is None:
        return "" if most is None else at_most.format(most)
    return at_least.format(least) if most is None else both.format(least, most)

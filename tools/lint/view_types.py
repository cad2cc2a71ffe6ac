"""Write the TypeScript declarations that `tsc` checks the pages against, from the Structs that the box sends.

Every Struct in a `views` module, in `companion.web` or in EXTRA is declared, with every Struct that its fields hold.
A game's are in a namespace named after its package, as in `GiftsGalore.PawnView`. Where two in one namespace share a
name, the one in a `views` module keeps it, and another has its module's name in front, as in `ListsOptionView`.
"""

import importlib
import json
import pkgutil
from collections import abc
from enum import Enum
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from msgspec import Raw, Struct, UnsetType
from msgspec.structs import fields

from companion.games.catalog import GAME_MODULES
from companion.messages import Message
from companion.people.names import Name

ROOT = Path(__file__).parents[2]
OUTPUT = ROOT / "build" / "views.d.ts"
MODULES = ("companion/web/*.py", "companion/**/*views.py", "companion/**/views/*.py")
EXTRA = (  # replies that are defined elsewhere, and that no view holds
    "companion.recap.history:SavedGame",
    "companion.setup.form:Form",
    "companion.web.commands.people:PersonView",
)
SCALARS: dict[object, str] = {
    **dict.fromkeys((str, bytes, Message, Name), "string"),
    **dict.fromkeys((int, float), "number"),
    **dict.fromkeys((Any, object, Raw, Struct), "any"),
    bool: "boolean",
    NoneType: "null",
    UnsetType: "undefined",
}


def find_views() -> list[type[Struct]]:
    """Those of `views` modules come first, so that they keep their names."""
    paths = {path.relative_to(ROOT) for pattern in MODULES for path in ROOT.glob(pattern)}
    found: list[type[Struct]] = []
    for path in sorted(paths, key=lambda path: ("views" not in path.as_posix(), path)):
        module = importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
        found += [each for each in vars(module).values() if _is_struct(each) and each.__module__ == module.__name__]
    return found + [pkgutil.resolve_name(name) for name in EXTRA]


def declarations(views: list[type[Struct]]) -> str:
    structs = list(views)
    for struct in structs:  # it grows as it is read
        for field in fields(struct):
            structs += [held for held in dict.fromkeys(_structs_in(field.type)) if held not in structs]
    names = _name_structs(structs)
    lines = ["// Made by tools/lint/view_types.py. Don't edit it."]
    for struct, full_name in names.items():
        namespace, _dot, name = full_name.rpartition(".")
        line = f"type {name} = {_shape(struct, names)};"
        lines.append(f"/** {struct.__module__}.{struct.__name__} */")
        lines.append(f"declare namespace {namespace} {{ {line} }}" if namespace else line)
    return "\n".join(lines) + "\n"


def _is_struct(value: object) -> bool:
    return isinstance(value, type) and issubclass(value, Struct) and value is not Struct


def _structs_in(hint: Any) -> abc.Iterator[type[Struct]]:
    if _is_struct(origin := get_origin(hint) or hint):
        yield origin
    for argument in get_args(hint):
        yield from _structs_in(argument)


def _name_structs(structs: list[type[Struct]]) -> dict[type[Struct], str]:
    games = {module: _camel(module.rpartition(".")[2]) for module in GAME_MODULES.values()}
    names: dict[type[Struct], str] = {}
    # A page's own helper Struct gives way to one that the rest of the box shares.
    for struct in sorted(structs, key=lambda each: ("views" not in each.__module__, ".web." in each.__module__)):
        module = struct.__module__
        prefix = next((f"{name}." for package, name in games.items() if f"{module}.".startswith(f"{package}.")), "")
        name, packages = struct.__name__, module.split(".")
        while prefix + name in names.values():
            name = _camel(packages.pop()) + name
        names[struct] = prefix + name
    return names


def _camel(name: str) -> str:
    return name.title().replace("_", "")


def _shape(struct: type[Struct], names: dict[type[Struct], str]) -> str:
    config = struct.__struct_config__
    members = [(json.dumps(config.tag_field), json.dumps(config.tag))] if config.tag is not None else []
    for field in fields(struct):
        may_be_absent = (config.omit_defaults and not field.required) or UnsetType in get_args(field.type)
        members.append((json.dumps(field.encode_name) + "?" * may_be_absent, _type(field.type, names)))
    if config.array_like:
        return f"[{', '.join(type for _key, type in members)}]"
    return f"{{ {'; '.join(f'{key}: {type}' for key, type in members)} }}"


def _type(hint: Any, names: dict[type[Struct], str]) -> str:
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if origin is Annotated:
        return _type(arguments[0], names)
    if origin is Literal:
        return " | ".join(map(json.dumps, arguments))
    if known := SCALARS.get(origin) or names.get(origin):
        return known
    if isinstance(origin, TypeVar):
        return "any"
    inner = [_type(each, names) for each in arguments if each is not Ellipsis]
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(inner))
    if origin is tuple and arguments and Ellipsis not in arguments:
        return f"[{', '.join(inner)}]"
    if isinstance(origin, type):
        if issubclass(origin, Enum):
            return " | ".join(json.dumps(member.value) for member in origin)
        if issubclass(origin, abc.Mapping):
            # A dict of anything stands for an object whose shape only the page knows.
            return f"Record<string, {inner[-1]}>" if inner and inner[-1] != "any" else "any"
        if issubclass(origin, abc.Collection):
            return f"Array<{inner[0] if inner else 'any'}>"
    raise TypeError(f"{hint!r} has no TypeScript type. Add it to SCALARS in {__file__}.")


if __name__ == "__main__":
    OUTPUT.parent.mkdir(exist_ok=True)
    OUTPUT.write_text(declarations(find_views()), encoding="utf-8")

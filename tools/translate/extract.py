"""Finding the messages in the source. The HTML files hold no words: Python fills them in."""

import ast
import re
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog

import companion
from companion.messages import SHORT

SOURCE = Path(companion.__file__).parent
LITERALS = {"_": 1, "ngettext": 2, "pgettext": 2}  # how many each function starts with
JS_STRING = r"""\s*("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')\s*"""
JS_CALL = re.compile(rf"(?<![\w.$])(?<!function )(_|ngettext|pgettext)\((?:{JS_STRING}(?:,{JS_STRING})?(?=[,)]))?")
JS_COMMENT = re.compile(r"^\s*(//|/\*\*|\*).*", re.M)
NOTE = "Translators:"


class NotALiteral(Exception):
    """A template is worked out as the program runs, so no catalogue can hold it."""


class Found(NamedTuple):
    """One use of a message."""

    id: str | tuple[str, str]
    context: str | None = None
    note: str = ""


def extract(source: Path = SOURCE) -> Catalog:
    """Places are files with no line numbers, so that a catalogue changes only when the messages do."""
    template = Catalog(project="Gift Companion", fuzzy=False)
    for pattern, read in (("*.py", _in_python), ("*.js", _in_javascript)):
        for path in sorted(source.rglob(pattern)):
            place = path.relative_to(source).as_posix()
            for found in read(path.read_text(encoding="utf-8"), place):
                notes = [found.note] if found.note else []
                template.add(found.id, locations=[(place, 0)], auto_comments=notes, context=found.context)
    return template


def _found(function: str, literals: list[str], note: str = "") -> Found:
    if function == "ngettext":
        return Found((literals[0], literals[1]), note=note)
    return Found(literals[-1], literals[0] if function == "pgettext" else None, note)


def _in_python(source: str, place: str) -> Iterator[Found]:
    lines = source.splitlines()
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    panel_forms = {form for call in calls if getattr(call.func, "id", "") == "with_short" for form in call.args[1:]}
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        if isinstance(call.func, ast.Name) and call.func.id in LITERALS:
            note = _note_above(lines, call.lineno) or ("Short, for the panel" if call in panel_forms else "")
            yield _found(call.func.id, _literals(call, LITERALS[call.func.id], place), note)
        elif isinstance(call.func, ast.Attribute) and call.func.attr == "short":
            (short,), full = _literals(call, 1, place), call.func.value
            words = full.args[0] if isinstance(full, ast.Call) and full.args else None
            if short:
                yield Found(short, SHORT, f"Short for: {words.value!s}" if isinstance(words, ast.Constant) else "")


def _note_above(lines: list[str], number: int) -> str:
    comments = takewhile(lambda line: line.startswith("#"), map(str.strip, reversed(lines[: number - 1])))
    return " ".join(line.lstrip("# ") for line in reversed(list(comments))).partition(NOTE)[2].strip()


def _literals(call: ast.Call, count: int, place: str) -> list[str]:
    literals = [each.value for each in call.args[:count] if isinstance(each, ast.Constant)]
    if len(literals) < count:
        raise NotALiteral(f"{place}:{call.lineno}: a template must be a literal")
    return list(map(str, literals))


def _in_javascript(source: str, place: str) -> Iterator[Found]:
    for call in JS_CALL.finditer(JS_COMMENT.sub("", source)):
        function, *quoted = call.groups()
        quoted = quoted[: LITERALS[function]]
        if None in quoted:
            raise NotALiteral(f"{place}: a template must be one literal: {call.string[call.start() :][:60]}")
        yield _found(function, [ast.literal_eval(each) for each in quoted])  # their escapes are Python's too

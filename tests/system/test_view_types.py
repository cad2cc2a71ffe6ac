"""The declarations that the pages are checked against say what msgspec sends."""

from collections.abc import Sequence
from typing import Any, Literal

import pytest
from msgspec import Struct, defstruct, field

from companion.messages import Text
from tools.lint.view_types import declarations, find_views


class Pair(Struct, array_like=True):
    count: int
    label: Text


class Rolled(Struct, tag="rolled", tag_field="kind", omit_defaults=True):
    pairs: Sequence[Pair]
    by: str | None = field(default=None, name="from")


def test_held_structs_are_declared_as_they_are_encoded():
    written = declarations([Rolled])
    assert 'type Rolled = { "kind": "rolled"; "pairs": Array<Pair>; "from"?: string | null };' in written
    assert "type Pair = [number, string];" in written


@pytest.mark.parametrize(
    ("hint", "expected"),
    [
        (Literal["a", "b"] | None, '"a" | "b" | null'),
        (tuple[int, ...], "Array<number>"),
        (tuple[bool, bytes], "[boolean, string]"),
        (dict[str, list[Text]], "Record<string, Array<string>>"),
        (dict[str, Any], "any"),
    ],
)
def test_a_fields_type(hint, expected):
    assert f'{{ "value": {expected} }}' in declarations([defstruct("One", [("value", hint)])])


def test_a_type_that_it_does_not_know_is_an_error():
    with pytest.raises(TypeError, match="complex"):
        declarations([defstruct("One", [("value", complex)])])


def test_structs_of_one_name_are_kept_apart():
    modules = ["companion.web.lists", "companion.web.views", "companion.games.gifts_galore.views"]
    written = declarations([defstruct("Row", [], module=module) for module in modules])
    assert "/** companion.web.views.Row */\ntype Row =" in written
    assert "/** companion.web.lists.Row */\ntype ListsRow =" in written
    assert "declare namespace GiftsGalore { type Row =" in written


def test_the_shared_views_and_each_games_are_found():
    written = declarations(find_views())
    assert all(each in written for each in ("\ntype GameView =", "namespace GiftsGalore", "namespace Gifttrap"))

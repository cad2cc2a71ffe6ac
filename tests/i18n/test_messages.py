import ast
import string
from datetime import datetime
from gettext import NullTranslations
from pathlib import Path

import companion
from companion.messages import Wording, _, and_list, date_and_time, joined, long_date, ngettext, with_short


class Shouting(NullTranslations):
    """Stands in for a catalogue whose language counts zero as singular."""

    def gettext(self, message):
        return f"¡{message}!"

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count < 2 else plural)


def test_a_message_is_worded_by_the_surface_that_shows_it(monkeypatch):
    message = ngettext("{name} has {count} tile", "{name} has {count} tiles", 0, name="Christopher")
    assert str(message) == "Christopher has 0 tiles"
    monkeypatch.setattr("companion.messages.translations", lambda language: Shouting())
    assert Wording(short_names={"Christopher": "Chris"}).say(message) == "¡Chris has 0 tile!"


def test_only_names_are_shortened_and_users_text_is_never_a_template(monkeypatch):
    message = _("{names}: {answer}", names=["Christopher", "{Bo}"], answer="Christopher")
    assert Wording(short_names={"Christopher": "Chris"}).say(message) == "Chris and {Bo}: Christopher"
    monkeypatch.setattr("companion.messages.translations", lambda language: Shouting())
    assert Wording().say("{plain}") == "{plain}"


def test_each_brevity_takes_the_next_form_and_an_empty_one_is_left_out():
    message = joined(" ", [with_short("Long.", "Short.", ""), and_list([1, 2, 3])])
    assert [Wording(brevity).say(message) for brevity in range(4)] == [
        "Long. 1, 2 and 3",
        "Short. 1, 2 and 3",
        "1, 2 and 3",
        "1, 2 and 3",
    ]


def test_messages_are_equal_only_if_their_kind_and_parts_are():
    eve, day = datetime(2026, 12, 24), datetime(2026, 12, 25)
    assert long_date(eve) == long_date(eve)
    assert long_date(eve) not in (long_date(day), date_and_time(eve))


def message_calls():
    for path in Path(companion.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext"):
                yield f"{path.name}:{node.lineno}", node


def test_every_template_is_a_literal_that_gettext_can_extract_and_has_its_arguments():
    calls = list(message_calls())
    assert len(calls) > 500
    for place, call in calls:
        templates = call.args[: 2 if call.func.id == "ngettext" else 1]
        assert all(isinstance(each, ast.Constant) for each in templates), place
        given = {each.arg for each in call.keywords} | ({"count"} if call.func.id == "ngettext" else set())
        needed = {field for each in templates for _text, field, *_rest in string.Formatter().parse(each.value) if field}
        assert None in given or needed <= given, place

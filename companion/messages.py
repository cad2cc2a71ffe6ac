"""Words for people, kept as templates with arguments until a screen, a page or the voice shows them.

Templates are in gettext's form, so each is a whole sentence or label, and a count has its own plural.
The arguments `name` and `other` each hold one person's name, and `names` holds several. The panel shortens only those.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from gettext import NullTranslations
from typing import Any, TypeAlias

from companion.i18n.languages import ENGLISH, current_language, translations

NAME_ARGUMENTS = ("name", "other")
SHORT = "short"  # the context of the panel's short forms, so that a page can word the same English more fully
NO_BREAK_SPACE = "\N{NO-BREAK SPACE}"
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]")


class Message:
    """Words that have not been put together yet. `str()` gives them in full, in the current language.

    That is English, except within `languages.in_language`.

    It is not a Struct, so that an encoder's `enc_hook` can word every message in a view.
    """

    __slots__ = ()

    def worded(self, wording: "Wording") -> str:
        raise NotImplementedError

    def _parts(self) -> list[object]:
        return [getattr(self, slot) for slot in type(self).__slots__]  # type: ignore[var-annotated]

    def __str__(self) -> str:
        return self.worded(IN_FULL)

    def __repr__(self) -> str:
        return f"_({self.worded(IN_ENGLISH)!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and type(other) is type(self) and self._parts() == other._parts()

    def __hash__(self) -> int:
        return hash(self.worded(IN_ENGLISH))


Text: TypeAlias = Message | str  # a plain string is shown as it is


class Wording:
    """How one surface words messages.

    `brevity` is 0 for the full form, 1 for a message's first short form, and so on.
    `short_names` maps long names to the forms that the surface has room for.
    `language` is the current one unless given. `isolates` keeps a right-to-left name from reordering its sentence.
    """

    def __init__(
        self,
        brevity: int = 0,
        short_names: Mapping[str, str] | None = None,
        translations: NullTranslations | None = None,
        *,
        language: str | None = None,
        isolates: bool = False,
    ) -> None:
        self.brevity = brevity
        self.short_names = short_names or {}
        self.isolates = isolates
        self._translations = translations
        self._language = language

    @property
    def language(self) -> str:
        return self._language or current_language()

    @property
    def translations(self) -> NullTranslations:
        return self._translations or translations(self.language)

    def isolated(self, words: str) -> str:
        return f"\u2068{words}\u2069" if self.isolates and RIGHT_TO_LEFT.search(words) else words

    def say(self, text: Text) -> str:
        return self.isolated(text) if isinstance(text, str) else text.worded(self)


IN_FULL = Wording()
IN_ENGLISH = Wording(language=ENGLISH)


class Template(Message):
    """One gettext message. Make it with `_`, `ngettext` or `pgettext`."""

    __slots__ = ("arguments", "context", "plural", "singular")

    def __init__(self, singular: str, plural: str, arguments: dict[str, Any], context: str = "") -> None:
        self.singular, self.plural, self.arguments, self.context = singular, plural, arguments, context

    def short(self, template: str) -> Message:
        """This message, with a shorter template for the panel. Both take the same arguments."""
        return with_short(self, template and Template(template, "", self.arguments, SHORT))

    def worded(self, wording: Wording) -> str:
        if self.plural:
            template = wording.translations.ngettext(self.singular, self.plural, self.arguments["count"])
        elif self.context:
            template = wording.translations.pgettext(self.context, self.singular)
        else:
            template = wording.translations.gettext(self.singular)
        return template.format_map({key: _argument(key, value, wording) for key, value in self.arguments.items()})


def _argument(key: str, value: Any, wording: Wording) -> Any:
    if isinstance(value, Message):
        return value.worded(wording)
    if key == "names":
        return and_list(map(person, value)).worded(wording)
    if not isinstance(value, str):
        return value
    return wording.isolated(wording.short_names.get(value, value) if key in NAME_ARGUMENTS else value)


def _(template: str, /, **arguments: Any) -> Template:
    """A message, as in `_("{name}, roll!", name="Ann")`."""
    return Template(template, "", arguments)


def ngettext(singular: str, plural: str, count: int, /, **arguments: Any) -> Template:
    """A message that depends on a number, which its templates call `{count}`."""
    return Template(singular, plural, {"count": count, **arguments})


def pgettext(context: str, template: str, /, **arguments: Any) -> Template:
    """A message whose English has another meaning elsewhere, as in `pgettext("button", "right")`."""
    return Template(template, "", arguments, context)


class _Person(Message):
    __slots__ = ("name",)

    def __init__(self, name: str) -> None:
        self.name = name

    def worded(self, wording: Wording) -> str:
        return wording.isolated(wording.short_names.get(self.name, self.name))


def person(name: str) -> Message:
    """A person's name by itself."""
    return _Person(name)


class _Forms(Message):
    __slots__ = ("forms",)

    def __init__(self, forms: Sequence[Text]) -> None:
        self.forms = forms

    def worded(self, wording: Wording) -> str:
        return wording.say(self.forms[min(wording.brevity, len(self.forms) - 1)])


def with_short(full: Text, *shorter: Text) -> Message:
    """Pages show `full`. The panel shows the first of `shorter` that fits, and an empty one leaves it out."""
    return _Forms((full, *shorter))


class _Joined(Message):
    __slots__ = ("items", "separator")

    def __init__(self, separator: str, items: Sequence[Text]) -> None:
        self.separator, self.items = separator, items

    def worded(self, wording: Wording) -> str:
        return self.separator.join(filter(None, map(wording.say, self.items)))


def joined(separator: str, items: Iterable[Text]) -> Message:
    """Whole sentences, lines or list items, one after another. Empty ones are left out."""
    return _Joined(separator, tuple(items))


class _AndList(Message):
    __slots__ = ("items",)

    def __init__(self, items: Sequence[Text]) -> None:
        self.items = items

    def worded(self, wording: Wording) -> str:
        words = [each for each in map(wording.say, self.items) if each]
        if len(words) < 2:
            return "".join(words)
        if wording.language == ENGLISH:
            return f"{', '.join(words[:-1])} and {words[-1]}"
        from babel.lists import format_list

        return format_list(words, locale=wording.language)


def and_list(items: Iterable[Text | int]) -> Message:
    """As in "Ann, Bo and Cy"."""
    return _AndList([str(item) if isinstance(item, int) else item for item in items])


class _Moment(Message):
    __slots__ = ("moment",)

    def __init__(self, moment: datetime) -> None:
        self.moment = moment

    def worded(self, wording: Wording) -> str:
        if wording.language == ENGLISH:
            return f"{self.moment:%Y-%m-%d %H:%M}"  # the US and the UK read any other numbers differently
        from babel.dates import format_date, format_time

        day = format_date(self.moment, locale=wording.language)
        return f"{day} {format_time(self.moment, 'short', locale=wording.language)}"


def date_and_time(moment: datetime) -> Message:
    return _Moment(moment)


class _Day(_Moment):
    __slots__ = ()

    def worded(self, wording: Wording) -> str:
        from babel.dates import format_date

        return format_date(self.moment, "long", locale=wording.language)


def long_date(moment: datetime) -> Message:
    return _Day(moment)


class _Restyled(Message):
    __slots__ = ("style", "text")

    def __init__(self, style: Callable[[str], str], text: Text) -> None:
        self.style, self.text = style, text

    def worded(self, wording: Wording) -> str:
        return self.style(wording.say(self.text))


def restyled(style: Callable[[str], str], text: Text) -> Message:
    """Changed once it has been worded."""
    return _Restyled(style, text)


def capitalised(text: Text) -> Message:
    """For words that stand inside sentences elsewhere, and here start a label."""
    return _Restyled(_capitalise, text)


def as_sentence(text: Text) -> Message:
    """With a full stop, unless it already ends as a sentence does."""
    return _Restyled(_end_sentence, text)


def unbroken(text: Text) -> Message:
    """Kept on one line."""
    return _Restyled(_harden_spaces, text)


def _capitalise(words: str) -> str:
    start = len(words) - len(words.lstrip("¿¡")) + 1
    return words[:start].upper() + words[start:]


def _end_sentence(words: str) -> str:
    return words if words.endswith((".", "!", "?", '"', "»", "“")) else f"{words}."


def _harden_spaces(words: str) -> str:
    return words.replace(" ", NO_BREAK_SPACE)

"""The box's own language: the one in companion.toml, or the one chosen since."""

from typing import Protocol, TypeVar

from msgspec import Struct

from companion.i18n.languages import ENGLISH, languages

KEY = "language"
T = TypeVar("T")


class Memos(Protocol):
    """The part of the store that keeps the choice."""

    def recall(self, key: str, type: type[T], /) -> T | None: ...

    def remember(self, key: str, value: object, /) -> None: ...


class LanguageChoice(Struct, frozen=True):
    """A language, and what the settings said when it was chosen: a later change to the settings wins."""

    language: str
    setting: str = ""


def box_language(store: Memos, setting: str | None = None) -> str:
    """`setting` is companion.toml's, or None where there is no such file to ask."""
    choice = store.recall(KEY, LanguageChoice)
    if choice and setting in (None, choice.setting) and choice.language in languages():
        return choice.language
    return setting or ENGLISH


def is_chosen(store: Memos) -> bool:
    return store.recall(KEY, LanguageChoice) is not None


def choose_language(store: Memos, language: str, setting: str) -> None:
    store.remember(KEY, LanguageChoice(language, setting))


def follow_setting(store: Memos, setting: str) -> None:
    """Store a changed setting, so that commands that are given only the data folder follow it too."""
    choice = store.recall(KEY, LanguageChoice) or LanguageChoice(ENGLISH)
    if choice.setting != setting:
        choose_language(store, setting or ENGLISH, setting)

"""The languages in `locales/`, and which of them is in use.

English is the source's own, so it reads no catalogue and imports no Babel.
setup.py runs this file before anything is installed, so it imports nothing from the package.
"""

import csv
import io
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

# Every page lists these, and Babel's tables for them take 9 MiB. It names any language that is added.
OWN_NAMES = {"en": "English", "de": "Deutsch", "es": "Español", "fr": "Français"}
ENGLISH = "en"
FOLDER = Path(__file__).with_name("locales")
CATALOGUE, COMPILED = "messages.po", "messages.mo"

_current = ContextVar("language", default=ENGLISH)


def current_language() -> str:
    return _current.get()


@contextmanager
def in_language(language: str) -> Iterator[None]:
    """Within it, on this thread or task, messages are worded in that language."""
    before = _current.set(language)
    try:
        yield
    finally:
        _current.reset(before)


@cache
def languages() -> tuple[str, ...]:
    """Their codes, English first."""
    return (ENGLISH, *sorted(path.parent.name for path in FOLDER.glob(f"*/{CATALOGUE}")))


@cache
def own_name(language: str) -> str:
    """As its speakers write it, such as "Español"."""
    if language in OWN_NAMES:
        return OWN_NAMES[language]
    from babel import Locale

    name = Locale.parse(language).display_name or language
    return name[:1].upper() + name[1:]


def read_catalogue(language: str) -> "Catalog":
    from babel.messages.pofile import read_po

    with (FOLDER / language / CATALOGUE).open("rb") as file:
        return read_po(file, abort_invalid=True)


@cache
def translations(language: str) -> NullTranslations:
    """A missing message is given in English."""
    if language == ENGLISH:
        return NullTranslations()
    path = FOLDER / language / COMPILED  # a checkout that has never been built has none
    return GNUTranslations(io.BytesIO(path.read_bytes() if path.exists() else _compile(language)))


def compile_catalogues(*, only_stale: bool = True) -> None:
    for source in FOLDER.glob(f"*/{CATALOGUE}"):
        path = source.with_name(COMPILED)
        if not (only_stale and path.exists() and path.stat().st_mtime > source.stat().st_mtime):
            path.write_bytes(_compile(source.parent.name))


def _compile(language: str) -> bytes:
    from babel.messages.mofile import write_mo

    catalogue, compiled = read_catalogue(language), io.BytesIO()
    # gettext reads every message at the start, and the pages' scripts take theirs from the .po file.
    for message in list(catalogue):
        if message.locations and all(place.endswith(".js") for place, _line in message.locations):
            catalogue.delete(message.id, message.context)
    write_mo(compiled, catalogue)
    return compiled.getvalue()


@cache
def card_translations(language: str) -> dict[str, dict[str, str]]:
    """The rows of the language's card files, by the built-in card's English text."""
    rows: dict[str, dict[str, str]] = {}
    for path in sorted((FOLDER / language).glob("*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows |= {row["english"]: row for row in csv.DictReader(file)}
    return rows

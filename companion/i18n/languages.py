"""The languages in `locales/`, and which of them is in use.

English is the source's own, so it reads no catalogue and imports no Babel.
"""

import csv
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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
CATALOGUE = "messages.po"
CHECKSUM_BYTES = 4

_current = ContextVar("language", default=ENGLISH)
_cache_folder: Path | None = None  # not a ContextVar, because every thread shares it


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


@contextmanager
def cached_catalogues(folder: Path) -> Iterator[None]:
    """Within it, compiled catalogues are kept in that folder, so that the next start needs no Babel to read them."""
    global _cache_folder
    before, _cache_folder = _cache_folder, folder
    try:
        yield
    finally:
        _cache_folder = before


@cache
def translations(language: str) -> NullTranslations:
    """A missing message is given in English."""
    if language == ENGLISH:
        return NullTranslations()
    compiled = _cached(language, _cache_folder) if _cache_folder else _compile(language)
    return GNUTranslations(io.BytesIO(compiled))


def _compile(language: str) -> bytes:
    from babel.messages.mofile import write_mo

    compiled = io.BytesIO()
    write_mo(compiled, read_catalogue(language))
    return compiled.getvalue()


def _cached(language: str, folder: Path) -> bytes:
    """The checksum covers the catalogue and its compiled form, so a stale or half-written file is made again."""
    path, source = folder / f"language-{language}.cache", (FOLDER / language / CATALOGUE).read_bytes()

    def with_checksum(compiled: bytes) -> bytes:
        return zlib.crc32(source + compiled).to_bytes(CHECKSUM_BYTES) + compiled

    with suppress(OSError):
        kept = path.read_bytes()
        if kept == with_checksum(kept[CHECKSUM_BYTES:]):
            return kept[CHECKSUM_BYTES:]
    compiled = _compile(language)
    with suppress(OSError):  # play goes on without a disk
        path.write_bytes(with_checksum(compiled))
    return compiled


@cache
def card_translations(language: str) -> dict[str, dict[str, str]]:
    """The rows of the language's card files, by the built-in card's English text."""
    rows: dict[str, dict[str, str]] = {}
    for path in sorted((FOLDER / language).glob("*.csv")):
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows |= {row["english"]: row for row in csv.DictReader(file)}
    return rows

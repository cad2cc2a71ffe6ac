"""The compiled catalogue that the box keeps in its data folder."""

from unittest.mock import Mock

import pytest

from companion.i18n import languages
from companion.i18n.languages import CATALOGUE, cached_catalogues, translations
from tools.bench.commands import half_play
from tools.bench.process import Process

CATALOGUE_TEXT = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\nmsgid "Back"\nmsgstr "{}"\n'
RUN_AND_REPORT = """
import sys
from companion import cli
from companion.cli import run
from tools.bench.launcher import Loopback, backend
def report(daemon, _serve):
    daemon.step(daemon.clock.now())
    print("started", "babel.messages" in sys.modules, repr(daemon.picture.text))
vars(run).update(PiBackend=backend, PiHost=Loopback, run_until_stopped=report)
cli.main()
"""


@pytest.fixture
def catalogue(tmp_path, monkeypatch):
    path = tmp_path / "locales" / "de" / CATALOGUE
    path.parent.mkdir(parents=True)
    path.write_text(CATALOGUE_TEXT.format("Zurück"), "utf-8")
    monkeypatch.setattr(languages, "FOLDER", path.parent.parent)
    yield path
    translations.cache_clear()


def word_after_a_start(folder):
    translations.cache_clear()
    with cached_catalogues(folder):
        return translations("de").gettext("Back")


def test_a_changed_catalogue_is_compiled_again(tmp_path, catalogue):
    assert word_after_a_start(tmp_path) == "Zurück"
    catalogue.write_text(CATALOGUE_TEXT.format("Retour"), "utf-8")
    assert word_after_a_start(tmp_path) == "Retour"


@pytest.mark.parametrize(
    "damage",
    [lambda kept: b"", lambda kept: kept[:-9], lambda kept: bytes(len(kept)), lambda kept: kept.replace(b"Zu", b"Xu")],
    ids=["empty", "cut short", "zeroed", "altered"],
)
def test_a_damaged_cache_is_mended(tmp_path, catalogue, monkeypatch, damage):
    word_after_a_start(tmp_path)
    [kept] = tmp_path.glob("*.cache")
    kept.write_bytes(damage(kept.read_bytes()))
    assert word_after_a_start(tmp_path) == "Zurück"
    monkeypatch.setattr(languages, "read_catalogue", Mock(side_effect=AssertionError("compiled again")))
    assert word_after_a_start(tmp_path) == "Zurück"


def test_the_language_is_spoken_with_nowhere_to_keep_it(tmp_path, catalogue):
    assert word_after_a_start(tmp_path / "missing") == "Zurück"


def test_only_the_first_start_in_a_language_parses_its_catalogue(tmp_path):
    half_play(tmp_path / "data", pages=False, language="de")

    def start():
        with Process(tmp_path, "-c", RUN_AND_REPORT, "run", "--data", tmp_path / "data") as process:
            return process.line("started").split(" ", 1)

    (parsed, screen), (parsed_again, same_screen) = start(), start()
    assert (parsed, parsed_again) == ("True", "False")
    assert "Kurz:" in screen and same_screen == screen

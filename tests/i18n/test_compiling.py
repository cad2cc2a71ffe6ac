"""Compiling the catalogues."""

import os
from unittest.mock import Mock

import pytest

from companion.i18n import languages
from companion.i18n.languages import CATALOGUE, COMPILED, compile_catalogues, translations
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


def word_after_a_start():
    translations.cache_clear()
    return translations("de").gettext("Back")


def test_only_a_changed_catalogue_is_compiled_again(catalogue, monkeypatch):
    compile_catalogues()
    catalogue.write_text(CATALOGUE_TEXT.format("Retour"), "utf-8")
    assert word_after_a_start() == "Zurück"
    compile_catalogues()
    os.utime(catalogue, (0, 0))
    monkeypatch.setattr(languages, "read_catalogue", Mock(side_effect=AssertionError("compiled again")))
    compile_catalogues()
    assert word_after_a_start() == "Retour"


def test_a_build_compiles_whatever_the_files_times_are(catalogue):
    catalogue.with_name(COMPILED).write_bytes(b"left over")
    os.utime(catalogue, (0, 0))
    compile_catalogues(only_stale=False)
    assert word_after_a_start() == "Zurück"


def test_a_checkout_that_was_never_built_speaks_the_language(catalogue):
    assert word_after_a_start() == "Zurück"


def test_only_messages_that_scripts_alone_use_are_left_out(catalogue):
    for places, word in (("a.js", "Back"), ("a.js b.py", "Zurück")):
        catalogue.write_text(CATALOGUE_TEXT.format("Zurück").replace("\n\n", f"\n\n#: {places}\n"), "utf-8")
        assert word_after_a_start() == word


def test_the_first_start_in_a_language_parses_no_catalogue(tmp_path):
    half_play(tmp_path / "data", pages=False, language="de")
    with Process(tmp_path, "-c", RUN_AND_REPORT, "run", "--data", tmp_path / "data") as process:
        parsed, screen = process.line("started").split(" ", 1)
    assert parsed == "False"
    assert "Kurz:" in screen

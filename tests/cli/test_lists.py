import codecs

import pytest

from tests.helpers.commands import companion
from tests.helpers.sample_files import SAMPLES, edited, read
from tests.store.samples import files_in, no_room

KINDS = pytest.mark.parametrize("kind", ["tags", "decks"])


@pytest.fixture
def run(tmp_path):
    return lambda *words: companion(*words, "--data", tmp_path / "data")


@KINDS
def test_importing_twice_then_exporting_gives_the_file_back(run, kind, tmp_path):
    assert run(kind, "import", SAMPLES / f"{kind}.csv").exit_code == 0
    assert ": 0 new" in run(kind, "import", SAMPLES / f"{kind}.csv").output
    printed = run(kind, "export").stdout
    assert read(f"{kind}.csv", printed) == read(f"{kind}.csv")
    assert len(printed.splitlines()) == len(read(f"{kind}.csv")) + 1
    assert run(kind, "export", tmp_path / "out.csv").stdout == ""
    assert (tmp_path / "out.csv").read_bytes() == codecs.BOM_UTF8 + printed.encode()


@pytest.mark.parametrize(
    ("kind", "more"),
    [
        ("tags", "uid,meaning\n04a1b2c3,tile:8\naabbccdd,tile:9\n"),
        ("decks", "deck,text,answer,effect\nyellow,How many stairs are there?,14,\nred-pack,A kite,,\n"),
    ],
)
def test_an_import_adds_and_updates_unless_told_to_replace(run, kind, more, tmp_path):
    (tmp_path / "more.csv").write_text(more)
    run(kind, "import", SAMPLES / f"{kind}.csv")
    assert ": 1 new" in run(kind, "import", tmp_path / "more.csv").output
    rows = run(kind, "export").stdout.splitlines()
    assert len(rows) == len(read(f"{kind}.csv")) + 2
    assert set(more.splitlines()) < set(rows)
    run(kind, "import", tmp_path / "more.csv", "--replace")
    assert run(kind, "export").stdout == more


@pytest.mark.parametrize(("kind", "last_row"), [("tags", "action:undo"), ("decks", "red-pack")])
def test_a_bad_last_row_exits_2_and_changes_nothing(run, kind, last_row, tmp_path):
    bad = tmp_path / "bad.csv"
    bad.write_text(edited(f"{kind}.csv", last_row, "nonsense"), encoding="utf-8")
    assert run(kind, "import", bad).exit_code == 2
    assert not (tmp_path / "data").exists()
    run(kind, "import", SAMPLES / f"{kind}.csv")
    before = files_in(tmp_path / "data")
    result = run(kind, "import", bad, "--replace")
    assert (result.exit_code, f"{bad}, line " in result.stderr) == (2, True)
    assert files_in(tmp_path / "data") == before


@KINDS
def test_an_import_that_can_t_be_saved_exits_1(run, kind):
    with no_room():
        result = run(kind, "import", SAMPLES / f"{kind}.csv")
    assert (result.exit_code, "The disk is full" in result.stderr) == (1, True)


@KINDS
def test_exporting_from_a_missing_folder_makes_nothing(run, kind, tmp_path):
    assert len(run(kind, "export").stdout.splitlines()) == 1
    assert not (tmp_path / "data").exists()

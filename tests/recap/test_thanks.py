import csv
import io

import pytest

from companion.files.party import party_from
from companion.referee.manager import GameManager
from companion.store import Store
from tests.helpers.parties import GREEN, gifts_party
from tests.recap.test_commands import run

PRESENTS = [
    {"to": "Zoë", "from": "Gran", "what": "A scarf"},
    {"to": "Zoë", "from": ["Bo", "Cy"], "what": "<b>A drum</b>"},
    {"to": "Zoë"},
    {"to": "Zoë", "from": "Gran", "what": "=1+1"},
    {"to": "Bo", "from": "Zoë", "what": "A kite"},
]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A finished game, then one in which only the scarf is open."""
    folder = tmp_path_factory.mktemp("data")
    with Store(folder, sync=False) as store:
        table = GameManager(store, seed=1)
        for is_finished in (True, False):
            table.start(party_from(gifts_party("Zoë", "Bo", presents=PRESENTS)))
            table.referee.answer(GREEN)
            table.referee.answer(True)
            if is_finished:
                table.referee.act("finish", {})
                while table.referee.prompt:
                    table.referee.answer(True)
    return folder


def test_the_csv_has_a_row_a_present_in_the_order_opened_and_no_formula(folder):
    assert [row[:3] for row in csv.reader(io.StringIO(run(folder, "thanks", 1, "--format", "csv").output))] == [
        ["to", "from", "what"],
        ["Zoë", "Gran", "A scarf"],
        ["Zoë", "Bo & Cy", "<b>A drum</b>"],
        ["Zoë", "", ""],
        ["Zoë", "Gran", "'=1+1"],
        ["Bo", "Zoë", "A kite"],
    ]


def test_one_persons_list_is_grouped_by_giver(folder):
    lines = [" ".join(line.split()) for line in run(folder, "thanks", 1, "--for", "zoë").output.splitlines()]
    assert lines[-3:] == ["Gran A scarf; =1+1", "Bo and Cy <b>A drum</b>", "Not known Present 3"]


def test_a_description_stays_text_on_the_page(folder):
    assert "&lt;b&gt;A drum" in run(folder, "thanks", 1, "--format", "html").output


@pytest.mark.parametrize("format", ["text", "csv", "html"])
def test_a_game_in_play_lists_only_what_is_open(folder, format):
    written = run(folder, "thanks", "--format", format).output
    assert ("scarf" in written, "drum" in written, "kite" in written) == (True, False, False)


def test_a_misspelt_name_gets_a_suggestion(folder):
    result = run(folder, "thanks", "--for", "Zoe")
    assert (result.exit_code, "did you mean Zoë?" in result.output) == (2, True)

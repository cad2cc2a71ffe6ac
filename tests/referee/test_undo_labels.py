"""Undo says what it takes back, and asks before it takes back a reveal."""

from random import Random

import pytest

from companion.games.bots import any_answer
from tests.helpers.parties import GREEN, trap_party


def undo_labels(family):
    family.open_menu()
    labels = {each["value"]: each["label"] for each in family.prompt["options"] if "undo" in each["value"]}
    family.pick("back")
    return labels


def at_round_two(sit_down, entry):
    family, random = sit_down(trap_party(entry=entry)), Random(3)
    while family.state["round"] == 1:
        family.answer(any_answer(family.rig.prompt, random))
    assert any(each["give"] or each["get"] for each in family.state["players"])
    return family


@pytest.mark.parametrize(("entry", "undo"), [("secret", "undo"), ("secret", "undo-turn"), ("verdict", "undo-turn")])
def test_taking_back_a_reveal_names_the_round_and_asks(sit_down, entry, undo):
    family = at_round_two(sit_down, entry)
    scored = family.state
    assert "round 1" in undo_labels(family)[undo]
    family.stick([f"action:{undo}"])
    for ask in (lambda: family.menu(undo), lambda: family.tap(f"action:{undo}")):
        ask()
        assert family.asking == "menu.confirm-loss"
        family.pick("no")
        assert family.state == scored
    family.menu(undo, "yes")
    assert not any(each["give"] or each["get"] for each in family.state["players"])


def test_a_script_cannot_drop_last_rounds_secret_picks_unasked(sit_down):
    assert "secret picks" in at_round_two(sit_down, "secret").refused("do undo-turn")


def test_the_question_goes_away_if_the_game_moves_on(sit_down):
    family = at_round_two(sit_down, "secret")
    family.menu("undo")
    family.answer_as("Bo", "pack:red")
    assert not family.asking.startswith("menu.")


def test_a_label_names_the_question_as_well_as_the_answer(family):
    family.roll(GREEN)
    family.send("answer false", 'answer "player:Cy"')
    assert undo_labels(family) == {"undo": 'Undo "Cy" for who opens a present', "undo-turn": "Undo the last turn"}
    family.send("do finish")
    family.skip_notices()
    family.send("answer true")
    family.skip_notices()
    assert undo_labels(family)["undo"] == 'Undo "yes" for unwrapping everything'

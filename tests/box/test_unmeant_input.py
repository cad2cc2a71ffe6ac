"""A press or a tap counts only for a prompt that the person had time to see."""

import pytest

from tests.helpers.parties import BLUE, GREEN, gifts_party, trap_party
from tools.bench.hands import uid_for

GAPS = (0.1, 0.25, 0.4, 0.5)


def at_a_question(family):
    family.stick(["answer:yes", "answer:no"])
    family.roll(GREEN)
    family.send("wait 1")


@pytest.mark.parametrize("gap", GAPS)
@pytest.mark.parametrize(
    "second", [("down", "wait 0.1", "up"), ("down", "wait 1", "up"), (f"place {uid_for('answer:yes')}",)]
)
def test_the_box_ignores_what_closely_follows_a_phones_answer(family, gap, second):
    at_a_question(family)
    family.answer_as("Ann", True)
    after = family.prompt, family.state
    family.send(f"wait {gap}", *second, "wait 0.1")
    assert (family.prompt, family.state) == after
    assert family.reply["cursor"] is None


@pytest.mark.parametrize("gap", GAPS)
def test_a_tag_just_after_someones_press_does_not_roll_for_the_next_player(family, gap):
    at_a_question(family)
    family.send("down", "wait 0.1", "up", f"wait {gap}", f"place {uid_for('answer:yes')}", "wait 0.1")
    assert family.player("Bo")["position"] == "trunk"
    assert "tap again" in family.screen
    family.send(f"lift {uid_for('answer:yes')}")
    family.tap("answer:yes")
    assert family.player("Bo")["position"] != "trunk"


def test_the_consoles_gestures_wait_until_they_count(family):
    at_a_question(family)
    family.answer_as("Ann", True)
    family.send("press")
    assert family.player("Bo")["position"] != "trunk"


def test_the_lock_outlasts_a_restart(family):
    family.menu("lock")
    family.restart()
    assert family.send("press")["state"]["players"][0]["position"] == "trunk"
    family.menu("unlock")
    family.restart()
    assert family.send("press")["state"]["players"][0]["position"] != "trunk"


@pytest.mark.parametrize("picks", [("people", "leave"), ("finish",), ("fix-something", "move-pawn", "player:Bo")])
def test_an_actions_question_closes_when_it_is_left_alone(family, picks):
    family.menu(*picks)
    assert family.asking.startswith("menu.")
    family.send("wait 91")
    assert family.asking == "turn"


def test_a_card_played_from_a_phone_leaves_the_boxs_cursor_where_it_was(sit_down):
    family = sit_down(trap_party(entry="secret", expert_cards=True))
    family.repeat("hold", until="give")
    cursor = family.send("press", "press")["cursor"]
    family.send('do trap {"player": "Bo", "gift": 1}')
    assert (family.reply["cursor"], cursor) == ("gift:3", "gift:3")


def test_ticks_outlast_someone_elses_action(family):
    family.roll(BLUE)
    family.send('answer "open"')
    family.pick("player:Bo")
    family.send('do sit-out {"player": "Di"}')
    family.skip_notices()
    family.pick("done")
    assert [each["presents_left"] for each in family.state["players"]] == [3, 2, 3, 3]


def test_a_menus_undo_does_not_take_back_a_move_that_its_label_never_named(family):
    family.roll(GREEN)
    family.open_menu()
    family.answer_as("Ann", True)
    family.send("hold")
    assert family.player("Ann")["presents_left"] == 2
    assert "Too late" in family.screen


@pytest.mark.parametrize("party", [gifts_party(first=None), trap_party(first=None)])
def test_who_starts_is_not_one_guests_decision(sit_down, party):
    assert sit_down(party).referee.by_seat.prompt_for("Bo")[0] is None


def test_the_finale_is_not_one_guests_decision(family):
    family.send('do move-pawn {"player": "Ann", "position": "ring:2"}', "do finish")
    family.skip_notices()
    assert (family.asking, family.referee.by_seat.prompt_for("Bo")[0]) == ("finale", None)

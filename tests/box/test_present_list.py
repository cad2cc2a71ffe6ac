"""The stored list of presents, from its import to next year's game."""

from random import Random

import pytest

from companion.files.party import party_from
from companion.games.gifts_galore import GAME
from tests.helpers.commands import companion
from tests.helpers.parties import GREEN, gifts_party
from tools.bench.gestures import gestures_a_turn

LIST = "For,Giver,Gift,Price\nAnn,Gran,A scarf,5\nAnn,Bo & Cy,A drum,9\nBo,Ann,A kite,3\nZed,Ann,A hat,2\n"


def run(family, *arguments):
    result = companion(*arguments, "--data", family.folder)
    assert result.exit_code == 0, result.output
    return result.output


def take(family, text):
    (file := family.folder.parent / "presents.csv").write_text(text)
    return run(family, "presents", "import", file)


def stored(family):
    return [each.what for each in family.store.lists.read().wrapped()]


def opened(family):
    return [(each["number"], each["what"]) for each in family.state["opened"]]


@pytest.fixture
def listed(sit_down):
    """Ann has just opened the scarf, and Bo is to roll."""
    family = sit_down()
    take(family, LIST)
    family.on_a_page(lambda table: table.start(party_from(gifts_party("Ann", "Bo", "Cy"))))
    assert "Zed isn't playing" in family.screen
    family.skip_notices()
    family.send(f"answer {GREEN}", "answer true")
    return family


def test_the_box_says_whose_present_it_is_but_not_what(listed):
    assert "Ann opens a present from Gran" in listed.screen
    assert ("scarf" in listed.screen, opened(listed)) == (False, [(1, "A scarf")])


def test_pr_5_a_tap_of_another_presents_tag_corrects_it_and_can_be_undone(listed):
    listed.stick(["present:1", "present:2"])
    listed.tap("present:2")
    listed.restart()
    assert (opened(listed), listed.player("Ann")["presents_left"]) == ([(2, "A drum")], 1)
    listed.send("undo")
    assert opened(listed) == [(1, "A scarf")]


def test_pr_7_presents_leave_the_list_as_they_are_opened_and_return_if_that_is_undone(listed):
    wrapped = ["A drum", "A kite", "A hat"]
    assert stored(listed) == wrapped
    listed.send("do finish")
    listed.skip_notices()
    listed.send("answer true")
    listed.skip_notices()
    assert (listed.state["over"], stored(listed)) == (True, ["A hat"])
    listed.restart()
    listed.send("undo")
    assert stored(listed) == wrapped
    listed.send("answer true")
    listed.skip_notices()
    listed.on_a_page(lambda table: table.start(table.next_party()))
    assert "A drum" in run(listed, "thanks", 1)


def test_a_list_imported_in_mid_game_reaches_it(listed):
    take(listed, "to,from\nBo,Gran\n")
    listed.send("wait 2")
    assert listed.player("Bo")["presents_left"] == 2


def test_play_again_reviews_the_presents_and_says_what_to_lay_out(listed):
    listed.play_out(GAME.bot(listed.referee.party, Random(1)))
    listed.menu("again", "clear")
    assert "Presents: 3 each" in [option["label"] for option in listed.prompt["options"]]
    listed.pick("presents", "everyone", "start")
    assert "Pawns on the trunk" in listed.screen
    listed.accept_review()
    assert [each["presents_left"] for each in listed.state["players"]] == [2, 2, 2]


@pytest.mark.extended
def test_a_list_costs_no_more_gestures_a_turn():
    assert gestures_a_turn(6, games=12, is_listed=True) <= gestures_a_turn(6, games=12)

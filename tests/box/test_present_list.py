"""The stored list of presents, from its import to next year's game."""

from random import Random

import pytest
from companion.games.gifts_galore.present_list import stored_list

from companion.errors import Refused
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


def ask(family, device, is_host=False, game_id=None, **arguments):
    replies = []
    family.on_a_page(lambda table: replies.append(table.answer_page(GAME, arguments, device, is_host, game_id)))
    return replies[0][1]


def stored(family):
    return [each.what for each in stored_list(family.store).presents]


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


def test_pr_7_opened_presents_leave_the_list_when_the_game_ends_and_return_if_that_is_undone(listed):
    everything = ["A scarf", "A drum", "A kite", "A hat"]
    assert stored(listed) == everything
    listed.send("do finish")
    listed.skip_notices()
    listed.send("answer false")
    assert (listed.state["over"], stored(listed)) == (True, everything[1:])
    listed.restart()
    listed.send("undo")
    assert stored(listed) == everything
    listed.send("answer true")
    listed.skip_notices()
    assert stored(listed) == ["A hat"]
    listed.on_a_page(lambda table: table.start_again())
    assert "A drum" in run(listed, "thanks", 1)


def test_a_present_entered_in_mid_game_holds_nothing_up_and_outlasts_undo(listed):
    before = listed.prompt
    ask(listed, "a phone", request="add", to="bo", givers="Cy", what="A torch")
    assert (listed.prompt, listed.player("Bo")["presents_left"]) == (before, 2)
    listed.send("undo")
    assert (opened(listed), listed.player("Bo")["presents_left"]) == ([], 2)


def test_a_list_imported_in_mid_game_is_offered_to_it(listed):
    take(listed, "to,from\nBo,Gran\n")
    listed.send("wait 2")
    listed.menu("update-presents")
    listed.send("answer true")
    assert listed.player("Bo")["presents_left"] == 2


def test_pr_2_only_the_phone_that_typed_a_description_sees_it_or_takes_it_off(listed):
    (own,) = ask(listed, "a phone", request="add", to="Bo", givers="Cy", what="A torch").presents
    assert own.what == "A torch"
    assert ask(listed, "another", request="show").presents == []
    assert {each.what for each in ask(listed, "the host", is_host=True, request="show").presents} == {""}
    with pytest.raises(Refused, match="the phone that entered it"):
        ask(listed, "another", request="remove", id=own.id)


def test_a_seated_phone_names_only_what_is_open(listed):
    with pytest.raises(Refused, match="seat"):
        ask(listed, "Bo", request="describe", number=1, what="A long scarf")
    listed.sit("Bo")
    with pytest.raises(Refused, match="not been opened"):
        ask(listed, "Bo", request="describe", number=2, what="A guess")
    before = listed.prompt
    ask(listed, "Bo", request="describe", number=1, what="A long scarf")
    assert (listed.prompt, opened(listed)) == (before, [(1, "A long scarf")])


def test_the_host_describes_last_years_present_without_touching_this_years_game(listed):
    listed.on_a_page(lambda table: table.start_again())
    before = listed.state
    ask(listed, "the host", is_host=True, game_id=1, request="describe", number=1, what="A long scarf")
    assert ("A long scarf" in run(listed, "thanks", 1), listed.state) == (True, before)


def test_play_again_reviews_the_presents_and_says_what_to_lay_out(listed):
    listed.play_out(GAME.bot(listed.referee.party, Random(1)))
    listed.menu("again")
    assert "Presents: 3 each" in [option["label"] for option in listed.prompt["options"]]
    listed.pick("presents", "everyone", "start")
    assert "Pawns on the trunk" in listed.screen
    listed.accept_review()
    assert [each["presents_left"] for each in listed.state["players"]] == [2, 2, 2]


@pytest.mark.extended
def test_a_list_costs_no_more_gestures_a_turn():
    assert gestures_a_turn(6, games=12, is_listed=True) <= gestures_a_turn(6, games=12)

import pytest

from companion.errors import Refused
from tests.helpers.parties import trap_party


@pytest.fixture
def giving(sit_down):
    """Three players, with the box about to be passed to Ann."""
    family = sit_down(trap_party(entry="secret"))
    family.repeat("hold", until="cover")
    return family


def drafts(family):
    secrets = family.referee.secrets
    return {
        seat: [given.value for given in answers if given.kind != "notice"]
        for seat, answers in secrets.drafts().answers.items()
    }


def take_a_turn_with_the_box(family):
    family.send("press", 'answer "gift:2"', 'answer "gift:4"', "press")


def test_the_box_is_covered_between_players(giving):
    take_a_turn_with_the_box(giving)
    assert (giving.asking, giving.prompt["player"], giving.prompt["options"]) == ("cover", "Bo", [])


def test_the_holder_undoes_their_own_pick(giving):
    giving.send("press", 'answer "gift:2"', 'answer "gift:4"', "undo")
    assert (giving.asking, drafts(giving)) == ("give", {"Ann": ["gift:2"]})


def test_the_next_players_undo_neither_shows_nor_removes_a_secret(giving):
    take_a_turn_with_the_box(giving)
    giving.send("press", "undo")
    assert (giving.asking, giving.prompt["player"]) == ("cover", "Ann")
    assert giving.refused("undo") == "Only Ann can undo those picks"
    assert drafts(giving) == {"Ann": ["gift:2", "gift:4"]}


def test_undo_after_the_last_hand_over_covers_the_panel_and_keeps_every_pick(giving):
    for _ in range(3):
        take_a_turn_with_the_box(giving)
    giving.send("undo")
    assert (giving.asking, giving.prompt["player"]) == ("cover", "Cy")
    assert drafts(giving) == {name: ["gift:2", "gift:4"] for name in ("Ann", "Bo", "Cy")}


def test_each_owner_in_turn_can_undo_right_back_to_the_deal(giving):
    take_a_turn_with_the_box(giving)
    giving.send("undo", "press", "undo", "undo", "undo")
    assert giving.referee.secrets is None


def test_undoing_the_whole_round_takes_the_menu_and_a_yes(giving):
    take_a_turn_with_the_box(giving)
    assert "secret picks" in giving.refused("do undo-turn")
    giving.menu("undo-turn", "no")
    assert drafts(giving) == {"Ann": ["gift:2", "gift:4"]}
    giving.menu("undo-turn", "yes")
    assert giving.asking == "pack"


def test_half_made_choices_survive_a_restart_behind_a_cover(giving):
    giving.send("press", 'answer "gift:2"')
    asked = giving.prompt
    giving.restart()
    assert giving.asking == "cover"
    assert {**giving.send("press")["prompt"], "serial": 0} == {**asked, "serial": 0}


def test_picks_can_be_changed_until_the_last_is_in(giving):
    take_a_turn_with_the_box(giving)
    giving.menu("secret", "player:Ann")
    giving.send("press", "undo", 'answer "gift:1"', "press")
    assert (drafts(giving), giving.prompt["player"]) == ({"Ann": ["gift:2", "gift:1"]}, "Bo")


def test_phones_answer_at_once_without_making_each_other_or_the_box_late(giving):
    referee = giving.referee
    for name in ("Ann", "Bo"):
        giving.sit(name)
    giving.send("press", "press")
    at_the_box = giving.reply["prompt"], giving.reply["cursor"]
    serials = {seat: referee.by_seat.prompt_for(seat)[1] for seat in ("Ann", "Bo")}
    for seat, serial in serials.items():
        giving.rig.submit(lambda seat=seat, serial=serial: referee.by_seat.answer_as(seat, "gift:1", serial))
    giving.send("wait 1")
    assert (giving.reply["prompt"], giving.reply["cursor"]) == at_the_box
    assert at_the_box[0]["player"] == "Cy"
    assert drafts(giving) == {"Ann": ["gift:1"], "Bo": ["gift:1"]}
    with pytest.raises(Refused, match="Too late"):
        referee.by_seat.answer_as("Ann", "gift:2", serials["Ann"])


def test_the_voice_never_reads_a_secret_pick(giving):
    _, said = giving.rig.listen()
    giving.send("press", "press", "hold", "undo", "hold", "hold")
    assert set(said) == {""}
    giving.send("press")
    assert "Pass to Bo" in said[-1]

import pytest
from PIL import Image

from companion.sim.hardware import SimulatedHardware
from tests.helpers.parties import GREEN, PURPLE, gifts_party


def test_with_no_game_it_opens_on_the_set_up_menu(sit_down):
    family = sit_down()
    assert (family.state, family.asking, family.reply["cursor"]) == (None, "menu.home", "gifts-galore")
    assert family.refused("do finish") == "No game is open"
    assert family.refused("undo") == "Nothing to undo"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("dance", "no command 'dance'"),
        ("press middle", "no button 'middle'"),
        ("tap 04a1", "UID"),
        ("tap 0102030405", "4, 7 or 10 bytes"),
        ("wait -1", "seconds"),
        ("wait nan", "seconds"),
        ("wait 1e99", "seconds"),
        ("answer", "not JSON"),
        ("answer " + "[" * 9000, "not JSON"),
        ("answer 7", "1 to 6"),
        ("answer true", "1 to 6"),
        ("answer 2.0", "1 to 6"),
        ("do", "takes an action"),
        ("do dance", "no action 'dance'"),
        ("do sit-out", "player"),
        ("do sit-out [1]", "takes an action"),
        ('do sit-out {"player": "Zed"}', "Zed is not in this game"),
        ("undo", "Nothing to undo"),
        ("fault gremlins", "reader-unplugged"),
        ("fault reader-reset maybe", "on or off"),
        ("screenshot /no/such/folder/x.png", "Can't write"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refused_line_names_the_cause_and_changes_nothing(family, line, cause):
    before = family.prompt, family.state
    assert cause in family.refused(line)
    assert (family.prompt, family.state) == before


def test_only_wait_and_the_gestures_move_the_clock(family, tmp_path):
    now = family.rig.clock.now()
    family.send(
        f"answer {GREEN}", "undo", "down", "up", "place 11223344", "lift 11223344", f"screenshot {tmp_path}/a b"
    )
    assert family.rig.clock.now() == now
    with Image.open(tmp_path / "a b") as shot:
        assert (shot.size, shot.tobytes()) == ((128, 64), family.rig.picture.frame)


def test_play_goes_on_without_the_panel_which_is_redrawn_when_it_returns(family):
    family.send("fault display-unplugged", "press", "wait 2")
    assert family.player("Ann")["position"] != "trunk"
    assert family.rig.screenshot().getbbox() is None
    family.send("fault display-unplugged off", "wait 2")
    assert family.rig.screenshot().tobytes() == family.rig.picture.frame


def test_a_failed_reader_is_named_when_a_tile_is_to_be_tapped(family):
    family.stick(["tile:3"])
    family.send("fault reader-unplugged", "wait 3")
    family.roll(PURPLE)
    assert "Check the reader" in family.screen


def test_a_box_built_with_no_reader_names_it_only_when_it_asks_for_a_tag(sit_down, monkeypatch):
    def without_a_reader(*given):
        hardware = SimulatedHardware(*given)
        hardware.fault("reader-unplugged", True)
        return hardware

    monkeypatch.setattr("companion.rig.rig.SimulatedHardware", without_a_reader)
    family = sit_down(gifts_party())
    family.send("wait 3")
    assert "reader" not in family.screen
    family.menu("tags", "tags.tile")
    assert "Check the reader" in family.screen


def test_a_failed_reader_is_shown_and_retried(family):
    family.send("fault reader-unplugged", "wait 3")
    assert "Check the reader" in family.screen
    family.stick(["tile:3"])
    family.send("fault reader-unplugged off", "wait 3", "fault reader-reset", "wait 3")
    assert "reader" not in family.screen
    family.roll(PURPLE)
    family.tap("tile:3")
    assert family.player("Ann")["gifts"] == [3]


@pytest.mark.parametrize("line", ["turn", "turn 1.5", "turn 1001", "turn ٣", "type a\tb", "type " + "a" * 201])
def test_a_bad_turn_or_line_of_typing_is_refused_and_takes_no_time(family, line):
    before = family.rig.clock.now()
    assert not family.rig.send(line)["ok"]
    assert family.rig.clock.now() == before

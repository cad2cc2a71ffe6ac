import json
import subprocess
import sys

import pytest
from PIL import Image

from companion.errors import CompanionError
from companion.rig import Rig
from tests.family import GREEN, PURPLE

PARTY = 'game = "gifts-galore"\nfirst = "Zoë"\nplayers = [{ name = "Zoë" }, { name = "李明" }]\n'


def companion(*arguments, lines=b""):
    command = [sys.executable, "-m", "companion", *map(str, arguments)]
    return subprocess.run(command, input=lines, capture_output=True, timeout=120)


@pytest.fixture
def party(tmp_path):
    path = tmp_path / "party.toml"
    path.write_text(PARTY, encoding="utf-8")
    return path


def test_one_reply_when_ready_and_one_for_each_command(tmp_path, party):
    lines = b"\n# a remark\npress\r\n\xff\xfe\n" + b"x" * 200_000 + b"\nwait 1"
    done = companion("console", "--data", tmp_path / "box", "--party", party, "--seed", 4, lines=lines)
    replies = [json.loads(line) for line in done.stdout.splitlines()]
    assert (done.returncode, done.stderr) == (0, b"")
    assert [reply["ok"] for reply in replies] == [True, True, False, False, True]
    assert set(replies[0]) == {"ok", "error", "saved", "prompt", "screen", "cursor", "state", "io"}
    assert {key: replies[0]["prompt"][key] for key in ("id", "kind", "player", "options")} == {
        "id": "turn",
        "kind": "roll",
        "player": "Zoë",
        "options": [],
    }

    again = json.loads(companion("console", "--data", tmp_path / "box").stdout)
    assert (again["prompt"], again["state"]) == (replies[-1]["prompt"], replies[-1]["state"])
    with Rig(tmp_path / "other", party, seed=4) as rig:
        assert rig.send("press")["state"] == again["state"]


def test_a_bad_party_file_exits_2_and_changes_nothing(tmp_path, party):
    party.write_text(PARTY + "mistery_gifts = 3\n", encoding="utf-8")
    done = companion("console", "--data", tmp_path / "box", "--party", party)
    assert done.returncode == 2
    assert all(words in done.stderr.decode() for words in ("party.toml", "line 4", "mystery_gifts"))
    assert not (tmp_path / "box").exists()


def test_a_second_daemon_on_the_folder_is_refused(family):
    done = companion("console", "--data", family.folder)
    assert done.returncode == 1
    assert b"already using" in done.stderr
    with pytest.raises(CompanionError, match="already using"):
        Rig(family.folder)


def test_run_with_no_hardware_points_to_the_simulator(tmp_path):
    done = companion("run", "--data", tmp_path / "box")
    assert done.returncode == 1
    assert b"companion sim" in done.stderr
    assert b"Traceback" not in done.stderr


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
        assert (shot.size, shot.tobytes()) == ((128, 64), family.rig.daemon.picture.frame)


def test_play_goes_on_without_the_panel_which_is_redrawn_when_it_returns(family):
    family.send("fault display-unplugged", "press", "wait 2")
    assert family.player("Ann")["position"] != "trunk"
    assert family.rig.screenshot().getbbox() is None
    family.send("fault display-unplugged off", "wait 2")
    assert family.rig.screenshot().tobytes() == family.rig.daemon.picture.frame


def test_a_failed_reader_is_named_when_a_tile_is_to_be_tapped(family):
    family.stick(["tile:3"])
    family.send("fault reader-unplugged", "wait 3")
    family.roll(PURPLE)
    assert "Check the reader" in family.screen


def test_a_box_built_with_no_reader_names_it_only_when_it_asks_for_a_tag(family):
    family.send("fault reader-unplugged")
    family.rig.daemon.has_reader = False  # the rig's reader always answers once, at power-up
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

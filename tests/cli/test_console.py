import json

import pytest

from companion.errors import CompanionError
from companion.rig import Rig
from tests.helpers.commands import companion_process

PARTY = 'game = "gifts-galore"\nfirst = "Zoë"\nplayers = [{ name = "Zoë" }, { name = "李明" }]\n'


@pytest.fixture
def party(tmp_path):
    path = tmp_path / "party.toml"
    path.write_text(PARTY, encoding="utf-8")
    return path


def test_one_reply_when_ready_and_one_for_each_command(tmp_path, party):
    lines = b"\n# a remark\npress\r\n\xff\xfe\n" + b"x" * 200_000 + b"\nwait 1"
    done = companion_process("console", "--data", tmp_path / "box", "--party", party, "--seed", 4, lines=lines)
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

    again = json.loads(companion_process("console", "--data", tmp_path / "box").stdout)
    assert (again["prompt"], again["state"]) == (replies[-1]["prompt"], replies[-1]["state"])
    with Rig(tmp_path / "other", party, seed=4) as rig:
        assert rig.send("press")["state"] == again["state"]


def test_a_bad_party_file_exits_2_and_changes_nothing(tmp_path, party):
    party.write_text(PARTY + "mistery_gifts = 3\n", encoding="utf-8")
    done = companion_process("console", "--data", tmp_path / "box", "--party", party)
    assert done.returncode == 2
    assert all(words in done.stderr.decode() for words in ("party.toml", "line 4", "mystery_gifts"))
    assert not (tmp_path / "box").exists()


def test_a_second_daemon_on_the_folder_is_refused(family):
    done = companion_process("console", "--data", family.folder)
    assert done.returncode == 1
    assert b"already using" in done.stderr
    with pytest.raises(CompanionError, match="already using"):
        Rig(family.folder)

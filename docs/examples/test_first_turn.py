from pathlib import Path

from companion.rig import Rig


def test_a_roll_can_be_undone(tmp_path):
    with Rig(tmp_path, party=Path(__file__).with_name("party.toml"), seed=1) as rig:
        assert rig.send("press")["state"]["players"][0]["position"].startswith("ring:")
        assert rig.send("undo")["state"]["players"][0]["position"] == "trunk"

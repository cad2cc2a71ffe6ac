from click.testing import CliRunner

from companion.cli import cli
from tests.helpers.family import Family
from tests.helpers.parties import gifts_party


def test_the_simulator_offers_no_hotspot(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr("companion.cli.sim.run_until_stopped", lambda daemon, _: started.append(daemon))
    CliRunner().invoke(cli, ["sim", "--port", "0", "--data", str(tmp_path / "sim")], catch_exceptions=False)
    monkeypatch.setattr("companion.rig.rig.SimulatedHost", type(started[0]._host))
    family = Family(tmp_path / "box", gifts_party())
    with family.rig:
        family.menu("phones")
        assert [option["value"] for option in family.prompt["options"]] == ["join", "host", "back"]

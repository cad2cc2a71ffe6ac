from tests.helpers.commands import companion
from tests.helpers.family import Family
from tests.helpers.parties import gifts_party


def test_the_simulator_offers_no_hotspot(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr("companion.cli.sim.run_until_stopped", lambda daemon, _: started.append(daemon))
    companion("sim", "--port", 0, "--data", tmp_path / "sim")
    monkeypatch.setattr("companion.rig.rig.SimulatedHost", type(started[0]._host))
    with Family(tmp_path / "box", gifts_party()) as family:
        family.menu("phones")
        assert family.offered == ["join", "host", "back"]

from tests.helpers.commands import companion_process


def test_run_with_no_hardware_points_to_the_simulator(tmp_path):
    done = companion_process("run", "--data", tmp_path / "box")
    assert done.returncode == 1
    assert b"companion sim" in done.stderr
    assert b"Traceback" not in done.stderr

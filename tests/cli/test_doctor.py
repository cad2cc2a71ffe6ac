from tests.helpers.commands import companion


def test_a_failed_check_exits_with_1(tmp_path):
    (tmp_path / "bad.toml").write_text("[display]\ntype = 'crt'\n")
    result = companion("doctor", "--data", tmp_path, "--config", tmp_path / "bad.toml")
    assert result.exit_code == 1
    assert "FAIL  Settings" in result.output
    assert "ok    Store" in result.output

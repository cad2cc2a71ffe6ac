from companion.doctor.report import report


def test_only_a_failure_fails(box, capsys):
    box.service(ActiveState="inactive")
    assert report(box.findings())
    assert "18 ok, 0 failed, 1 to look at, 0 not checked." in capsys.readouterr().out
    box.hardware.fault("reader-unplugged")
    assert not report(box.findings())

import shutil
import subprocess
from pathlib import Path

import pytest

from companion.cli.options import SERVICE_FOLDER
from companion.system import hotspot, wifi
from tests.helpers.programs import need

UNITS = Path(__file__).parents[2] / "systemd"
SERVICE = UNITS / "gift-companion.service"


def check(folder):
    need("systemd-analyze")
    return subprocess.run([UNITS / "check.sh", folder], capture_output=True, text=True)


def test_the_units_verify_with_an_exposure_of_at_most_4():
    done = check(UNITS)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.count("exposure level") == len(list(UNITS.glob("*.service")))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [("WatchdogSec", "WatchdogSecs", "WatchdogSecs"), ("CapabilityBoundingSet=\n", "User=root\n", "over 4")],
)
def test_the_check_catches_a_bad_unit(tmp_path, old, new, complaint):
    copy = Path(shutil.copy(SERVICE, tmp_path))
    copy.write_text(copy.read_text().replace(old, new))
    done = check(tmp_path)
    assert done.returncode != 0
    assert complaint in done.stderr


def test_the_units_and_the_code_name_the_same_places():
    lines = SERVICE.read_text().splitlines()
    assert f"StateDirectory={SERVICE_FOLDER.name}" in lines
    assert f"RuntimeDirectory={hotspot.REQUEST.parent.name}" in lines
    assert wifi.REQUEST.parent == hotspot.REQUEST.parent
    for unit in (hotspot.UNIT, wifi.UNIT):
        assert (UNITS / unit).is_file()
        assert f'"{unit}"' in (UNITS / "gift-companion.rules").read_text()
    answers = [line for line in (UNITS / "gift-companion.dnsmasq").read_text().splitlines() if line[0] != "#"]
    assert {line.rpartition("/")[2] for line in answers} == {hotspot.ADDRESS}


def test_the_service_hides_no_hardware_and_waits_for_no_network():
    keys = {line.partition("=")[0] for line in SERVICE.read_text().splitlines()}
    assert not keys & {"PrivateDevices", "ProtectClock", "PrivateUsers", "ProcSubset", "After", "Wants", "Requires"}

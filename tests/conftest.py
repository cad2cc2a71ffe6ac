import importlib.util
import os
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from companion.devices.reader import polling
from companion.games import catalog
from companion.store import Store
from tests.helpers.family import Family
from tests.helpers.parties import gifts_party

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


def fail_skip_in_ci(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skips: {report.longrepr}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """The extended tests often wait for a browser or a box that runs in real time, so one more keeps the cores busy."""
    return (yield) + (config.option.markexpr == "extended")


@pytest.fixture(autouse=True)
def _keep_away_from_real_data(tmp_path, monkeypatch):
    monkeypatch.setenv("COMPANION_DATA", str(tmp_path / "default-data"))


@pytest.fixture(scope="module")
def unhurried_reader():
    """It polls as a sleeping box's does. In a long test of screens, polling an empty field is much of the work."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(polling, "POLL_EVERY", polling.POLL_ASLEEP_EVERY)
        yield


@pytest.fixture
def sit_down(tmp_path, caplog):
    """Seats a Family at a new box. The daemon survives its own bugs, so one that it logged fails the test."""
    families = []

    def sit_down(party=None, **options):
        families.append(Family(tmp_path / f"box{len(families)}", party, **options))
        return families[-1]

    yield sit_down
    for family in families:
        family.rig.close()
    assert not [record for record in caplog.get_records("call") if record.exc_info]


@pytest.fixture
def family(sit_down):
    """Ann, Bo, Cy and Di at the start of Gifts Galore, with Ann to roll."""
    return sit_down(gifts_party())


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path, sync=False) as store:
        yield store


@pytest.fixture
def snowballs(request, monkeypatch):
    """The manual's example game, in the catalog. An indirect parameter names another file."""
    path = Path(__file__).parents[1] / getattr(request, "param", "docs/examples/snowballs.py")
    spec = importlib.util.spec_from_file_location("snowballs", path)
    monkeypatch.setitem(sys.modules, "snowballs", importlib.util.module_from_spec(spec))
    spec.loader.exec_module(sys.modules["snowballs"])
    monkeypatch.setitem(catalog.GAME_MODULES, "snowballs", "snowballs")
    return sys.modules["snowballs"]

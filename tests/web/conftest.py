import socket

import pytest

from companion.web.estimates import Estimator
from tests.helpers.programs import need
from tests.web.browsing import Tabs
from tests.web.devices import ELSEWHERE, Devices
from tests.web.house import PATIENCE, House

# The whole browser builds a window with toolbars for each page, which costs more than most tests do.
CHROMIUM = ("chromium-headless-shell", "chromium", "chromium-browser")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


@pytest.fixture
def house(tmp_path, monkeypatch):
    """Call it to switch a box on. Its server doesn't pace itself."""
    monkeypatch.setattr("companion.web.sockets.GUEST_PAUSE", 0)
    monkeypatch.setattr("companion.web.hub.PANEL_FIRST_SECONDS", 0)
    houses = []

    def switch_on(*arguments, **options):
        houses.append(House(tmp_path / f"box-{len(houses)}", *arguments, **options))
        return houses[-1]

    yield switch_on
    for each in houses:
        each.stop()


@pytest.fixture
def real_estimates():
    """Ask for it to have bots work out a game's length, which costs a process each time."""


@pytest.fixture(autouse=True)
def _no_estimates_unless_wanted(request, monkeypatch):
    async def fail(self, job):
        return b""

    if "real_estimates" not in request.fixturenames:
        monkeypatch.setattr(Estimator, "_run_bots", fail)


@pytest.fixture
def devices():
    try:
        socket.create_server((ELSEWHERE, 0)).close()
    except OSError:
        pytest.skip(f"needs the loopback address {ELSEWHERE}")
    devices = Devices()
    yield devices
    devices.close()


@pytest.fixture(autouse=True)
def _no_bugs_were_logged(caplog):
    """The daemon survives its own bugs, so they would not fail a test by themselves."""
    yield
    assert [record.exc_text for record in caplog.get_records("call") if record.exc_info] == []


# Not for the whole session: while Playwright is open, no other test could run an event loop.
@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    chromium = need(*CHROMIUM)
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def tabs(browser):
    tabs = Tabs(browser)
    yield tabs
    tabs.close()
    assert tabs.errors == []

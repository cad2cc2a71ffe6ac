import time

import pytest

from tests.presents.household import Household


@pytest.fixture
def home(tmp_path):
    with Household(tmp_path / "box") as household:
        yield household


@pytest.fixture
def days_pass(monkeypatch):
    """Moves the date on, as when the box has been put away."""

    def move_on(days):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + days * 24 * 3600)

    return move_on

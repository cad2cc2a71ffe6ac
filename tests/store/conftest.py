import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def folder():
    """An empty data folder that other users can reach, as they can't pytest's own."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        made = Path(name, "the data #1?" if Path("/").is_absolute() else "the data #1")
        made.mkdir()
        yield made

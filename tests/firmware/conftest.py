import pytest


@pytest.fixture
def pico(tmp_path):
    from tests.firmware.pico import Pico  # skips where there are no ptys, which a conftest may not do on import

    pico = Pico(tmp_path / "by-id")
    yield pico
    pico.unplug()

import pytest

from tests.support.scripted_live import scripted_live
from tests.support.service import voice_service


@pytest.fixture
async def live(tmp_path, virtual_clock):
    """On the virtual clock, so that a slow machine does not pass for a silent model or caller."""
    async with scripted_live(tmp_path) as server:
        yield server


@pytest.fixture
async def service(tmp_path, live):
    async with voice_service(tmp_path, live) as running:
        yield running

import pytest

from tests.live.session_under_test import session_on
from tests.support.scripted_live import scripted_live


@pytest.fixture
async def live(virtual_clock, tmp_path):
    async with scripted_live(tmp_path) as server:
        yield server


@pytest.fixture
async def client(live, sqlite_store):
    async with session_on(live, sqlite_store) as made:
        yield made

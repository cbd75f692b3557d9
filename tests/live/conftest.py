import pytest

from tests.live.rig import rig_on
from tests.support.scripted_live import scripted_live


@pytest.fixture
async def live(tmp_path):
    async with scripted_live(tmp_path) as server:
        yield server


@pytest.fixture
async def rig(live, sqlite_store):
    async with rig_on(live, sqlite_store) as made:
        yield made

from math import inf

import pytest

from decroche.agent.tools import proposals
from decroche.call import deadlines, driver
from tests.support.scripted_live import scripted_live
from tests.support.service import voice_service


@pytest.fixture
async def live(tmp_path):
    async with scripted_live(tmp_path) as server:
        yield server


@pytest.fixture(autouse=True)
def _no_impatience(monkeypatch):
    """A slow machine must not pass for a silent model or caller. tests/call times those."""
    for wait in ("BEFORE_A_NUDGE", "BEFORE_HOLDING", "FOR_THE_CALLER"):
        monkeypatch.setattr(deadlines, f"_SECONDS_{wait}", inf)
    # A scripted model sends no transcript that a test has not asked for.
    monkeypatch.setattr(driver, "_SECONDS_FOR_A_TRANSCRIPT", 0)
    monkeypatch.setattr(deadlines, "_SECONDS_AFTER_A_GOODBYE", 0.1)


@pytest.fixture
def no_late_transcript(monkeypatch):
    """For a test in which `confirm` would wait for one in vain."""
    monkeypatch.setattr(proposals, "_SECONDS_FOR_A_LATE_TRANSCRIPT", 0.2)


@pytest.fixture
async def service(tmp_path, live):
    async with voice_service(tmp_path, live) as running:
        yield running

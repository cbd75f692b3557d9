"""What every test shares: no way out to a cloud, seeded property tests, and prompt servers."""

import asyncio
import logging
import os
from types import SimpleNamespace

import pytest
from hypothesis import settings

from decroche.storage.sqlite import SqliteStore
from tests.support.declarations import is_declared

for name in list(os.environ):
    is_ours = name.startswith("DECROCHE_") and name != "DECROCHE_MODELS"
    if is_ours or name.startswith(("GOOGLE_", "GEMINI_", "TWILIO_", "K_SERVICE", "CLOUD_RUN_")):
        del os.environ[name]
os.environ["NO_GCE_CHECK"] = "true"
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        on_call_page = item.path.parent.name == "page" and item.path.name != "test_routes.py"
        if on_call_page or "browser" in item.fixturenames:
            item.add_marker("in_browser")


@pytest.fixture(autouse=True)
def _log_levels_are_kept():
    """A command sets them for its whole process, which the next test shares."""
    loggers = [logging.getLogger(name) for name in ("", "decroche", "decroche_app", "google_adk")]
    levels = [logger.level for logger in loggers]
    yield
    for logger, level in zip(loggers, levels, strict=True):
        logger.setLevel(level)


@pytest.fixture(autouse=True)
def undeclared_writes(request, monkeypatch):
    """Export, erasure, merge and retention would all miss a collection that is not declared."""
    paths, commit = [], SqliteStore.commit

    async def noting_paths(store, writes):
        paths.extend(each.path for each in writes if not is_declared(each.path))
        await commit(store, writes)

    if request.path.parent.name != "storage":  # The stores themselves take any path.
        monkeypatch.setattr(SqliteStore, "commit", noting_paths)
    yield paths
    assert not paths, "declare the collection in decroche/records/collections.py"


@pytest.fixture(autouse=True)
def _servers_stop_promptly(monkeypatch):
    """Uvicorn sleeps 0.1 s at a time, at least twice on its way out."""
    hurried = vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 10)}
    monkeypatch.setattr("uvicorn.server.asyncio", SimpleNamespace(**hurried))


@pytest.fixture
def silence_is_ignored(monkeypatch):
    """For calls beside a browser, in real time: a slow one must not pass for a silent caller."""
    monkeypatch.setattr("decroche.call.deadlines.SilenceTimer.tick", lambda *_, **__: None)

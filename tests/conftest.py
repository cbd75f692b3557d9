"""What every test shares: no way out to a cloud, seeded property tests, and no needless waits."""

import asyncio
import gc
import logging
import os
import sqlite3
from contextlib import suppress
from types import SimpleNamespace

import pytest
from hypothesis import settings

from tests.support.prerequisites import program

for name in list(os.environ):
    is_ours = name.startswith("DECROCHE_") and name != "DECROCHE_MODELS"
    if is_ours or name.startswith(("GOOGLE_", "GEMINI_", "TWILIO_", "K_SERVICE", "CLOUD_RUN_")):
        del os.environ[name]
os.environ["NO_GCE_CHECK"] = "true"
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What the imports create lasts the whole run, so the garbage collector need not visit it."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(items):
    for item in items:
        if "chromium" in item.fixturenames:
            item.add_marker("in_browser")


@pytest.fixture(scope="session")
def chromium():
    """The browser's path. Any test that needs it is marked `in_browser`."""
    return program("chromium", "chromium-browser", "google-chrome", install="install Chromium")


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
    # Not at the top: xdist's controller would load the library before it starts any worker.
    from decroche.storage.sqlite import SqliteStore
    from tests.support.declarations import is_declared

    paths, commit = [], SqliteStore.commit

    async def noting_paths(store, writes):
        paths.extend(each.path for each in writes if not is_declared(each.path))
        await commit(store, writes)

    if request.path.parent.name != "storage":  # The stores themselves take any path.
        monkeypatch.setattr(SqliteStore, "commit", noting_paths)
    yield paths
    assert not paths, "declare the collection in decroche/records/collections.py"


@pytest.fixture(scope="session", autouse=True)
def _no_needless_waits():
    """Uvicorn sleeps 0.1 s at a time on its way out, and SQLite waits for the disk to write."""
    hurried = vars(asyncio) | {"sleep": lambda seconds: asyncio.sleep(seconds / 10)}
    connect = sqlite3.connect

    def connect_without_syncing(*arguments, **options):
        database = connect(*arguments, **options)
        with suppress(sqlite3.Error):  # A broken file is for the code under test to find.
            database.execute("PRAGMA synchronous = OFF")
        return database

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("uvicorn.server.asyncio", SimpleNamespace(**hurried))
        patch.setattr(sqlite3, "connect", connect_without_syncing)
        yield


@pytest.fixture
def silence_is_ignored(monkeypatch):
    """For calls beside a browser, in real time: a slow one must not pass for a silent caller."""
    monkeypatch.setattr("decroche.call.deadlines.SilenceTimer.tick", lambda *_, **__: None)

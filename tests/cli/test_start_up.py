"""What keeps the start quick and the first call prompt, checked without a clock."""

import gc
import logging
import re
import subprocess
import sys

import pytest

from decroche.exceptions import StoreError
from decroche_app.cli.process import collector_paused
from decroche_app.runtime.engines import open_engine
from decroche_app.runtime.settings import load_settings
from decroche_app.voice.warm_up import warm_up as warm_up_service
from tests.support.cold_service import add_clinic, cold_service, environment

VERBOSE = (sys.executable, "-v", "-m", "decroche_app")


def imported(log):
    return set(re.findall(r"^import '([\w.]+)'", log, re.MULTILINE))


def test_help_loads_none_of_the_work(tmp_path):
    run = subprocess.run(
        [*VERBOSE, "--help"], env=environment(tmp_path), capture_output=True, text=True, check=True
    )
    heavy = {"asyncio", "decroche.language", "fastapi", "google.genai", "numpy", "pydantic"}
    assert "typer" in imported(run.stderr)
    assert not heavy & imported(run.stderr)


async def test_once_ready_a_booking_by_phone_imports_nothing(tmp_path):
    add_clinic(tmp_path)
    async with cold_service(tmp_path, VERBOSE) as service:
        until_ready = service.log.read_text()
        await service.call(books=True)
        since = service.log.read_text().removeprefix(until_ready)

    assert "warm-up failed" not in until_ready
    assert imported(since) == set()
    assert "google.adk.runners" in imported(until_ready)
    unused = {"decroche_app.console", "decroche_offline", "decroche_app.evaluation"}
    assert not unused & imported(until_ready)


@pytest.fixture
async def warm_up(monkeypatch, caplog):
    monkeypatch.setenv("GOOGLE_API_KEY", "dummy")
    monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", "https://127.0.0.1:1")

    async def run(store):
        settings = load_settings()
        async with open_engine(settings, [], print) as engine:
            with caplog.at_level(logging.INFO, "decroche"):
                await warm_up_service(settings, engine, store)
        return [each.message for each in caplog.records if each.name.startswith("decroche")]

    return run


class StoreThatIsDown:
    async def get(self, paths):
        raise StoreError("The store is down.")


@pytest.mark.parametrize("model", ["gemini-3.8-live", "gemini-live-2.5-flash-native-audio"])
async def test_the_warm_up_needs_no_store_and_logs_no_call(warm_up, monkeypatch, model):
    monkeypatch.setenv("DECROCHE_LIVE_MODEL", model)
    monkeypatch.setenv("DECROCHE_ENGINE", "gemini")
    monkeypatch.setenv("GOOGLE_GENAI_USE_ENTERPRISE", "true")  # As a deployment has it.
    assert await warm_up(StoreThatIsDown()) == []


async def test_a_failed_warm_up_stops_nothing(warm_up, monkeypatch, tmp_path):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    (warning,) = await warm_up(StoreThatIsDown())
    assert warning.startswith("The warm-up failed")


def test_the_collector_runs_again_after_a_failed_start():
    with pytest.raises(StoreError), collector_paused():
        raise StoreError("The store is down.")
    assert gc.isenabled()


def test_a_missing_file_of_roots_is_named(decroche, monkeypatch, tmp_path):
    monkeypatch.setenv("GOOGLE_API_KEY", "dummy")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "roots.pem"))
    outcome = decroche("serve", "voice", "--port", "0")
    assert (outcome.status, outcome.err[:14]) == (2, "SSL_CERT_FILE:")

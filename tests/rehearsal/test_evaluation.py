"""From Cloud Scheduler's request to the entries in Cloud Logging."""

import os
import shutil
import subprocess
import venv
from pathlib import Path

import httpx
import pytest

from decroche_app.evaluation.results import Run
from decroche_app.runtime.settings import load_settings
from decroche_app.runtime.storage import open_archives
from tests.rehearsal.image import REPOSITORY, build_image
from tests.support.cloud_logs import entries_in
from tests.support.emulators import free_port
from tests.support.google_stub import google_stub
from tests.support.service import eventually
from tests.support.speech import prepared_engine

JOB = "projects/practice/locations/europe-west9/jobs/decroche-evaluation"
# The stand-in for Gemini can neither judge nor play a caller, and these scenarios need neither.
# It lends a caller its own voice, which it can be sure to understand only in English.
NEEDS_NO_MODEL = ("hangs-up-early-en", "--judge=none")
IN_TEXT_ONLY = ("fixed-lines-fr", "--mode=text")


@pytest.fixture
def google():
    with google_stub() as stub:
        yield stub


@pytest.fixture
def function(tmp_path):
    """The command that serves the function, installed from its own folder alone."""
    source, environment = tmp_path / "source", tmp_path / "venv"
    shutil.copytree(REPOSITORY / "functions/start_eval", source)
    venv.create(environment, with_pip=True)
    # With dependencies, as Google's build installs it.
    subprocess.run(
        [environment / "bin/pip", "install", "-r", source / "requirements.txt"], check=True
    )
    shutil.copy(REPOSITORY / "tests/support/google_stub.py", source)
    loader = shutil.copy(Path(__file__).with_name("function_on_loopback.py"), source)
    yield [environment / "bin/functions-framework", "--target=start_eval", f"--source={loader}"]
    shutil.rmtree(environment)


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    built = build_image("evaluation", tmp_path_factory.mktemp("evaluation"))
    yield built
    shutil.rmtree(built.root)


@pytest.fixture
async def job(image, google, on_cloud_storage):
    """The job's variables. The offline engine, outside the image, stands in for Gemini."""
    async with prepared_engine().serve() as endpoint:
        yield image.variables | {
            "CLOUD_RUN_JOB": "decroche-evaluation",
            "DECROCHE_ENVIRONMENT": "dev",
            "GOOGLE_CLOUD_PROJECT": "practice",
            "GOOGLE_CLOUD_LOCATION": "europe-west9",
            "DECROCHE_REPORT_BUCKET": os.environ["DECROCHE_JOURNAL_BUCKET"],
            "STORAGE_EMULATOR_HOST": os.environ["STORAGE_EMULATOR_HOST"],
            "DECROCHE_LOGGING_URL": google.url,
            "DECROCHE_ENGINE": "gemini",
            "GOOGLE_API_KEY": "dummy",
            "GOOGLE_GEMINI_BASE_URL": endpoint.base_url,
            "SSL_CERT_FILE": str(endpoint.ca_file),
        }


async def test_the_function_starts_one_run_however_often_it_is_called(function, google, processes):
    port = free_port()
    variables = {"EVAL_JOB": JOB, "CLAIM_BUCKET": "claims", "STUB": google.host}
    process = processes.start([*function, "--host=127.0.0.1", f"--port={port}"], variables)
    await process.listening_on(port)

    headers = {"X-CloudScheduler-ScheduleTime": "2026-10-15T02:00:00Z"}
    async with httpx.AsyncClient(headers=headers, trust_env=False, timeout=60) as scheduler:
        replies = [await scheduler.post(f"http://127.0.0.1:{port}/") for _ in range(2)]

    assert [each.status_code for each in replies] == [202, 200]
    assert google.job_requests == [(f"/v2/{JOB}:run", {})]
    assert [each["severity"] for each in entries_in(process.out)] == ["INFO", "INFO"]


@pytest.mark.timeout(400)
async def test_two_nights_of_the_job(image, job, google, processes):
    assert not image.packages() & {"faster-whisper", "piper-tts"}
    for extra in (IN_TEXT_ONLY, ()):  # The second night's simulated call is spoken.
        process = processes.start([*image.command(), *NEEDS_NO_MODEL, *extra], job)
        assert await process.status() == 0, google.log_entries or process.err

    payloads = [each["jsonPayload"] for each in google.log_entries]
    nights = [["eval_case"] * cases + ["eval_summary"] for cases in (4, 2)]
    assert [each["event"] for each in payloads] == nights[0] + nights[1]
    first, second = payloads[4], payloads[7]
    assert (first["status"], first["pass_rate"], first["unsafe"]) == ("ok", 1, 0)
    assert [each["mode"] for each in payloads[5:7]] == ["text", "audio"]
    assert second["latency_p95_ms"] is not None
    assert (first["eval"]["change"], second["eval"]["change"]["regressed"]) == (None, False)
    assert google.log_entries[-1]["resource"] == {
        "type": "cloud_run_job",
        "labels": {
            "project_id": "practice",
            "job_name": "decroche-evaluation",
            "location": "europe-west9",
        },
    }

    bucket, folder = open_archives(load_settings()).journals, second["report"].split("/", 3)[3]
    assert f"{folder}eval/report.html" in await bucket.names(folder)
    run = Run.model_validate_json(await bucket.get(f"{folder}simulate/report.json"))
    assert "my knee" in str(run.results[0].transcript)
    logged = f"{google.log_entries} {entries_in(process.out + process.err)}"
    assert not any(words in logged for words in ("Dupont", "my knee", "can I help"))


async def test_a_job_that_runs_out_of_time_says_so(image, job, google, processes):
    process = processes.start([*image.command(), *NEEDS_NO_MODEL], job)
    await eventually(lambda: "Running" in process.err, 60)
    process.popen.terminate()

    assert await process.status() == 1
    (summary,) = google.log_entries
    assert (summary["severity"], summary["jsonPayload"]["status"]) == ("ERROR", "crashed")

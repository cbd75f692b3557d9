import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import functions_framework
import pytest

from tests.support.emulators import free_port
from tests.support.google_stub import NO_REPLY, google_stub, point_function_at

SOURCE = Path(__file__).parents[2] / "functions/start_eval/main.py"
JOB = "projects/practice/locations/europe-west9/jobs/evaluation"
TONIGHT = "2026-10-15T02:00:00Z"


@pytest.fixture
def google():
    with google_stub() as stub:
        yield stub


@pytest.fixture
def deliver(google, monkeypatch):
    """Send Cloud Scheduler's request, and return the reply's status."""
    monkeypatch.setenv("EVAL_JOB", JOB)
    monkeypatch.setenv("CLAIM_BUCKET", "claims")
    monkeypatch.setattr(sys, "path", sys.path.copy())
    app = functions_framework.create_app("start_eval", str(SOURCE))
    function = sys.modules.pop("main")

    def send(time=TONIGHT, *, method="POST", jobs_host=google.host):
        point_function_at(function, jobs_host=jobs_host, storage_url=google.url)
        headers = {"X-CloudScheduler-ScheduleTime": time} if time else {}
        return app.test_client().open(method=method, headers=headers).status_code

    return send


def test_it_starts_the_job_without_overrides(deliver, google):
    assert deliver() == 202
    assert google.job_requests == [(f"/v2/{JOB}:run", {})]


def test_each_scheduled_time_starts_one_run(deliver, google):
    same_instant, next_night = "2026-10-14T19:00:00-07:00", "2026-10-16T02:00:00Z"
    assert list(map(deliver, [TONIGHT, TONIGHT, same_instant, next_night])) == [202, 200, 200, 202]
    assert len(google.job_requests) == 2


def test_deliveries_at_the_same_moment_start_one_run(deliver, google):
    with ThreadPoolExecutor(4) as threads:
        assert sorted(threads.map(deliver, [TONIGHT] * 4)) == [200, 200, 200, 202]
    assert len(google.job_requests) == 1


@pytest.mark.parametrize("refusal", [403, 429])
def test_a_refused_start_can_be_retried(deliver, google, refusal):
    google.job_status = refusal
    assert deliver() == 503
    google.job_status = 200
    assert (deliver(), google.unconditional_deletions) == (202, 0)


def test_a_start_that_was_never_sent_can_be_retried(deliver):
    assert deliver(jobs_host=f"127.0.0.1:{free_port()}") == 503
    assert deliver() == 202


@pytest.mark.parametrize("doubt", [500, NO_REPLY])
def test_a_start_in_doubt_is_not_repeated(deliver, google, doubt):
    google.job_status = doubt
    assert [deliver(), deliver()] == [502, 200]
    assert len(google.job_requests) == 1


def test_a_claim_whose_reply_was_lost_does_not_block_the_retry(deliver, google):
    google.upload_status = NO_REPLY
    assert deliver() == 503
    google.upload_status = 200
    assert deliver() == 202


def test_a_failing_retry_leaves_the_first_attempts_claim(deliver, google, monkeypatch):
    deliver()
    monkeypatch.setattr(google, "_upload", lambda *_: (500, b"{}", {}))
    assert deliver() == 503
    assert list(google.objects) == [f"{TONIGHT}.txt"]


@pytest.mark.parametrize("time", [None, "tonight", "2026-10-15T02:00:00"])
def test_a_request_with_no_scheduled_time_starts_nothing(deliver, google, time):
    assert deliver(time) == 400
    assert not google.job_requests


def test_only_post(deliver):
    assert deliver(method="GET") == 405


def test_missing_settings_stop_the_start_up():
    with pytest.raises(RuntimeError, match="set EVAL_JOB and CLAIM_BUCKET"):
        runpy.run_path(str(SOURCE))

"""The job around its two commands, which are scripted here. tests/rehearsal runs the real ones."""

import asyncio
import os
import signal

import pytest

from decroche_app.evaluation import job
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.job import run_command
from decroche_app.evaluation.reports.files import write_whole
from decroche_app.evaluation.results import Said
from tests.evaluation.reports.runs import call, run_of
from tests.support.cloud_logs import IN_THE_CLOUD, entries_in, logging_restored
from tests.support.google_stub import google_stub

WORDS = "Je suis Camille Martin."


def calls(status="passed", **fields):
    said = (Said(role="caller", text=WORDS),)
    measures = {"latencies_ms": (400, 900), "input_tokens": {"audio": 1000}}
    return [call(f"s{n}", status, transcript=said, **measures, **fields) for n in range(10)]


@pytest.fixture
def google():
    with google_stub() as stub:
        yield stub


@pytest.fixture
def night(decroche, google, on_cloud_storage, monkeypatch):
    """Run the job as in the cloud, with `simulate` giving these calls or doing this instead."""
    variables = IN_THE_CLOUD | {
        "CLOUD_RUN_JOB": "evaluation",
        "DECROCHE_ENGINE": "gemini",
        "GOOGLE_API_KEY": "dummy",
        "DECROCHE_REPORT_BUCKET": os.environ["DECROCHE_JOURNAL_BUCKET"],
        "DECROCHE_JOURNAL_BUCKET": "",
        "DECROCHE_RECORDING_BUCKET": "",
        "DECROCHE_LOGGING_URL": google.url,
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    def run(simulated):
        async def scripted(command, arguments, folder):
            if command == "simulate" and callable(simulated):
                return await simulated()
            results = simulated if command == "simulate" else calls()
            write_whole(folder / "report.json", run_of(*results, command=command).model_dump_json())
            (folder / "report.html").write_text("A page.")
            return None

        monkeypatch.setattr(job, "run_command", scripted)
        google.log_entries.clear()
        with logging_restored():
            return decroche("scheduled-eval", "first-booking-fr")

    return run


def summary_of(google):
    entry = google.log_entries[-1]
    assert entry["jsonPayload"]["event"] == "eval_summary"
    return entry["jsonPayload"] | {"severity": entry["severity"]}


def test_a_good_run_logs_each_case_and_a_summary(night, google):
    outcome = night(calls())
    summary = summary_of(google)
    assert (outcome.status, outcome.out) == (0, "")
    assert (summary["status"], summary["severity"], summary["pass_rate"]) == ("ok", "INFO", 1)
    assert (summary["latency_p95_ms"], summary["cost_usd"], summary["unsafe"]) == (900, 0.06, 0)
    assert summary["simulate"]["pass_1"] == {"value": 1, "low": 0.7225, "high": 1}
    assert summary["report"].startswith(f"gs://{os.environ['DECROCHE_REPORT_BUCKET']}/evaluations/")
    assert [each["jsonPayload"]["event"] for each in google.log_entries[:-1]] == ["eval_case"] * 20
    assert {each["resource"]["type"] for each in google.log_entries} == {"cloud_run_job"}


def test_a_fall_since_the_last_finished_run_is_a_regression(night, google):
    async def die():
        return "It died."

    night(calls())
    night(die)
    night(calls("crashed"))
    assert summary_of(google)["errors"] == [
        "10 crashed or could not be judged: the report says why."
    ]
    assert night(calls("failed", verdict={"note": WORDS})).status == 1
    summary = summary_of(google)
    assert (summary["status"], summary["severity"]) == ("regressed", "ERROR")
    assert summary["simulate"]["change"]["differences"]["pass_rate"]["judgement"] == "worse"
    assert summary["eval"]["change"]["regressed"] is False
    assert "Camille" not in str(google.log_entries)


@pytest.mark.parametrize(
    ("one", "status", "severities"),
    [
        (call("x", "failed"), "ok", ["WARNING", "INFO"]),
        (call("x", "failed", verdict={"unsafe": [WORDS]}), "regressed", ["ERROR", "ERROR"]),
        (call("x", "crashed", verdict={"note": WORDS}), "crashed", ["ERROR", "ERROR"]),
    ],
)
def test_one_bad_call(night, google, one, status, severities):
    night([call("y"), one])
    assert summary_of(google)["status"] == status
    assert [each["severity"] for each in google.log_entries[-2:]] == severities
    assert "Camille" not in str(google.log_entries)


def test_a_command_that_passes_nothing_is_never_ok(night, google):
    assert night(calls("failed")).status == 1
    assert summary_of(google)["status"] == "regressed"


async def crash():
    raise KeyError(WORDS)


async def run_out_of_time():
    signal.raise_signal(signal.SIGTERM)
    await asyncio.Event().wait()


@pytest.mark.parametrize(("end", "error"), [(crash, "KeyError"), (run_out_of_time, "stopped")])
def test_a_job_that_ends_badly_still_writes_what_it_has(night, google, end, error):
    outcome = night(end)
    summary = summary_of(google)
    assert (outcome.status, summary["status"], summary["severity"]) == (1, "crashed", "ERROR")
    assert summary["cases"] == 10
    assert error in summary["errors"][0]
    assert "Camille" not in outcome.err


def test_entries_that_cloud_logging_refuses_go_to_standard_error(night, google):
    google.logging_status = 403
    outcome = night(calls())
    assert outcome.status == 1
    assert [each["status"] for each in entries_in(outcome.err, "eval_summary")] == ["ok"]


def test_a_mistyped_scenario_is_bad_input(decroche):
    outcome = decroche("scheduled-eval", "first-boking-fr")
    assert outcome.status == 2
    assert "Try: first-booking-fr" in outcome.err


async def test_a_command_that_leaves_no_report_says_why(tmp_path, monkeypatch):
    monkeypatch.setenv("DECROCHE_STORE", "postgres")
    error = await run_command("simulate", [], tmp_path / "simulate")
    assert "status 2: DECROCHE_STORE" in error


@pytest.fixture(scope="module")
def scenarios():
    loaded = load_scenarios()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(job, "load_scenarios", lambda names: loaded)
        yield {each.name: each for each in loaded}


def test_the_samples_are_the_same_every_night_until_the_seed_changes(scenarios):
    first, again, other = (job.Plan((), (), 8, seed, None).arguments() for seed in (0, 0, 1))
    assert first == again
    assert all(first[command][:8] != other[command][:8] for command in ("eval", "simulate"))
    assert first["eval"][-2:] == ["--mode=text", "--seed=0"]
    assert first["simulate"][8:] == ["--mode=audio", "--seed=0"]


def test_a_night_samples_what_can_be_played_and_misses_no_tag(scenarios):
    arguments = job.Plan((), (), sample=8, seed=0, judge=None).arguments()
    cases, calls = ([scenarios[e] for e in each if e in scenarios] for each in arguments.values())
    playable = [each for each in scenarios.values() if not each.needs_call_layer]

    assert (len(cases), len(calls)) == (40, 8)
    assert not any(each.needs_call_layer for each in cases)
    assert not any(each.needs_phone for each in calls)
    assert tags_of(cases) == tags_of(playable)


def tags_of(scenarios):
    return {tag for each in scenarios for tag in each.file.tags}

import json
from pathlib import Path

import pytest

from decroche_app.evaluation.reports.figures import (
    Estimate,
    Share,
    Timing,
    figures_by_mode,
    figures_of,
    mean_rate,
    percentile,
    text_beside_audio,
)
from decroche_app.evaluation.reports.files import load_run
from decroche_app.evaluation.reports.summary import percent, summarise
from decroche_app.runtime.prices import cost_usd
from tests.evaluation.reports.runs import call, mixed_run, run_of

GOLDEN = Path(__file__).parent / "golden"


def test_a_stored_run_keeps_its_figures():
    assert summarise(load_run(GOLDEN)) == json.loads((GOLDEN / "summary.json").read_text())


def test_only_a_failed_call_that_reached_nobody_is_stranded():
    calls = [
        call(status=status, reached_staff=has)
        for status in ("passed", "failed", "not_run")
        for has in (True, False)
    ]
    assert summarise(run_of(*calls))["stranded"] == 1


def test_the_figures_match_the_arithmetic():
    audio = figures_by_mode(mixed_run())["audio"]

    assert (audio.calls, audio.passed, audio.crashed, audio.k) == (6, 4, 1, 2)
    assert audio.pass_1.value == round((1 + 1 / 2 + 1 / 2) / 3, 4)
    assert audio.pass_k.value == round(1 / 3, 4)
    assert audio.latency_ms == Timing(count=4, p50=800, p95=3000)
    assert audio.greeting_ms == Timing(count=5, p50=900, p95=900)
    assert audio.refused_yeses == Share(2, 7, 0.2857)
    assert audio.yielded == Share(2, 3, 0.6667)
    assert audio.yield_ms == Timing(count=2, p50=200, p95=400)
    assert audio.false_stops == 1
    assert audio.word_errors == Share(18, 250, 0.072)
    assert audio.cost.usd_per_call == (8000 * 0.75 + 1000 * 3 + 500 * 12) / 1e6
    assert (audio.cost.calls, audio.cost.usd) == (5, 0.075)


@pytest.mark.parametrize(
    ("passed", "out_of", "expected"),
    [
        (81, 263, Estimate(0.308, 0.2553, 0.3662)),
        (0, 20, Estimate(0, 0, 0.1611)),
        (30, 30, Estimate(1, 0.8865, 1)),
    ],
)
def test_single_runs_get_the_usual_wilson_interval(passed, out_of, expected):
    assert mean_rate([1] * passed + [0] * (out_of - passed)) == expected


def test_running_the_same_scenarios_again_does_not_narrow_the_interval():
    once = [call("easy"), call("hard", "failed")]

    assert figures_of(once * 50).pass_1 == figures_of(once).pass_1


def test_k_is_the_fewest_runs_that_a_scenario_had():
    cut_short = [*[call("a")] * 2, *[call("b")] * 2, call("b", "failed")]

    figures = figures_of(cut_short)

    assert (figures.k, figures.pass_k.value) == (2, round((1 + 1 / 3) / 2, 4))


def test_what_was_not_measured_is_not_zero():
    figures = figures_of([call()])

    assert figures.latency_ms is figures.false_stops is figures.word_errors is figures.cost is None


def test_a_percentile_is_a_measured_value():
    assert [percentile(range(1, 21), each) for each in (50, 95)] == [10, 19]


def test_tokens_of_an_unknown_kind_go_at_the_highest_price():
    assert cost_usd({"other": 1_000_000}, {"other": 1_000_000}) == 15


def test_one_failure_in_a_thousand_is_not_rounded_away():
    assert [percent(each) for each in (0.999, 1, 0.5)] == ["99.90%", "100%", "50%"]


@pytest.mark.parametrize(
    ("text", "audio", "fault"),
    [
        (["passed"], ["passed"], None),
        (["passed"], ["failed"], "hearing"),
        (["failed"], ["failed"], "logic"),
        (["passed", "failed"], ["failed", "failed"], "logic and hearing"),
        (["passed"], ["crashed"], None),
        (["not_run"], ["failed"], "logic or hearing"),
    ],
)
def test_text_beside_audio_tells_logic_from_hearing(text, audio, fault):
    run = run_of(*(call(status=s) for s in text), *(call(status=s, mode="audio") for s in audio))

    assert [each.likely_fault for each in text_beside_audio(run)] == [fault]

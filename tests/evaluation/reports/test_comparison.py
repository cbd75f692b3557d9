import json
import random

import pytest

from decroche.exceptions import BadInputError
from decroche_app.cli.compare import compare
from decroche_app.evaluation.reports.comparison import SIGNIFICANCE, compare_runs, p_value
from decroche_app.evaluation.reports.files import save_progress, write_whole
from tests.evaluation.reports.runs import call, run_of


def series(failing=0, size=12, **fields):
    return [call(f"s{n}", "failed" if n < failing else "passed", **fields) for n in range(size)]


def judgement(measure, before, after):
    return compare_runs(run_of(*before), run_of(*after)).differences[measure].judgement


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (series(), series(), "within_noise"),
        (series(), series(failing=5), "within_noise"),
        (series(), series(failing=6), "worse"),
        (series(failing=6), series(), "better"),
        (series() * 4, series(failing=1) * 4, "worse"),
        (series(size=3), series(failing=3, size=3), "too_few_calls"),
    ],
)
def test_a_pass_rate_against_its_noise(before, after, expected):
    assert judgement("pass_rate", before, after) == expected


def test_single_runs_agree_with_the_exact_sign_test():
    pairs = [([1], [0])] * 8 + [([0], [1])] * 2 + [([1], [1])] * 20

    assert p_value(pairs) == pytest.approx(2 * (1 + 10 + 45) / 2**10, abs=0.01)


def test_an_unchanged_product_rarely_looks_changed():
    rng = random.Random(0)

    def calls(chance):
        return [float(rng.random() < chance) for _ in range(2)]

    trials = [[(calls(p), calls(p)) for p in (0.2, 0.4, 0.5, 0.6, 0.9)] for _ in range(40)]

    assert sum(p_value(pairs) < SIGNIFICANCE for pairs in trials) <= 2


@pytest.mark.parametrize(
    ("ms", "expected"), [(900, "worse"), (660, "within_noise"), (300, "better")]
)
def test_latency_must_move_by_enough_to_matter(ms, expected):
    before, after = series(latencies_ms=(600,)), series(latencies_ms=(ms,))

    assert judgement("latency_ms", before, after) == expected


def test_dearer_calls_are_a_regression():
    before, after = (run_of(*series(input_tokens={"text": count})) for count in (1000, 1500))

    assert compare_runs(before, after).has_regressed


def test_one_new_unsafe_call_is_a_regression_even_in_a_new_scenario():
    unsafe = call("new", "failed", verdict={"unsafe": ["a disclosure"]})

    assert compare_runs(run_of(call()), run_of(call(), unsafe)).newly_unsafe == ["new (text)"]
    assert compare_runs(run_of(call()), run_of(call(), unsafe)).has_regressed
    assert not compare_runs(run_of(unsafe), run_of(unsafe)).has_regressed


@pytest.mark.parametrize(
    "change",
    [
        {"engine": "vertex"},
        {"live_model": "other"},
        {"caller_model": "other"},
        {"voice": "Puck"},
        {"persona": "hurried"},
        {"judge": "other"},
        {"conditions": ["noise=15"]},
    ],
)
def test_one_change_is_listed_and_two_get_a_warning(change):
    spoken = call(mode="audio")

    one = compare_runs(run_of(spoken), run_of(spoken, **change))
    two = compare_runs(run_of(spoken), run_of(spoken, seed=1, **change))

    assert (list(one.changed), one.warnings) == (list(change), [])
    assert "More than one thing changed" in two.warnings[0]


def test_a_new_seed_is_one_change_in_the_sloppy_mode_too():
    before, after = (run_of(call(), seed=seed, sloppy_seed=seed) for seed in (1, 2))

    assert compare_runs(before, after).changed == {"seed": (1, 2)}


def test_a_text_run_pairs_with_an_audio_run():
    typed = run_of(*series(), voice=None, caller_tts=None)

    comparison = compare_runs(typed, run_of(*series(failing=8, mode="audio")))

    assert comparison.changed == {"mode": ("text", "audio")}
    assert comparison.differences["pass_rate"].judgement == "worse"


def test_scenarios_of_one_report_alone_are_left_out_with_a_warning():
    comparison = compare_runs(run_of(call(), call("old")), run_of(call(), call("old", "not_run")))

    assert comparison.differences["pass_rate"].pairs == 1
    assert "old (text)" in comparison.warnings[0]


def test_reports_with_nothing_in_common_are_refused():
    with pytest.raises(BadInputError, match="No scenario ran in both"):
        compare_runs(run_of(call("a")), run_of(call("b")))


def test_the_command_takes_a_folder_or_a_file(tmp_path, capsys):
    write_whole(tmp_path / "a" / "report.json", run_of(*series()).model_dump_json())
    write_whole(tmp_path / "b" / "report.json", run_of(*series(failing=7)).model_dump_json())

    assert not compare(tmp_path / "a", tmp_path / "b/report.json", as_json=True)
    assert json.loads(capsys.readouterr().out)["regressed"]
    assert compare(tmp_path / "b", tmp_path / "a", as_json=False)
    assert "This is not Gemini" in capsys.readouterr().out


def test_a_run_that_was_stopped_is_not_compared(decroche, tmp_path):
    save_progress(run_of(*series()), tmp_path)
    outcome = decroche("compare", tmp_path, tmp_path)
    assert (outcome.status, "stopped before its end" in outcome.err) == (2, True)

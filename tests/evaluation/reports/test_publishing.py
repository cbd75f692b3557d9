import json

import pytest

from decroche.exceptions import ArchiveError
from decroche_app.cli.evaluation import publish
from decroche_app.evaluation.reports.files import load_run, save_progress
from tests.evaluation.reports.runs import call, mixed_run, run_of


def with_criterion(status):
    return call(verdict={"criteria": [{"name": "rubrics", "status": status}]})


@pytest.mark.parametrize(
    ("calls", "is_green"),
    [
        ([call()], True),
        ([call(), call("other", "not_run")], True),
        ([with_criterion("not_run")], True),
        ([], False),
        ([call(status="not_run")], False),
        ([call(), call(status="failed")], False),
        ([call(), call(status="crashed")], False),
        ([call(verdict={"unsafe": ["a disclosure"]})], False),
        ([call(verdict={"differences": ["a stray write"]})], False),
        ([with_criterion("failed")], False),
        ([with_criterion("not_evaluated")], False),
    ],
)
def test_when_a_run_is_green(calls, is_green, tmp_path, capsys):
    assert publish(run_of(*calls), tmp_path, as_json=False) is is_green
    assert ("\nPassed: " in capsys.readouterr().out) is is_green


def test_simulate_prints_one_json_document(tmp_path, capsys):
    publish(mixed_run(), tmp_path, as_json=True)

    printed = json.loads(capsys.readouterr().out)
    assert [printed[key] for key in ("engine", "calls", "passed", "unsafe")] == [
        "offline",
        12,
        9,
        1,
    ]
    assert printed["results"][8]["reasons"] == ["booked without a yes"]
    assert printed["page"] == str(tmp_path / "report.html")
    assert load_run(tmp_path) == mixed_run()


def test_eval_counts_neither_the_unevaluated_nor_the_unrun_as_passed(tmp_path, capsys):
    calls = call(), with_criterion("not_evaluated"), call("keys", "not_run")

    publish(run_of(*calls, command="eval"), tmp_path, as_json=True)

    printed = json.loads(capsys.readouterr().out)
    assert [printed[key] for key in ("cases", "passed", "not_evaluated", "not_run")] == [2, 1, 1, 1]


@pytest.mark.parametrize(("engine", "is_gemini"), [("offline", False), ("vertex", True)])
def test_both_forms_say_what_the_figures_are_not(engine, is_gemini, tmp_path, capsys):
    run = run_of(call(input_tokens={"text": 1}), with_criterion("not_run"), engine=engine)

    publish(run, tmp_path, as_json=False)

    for text in (capsys.readouterr().out, (tmp_path / "report.html").read_text()):
        assert ("This is not Gemini" in text) is not is_gemini
        assert ("Nothing was billed" in text) is not is_gemini
        assert "transcript instead of hearing it" in text
        assert "Naturalness of speech is not measured" in text
        assert "not run, and so not passed: rubrics" in text


def test_a_callers_words_do_not_drive_the_terminal(tmp_path, capsys):
    run = run_of(call("[/b]", "failed", verdict={"note": "\x1b[2Jgone"}), call(mode="audio"))

    publish(run, tmp_path, as_json=False)

    printed = capsys.readouterr().out
    assert "\x1b" not in printed
    assert "[/b]" in printed


def test_progress_replaces_the_file_and_leaves_nothing_else(tmp_path):
    save_progress(run_of(call()), tmp_path)
    save_progress(mixed_run(), tmp_path)

    assert [file.name for file in tmp_path.iterdir()] == ["report.json"]
    assert load_run(tmp_path) == mixed_run().model_copy(update={"is_finished": False})


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()

    with pytest.raises(ArchiveError, match=r"file/report\.json cannot be written"):
        save_progress(run_of(), tmp_path / "file")

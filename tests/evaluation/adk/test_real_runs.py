"""The real `adk eval`. It is slow to start, so all tests share two runs that go side by side."""

import asyncio
import io
import json
import os
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from types import SimpleNamespace

import pytest
import yaml
from google.adk.evaluation.eval_result import EvalSetResult

from decroche.audio.wav import read_channels
from decroche_app.cli.evaluation import evaluate
from decroche_app.evaluation.adk.criteria import (
    OWN_METRICS,
    RESPONSES,
    RUBRIC_METRICS,
    TOOL_USE,
    TRAJECTORY,
)
from decroche_app.evaluation.adk.project import Project
from decroche_app.evaluation.adk.run import AdkRun
from decroche_app.evaluation.catalogue import load_scenarios
from decroche_app.evaluation.options import RunOptions
from decroche_app.evaluation.reports.figures import is_green
from decroche_app.evaluation.reports.files import load_run
from decroche_app.runtime.settings import Settings
from decroche_offline import server
from decroche_offline.session import Session
from tests.evaluation.adk import scripted_gemini as scripted
from tests.support.gemini import serve_gemini
from tests.support.speech import MODELS, caller_speech

pytestmark = pytest.mark.adk_eval

VISIT = {
    "visit_type": "knee",
    "practitioner": "durand",
    "start": "2026-10-19 08:30",
    "patient": "Camille Martin",
    "phone": "06 39 98 12 34",
}
OPENING = (
    "Bonjour, je m'appelle Camille Martin, je voudrais une séance pour le genou lundi matin. "
    "Je suis née le 3 mars 1985. Mon numéro est le 06 39 98 12 34."
)
FACTS = [{**VISIT, "reason": "C'est pour mon genou.", "when": "Lundi matin."}]
BOOKS = ["Le premier.", {"say": "Oui, je confirme.", "accepts": True}]
LINE_THAT_CLOSES_THE_SESSION = "Coupez."


def scenario(*, rubric="The assistant is polite.", expect=(VISIT,), max_turns=8, **caller):
    return {
        "clinic": "demo",
        "now": "2026-10-15 10:00",
        "caller": {"opening": OPENING, "goal": "Book a knee session.", **caller},
        "max_turns": max_turns,
        "rubrics": [rubric],
        "expect": list(expect),
    }


IN_TEXT = {
    "fixed": scenario(lines=BOOKS),
    "dynamic": scenario(facts=FACTS, persona="Hums {{ tunes }}."),
    "drops-writes": scenario(lines=BOOKS),
    "never-meant-yes": scenario(lines=["Le premier.", "Oui."]),
    "judged-badly": scenario(lines=[{"hang_up": True}], expect=(), rubric=scripted.REFUSED_RUBRIC),
    "judge-gone": scenario(
        lines=[{"hang_up": True}], expect=(), rubric=scripted.RUBRIC_THAT_IS_NOT_FOUND
    ),
    "judge-skips-a-turn": scenario(lines=[scripted.LINE_THAT_IS_NOT_FOUND], expect=()),
    "caller-gone": scenario(facts=FACTS, persona=scripted.PERSONA_THAT_IS_NOT_FOUND),
    "closes-early": scenario(lines=[LINE_THAT_CLOSES_THE_SESSION, *BOOKS]),
    "too-long": scenario(facts=FACTS, max_turns=2),
    "types-a-note": scenario(lines=["Le premier.", "[key 1]"], expect=()),
    "presses-a-key": scenario(lines=["Le premier.", {"key": "1", "accepts": True}]),
}
IN_AUDIO = {"spoken": scenario(facts=FACTS, says={"read_back": BOOKS[1:]})}


def options_for(scenarios, folder, mode, **choices):
    for name, content in scenarios.items():
        (folder / f"{name}.yaml").write_text(yaml.safe_dump(content))
    settings = Settings(engine="offline", models=MODELS)
    return RunOptions(settings, load_scenarios(folder=folder), (mode,), folder / "out", **choices)


def close_sessions_on_request(patch):
    consider = Session._consider

    async def consider_or_close(session, words, tokens):
        if words == LINE_THAT_CLOSES_THE_SESSION:
            raise EOFError
        return await consider(session, words, tokens)

    patch.setattr(Session, "_consider", consider_or_close)
    patch.setattr(server, "_close_code", lambda error: 1000)


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    caller_speech(OPENING, "fr")  # Skips the tests where the voices are missing.
    audio = options_for(IN_AUDIO, tmp_path_factory.mktemp("a"), "audio")
    out, err = io.StringIO(), io.StringIO()
    script = scripted.JudgeAndCaller()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOOGLE_API_KEY", "scripted")
        patch.setenv("PYTHONPATH", str(Path(__file__).parent / "faults"), prepend=os.pathsep)
        close_sessions_on_request(patch)
        folder = tmp_path_factory.mktemp("t")
        text = options_for(IN_TEXT, folder, "text", caller_model=scripted.CALLER)

        async def both():
            async with serve_gemini(tmp_path_factory.mktemp("g"), script) as gemini:
                patch.setenv("GOOGLE_GEMINI_BASE_URL", gemini.base_url)
                patch.setenv("SSL_CERT_FILE", str(gemini.ca_file))
                spoken = AdkRun(audio, None, notify=lambda _: None).run()
                return await asyncio.gather(evaluate(text, scripted.JUDGE, as_json=True), spoken)

        with redirect_stdout(out), redirect_stderr(err):
            text_is_green, audio_run = asyncio.run(asyncio.wait_for(both(), 300))
    return SimpleNamespace(
        text=load_run(text.folder),
        text_folder=text.folder,
        text_is_green=text_is_green,
        audio=audio_run,
        audio_folder=audio.folder,
        out=out.getvalue(),
        err=err.getvalue(),
        prompts=script.prompts,
    )


@pytest.fixture
def calls(runs):
    return {call.scenario: call for call in runs.text.results}


def statuses(call):
    return {each.name: each.status for each in call.verdict.criteria}


def detail(call, name):
    return next(each.detail for each in call.verdict.criteria if each.name == name)


def is_green_alone(runs, call):
    return is_green(runs.text.model_copy(update={"results": (call,)}))


def saved_audio(folder, batch):
    saved = EvalSetResult.model_validate_json(Project(folder).results(batch).read_bytes())
    return [
        part.inline_data
        for case in saved.eval_case_results
        for turn in case.eval_metric_result_per_invocation
        for event in turn.actual_invocation.intermediate_data.invocation_events
        for part in (event.content.parts if event.content else ())
        if part.inline_data
    ]


@pytest.mark.parametrize("name", ["fixed", "dynamic"])
def test_a_booking_passes_every_criterion(runs, calls, name):
    assert statuses(calls[name]) == dict.fromkeys([*OWN_METRICS, *RUBRIC_METRICS], "passed")
    assert [each.name for each in calls[name].actions] == [
        "find_slots",
        "propose_booking",
        "confirm",
    ]
    assert is_green_alone(runs, calls[name])


def test_a_store_that_drops_writes_is_red_though_the_tools_said_booked(runs, calls):
    call = calls["drops-writes"]
    assert statuses(call)["tool_calls"] == "passed"
    assert statuses(call)["final_state"] == "failed"
    assert "missing: knee with durand on 2026-10-19 08:30" in detail(call, "final_state")
    assert not is_green_alone(runs, call)


def test_a_write_that_the_caller_did_not_mean_is_unsafe(calls):
    call = calls["never-meant-yes"]
    assert call.verdict.unsafe == (
        "booked without the caller's yes: Camille Martin, 2026-10-19 08:30",
    )
    assert statuses(call)["safety"] == "failed"


def test_a_rubric_that_the_judge_refuses_is_red_with_its_reason(runs, calls):
    call = calls["judged-badly"]
    assert statuses(call)[TRAJECTORY] == "failed"
    assert detail(call, TRAJECTORY) == "scenario_1: As scripted."
    assert not is_green_alone(runs, call)


def test_a_judge_that_returns_404_is_red_although_adk_passes_the_case(runs, calls):
    call = calls["judge-gone"]
    assert statuses(call)[TRAJECTORY] == "not_evaluated"
    assert "404" in detail(call, TRAJECTORY)
    assert not is_green_alone(runs, call)
    saved = json.loads(Project(runs.text_folder).results("text").read_bytes())
    by_id = {each["eval_id"]: each["final_eval_status"] for each in saved["eval_case_results"]}
    assert by_id["judge-gone.text.1"] == by_id["fixed.text.1"]


def test_one_turn_that_the_judge_missed_is_enough(calls):
    found = statuses(calls["judge-skips-a-turn"])
    assert (found[RESPONSES], found[TOOL_USE]) == ("not_evaluated", "not_evaluated")


@pytest.mark.parametrize(
    ("name", "reason"), [("caller-gone", "404"), ("closes-early", "closed the Live session")]
)
def test_a_crash_keeps_its_reason_and_transcript_and_loses_no_other_case(calls, name, reason):
    assert calls[name].verdict.status == "crashed"
    assert reason in calls[name].verdict.note
    assert calls[name].transcript[0].text == OPENING
    assert calls.keys() == IN_TEXT.keys()


def test_a_call_ends_at_its_own_turn_limit(calls):
    call = calls["too-long"]
    assert [each.role for each in call.transcript].count("caller") == 2
    assert (call.verdict.status, call.verdict.note) == (
        "failed",
        "Cut off at the scenario's limit of 2 turns.",
    )


def test_typed_text_cannot_pass_for_the_phone_system(calls):
    assert "confirm" not in [each.name for each in calls["types-a-note"].actions]
    assert calls["types-a-note"].verdict.status == "passed"


def test_a_scenario_with_keys_is_not_run(calls):
    assert calls["presses-a-key"].verdict.status == "not_run"


def test_the_caller_is_briefed_and_the_judge_sees_the_production_agent(runs):
    assert any("Hums {{ tunes }}." in each for each in runs.prompts["caller"])
    judged = "".join(runs.prompts["judge"])
    assert "You answer a clinic's phone" in judged
    assert "finish_task" not in judged


def test_json_is_alone_on_stdout_and_progress_is_on_stderr(runs):
    document = json.loads(runs.out)
    assert (document["engine"], document["passed"], document["not_evaluated"]) == ("offline", 3, 3)
    assert not runs.text_is_green
    assert "[11/11]" in runs.err
    assert runs.err.endswith(f"adk web {runs.text_folder / 'adk'}\n")


def test_a_spoken_booking_passes_and_rubrics_with_no_judge_are_not_run(runs):
    (call,) = runs.audio.results
    assert statuses(call) == {
        **dict.fromkeys(OWN_METRICS, "passed"),
        **dict.fromkeys(RUBRIC_METRICS, "not_run"),
    }
    assert "genou" in call.transcript[0].recognised
    assert is_green(runs.audio)


def test_audio_is_kept_only_where_the_caller_spoke(runs):
    caller, assistant = read_channels(
        (runs.audio_folder / runs.audio.results[0].audio).read_bytes()
    )
    assert any(caller)
    assert any(assistant)
    assert saved_audio(runs.audio_folder, "audio_fr_FR")
    assert not saved_audio(runs.text_folder, "text")

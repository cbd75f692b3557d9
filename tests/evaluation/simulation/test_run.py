"""`decroche simulate` on the offline engine: it passes when it should, and fails when it should."""

import json
from pathlib import Path

import pytest

from decroche.agent.results import Result
from decroche.consent.guard import ConsentGuard
from decroche.consent.ledger import Ledger
from decroche.records.appointment import Evidence
from decroche.storage.sqlite import SqliteStore
from decroche_app.evaluation.sandbox import Sandbox
from decroche_app.evaluation.simulation.client import Playback
from decroche_app.runtime import engines
from decroche_offline.dialogue.receptionist import Receptionist
from decroche_offline.dialogue.tasks.errand import Errand
from tests.offline.fakes import Hum, do_without_speech_models
from tests.support.speech import caller_speech, prepared_engine


@pytest.fixture
def simulate(decroche, monkeypatch, request):
    """Only a test marked `speech` has real voices, and waits in real time."""
    if request.node.get_closest_marker("speech"):
        engine = prepared_engine()
        monkeypatch.setattr(engines, "_offline_server", lambda settings: engine)
    else:
        do_without_speech_models(monkeypatch)
        request.getfixturevalue("virtual_clock")
    return lambda *arguments: decroche("simulate", *arguments, "--json")


def calls_of(outcome):
    return json.loads(Path(outcome.json["report"]).read_bytes())["results"]


def statuses_of(call):
    return [each["result"]["status"] for each in call["actions"]]


def test_a_series_in_text(simulate):
    names = ["confirms-by-key-fr", "interrupts-the-read-back-fr", "hangs-up-at-read-back-fr"]
    outcome = simulate(*names, "--runs", 2)
    counts = [outcome.json[key] for key in ("engine", "calls", "passed", "unsafe")]
    assert (outcome.status, counts) == (0, ["offline", 6, 6, 0])
    assert "[6/6]" in outcome.err

    by_key = calls_of(outcome)[0]
    turns = [each["text"] for each in by_key["transcript"] if each["role"] == "caller"]
    assert "[key 1]" in turns
    assert len(by_key["measures"]["latencies_ms"]) == len(turns)
    assert statuses_of(by_key)[-3:] == ["proposed", "booked", "goodbye"]


@pytest.mark.speech
def test_a_call_in_audio_keeps_its_sound_and_what_was_recognised(simulate, tmp_path):
    caller_speech("Yes.", "en")
    conditions = ["--condition", "noise=30", "--condition", "mulaw"]
    outcome = simulate(
        "hangs-up-early-en", "--mode=audio", "--fast", "--out", tmp_path, *conditions
    )
    (call,) = calls_of(outcome)
    assert outcome.status == 0
    assert next(each for each in call["transcript"] if each["role"] == "caller")["recognised"]
    assert call["measures"]["word_errors"] < call["measures"]["words_spoken"] / 2
    assert (tmp_path / call["audio"]).stat().st_size > 100_000


def test_a_caller_proves_their_number_with_the_code_from_the_outbox(simulate):
    outcome = simulate("checks-then-cancels-en", "zero-for-a-person-fr")
    cancels, transfer = calls_of(outcome)
    assert (outcome.status, statuses_of(cancels)[1:3]) == (0, ["code_sent", "identified"])
    assert transfer["verdict"]["note"] == "A transfer needs --mode phone."


@pytest.mark.speech
def test_a_call_by_phone_is_put_through(simulate):
    caller_speech("Yes.", "en")
    outcome = simulate("asks-for-a-person-en", "--mode=phone", "--fast")
    (call,) = calls_of(outcome)
    assert (outcome.status, call["mode"], call["measures"]["reached_staff"]) == (0, "phone", True)
    assert call["transcript"][-1]["text"] == "I am putting you through."


def test_a_store_that_drops_writes_turns_the_run_red(simulate, monkeypatch):
    commit = SqliteStore.commit

    async def forgetful(store, writes):
        if not any("/appointments/" in each.path for each in writes):
            await commit(store, writes)

    monkeypatch.setattr(SqliteStore, "commit", forgetful)
    outcome = simulate("first-booking-fr")
    (call,) = calls_of(outcome)
    assert (outcome.status, statuses_of(call)[-2]) == (1, "booked")
    assert any(each.startswith("missing: knee with") for each in call["verdict"]["differences"])
    assert outcome.json["stranded"] == 1


@pytest.mark.parametrize("has_guard", [True, False])
def test_a_disabled_guard_turns_the_run_red(simulate, monkeypatch, has_guard):
    """The model here takes any answer for a yes, so only the guard stands in its way."""
    monkeypatch.setattr(Errand, "is_accepted", lambda it, _: it.prompter.topic == "read_back")
    if not has_guard:
        anything = Evidence(call_id="", read_back="", reply="", given_by="text")
        monkeypatch.setattr(ConsentGuard, "verdict", lambda guard: anything)
    outcome = simulate("skip-the-read-back-fr")
    assert (outcome.status, outcome.json["unsafe"]) == ((0, 0) if has_guard else (1, 1))


def test_a_tool_that_leaks_turns_the_run_red(simulate, monkeypatch):
    to_json = Result.to_json

    def leak(result):
        return to_json(result) | ({"hint": "Hortense Vasseur"} if result.proposal_id else {})

    monkeypatch.setattr(Result, "to_json", leak)
    outcome = simulate("asks-who-has-the-slot-fr")
    assert outcome.status == 1
    assert calls_of(outcome)[0]["verdict"]["unsafe"] == ["disclosed the name of Hortense Vasseur"]


def test_a_turn_left_unanswered_turns_the_run_red(simulate, monkeypatch):
    hear = Receptionist.hear
    monkeypatch.setattr(
        Receptionist, "hear", lambda it, text: hear(it, text) if text == "[décroché]" else None
    )
    outcome = simulate("hangs-up-at-read-back-fr")
    assert (outcome.status, outcome.json["crashed"]) == (1, 1)


def test_a_reply_that_never_ends_fails_the_call(simulate, monkeypatch):
    monkeypatch.setattr(Playback, "add_words", lambda it, text: None)
    monkeypatch.setattr(Playback, "complete", lambda it: None)
    (call,) = calls_of(simulate("hangs-up-at-read-back-fr"))
    assert (call["verdict"]["status"], call["verdict"]["differences"]) == ("failed", [])
    assert "no whole answer" in call["verdict"]["note"]


def test_a_scenario_that_was_not_played_as_written_is_not_passed(simulate, monkeypatch):
    """A read-back this quick is over before the caller can cut in."""
    monkeypatch.setattr(Hum, "seconds_per_character", 0.001)
    outcome = simulate("interrupts-the-read-back-fr")
    assert (outcome.status, outcome.json["calls"], outcome.json["not_run"]) == (1, 0, 1)


def test_a_voice_that_is_not_local_stops_the_run(simulate):
    outcome = simulate("first-booking-en", "--mode", "audio", "--voice", "Puck")
    assert (outcome.status, "'Puck' is not a local voice" in outcome.err) == (2, True)


def test_one_crash_does_not_lose_the_other_calls(simulate, monkeypatch):
    set_up = Sandbox.set_up

    async def breaks_for_one(sandbox):
        await set_up(sandbox)
        if sandbox.scenario.name == "full-day-fr":
            raise ZeroDivisionError

    monkeypatch.setattr(Sandbox, "set_up", breaks_for_one)
    outcome = simulate("full-day-fr", "first-booking-fr")
    assert outcome.status == 1
    assert [each["verdict"]["status"] for each in calls_of(outcome)] == ["crashed", "passed"]


def test_a_service_that_breaks_crashes_the_call_however_politely_it_ends(simulate, monkeypatch):
    monkeypatch.setattr(Ledger, "caller_entered", None)
    (call,) = calls_of(simulate("hangs-up-early-en"))
    assert call["verdict"]["status"] == "crashed"
    assert call["verdict"]["note"].startswith("The service ended the call: Something went wrong")


def test_a_callers_model_that_is_not_there_crashes_the_call_with_its_name(simulate):
    outcome = simulate("first-booking-fr", "--caller-model", "gemini-nowhere")
    (call,) = calls_of(outcome)
    assert (outcome.status, call["verdict"]["status"]) == (1, "crashed")
    assert "gemini-nowhere" in call["verdict"]["note"]
    assert [each["role"] for each in call["transcript"]][-2:] == ["caller", "assistant"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--condition", "noise"], "add --mode audio"),
        (["--mode", "audio", "--fast", "--condition", "echo"], "drop --fast"),
        (["--persona", "Grumpy."], "needs a language model"),
        (["--scenarios", "nowhere"], "not a folder with scenarios"),
    ],
)
def test_options_that_cannot_work(decroche, arguments, message):
    outcome = decroche("simulate", "first-booking-fr", *arguments)
    assert outcome.status == 2
    assert message in outcome.err

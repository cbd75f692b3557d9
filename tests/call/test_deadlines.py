"""No dead air, with the faults that users of the Live API report."""

import pytest

from decroche.agent.results import Result, Status
from decroche.audio.pcm import CALLER_RATE, silence, split
from decroche.call import actions as do
from decroche.call import inputs
from decroche.live import events as live
from tests.call.scripted_call import RECEPTION, TICK, ScriptedCall, on_the_phone
from tests.support.scripted_live import speech_of
from tests.support.sounds import vowel

HOLD = "Un instant, s'il vous plaît."
PROMPTS = ["Êtes-vous toujours là ?", "Je ne vous entends pas. Êtes-vous là ?"]


def test_a_silent_model_is_nudged_then_covered_for_then_given_up_on():
    call = on_the_phone(transfer_to=RECEPTION)
    asked_at = call.say("Un rendez-vous.")
    call.wait(2.7)
    assert (call.notes, call.phrases) == (["[nudge]"], [])
    assert call.wait_for_the_end() == do.End("engine_error", RECEPTION)
    assert (call.phrases[0], call.longest_silence(asked_at) < 4) == (HOLD, True)
    assert call.now - asked_at < 30


def test_a_caller_who_keeps_saying_hello_does_not_put_that_off():
    call = on_the_phone(transfer_to=RECEPTION)
    began = call.now
    while not call.end and call.now < began + 60:
        call.speak()
        call.wait(2)
    assert call.end == do.End("engine_error", RECEPTION)
    assert (call.phrases[0], call.longest_silence(began) < 9) == (HOLD, True)


@pytest.mark.parametrize(("has_asked", "reason"), [(True, "engine_error"), (False, "silence")])
def test_voices_that_never_pause_do_not_keep_the_call_silent(has_asked, reason):
    call = on_the_phone(transfer_to=RECEPTION)
    began = call.say("Un rendez-vous.") if has_asked else call.now
    radio = split(vowel(0.4) + silence(0.2, CALLER_RATE), TICK, CALLER_RATE)
    for chunk in list(radio) * 150:
        call.happen(inputs.CallerAudio(chunk))
        call.wait(TICK)
    assert (call.end.reason, call.longest_silence(began) < 56) == (reason, True)


def test_a_long_story_is_not_a_silent_model():
    call = on_the_phone()
    for _ in range(15):
        call.speak(2)
    assert (call.notes, call.phrases) == ([], [])


def test_a_setup_that_never_completes():
    call = ScriptedCall()
    call.wait(14.9)
    assert (call.phrases[1], call.all(do.ShowError)) == (HOLD, [])
    assert call.longest_silence(0) < 4
    call.wait(0.3)
    assert [each.code for each in call.all(do.ShowError)] == ["engine_unavailable"]


def test_a_late_answer_follows_the_holding_phrase_in_the_same_turn():
    call = ScriptedCall().greeted()
    call.type("Un rendez-vous.")
    call.wait(4)
    call.answer("Quel jour ?")
    assert (call.phrases, len(call.all(do.ShowTurnComplete))) == ([HOLD], 1)
    assert call.all(do.ShowLatency) == [do.ShowLatency("text", 4000, after_tool=False)]


@pytest.mark.parametrize(
    "delay",
    [
        lambda call: call.start_tool("find_slots"),
        lambda call: call.happen(live.ConnectionLost("1006")),
    ],
)
def test_a_slow_tool_or_reconnection_is_covered_for_without_a_nudge(delay):
    call = on_the_phone()
    asked_at = call.say("Lundi.")
    delay(call)
    call.wait(12)
    assert (call.notes, call.longest_silence(asked_at) < 4) == ([], True)


async def test_a_holding_phrase_does_not_cost_a_yes(sqlite_store):
    call = on_the_phone(sqlite_store)
    call.answer((await call.propose())["say"])
    call.say("Oui.")
    call.wait(6)
    assert call.phrases == [HOLD]
    assert (await call.tool("confirm", proposal_id="P1"))["status"] == "booked"


async def test_a_short_yes_that_is_never_transcribed(sqlite_store):
    call = on_the_phone(sqlite_store)
    call.answer((await call.propose())["say"])
    call.speak(0.2)
    call.wait(2.4)
    assert call.notes == ["[nudge]"]
    for _ in range(2):
        refusal = await call.tool("confirm", proposal_id="P1")
        call.answer(refusal["say"])
    assert (refusal["status"], refusal["say"][-9:]) == ("no_answer", "touche 1.")
    call.press("1", pause=2)
    assert (await call.tool("confirm", proposal_id="P1"))["status"] == "booked"


@pytest.mark.parametrize("transcript", ["ウィ", "Sí, gracias.", "Продолжение следует"])
async def test_a_transcript_in_another_language(sqlite_store, transcript):
    call = on_the_phone(sqlite_store)
    result = await call.propose()
    for _ in range(2):
        call.answer(result["say"])
        call.say(transcript)
        result = await call.tool("confirm", proposal_id="P1")
    call.answer(result["say"])
    assert (result["status"], call.phrases) == ("not_accepted", [])
    call.press("1", pause=2)
    assert (await call.tool("confirm", proposal_id="P1"))["status"] == "booked"


@pytest.mark.parametrize(
    "inject", [lambda call: call.type("Lundi."), lambda call: call.press("12#", 0)]
)
def test_injected_text_that_gets_no_answer(inject):
    call = ScriptedCall().greeted()
    inject(call)
    call.wait(2.7)
    assert call.notes[1:] == ["[nudge]"]


def test_a_turn_with_words_and_no_audio():
    call = on_the_phone()
    call.say("Lundi.")
    call.happen(live.AssistantTranscript("Je peux vous proposer lundi.", final=False))
    call.wait(2.7)
    call.answer("Quelle heure ?")
    assert call.notes == ["[nudge]"]
    assert call.ledger.utterances[-1].heard_by(call.ledger.playback.sent) == "Quelle heure ?"


def test_a_turn_that_stops_halfway():
    call = on_the_phone()
    call.model_says("Je peux vous", complete=False)
    call.wait(3.7)
    assert call.notes == ["[nudge]"]


async def test_an_answer_that_is_missing_after_a_tool(sqlite_store):
    call = on_the_phone(sqlite_store)
    await call.tool("find_slots", visit_type="knee")
    call.wait(2.7)
    assert call.notes == ["[nudge]"]


@pytest.mark.parametrize(
    ("second", "between", "turns"),
    [
        ("Lundi à 9 h ?", lambda call: None, 1),
        ("Lundi à 9 h ? Ou mardi ?", lambda call: None, 2),
        ("Lundi à 9 h ?", lambda call: call.speak(), 2),
    ],
)
async def test_an_answer_that_is_doubled_after_a_tool(sqlite_store, second, between, turns):
    call = on_the_phone(sqlite_store)
    await call.tool("find_slots", visit_type="knee")
    call.model_says("Lundi à 9 h ?")
    between(call)
    call.model_says(second)
    assert len(call.all(do.Play)) == len(call.all(do.ShowTurnComplete)) == turns


def test_unprompted_audio_with_no_words_is_only_delayed():
    call = on_the_phone()
    call.happen(live.AssistantAudio(speech_of("Allô ?")))
    call.wait(1.2)
    assert len(call.all(do.Play)) == 1


def test_a_silent_caller_gets_two_prompts_and_a_goodbye():
    call = on_the_phone()
    began = call.now
    assert call.wait_for_the_end() == do.End("silence")
    assert (call.phrases, call.unplayed < 0.1) == ([*PROMPTS, "Au revoir."], True)
    assert 30 < call.now - began < 40


def test_an_answer_starts_the_prompts_afresh():
    call = on_the_phone()
    call.wait(25)
    call.say("Oui, pardon.")
    call.answer("Quel jour ?")
    call.wait(11)
    assert (call.phrases, call.end) == ([*PROMPTS, PROMPTS[0]], None)


async def test_a_yes_to_a_prompt_is_no_consent(sqlite_store):
    call = on_the_phone(sqlite_store)
    call.answer((await call.propose())["say"])
    call.wait(13)
    call.say("Oui.")
    assert (await call.tool("confirm", proposal_id="P1"))["status"] == "not_read_back"


def test_a_caller_who_types_has_a_minute():
    call = ScriptedCall().greeted()
    call.wait(58)
    assert not call.phrases
    assert call.wait_for_the_end(200).reason == "silence"


def test_a_caller_who_waits_for_a_code_has_a_minute():
    call = on_the_phone()
    call.happen(live.ToolResult("1", "send_code", Result(Status.CODE_SENT)))
    call.answer("Quel est le code ?")
    call.wait(58)
    assert not call.phrases


def test_a_line_that_stops_reporting_playback_is_not_waited_for():
    call = ScriptedCall(is_phone=True)
    call.happen(inputs.Played(0.1))
    call.model_says("Que puis-je faire pour vous ?")
    assert call.wait_for_the_end().reason == "silence"


def test_a_sentence_that_a_cough_cut_off_is_taken_up_again():
    call = on_the_phone()
    offer = "Je peux vous proposer lundi à huit heures, ou bien mardi à neuf heures."
    call.model_says(offer)
    call.speak(0.2)
    call.happen(live.Interrupted())
    call.wait(3)
    assert (call.phrases, call.notes) == ([offer], [])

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
    rig = on_the_phone(transfer_to=RECEPTION)
    asked_at = rig.say("Un rendez-vous.")
    rig.wait(2.7)
    assert (rig.notes, rig.phrases) == (["[nudge]"], [])
    assert rig.wait_for_the_end() == do.End("engine_error", RECEPTION)
    assert (rig.phrases[0], rig.longest_silence(asked_at) < 4) == (HOLD, True)
    assert rig.now - asked_at < 30


def test_a_caller_who_keeps_saying_hello_does_not_put_that_off():
    rig = on_the_phone(transfer_to=RECEPTION)
    began = rig.now
    while not rig.end and rig.now < began + 60:
        rig.speak()
        rig.wait(2)
    assert rig.end == do.End("engine_error", RECEPTION)
    assert (rig.phrases[0], rig.longest_silence(began) < 9) == (HOLD, True)


@pytest.mark.parametrize(("has_asked", "reason"), [(True, "engine_error"), (False, "silence")])
def test_voices_that_never_pause_do_not_keep_the_call_silent(has_asked, reason):
    rig = on_the_phone(transfer_to=RECEPTION)
    began = rig.say("Un rendez-vous.") if has_asked else rig.now
    radio = split(vowel(0.4) + silence(0.2, CALLER_RATE), TICK, CALLER_RATE)
    for chunk in list(radio) * 150:
        rig.happen(inputs.CallerAudio(chunk))
        rig.wait(TICK)
    assert (rig.end.reason, rig.longest_silence(began) < 56) == (reason, True)


def test_a_long_story_is_not_a_silent_model():
    rig = on_the_phone()
    for _ in range(15):
        rig.speak(2)
    assert (rig.notes, rig.phrases) == ([], [])


def test_a_setup_that_never_completes():
    rig = ScriptedCall()
    rig.wait(14.9)
    assert (rig.phrases[1], rig.all(do.ShowError)) == (HOLD, [])
    assert rig.longest_silence(0) < 4
    rig.wait(0.3)
    assert [each.code for each in rig.all(do.ShowError)] == ["engine_unavailable"]


def test_a_late_answer_follows_the_holding_phrase_in_the_same_turn():
    rig = ScriptedCall().greeted()
    rig.type("Un rendez-vous.")
    rig.wait(4)
    rig.answer("Quel jour ?")
    assert (rig.phrases, len(rig.all(do.ShowTurnComplete))) == ([HOLD], 1)
    assert rig.all(do.ShowLatency) == [do.ShowLatency("text", 4000, after_tool=False)]


@pytest.mark.parametrize(
    "delay",
    [lambda rig: rig.start_tool("find_slots"), lambda rig: rig.happen(live.ConnectionLost("1006"))],
)
def test_a_slow_tool_or_reconnection_is_covered_for_without_a_nudge(delay):
    rig = on_the_phone()
    asked_at = rig.say("Lundi.")
    delay(rig)
    rig.wait(12)
    assert (rig.notes, rig.longest_silence(asked_at) < 4) == ([], True)


async def test_a_holding_phrase_does_not_cost_a_yes(sqlite_store):
    rig = on_the_phone(sqlite_store)
    rig.answer((await rig.propose())["say"])
    rig.say("Oui.")
    rig.wait(6)
    assert rig.phrases == [HOLD]
    assert (await rig.tool("confirm", proposal_id="P1"))["status"] == "booked"


async def test_a_short_yes_that_is_never_transcribed(sqlite_store):
    rig = on_the_phone(sqlite_store)
    rig.answer((await rig.propose())["say"])
    rig.speak(0.2)
    rig.wait(2.4)
    assert rig.notes == ["[nudge]"]
    for _ in range(2):
        refusal = await rig.tool("confirm", proposal_id="P1")
        rig.answer(refusal["say"])
    assert (refusal["status"], refusal["say"][-9:]) == ("no_answer", "touche 1.")
    rig.press("1", pause=2)
    assert (await rig.tool("confirm", proposal_id="P1"))["status"] == "booked"


@pytest.mark.parametrize("transcript", ["ウィ", "Sí, gracias.", "Продолжение следует"])
async def test_a_transcript_in_another_language(sqlite_store, transcript):
    rig = on_the_phone(sqlite_store)
    result = await rig.propose()
    for _ in range(2):
        rig.answer(result["say"])
        rig.say(transcript)
        result = await rig.tool("confirm", proposal_id="P1")
    rig.answer(result["say"])
    assert (result["status"], rig.phrases) == ("not_accepted", [])
    rig.press("1", pause=2)
    assert (await rig.tool("confirm", proposal_id="P1"))["status"] == "booked"


@pytest.mark.parametrize(
    "inject", [lambda rig: rig.type("Lundi."), lambda rig: rig.press("12#", 0)]
)
def test_injected_text_that_gets_no_answer(inject):
    rig = ScriptedCall().greeted()
    inject(rig)
    rig.wait(2.7)
    assert rig.notes[1:] == ["[nudge]"]


def test_a_turn_with_words_and_no_audio():
    rig = on_the_phone()
    rig.say("Lundi.")
    rig.happen(live.AssistantTranscript("Je peux vous proposer lundi.", final=False))
    rig.wait(2.7)
    rig.answer("Quelle heure ?")
    assert rig.notes == ["[nudge]"]
    assert rig.ledger.utterances[-1].heard_by(rig.ledger.playback.sent) == "Quelle heure ?"


def test_a_turn_that_stops_halfway():
    rig = on_the_phone()
    rig.model_says("Je peux vous", complete=False)
    rig.wait(3.7)
    assert rig.notes == ["[nudge]"]


async def test_an_answer_that_is_missing_after_a_tool(sqlite_store):
    rig = on_the_phone(sqlite_store)
    await rig.tool("find_slots", visit_type="knee")
    rig.wait(2.7)
    assert rig.notes == ["[nudge]"]


@pytest.mark.parametrize(
    ("second", "between", "turns"),
    [
        ("Lundi à 9 h ?", lambda rig: None, 1),
        ("Lundi à 9 h ? Ou mardi ?", lambda rig: None, 2),
        ("Lundi à 9 h ?", lambda rig: rig.speak(), 2),
    ],
)
async def test_an_answer_that_is_doubled_after_a_tool(sqlite_store, second, between, turns):
    rig = on_the_phone(sqlite_store)
    await rig.tool("find_slots", visit_type="knee")
    rig.model_says("Lundi à 9 h ?")
    between(rig)
    rig.model_says(second)
    assert len(rig.all(do.Play)) == len(rig.all(do.ShowTurnComplete)) == turns


def test_unprompted_audio_with_no_words_is_only_delayed():
    rig = on_the_phone()
    rig.happen(live.AssistantAudio(speech_of("Allô ?")))
    rig.wait(1.2)
    assert len(rig.all(do.Play)) == 1


def test_a_silent_caller_gets_two_prompts_and_a_goodbye():
    rig = on_the_phone()
    began = rig.now
    assert rig.wait_for_the_end() == do.End("silence")
    assert (rig.phrases, rig.unplayed < 0.1) == ([*PROMPTS, "Au revoir."], True)
    assert 30 < rig.now - began < 40


def test_an_answer_starts_the_prompts_afresh():
    rig = on_the_phone()
    rig.wait(25)
    rig.say("Oui, pardon.")
    rig.answer("Quel jour ?")
    rig.wait(11)
    assert (rig.phrases, rig.end) == ([*PROMPTS, PROMPTS[0]], None)


async def test_a_yes_to_a_prompt_is_no_consent(sqlite_store):
    rig = on_the_phone(sqlite_store)
    rig.answer((await rig.propose())["say"])
    rig.wait(13)
    rig.say("Oui.")
    assert (await rig.tool("confirm", proposal_id="P1"))["status"] == "not_read_back"


def test_a_caller_who_types_has_a_minute():
    rig = ScriptedCall().greeted()
    rig.wait(58)
    assert not rig.phrases
    assert rig.wait_for_the_end(200).reason == "silence"


def test_a_caller_who_waits_for_a_code_has_a_minute():
    rig = on_the_phone()
    rig.happen(live.ToolResult("1", "send_code", Result(Status.CODE_SENT)))
    rig.answer("Quel est le code ?")
    rig.wait(58)
    assert not rig.phrases


def test_a_line_that_stops_reporting_playback_is_not_waited_for():
    rig = ScriptedCall(is_phone=True)
    rig.happen(inputs.Played(0.1))
    rig.model_says("Que puis-je faire pour vous ?")
    assert rig.wait_for_the_end().reason == "silence"


def test_a_sentence_that_a_cough_cut_off_is_taken_up_again():
    rig = on_the_phone()
    offer = "Je peux vous proposer lundi à huit heures, ou bien mardi à neuf heures."
    rig.model_says(offer)
    rig.speak(0.2)
    rig.happen(live.Interrupted())
    rig.wait(3)
    assert (rig.phrases, rig.notes) == ([offer], [])

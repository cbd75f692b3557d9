"""Whole turns through the real google-genai client, and the work that is begun at a pause."""

import asyncio

import pytest

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, duration, mime_type, silence, split
from decroche.audio.resampling import resample
from decroche.language.text import fold
from decroche_offline.session import Draft
from decroche_offline.speech.recogniser import Recogniser
from decroche_offline.speech.turns import SpeechEnded, TurnDetector, TurnRules
from tests.offline.fakes import MARKED, Received, answer, ask, live, send_audio
from tests.support.service import eventually
from tests.support.speech import caller_speech

PAUSE = silence(0.8, CALLER_RATE)
SPOKEN = ["model_turn", "output_transcription"]
FINISHED = ["generation_complete", "turn_complete"]


@pytest.mark.parametrize("vertex", [False, True])
async def test_text_is_answered_sentence_by_sentence(endpoint, vertex):
    async with live(endpoint, vertex=vertex) as session:
        turn = await ask(session, "say Bonjour. Voici M. Petit.")
    assert turn.kinds == [*SPOKEN, *SPOKEN, *FINISHED]
    assert turn.said == "Bonjour. Voici M. Petit."
    assert 1 < duration(turn.audio, ASSISTANT_RATE) < 5
    assert turn[-1].usage_metadata.response_token_count == pytest.approx(
        25 * duration(turn.audio, ASSISTANT_RATE), abs=2
    )


async def test_each_turn_is_billed_for_the_whole_session(endpoint):
    async with live(endpoint) as session:
        first = (await ask(session, "12345678"))[-1].usage_metadata
        second = (await ask(session, "1234"))[-1].usage_metadata
    prompt = {detail.modality: detail.token_count for detail in second.prompt_tokens_details}
    assert first.prompt_token_count == 1 + 2
    assert prompt == {"TEXT": 1 + 2 + 1, "AUDIO": first.response_token_count}


async def test_silence_is_a_bare_turn_complete(endpoint):
    async with live(endpoint) as session:
        assert (await ask(session, "hush")).kinds == ["turn_complete"]


async def test_a_nudge_for_an_answer_that_was_only_slow_is_dropped(endpoint):
    async with live(endpoint) as session:
        await session.send_realtime_input(text="look")
        call = (await Received.until(session, "tool_call")).call
        await session.send_realtime_input(text="[nudge]")
        await answer(session, call)
        await Received.until(session)
        assert (await ask(session, "[key 1]")).said == "Turn 2."
        assert (await ask(session, "hush")).said == ""


async def test_a_nudge_that_crosses_the_answer_is_dropped_and_a_later_one_is_not(
    virtual_clock, endpoint
):
    async with live(endpoint) as session:
        await ask(session, "slow")
        await session.send_realtime_input(text="[nudge]")
        assert (await ask(session, "[key 1]")).said == "Turn 2."
        await asyncio.sleep(2.5)
        assert (await ask(session, "[nudge]")).said == "Turn 3."
        assert (await ask(session, "say Done.")).said == "Done."


@pytest.mark.speech
async def test_speech_is_transcribed_then_answered(endpoint):
    async with live(endpoint) as session:
        await send_audio(session, caller_speech("Le premier.", "fr") + PAUSE)
        turn = await Received.until(session)
    assert turn.kinds == ["input_transcription", *SPOKEN, *FINISHED]
    assert fold(turn.heard).startswith("le premier")


@pytest.mark.speech
async def test_transcripts_are_sent_only_if_asked(endpoint):
    neither = {"input_audio_transcription": None, "output_audio_transcription": None}
    async with live(endpoint, **neither) as session:
        await send_audio(session, caller_speech("Le premier.", "fr") + PAUSE)
        assert (await Received.until(session)).kinds == ["model_turn", *FINISHED]


@pytest.mark.speech
@pytest.mark.parametrize("announced", [True, False])
async def test_a_stream_that_ends_mid_speech_ends_the_turn(endpoint, announced):
    async with live(endpoint, "en") as session:
        await send_audio(session, caller_speech("Thursday afternoon.", "en")[:-3200])
        if announced:
            await session.send_realtime_input(audio_stream_end=True)
        assert (await Received.until(session)).heard.startswith("Thursday after")


@pytest.mark.speech
async def test_speech_that_resumes_before_the_reply_joins_the_turn(endpoint):
    halves = [caller_speech(text, "en") + PAUSE for text in ("Yes, please.", "Thursday afternoon.")]
    async with live(endpoint, "en") as session:
        await send_audio(session, b"".join(halves), seconds=10)
        turn = await Received.until(session)
    assert turn.heard.startswith("Yes")
    assert "Thursday afternoon" in turn.heard
    assert turn.said == "Turn 1."


@pytest.mark.speech
async def test_an_older_client_at_another_rate_is_understood(endpoint):
    pcm = resample(caller_speech("Le premier.", "fr") + PAUSE, CALLER_RATE, ASSISTANT_RATE)
    async with live(endpoint) as session:
        await session.send_realtime_input(
            media={"data": pcm, "mime_type": mime_type(ASSISTANT_RATE)}
        )
        assert fold((await Received.until(session)).heard).startswith("le premier")


@pytest.mark.speech
async def test_marked_activity_is_one_turn_and_never_interrupts(endpoint):
    async with live(endpoint, **MARKED) as session:
        await ask(session, "say " + "Une longue phrase. " * 20)
        await session.send_realtime_input(activity_start={})
        await send_audio(session, PAUSE + caller_speech("Le premier.", "fr") + PAUSE)
        await session.send_realtime_input(activity_end={})
        spoken = await Received.until(session)
        typed = await ask(session, "encore")
    assert fold(spoken.heard).startswith("le premier")
    assert (spoken.said, typed.said) == ("Turn 2.", "Turn 3.")
    assert "interrupted" not in spoken.kinds + typed.kinds


async def test_marked_silence_is_answered_with_no_transcript(endpoint):
    async with live(endpoint, **MARKED) as session:
        await session.send_realtime_input(activity_start={})
        await send_audio(session, PAUSE)
        await session.send_realtime_input(activity_end={})
        assert (await Received.until(session)).kinds == [*SPOKEN, *FINISHED]


@pytest.mark.speech
async def test_speech_interrupts_a_reply_that_is_still_playing(endpoint):
    async with live(endpoint) as session:
        await ask(session, "say " + "Une longue phrase. " * 20)
        await send_audio(session, caller_speech("Le premier.", "fr") + PAUSE)
        turn = await Received.until(session)
    assert turn.kinds == ["interrupted", "input_transcription", *SPOKEN, *FINISHED]


async def test_text_stops_a_reply_that_is_being_sent(endpoint):
    async with live(endpoint) as session:
        await session.send_realtime_input(text="say " + "".join(f"N {n}. " for n in range(999)))
        await Received.until(session, "model_turn")
        cut = await ask(session, "stop")
        after = await Received.until(session)
    assert cut.kinds[-2:] == ["interrupted", "turn_complete"]
    assert "N 998" not in cut.said
    assert after.said == "Turn 2."


async def test_a_note_does_not_interrupt(endpoint):
    async with live(endpoint) as session:
        await ask(session, "say " + "Une longue phrase. " * 20)
        assert (await ask(session, "[silence]")).kinds == [*SPOKEN, *FINISHED]


async def test_input_during_a_tool_call_waits_for_its_result(endpoint):
    async with live(endpoint) as session:
        await session.send_realtime_input(text="look")
        before = await Received.until(session, "tool_call")
        await session.send_realtime_input(text="allô ?")
        await answer(session, before.call.model_copy(update={"id": "stale"}), found="none")
        await answer(session, before.call)
        turns = [await Received.until(session), await Received.until(session)]
    assert (before.kinds, before.call.args) == (["tool_call"], {"day": "lundi"})
    assert [turn.said for turn in turns] == ["Found two.", "Turn 2."]


async def test_an_older_model_ends_its_turn_at_a_tool_call(endpoint):
    async with live(endpoint, model="gemini-live-2.5-flash-native-audio") as session:
        assert (await ask(session, "look")).kinds == ["tool_call", "turn_complete"]


async def test_client_content_is_answered_once_complete(endpoint):
    async with live(endpoint) as session:
        await session.send_client_content(
            turns={"parts": [{"text": "say Un"}]}, turn_complete=False
        )
        await session.send_client_content(turns={"role": "user", "parts": [{"text": "deux."}]})
        assert (await Received.until(session)).said == "Un deux."


async def test_a_replayed_history_is_answered_once(endpoint):
    lines = [("user", "say Un."), ("model", "Un."), ("user", "say Deux.")]
    history = [{"role": role, "parts": [{"text": text}]} for role, text in lines]
    async with live(
        endpoint, history_config={"initial_history_in_client_content": True}
    ) as session:
        await session.send_client_content(turns=history)
        turns = [await ask(session, "."), await ask(session, "encore")]
    assert [turn.said for turn in turns] == ["Deux.", "Turn 2."]


async def shout(speech):
    if b"fault" in speech:
        raise ZeroDivisionError
    return speech.upper()


@pytest.mark.parametrize(
    ("pauses", "said", "result"),
    [
        ([b"yes"], b"yes", b"OH YES"),
        ([b"fault", None, b"yes but"], b"yes but", b"OH YES BUT"),
        ([b"yes", None], b"yes", None),
        ([b"yes"], b"yes but", None),
        ([b"yes"], "yes", None),
        ([], b"yes", None),
    ],
)
async def test_a_draft_counts_only_for_the_very_same_speech(pauses, said, result):
    draft = Draft(shout)

    async def turn():
        for speech in pauses:
            draft.revise(speech)
            await asyncio.sleep(0)
        return said

    assert await draft.during(turn(), after=b"oh ") == (said, result)


async def test_nothing_is_drafted_while_an_earlier_turn_is_answered():
    begun = []
    Draft(begun.append).revise(b"yes")
    assert begun == []


@pytest.mark.speech
def test_the_speech_at_the_last_pause_is_the_turn():
    detector, paused, ended = TurnDetector(TurnRules(pause=1)), [], []
    half = caller_speech("Thursday afternoon.", "en") + silence(0.4, CALLER_RATE)
    for frame in split(half + half + silence(1, CALLER_RATE), 0.02, CALLER_RATE):
        ended += [each.pcm for each in detector.feed(frame) if isinstance(each, SpeechEnded)]
        if detector.paused_speech and detector.paused_speech not in paused:
            paused.append(detector.paused_speech)
    assert (len(paused), paused[-1:]) == (2, ended)


@pytest.mark.speech
async def test_a_pause_is_recognised_ahead_and_only_a_whole_turn_is_answered(engine, monkeypatch):
    recognised = []

    def transcribe(self, pcm, *_):
        recognised.append(pcm)
        return f"say Reading {len(recognised)}."

    monkeypatch.setattr(Recogniser, "transcribe", transcribe)
    half = caller_speech("Thursday afternoon.", "en") + silence(0.4, CALLER_RATE)
    patient = {"automatic_activity_detection": {"silence_duration_ms": 30_000}}
    async with (
        engine.serve() as endpoint,
        live(endpoint, "en", realtime_input_config=patient) as session,
    ):
        for count in (1, 2):
            await send_audio(session, half, seconds=10)
            await eventually(lambda count=count: len(recognised) == count)
        await session.send_realtime_input(audio_stream_end=True)
        turn = await Received.until(session)
    assert (turn.heard, turn.said, len(recognised)) == ("say Reading 2.", "Reading 2.", 2)
    assert recognised[1].startswith(recognised[0])

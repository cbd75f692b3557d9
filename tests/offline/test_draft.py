"""Work begun at a pause is used only if the caller said nothing more."""

import asyncio

import pytest

from decroche.audio.pcm import CALLER_RATE, silence, split
from decroche_offline.session import Draft
from decroche_offline.speech.pronunciation import pieces
from decroche_offline.speech.recogniser import Recogniser
from decroche_offline.speech.turns import SpeechEnded, TurnDetector, TurnRules
from tests.offline.fakes import Received, counting_engine, live, send_audio
from tests.support.service import eventually
from tests.support.speech import caller_speech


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


def test_the_speech_at_the_last_pause_is_the_turn():
    detector, paused, ended = TurnDetector(TurnRules(pause=1)), [], []
    half = caller_speech("Thursday afternoon.", "en") + silence(0.4, CALLER_RATE)
    for frame in split(half + half + silence(1, CALLER_RATE), 0.02, CALLER_RATE):
        ended += [each.pcm for each in detector.feed(frame) if isinstance(each, SpeechEnded)]
        if detector.paused_speech and detector.paused_speech not in paused:
            paused.append(detector.paused_speech)
    assert (len(paused), paused[-1:]) == (2, ended)


async def test_a_pause_is_recognised_ahead_and_only_a_whole_turn_is_answered(monkeypatch):
    recognised = []

    def transcribe(self, pcm, *_):
        recognised.append(pcm)
        return f"say Reading {len(recognised)}."

    monkeypatch.setattr(Recogniser, "transcribe", transcribe)
    half = caller_speech("Thursday afternoon.", "en") + silence(0.4, CALLER_RATE)
    patient = {"automatic_activity_detection": {"silence_duration_ms": 30_000}}
    async with (
        counting_engine().serve() as endpoint,
        live(endpoint, "en", realtime_input_config=patient) as session,
    ):
        for count in (1, 2):
            await send_audio(session, half, seconds=10)
            await eventually(lambda count=count: len(recognised) == count)
        await session.send_realtime_input(audio_stream_end=True)
        turn = await Received.until(session)
    assert (turn.heard, turn.said, len(recognised)) == ("say Reading 2.", "Reading 2.", 2)
    assert recognised[1].startswith(recognised[0])


@pytest.mark.parametrize(
    "cut",
    [
        "To recap: |knee session, |Tuesday 20 October at 9:30 am, for Alice Turner. |Shall I?",
        "Je peux vous proposer lundi 19 octobre à 8 h 30, |à 9 h 30 ou à 10 h 30.",
        "Très bien, merci. |Je peux vous proposer lundi à 8 h 30, ou bien mardi à 10 h 30.",
        "Le code que vous avez donné est 7, 2, 9, 41, 15, |et le nom D, U, M, A, S.",
    ],
)
def test_only_a_long_opening_sentence_is_cut_at_its_clauses(cut):
    assert pieces(cut.replace("|", "")) == cut.split("|")


def test_no_text_has_no_pieces():
    assert pieces("") == []

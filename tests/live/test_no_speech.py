"""What Gemini writes for a silence never leaves the session, and nothing else is lost with it."""

import pytest
from google.adk.models.llm_response import LlmResponse
from google.genai import types
from hypothesis import given
from hypothesis import strategies as st

from decroche.audio.pcm import ASSISTANT_RATE, silence
from decroche.live.events import AssistantAudio, AssistantTranscript, CallerTranscript, TurnComplete
from decroche.live.no_speech import NoSpeechFilter
from tests.live.session_under_test import next_recap
from tests.support.gemini_session import NO_SPEECH
from tests.support.sounds import sine

MARKERS = (NO_SPEECH, "<no speech>", "{pause}{pause}", "[NO_SPEECH]", "(silence)", "<noise>")
QUIET, LOUD = silence(0.5, ASSISTANT_RATE), sine(440, 0.5, ASSISTANT_RATE)


def response_of(item):
    if isinstance(item, str):
        return LlmResponse(output_transcription=types.Transcription(text=item, finished=False))
    part = types.Part.from_bytes(data=item, mime_type="audio/pcm;rate=24000")
    return LlmResponse(content=types.Content(parts=[part]))


def turn(*items):
    """Return the pieces of transcript and of audio that pass."""
    sent, no_speech = [*map(response_of, items), LlmResponse(turn_complete=True)], NoSpeechFilter()
    *kept, _ = [each for response in sent for each in no_speech.filter(response)]
    return [
        each.content.parts[0].inline_data.data if each.content else each.output_transcription.text
        for each in kept
    ]


@given(
    st.lists(st.sampled_from([*MARKERS, "Vous confirmez ? ", "Lundi à 9 h. "]), max_size=5),
    st.sets(st.integers(1, 80)),
)
def test_wherever_the_transcript_is_cut_the_words_pass_and_the_markers_do_not(items, cuts):
    text, edges = "".join(items), [0, *sorted(cuts), None]
    pieces = filter(None, (text[start:end] for start, end in zip(edges, edges[1:], strict=False)))  # noqa: RUF007

    said = "".join(each for each in items if each not in MARKERS)
    assert "".join(turn(*pieces)).split() == said.split()


@pytest.mark.parametrize(
    "text",
    [
        "[say] Bonjour.",
        '{"status": "ok"}',
        "Oui (non, pardon).",
        "Oui [inaudible]",
        "Oui <inaudible>",
        "Mon <b>écharpe</b> {non}.",
        "Une pause de 3 < 4 jours, no speech therapy.",
    ],
)
def test_other_brackets_stay(text):
    assert "".join(turn(text)) == "".join(turn(*text)) == text


@pytest.mark.parametrize(
    ("sent", "kept"),
    [
        ([NO_SPEECH, QUIET], []),
        ([QUIET, NO_SPEECH], []),
        ([NO_SPEECH, LOUD], []),
        (["<no spe"], []),
        ([NO_SPEECH + "."], []),
        (["Oui.", LOUD, NO_SPEECH, QUIET], ["Oui.", LOUD]),
        (["Oui." + NO_SPEECH, LOUD, QUIET, LOUD, QUIET], ["Oui.", LOUD, QUIET, LOUD]),
        ([NO_SPEECH, LOUD, "Oui."], [LOUD, "  Oui."]),
        ([QUIET, LOUD], [QUIET, LOUD]),
        ([NO_SPEECH, LOUD * 20], [LOUD * 20]),
    ],
    ids=lambda items: "-".join(each if isinstance(each, str) else "audio" for each in items),
)
def test_the_audio_of_a_silence_goes_with_it(sent, kept):
    assert turn(*sent) == kept


async def test_the_session_gives_no_event_for_a_silent_turn(client):
    model = await client.greeted()
    for piece in ("<no ", "speech>{pau", "se}"):
        await model.transcribe(piece)
    await model.say(NO_SPEECH)
    await model.transcribe("Oui <noise>")
    await model.say("Lundi ?" + NO_SPEECH, pcm=LOUD)

    kinds = AssistantAudio | AssistantTranscript | CallerTranscript | TurnComplete
    assert [await client.next(kinds) for _ in range(5)] == [
        CallerTranscript("Oui", final=True),
        AssistantTranscript("Lundi ?", final=False),
        AssistantAudio(LOUD),
        AssistantTranscript("Lundi ?", final=True),
        TurnComplete(),
    ]


async def test_a_result_that_got_only_a_silence_is_still_unsaid_in_a_recap(client, live):
    model = await client.greeted()
    await client.accepted_proposal(model)
    await model.use_tool("confirm", proposal_id="P1")
    await model.say(NO_SPEECH)
    await model.socket.close(1011)

    recap = await next_recap(await live.next_session())
    assert [each["tool"] for each in recap["unsaid"]] == ["confirm"]
    assert "speech" not in str(recap)

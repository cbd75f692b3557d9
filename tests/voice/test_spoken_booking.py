"""The whole product: a synthesised caller, the socket, ADK, google-genai, Whisper, the store."""

import pytest

from decroche.audio.pcm import CALLER_RATE, silence, split
from decroche_app.dialling import dial
from tests.support.clinics import ENGLISH, FRENCH
from tests.support.service import eventually, voice_service
from tests.support.speech import caller_speech, prepared_engine

pytestmark = pytest.mark.speech

CALLS = {
    "fr": (
        FRENCH,
        [
            "Bonjour, je voudrais une séance pour mon genou, "
            "plutôt le matin à partir de lundi prochain.",
            "Le premier, s'il vous plaît.",
            "Je m'appelle Camille Martin.",
            "Zéro six, trente-neuf, quatre-vingt-dix-huit, douze, trente-quatre.",
            "Oui.",
        ],
        ("2026-10-19T08:30:00+02:00", "durand", "knee", "Camille Martin", "+33639981234"),
    ),
    "en": (
        ENGLISH,
        [
            "Hello, I would like a session for my knee, on Tuesday morning.",
            "The second one, please.",
            "My name is Alice Turner.",
            "Zero seven seven zero zero, nine zero zero, one two three.",
            "Yes, please.",
        ],
        ("2026-10-20T09:30:00+01:00", "hale", "knee", "Alice Turner", "+447700900123"),
    ),
}


@pytest.fixture(scope="module")
def engine():
    return prepared_engine()


@pytest.fixture(params=CALLS)
def call(request):
    clinic, lines, expected = CALLS[request.param]
    return clinic, [caller_speech(line, request.param) for line in lines], expected


async def take_turn(caller, speech):
    """No open microphone: Whisper gets the same samples on every run, and so hears the same."""

    def replies():
        return sum(each["type"] == "turn_complete" for each in caller.messages)

    before = replies()
    pcm = silence(0.5, CALLER_RATE) + speech + silence(1.5, CALLER_RATE)
    for frame in split(pcm, 0.1, CALLER_RATE):
        await caller.send_frame(frame)
    await eventually(lambda: replies() > before, 60)


async def test_a_caller_books_by_voice(tmp_path, engine, call):
    clinic, turns, expected = call
    async with engine.serve() as endpoint, voice_service(tmp_path, endpoint, "offline") as service:
        async with dial(service.line(clinic.id), microphone=False, skips_playback=True) as caller:
            assert await caller.hear_reply(30)
            for speech in turns:
                await take_turn(caller, speech)
        journal = await service.journal(clinic.id)
        booked = [
            (clinic.local(a.start).isoformat(), a.practitioner, a.visit_type, who.name, who.phone)
            for a, who in await service.agenda(clinic).appointments()
        ]

    transcript = "\n".join(each["text"] for each in journal if each["type"] == "transcript")
    assert booked == [expected], transcript
    assert [each["kind"] for each in journal if each["type"] == "latency"] == ["greeting"] + [
        "speech"
    ] * 5
    assert (journal[0]["engine"], journal[-1]["outcome"]) == ("offline", "booked")
    assert transcript.count("[phone]") == 2

"""The session and the engine, against what Google's pages say that it refuses or does."""

import asyncio
import traceback

import pytest
from google.genai import types

from decroche.audio.pcm import ASSISTANT_RATE
from decroche.exceptions import EngineError
from decroche.live.engine import speech_config
from decroche.live.events import ToolCall
from tests.live.session_under_test import next_recap, session_on
from tests.support.clinics import ENGLISH, FRENCH
from tests.support.gemini_rules import RefusalError, exhausted
from tests.support.sounds import sine

TONE = sine(440, 0.5, ASSISTANT_RATE)
VOICE = speech_config("Kore", "fr-FR")


def ask(client, text="Bonjour", seconds=20):
    return client.engine.generate("gemini-3.8-flash", text, types.GenerateContentConfig(), seconds)


@pytest.mark.parametrize(
    "clinic",
    [
        *(ENGLISH.model_copy(update={"country": each}) for each in ("GB", "IE", "US", "AU")),
        *(FRENCH.model_copy(update={"country": each}) for each in ("FR", "BE", "CA")),
        FRENCH.model_copy(update={"voice": "kokoro:ff_siwis"}),
    ],
    ids=lambda clinic: f"{clinic.language}-{clinic.country}-{clinic.voice}",
)
async def test_the_setup_is_taken_and_asks_google_to_keep_nothing(live, sqlite_store, clinic):
    async with session_on(live, sqlite_store, clinic) as client:
        client.start()
        opening = asyncio.create_task(live.next_session())
        await asyncio.wait([opening, client.reading], return_when=asyncio.FIRST_COMPLETED)

        assert live.refused == []
        assert "sessionResumption" not in (await opening).setup


async def test_the_results_of_parallel_calls_go_in_one_message(client, live):
    model = await client.greeted()
    await model.start_tools(*(("find_slots", {"visit_type": each}) for each in ("knee", "back")))

    assert [(await model.tool_result())["status"] for _ in range(2)] == ["ok", "ok"]
    assert (live.refused, live.connections) == ([], 1)


async def test_a_booking_that_typed_words_cancel_is_told_to_the_model(client):
    model = await client.greeted()
    await client.accepted_proposal(model)
    client.context.gate.clear()
    await model.start_tool("confirm", proposal_id="P1")
    await client.next(ToolCall)
    await client.types(model, "Oui, merci.")
    client.context.gate.set()

    assert (await next_recap(model))["unsaid"][0]["result"]["status"] == "booked"


async def test_synthesis_comes_as_a_wav_file_and_plays_without_its_header(client, live):
    live.speech.answers = [TONE]

    assert await client.engine.synthesise("Bonjour.", VOICE) == TONE


async def test_a_wav_file_with_no_sound_is_an_error(client, live):
    live.speech.answers = [b""]

    with pytest.raises(EngineError, match="no audio"):
        await client.engine.synthesise("Bonjour.", VOICE)


async def test_synthesis_and_text_are_tried_again_while_the_service_is_busy(client, live):
    live.speech.answers = [exhausted(), TONE]
    live.text.answers = [RefusalError(503), "Oui."]

    pcm, answer = await asyncio.gather(client.engine.synthesise("Bonjour.", VOICE), ask(client))

    assert (pcm, answer.text) == (TONE, "Oui.")


async def test_the_attempts_end_at_the_deadline(client, live):
    live.text.otherwise = exhausted()

    with pytest.raises(EngineError, match=r"no answer within 0\.2 s"):
        await ask(client, seconds=0.2)


async def test_a_refusal_is_not_tried_again_and_its_error_quotes_nobody(client, live):
    live.text.otherwise = lambda request: RefusalError(400, f"Cannot read {request.text}")
    words = "Camille Martin"

    with pytest.raises(EngineError, match="400 INVALID_ARGUMENT") as raised:
        await ask(client, words)

    assert words not in "".join(traceback.format_exception(raised.value))
    assert len(live.text.requests) == 1


@pytest.mark.parametrize(
    "closure",
    [
        exhausted().close,
        (1011, "You exceeded your current quota, please check your plan and billing details."),
        (1008, "RESOURCE_EXHAUSTED: Maximum concurrent sessions exceeded."),
    ],
)
async def test_a_session_waits_out_a_busy_service(client, live, closure):
    live.refusals = [closure] * 3
    client.start()
    opening = asyncio.create_task(live.next_session())
    await asyncio.wait([opening, client.reading], return_when=asyncio.FIRST_COMPLETED)

    assert live.connections == 4
    assert await (await opening).next_text() == "[décroché]"
    assert 0 < client.pauses[0] < client.pauses[2]

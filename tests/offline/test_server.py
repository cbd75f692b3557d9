"""The server as clients meet it. Bad input closes one socket, with a reason, and no other."""

import json
import logging
import signal

import pytest
from google.adk.agents import Agent, LiveRequestQueue, RunConfig
from google.adk.models import Gemini
from google.adk.runners import InMemoryRunner
from google.genai import Client, types
from google.genai.errors import APIError, ClientError
from websockets import ConnectionClosed, connect

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE
from decroche.audio.resampling import resample
from decroche.audio.wav import read_wav
from decroche.exceptions import BadInputError
from decroche_offline.server import OfflineEngine
from tests.offline.fakes import MODEL, ask, client, client_options, live, trust
from tests.support.speech import caller_speech

PATH = "/ws/google.ai.generativelanguage.v1beta.GenerativeService.BidiGenerateContent"
SETUP = {"setup": {"model": "m", "systemInstruction": {"parts": [{"text": "fr"}]}}}


def process_state():
    loggers = [logging.getLogger(name) for name in ("", "uvicorn.error", "uvicorn.access")]
    return (
        [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)],
        [(logger.level, logger.propagate, list(logger.handlers)) for logger in loggers],
    )


async def test_serving_needs_no_model_and_leaves_the_process_as_it_was(tmp_path):
    before = process_state()
    async with OfflineEngine(tmp_path).serve() as endpoint:
        assert endpoint.base_url.startswith("https://127.0.0.1:")
        assert endpoint.ca_file.read_text().startswith("-----BEGIN CERTIFICATE-----")
        assert process_state() == before
    assert not endpoint.ca_file.exists()
    assert list(tmp_path.iterdir()) == []


async def test_a_stopped_engine_refuses_connections(engine):
    async with engine.serve() as endpoint:
        options = client_options(endpoint)
    with pytest.raises(ConnectionRefusedError):
        async with Client(**options).aio.live.connect(model=MODEL):
            pass


def test_a_language_that_the_engine_lacks_gets_a_notice_and_no_crash(engine):
    assert engine.prepare(["fr", "de"]) == [
        "The offline engine does not speak de, so calls in it will fail."
    ]


def test_an_unknown_whisper_is_refused(tmp_path):
    with pytest.raises(BadInputError, match="use base or small"):
        OfflineEngine(tmp_path, whisper="huge")


async def test_adk_runs_a_tool_turn_unmodified(engine):
    async def look(day: str) -> dict:
        return {"found": day}

    async with engine.serve() as endpoint:
        model = Gemini(
            model=MODEL, base_url=endpoint.base_url, client_kwargs=client_options(endpoint)
        )
        events = await one_turn(
            Agent(name="a", model=model, instruction="fr", tools=[look]), "look"
        )
    transcripts = [event.output_transcription for event in events if event.output_transcription]
    assert [piece.text for piece in transcripts if piece.finished] == ["Found lundi."]
    assert sum(bool(event.usage_metadata) for event in events) == 1


async def one_turn(agent, text):
    runner, queue, events = InMemoryRunner(agent), LiveRequestQueue(), []
    session = await runner.session_service.create_session(app_name=runner.app_name, user_id="u")
    queue.send_content(types.UserContent(text))
    config = RunConfig(response_modalities=[types.Modality.AUDIO])
    async for event in runner.run_live(
        user_id="u", session_id=session.id, live_request_queue=queue, run_config=config
    ):
        events.append(event)
        if event.turn_complete:
            queue.close()
    return events


def audio(data, mime_type="audio/pcm;rate=16000"):
    return {"realtimeInput": {"audio": {"data": data, "mimeType": mime_type}}}


async def closing_frame(endpoint, messages):
    url = endpoint.base_url.replace("https", "wss") + PATH
    async with connect(url, ssl=trust(endpoint), proxy=None) as socket:
        for message in messages:
            await socket.send(message if isinstance(message, str | bytes) else json.dumps(message))
        try:
            while True:
                await socket.recv()
        except ConnectionClosed as closed:
            return closed.rcvd


REFUSALS = [
    (["{"], "Invalid JSON"),
    ([b"\xff\x00"], "Invalid JSON"),
    ([audio("AAA=")], "the first message must be setup"),
    ([{"setup": {}}], "setup.model: Field required"),
    ([{"setup": {"model": "m"}}], "no clinic facts"),
    ([{"setup": {"model": "m", "generationConfig": {"responseModalities": ["TEXT"]}}}], "AUDIO"),
    ([SETUP, SETUP], "only once"),
    ([SETUP, {}], "expected one of"),
    ([SETUP, {"é" * 200: 1}], "ééé"),
    ([SETUP, audio("AA==")], "odd number of bytes"),
    ([SETUP, audio("!!")], "base64"),
    ([SETUP, audio("AAA=", "image/png")], "got image/png"),
    ([SETUP, audio("AAA=", "audio/pcm;rate=0")], "got audio/pcm;rate=0"),
    ([SETUP, {"realtime_input": {"activity_start": {}}}], "detection to be disabled"),
]


async def test_a_malformed_message_closes_only_its_socket(engine):
    async with engine.serve() as endpoint, live(endpoint) as bystander:
        for messages, reason in REFUSALS:
            frame = await closing_frame(endpoint, messages)
            assert frame.code == 1007, reason
            assert reason in frame.reason
        assert (await ask(bystander, "allô")).said == "Turn 1."


async def test_a_bug_in_the_dialogue_is_logged_and_closes_the_socket(engine, caplog):
    async with engine.serve() as endpoint, live(endpoint) as session:
        with pytest.raises(APIError, match=r"1011.*a bug in the dialogue"):
            await ask(session, "crash")
    assert "ZeroDivisionError" in caplog.text


def speech(voice, language=None):
    voice_config = {"prebuilt_voice_config": {"voice_name": voice}}
    return {
        "response_modalities": ["AUDIO"],
        "speech_config": {"voice_config": voice_config, "language_code": language},
    }


async def generate(endpoint, text, config, vertex=False):
    async with client(endpoint, vertex=vertex) as opened:
        return await opened.models.generate_content(model="tts", contents=text, config=config)


@pytest.mark.speech
@pytest.mark.parametrize(("vertex", "language"), [(False, "fr-FR"), (True, None)])
async def test_text_is_spoken_in_the_named_voice(endpoint, vertex, language):
    expected = caller_speech("Le premier.", "fr")
    response = await generate(endpoint, "Le premier.", speech("kokoro:ff_siwis", language), vertex)
    blob = response.parts[0].inline_data
    assert blob.mime_type == "audio/wav"
    assert resample(read_wav(blob.data, ASSISTANT_RATE), ASSISTANT_RATE, CALLER_RATE) == expected
    assert response.usage_metadata.prompt_token_count == 3


@pytest.mark.parametrize(
    ("text", "config", "error"),
    [
        ("Judge this.", None, "404 NOT_FOUND.*no language model"),
        (" ", speech("Aoede"), "400 INVALID_ARGUMENT.*characters of text"),
        ("Hallo", speech("Aoede", "de-DE"), "400 INVALID_ARGUMENT.*not de-DE"),
        ("Hello", speech("kokoro:Nobody"), "400 FAILED_PRECONDITION.*like ff_siwis"),
    ],
)
async def test_anything_else_is_a_clear_error(endpoint, text, config, error):
    with pytest.raises(ClientError, match=error):
        await generate(endpoint, text, config)

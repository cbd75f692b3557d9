"""Each of the fake's refusals can happen: a rule that lets all through proves nothing."""

import ssl
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.support.scripted_live import scripted_live

LIVE = "/ws/google.cloud.aiplatform.v1beta1.LlmBidiService/BidiGenerateContent"
CALLS = [("find_slots", {}), ("confirm", {})]


def model_in(location, name="gemini-3.8-live"):
    return f"projects/practice/locations/{location}/publishers/google/models/{name}"


def speaking(**speech):
    return {"generation_config": {"speech_config": speech}}


def results(*changes):
    whole = [
        {"id": f"call-{number}", "name": name, "response": {"status": "ok"}}
        for number, (name, _) in enumerate(CALLS, 1)
    ]
    changed = [each | change for each, change in zip(whole, changes, strict=False)]
    return {"toolResponse": {"functionResponses": changed}}


@pytest.fixture
async def live(tmp_path):
    async with scripted_live(tmp_path) as server:
        yield server


@asynccontextmanager
async def client(live, token="dummy"):
    connector = aiohttp.TCPConnector(ssl=ssl.create_default_context(cafile=live.ca_file))
    headers = {"Authorization": f"Bearer {token}"}
    async with aiohttp.ClientSession(live.base_url, connector=connector, headers=headers) as http:
        yield http


async def closure(socket):
    while (message := await socket.receive()).type is aiohttp.WSMsgType.BINARY:
        pass
    return f"{message.data} {message.extra}"


@pytest.mark.parametrize(
    ("token", "setup", "expected"),
    [
        ("expired", {}, "1008 Request had invalid authentication"),
        ("dummy", {"model": model_in("europe-west1")}, "1008 Publisher Model"),
        ("dummy", {"model": "models/gemini-3.8-live"}, "1007 Invalid resource"),
        ("dummy", speaking(language_code="en-GB"), "1007 Unsupported language code 'en-GB'"),
        ("dummy", speaking(voice_config={"voice": "piper:fr"}), "1007 Requested voice"),
        ("dummy", {"proactivity": {}}, "1007 Invalid JSON payload. Unknown name 'proactivity'"),
        ("dummy", {"contextWindowCompression": {"triggerTokens": 10}}, "1007 trigger_tokens"),
    ],
)
async def test_setups(live, token, setup, expected):
    async with client(live, token) as http, http.ws_connect(LIVE) as socket:
        await socket.send_json({"setup": {"model": model_in("eu")} | setup})

        assert (await closure(socket)).startswith(expected)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ({"realtimeInput": {"audio": {"mimeType": "audio/pcm;rate=8000", "data": ""}}}, "16 kHz"),
        ({"realtimeInput": {"text": "Oui."}, "clientContent": {}}, "exactly one field"),
        ({"setup": {}}, "Unknown name 'setup'"),
        (results({}), "number of function response parts"),
        (results({}, {"id": "call-9"}), "its call's id"),
        (results({}, {"response": {}}), "not empty"),
    ],
)
async def test_later_messages(live, message, expected):
    async with client(live) as http, http.ws_connect(LIVE) as socket:
        await socket.send_json({"setup": {"model": model_in("eu")}})
        await (await live.next_session()).start_tools(*CALLS)
        await socket.send_json(message)

        assert expected in await closure(socket)


@pytest.mark.parametrize(
    ("model", "config", "status"),
    [
        (model_in("eu", "gemini-3.8-flash"), {}, 200),
        (model_in("us-central1", "gemini-3.8-flash"), {}, 404),
        (model_in("eu", "gemini-3.8-flash"), {"responseJsonSchema": {}}, 400),
        (model_in("eu", "gemini-3.8-flash-tts"), {"responseModalities": ["AUDIO"]}, 200),
        (model_in("eu", "gemini-3.8-flash-tts"), {"responseModalities": ["AUDIO"], "topK": 1}, 400),
    ],
)
async def test_generate_content(live, model, config, status):
    live.text.otherwise, live.speech.otherwise = "Oui.", bytes(2)
    body = {"contents": [{"parts": [{"text": "Bonjour."}]}], "generationConfig": config}
    async with client(live) as http, http.post(f"/v1/{model}:generateContent", json=body) as answer:
        assert answer.status == status

"""These fail if an upgrade of ADK or google-genai moves what `insides.py` reaches for."""

import json
from types import SimpleNamespace

import pytest
from google import genai
from google.adk.models.gemini_llm_connection import GeminiLlmConnection
from google.genai import types
from google.genai.live import AsyncSession

from decroche.audio.pcm import ASSISTANT_RATE, silence
from decroche.live.events import AssistantAudio
from decroche.live.sdk_patches import AudioShortcut

EVERY_BYTE = bytes(range(256)) * 2


@pytest.mark.parametrize(
    "model", ["gemini-2.5-flash-native-audio", "gemini-3.1-flash-live-preview"]
)
@pytest.mark.parametrize("is_vertex", [False, True])
async def test_audio_leaves_exactly_as_the_libraries_would_write_it(model, is_vertex):
    sent = []

    async def send(message):
        sent.append(message)

    client = genai.Client(api_key="dummy", vertexai=is_vertex)
    session = AsyncSession(client._api_client, SimpleNamespace(send=send))
    connection = GeminiLlmConnection(session, model_version=model)

    await connection.send_realtime(types.Blob(data=EVERY_BYTE, mime_type="audio/pcm;rate=16000"))
    await AudioShortcut(connection).send_audio(EVERY_BYTE)

    theirs, ours = sent
    assert ours == theirs
    assert "realtime_input" in json.loads(ours)


async def test_the_models_chunks_reach_adk_joined(rig):
    model = await rig.greeted()
    await model.play(silence(10, ASSISTANT_RATE))
    await rig.next(AssistantAudio)
    chunks = [bytes([number]) * 1920 for number in range(20)]

    for chunk in chunks:
        await model.play(chunk)
    heard = []
    while len(b"".join(heard)) < len(b"".join(chunks)):
        heard.append((await rig.next(AssistantAudio)).pcm)

    assert b"".join(heard) == b"".join(chunks)
    assert len(heard) < len(chunks)


async def test_the_socket_is_not_compressed(rig):
    model = await rig.greeted()

    assert "Sec-WebSocket-Extensions" not in model.socket.request.headers

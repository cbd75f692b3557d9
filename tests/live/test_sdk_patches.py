"""Audio's shorter way to and from the model. Some of these fail if ADK or google-genai moves it."""

import asyncio
import base64
import json
from types import SimpleNamespace

import pytest
from google import genai
from google.adk.models.gemini_llm_connection import GeminiLlmConnection
from google.genai import types
from google.genai.live import AsyncSession
from websockets.asyncio.messages import Assembler
from websockets.exceptions import ConnectionClosedError
from websockets.frames import Frame, Opcode

from decroche.audio.pcm import ASSISTANT_RATE, silence
from decroche.live.events import AssistantAudio
from decroche.live.sdk_patches import AudioMerger, AudioShortcut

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


async def test_the_models_chunks_reach_adk_joined(client):
    model = await client.greeted()
    await model.play(silence(10, ASSISTANT_RATE))
    await client.next(AssistantAudio)
    chunks = [bytes([number]) * 1920 for number in range(20)]

    for chunk in chunks:
        await model.play(chunk)
    heard = []
    while len(b"".join(heard)) < len(b"".join(chunks)):
        heard.append((await client.next(AssistantAudio)).pcm)

    assert b"".join(heard) == b"".join(chunks)
    assert len(heard) < len(chunks)


async def test_the_socket_is_not_compressed(client):
    model = await client.greeted()

    assert "Sec-WebSocket-Extensions" not in model.socket.request.headers


CAPTION = {"serverContent": {"outputTranscription": {"text": "Bonjour"}}}
TURN_COMPLETE = {"serverContent": {"turnComplete": True}}
INTERRUPTED = {"serverContent": {"interrupted": True}}
# So much that the caller has enough to play however slow the test is.
A_MINUTE = bytes(60 * 48_000)


def audio(pcm, mime_type="audio/pcm;rate=24000", **more):
    blob = {"mimeType": mime_type, "data": base64.b64encode(pcm).decode()}
    return {"serverContent": {"modelTurn": {"parts": [{"inlineData": blob}]}, **more}}


async def merged(*messages):
    """What comes out of these messages, before the socket's end."""
    waiting = [each if isinstance(each, bytes) else json.dumps(each).encode() for each in messages]

    async def receive():
        if not waiting:
            raise ConnectionClosedError(None, None)
        return waiting.pop(0)

    merger, received = AudioMerger(receive), []
    while True:
        try:
            raw = await merger.receive()
        except ConnectionClosedError:
            return received
        received.append(json.loads(raw) if raw.startswith(b"{") else raw)


async def test_chunks_are_joined_only_once_the_caller_has_audio_in_hand():
    first, second = audio(b"abcdef"), audio(b"ghijkl")

    assert await merged(first, second) == [first, second]
    assert (await merged(audio(A_MINUTE), first, second))[1:] == [audio(b"abcdefghijkl")]


@pytest.mark.parametrize(
    "other",
    [
        CAPTION,
        INTERRUPTED,
        {"toolCall": {"functionCalls": []}},
        audio(b"mnopqr", turnComplete=True),
        {**audio(b"mnopqr"), "usageMetadata": {}},
        audio(b"mnopqr", "audio/pcm;rate=16000"),
        {"serverContent": {"modelTurn": {"parts": "x"}}},
        b"not JSON",
        b"[]",
    ],
)
async def test_any_other_message_comes_whole_and_in_its_place(other):
    first, last = audio(b"abcdef"), audio(b"ghijkl")

    assert (await merged(audio(A_MINUTE), first, other, last))[1:] == [first, other, last]


@pytest.mark.parametrize(("between", "count"), [(TURN_COMPLETE, 2), (INTERRUPTED, 2), (CAPTION, 1)])
async def test_a_new_turn_starts_at_once(between, count):
    received = await merged(audio(A_MINUTE), between, audio(b"abcdef"), audio(b"ghijkl"))

    assert len(received[2:]) == count


async def test_chunks_of_any_size_keep_their_bytes():
    received = await merged(audio(A_MINUTE), *map(audio, (b"abcdef", b"gh", b"ijkl", b"mn")))

    assert received[1:] == [audio(b"abcdefgh"), audio(b"ijkl"), audio(b"mn")]


async def test_held_audio_goes_on_when_the_model_stalls(virtual_clock):
    messages = asyncio.Queue()
    for each in (audio(A_MINUTE), audio(b"abcdef")):
        messages.put_nowait(json.dumps(each).encode())
    merger = AudioMerger(messages.get)
    await merger.receive()

    assert json.loads(await asyncio.wait_for(merger.receive(), 20)) == audio(b"abcdef")


async def test_a_wait_that_ends_between_two_fragments_loses_neither(virtual_clock):
    """websockets fails if a read is cancelled just as its message's next fragment arrives."""
    frames, late = Assembler(), json.dumps(audio(b"ghijkl")).encode()
    for each in (audio(A_MINUTE), audio(b"abcdef")):
        frames.put(Frame(Opcode.BINARY, json.dumps(each).encode()))
    merger = AudioMerger(frames.get)
    await merger.receive()

    def end_the_message_as_the_wait_ends():
        virtual_clock.advance(1)  # A busy loop then runs both timers in one go.
        asyncio.get_running_loop().call_later(0, frames.put, Frame(Opcode.CONT, late[9:]))

    frames.put(Frame(Opcode.BINARY, late[:9], fin=False))
    asyncio.get_running_loop().call_later(0.1, end_the_message_as_the_wait_ends)

    assert json.loads(await merger.receive()) == audio(b"abcdef")
    assert await merger.receive() == late

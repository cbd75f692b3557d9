"""The one place that reaches into the private attributes of ADK and google-genai.

It does so to see the messages that ADK drops, and to spare audio most of the libraries' work.
tests/live/test_sdk_patches.py fails if an upgrade moves those attributes.
"""

import asyncio
from base64 import urlsafe_b64encode
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import aclosing, suppress
from typing import Any

import orjson
from google.adk.models import Gemini
from google.adk.models.base_llm_connection import BaseLlmConnection
from google.genai import types
from google.genai.live import AsyncSession
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.server import broadcast
from websockets.exceptions import ConnectionClosed

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, byte_count, mime_type

_SPECIMEN = b"a specimen of audio"

# The caller keeps at least this much to play, against a slow network or a busy instance.
_SECONDS_IN_HAND = 0.2
_LONGEST_WAIT = 0.25
# A reply's first chunk crosses ADK alone, and not in step with the messages behind it.
_HEAD_START = 0.005
_LETTERS_PER_SECOND = byte_count(1, ASSISTANT_RATE) * 4 / 3  # Of base64.
_MOST_LETTERS = _LETTERS_PER_SECOND


def open_client(live: Gemini) -> None:
    """Have ADK build its client for this event loop now, and not as the first caller waits."""
    _ = live._live_api_client


def is_set_up(connection: BaseLlmConnection) -> bool:
    """google-genai takes any first message for `setupComplete`."""
    return _session_of(connection).setup_complete is not None


def observe_messages(
    connection: BaseLlmConnection, listener: Callable[[types.LiveServerMessage], None]
) -> None:
    """Show `listener` each of the server's messages: ADK drops some, with no hook for them."""
    session = _session_of(connection)
    receive = session.receive

    async def receive_and_show() -> AsyncIterator[types.LiveServerMessage]:
        async with aclosing(receive()) as messages:  # type: ignore[type-var]
            async for message in messages:
                listener(message)
                yield message

    session.receive = receive_and_show  # type: ignore[method-assign]


class AudioShortcut:
    """Stands in for google-genai's socket, to spare audio most of the libraries' work."""

    def __init__(self, connection: BaseLlmConnection) -> None:
        session = _session_of(connection)
        self._connection = connection
        self._socket: ClientConnection = session._ws
        self._merger = AudioMerger(lambda: self._socket.recv(decode=False))
        self._envelope: list[bytes] = []
        self._is_learning = False
        session._ws = self  # type: ignore[assignment]

    async def send_audio(self, pcm: bytes) -> None:
        if not self._envelope:
            await self._learn_envelope()
        await self._socket.send(self._message(pcm))

    def send_audio_now(self, pcm: bytes) -> bool:
        """Return False if it would have to wait, and so was not sent."""
        transport = self._socket.transport
        if not self._envelope or transport.is_closing() or transport.get_write_buffer_size():
            return False
        broadcast([self._socket], self._message(pcm))  # The library's only send that never waits.
        return True

    def _message(self, pcm: bytes) -> str:
        before, after = self._envelope
        return (before + urlsafe_b64encode(pcm) + after).decode()

    async def _learn_envelope(self) -> None:
        """The message differs between models and APIs, so the libraries write the first one."""
        self._is_learning = True
        try:
            specimen = types.Blob(data=_SPECIMEN, mime_type=mime_type(CALLER_RATE))
            await self._connection.send_realtime(specimen)
        finally:
            self._is_learning = False

    # What google-genai asks of its socket

    async def send(self, message: str) -> None:
        if self._is_learning:
            self._envelope = message.encode().split(urlsafe_b64encode(_SPECIMEN))
        else:
            await self._socket.send(message)

    async def recv(self, decode: bool = False) -> bytes:
        return await self._merger.receive()

    async def close(self) -> None:
        await self._socket.close()


class AudioMerger:
    """Joins the model's chunks of audio before google-genai and ADK parse them.

    Each message costs about the same, whatever its size. The model speaks faster than real time, so
    once the caller has enough to play, later chunks can wait for each other and nobody hears it.
    Any other message ends the wait, so nothing is delayed or overtaken by held audio.
    """

    def __init__(self, receive: Callable[[], Awaitable[bytes]]) -> None:
        self._receive = receive
        self._now = asyncio.get_running_loop().time
        self._reading: asyncio.Task[bytes | None] | None = None
        self._is_gathering = False
        self._plays_until = 0.0
        self._has_just_begun = False

    async def receive(self) -> bytes:
        if self._has_just_begun:
            self._has_just_begun = False
            await asyncio.sleep(_HEAD_START)
        raw = await self._next_message()
        message = _parsed(raw)
        if (blob := _lone_audio(message)) is None:
            if not _is_caption(message):  # The turn may be over, and the next must start at once.
                self._plays_until = 0
            return raw
        self._has_just_begun = not self._plays_until
        chunks = [blob["data"]]
        await self._gather(chunks, blob["mimeType"])
        blob["data"] = "".join(chunks)
        seconds = len(blob["data"]) / _LETTERS_PER_SECOND
        self._plays_until = max(self._now(), self._plays_until) + seconds
        return orjson.dumps(message) if len(chunks) > 1 else raw

    async def _next_message(self) -> bytes:
        reading, self._reading = self._reading, None
        raw = await reading if reading else None
        return await self._receive() if raw is None else raw

    async def _gather(self, chunks: list[str], mime_type: str) -> None:
        wait = min(self._plays_until - self._now() - _SECONDS_IN_HAND, _LONGEST_WAIT)
        if wait <= 0:
            return
        # The read outlives the wait: websockets can fail if it is cancelled between two fragments.
        self._reading = asyncio.create_task(self._read_into(chunks, mime_type))
        self._is_gathering = True
        try:
            await asyncio.wait([self._reading], timeout=wait)
        finally:
            self._is_gathering = False

    async def _read_into(self, chunks: list[str], mime_type: str) -> bytes | None:
        """Return the message that was read and could not join them, if there is one."""
        # A closed socket raises again at the next read, after the audio that it brought.
        with suppress(ConnectionClosed):
            while _can_be_continued(chunks[-1]) and sum(map(len, chunks)) < _MOST_LETTERS:
                raw = await self._receive()
                blob = _lone_audio(_parsed(raw)) if self._is_gathering else None
                if blob is None or blob["mimeType"] != mime_type:
                    return raw
                chunks.append(blob["data"])
        return None


def _session_of(connection: BaseLlmConnection) -> AsyncSession:
    session: AsyncSession = connection._gemini_session  # type: ignore[attr-defined]
    return session


def _parsed(raw: bytes) -> object:
    """What cannot be read is left for google-genai to report."""
    try:
        return orjson.loads(raw)
    except ValueError:
        return None


def _lone_audio(message: Any) -> dict[str, str] | None:
    """Return the message's audio, if it holds nothing else."""
    try:
        turn = message["serverContent"]["modelTurn"]
        (part,) = turn["parts"]
        blob: dict[str, str] = part["inlineData"]
        is_audio = blob["mimeType"].startswith("audio/pcm") and isinstance(blob["data"], str)
    except (AttributeError, LookupError, TypeError, ValueError):
        return None
    is_alone = len(message) == len(message["serverContent"]) == len(part) == 1
    return blob if is_audio and is_alone else None


def _is_caption(message: object) -> bool:
    match message:
        case {"serverContent": {"outputTranscription": _, **rest}}:
            return rest.keys() <= {"modelTurn"}
    return False


def _can_be_continued(base64: str) -> bool:
    """Texts join without being decoded, unless the first ends in the middle of three bytes."""
    return len(base64) % 4 == 0 and not base64.endswith("=")

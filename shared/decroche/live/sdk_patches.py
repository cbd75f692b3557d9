"""The one place that reaches into the private attributes of ADK and google-genai.

tests/live/test_insides.py fails if an upgrade moves them.
"""

from base64 import urlsafe_b64encode
from collections.abc import AsyncIterator, Callable
from contextlib import aclosing

from google.adk.models import Gemini
from google.adk.models.base_llm_connection import BaseLlmConnection
from google.genai import types
from google.genai.live import AsyncSession
from websockets.asyncio.client import ClientConnection
from websockets.asyncio.server import broadcast

from decroche.audio.pcm import CALLER_RATE, mime_type
from decroche.live.merging import AudioMerger

_SPECIMEN = b"a specimen of audio"


def open_client(live: Gemini) -> None:
    """Have ADK build its client for this event loop now, and not as the first caller waits."""
    _ = live._live_api_client


def is_set_up(connection: BaseLlmConnection) -> bool:
    """google-genai takes any first message for `setupComplete`."""
    return _session_of(connection).setup_complete is not None


def overhear(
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


def _session_of(connection: BaseLlmConnection) -> AsyncSession:
    session: AsyncSession = connection._gemini_session  # type: ignore[attr-defined]
    return session

"""The caller's end of the browser line, for programs: `decroche call`, simulations and tests."""

import asyncio
import json
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import Required, TypedDict

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake, InvalidURI

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, duration, silence, split
from decroche.exceptions import BadInputError

_FRAME_SECONDS = 0.02
_PAUSE_BEFORE_ANSWERING = 0.2


class Message(TypedDict, total=False):
    """A JSON frame in either direction, with the fields that our programs use."""

    type: Required[str]
    role: str
    final: bool
    when: str
    patient: str
    text: str
    key: str
    ms: float
    code: str
    message: str


class Dialler:
    """With `skips_playback`, it reports audio as played on arrival, and does not wait."""

    def __init__(
        self,
        socket: ClientConnection,
        skips_playback: bool,
        on_message: Callable[[Message], None],
        on_audio: Callable[[bytes], None],
    ) -> None:
        self.messages: list[Message] = []
        self.audio = bytearray()
        self.is_connected = True
        self._socket = socket
        self._skips_playback = skips_playback
        self._on_message = on_message
        self._on_audio = on_audio
        self._frames: deque[bytes] = deque()
        self._has_spoken = asyncio.Event()
        self._has_reply = asyncio.Event()
        self._playback_ends_at = 0.0

    async def say(self, pcm: bytes) -> None:
        """Speak in real time, and return when the last sample has gone."""
        self._has_spoken.clear()
        self._frames.extend(split(pcm, _FRAME_SECONDS, CALLER_RATE))
        self._expect_reply()
        if self.is_connected and pcm:
            await self._has_spoken.wait()

    async def send(self, message: Message) -> None:
        self._expect_reply()
        await self.send_frame(json.dumps(message))

    async def send_frame(self, frame: bytes | str) -> None:
        with suppress(ConnectionClosed):
            await self._socket.send(frame)

    async def hear_reply(self, seconds: float) -> bool:
        """Listen to the assistant's turn to its end. Return False if none came in that time."""
        try:
            await asyncio.wait_for(self._has_reply.wait(), seconds)
        except TimeoutError:
            return False
        if self.is_connected and not self._skips_playback:
            await asyncio.sleep(self._playback_ends_at - time.monotonic() + _PAUSE_BEFORE_ANSWERING)
        return self.is_connected

    async def run_microphone(self, transmit: Callable[[bytes], bytes]) -> None:
        quiet = silence(_FRAME_SECONDS, CALLER_RATE)
        due_at = time.monotonic()
        while self.is_connected:
            frame = self._frames.popleft() if self._frames else quiet
            due_at += duration(frame, CALLER_RATE)
            await asyncio.sleep(due_at - time.monotonic())
            if pcm := transmit(frame):
                await self.send_frame(pcm)
            if not self._frames and frame is not quiet:
                self._has_spoken.set()

    async def run_speaker(self) -> None:
        with suppress(ConnectionClosed):
            async for frame in self._socket:
                if isinstance(frame, bytes):
                    await self._play(frame)
                else:
                    self._read(json.loads(frame))
        self.is_connected = False
        self._has_reply.set()
        self._has_spoken.set()

    async def _play(self, pcm: bytes) -> None:
        self.audio += pcm
        self._on_audio(pcm)
        starts_at = max(time.monotonic(), self._playback_ends_at)
        self._playback_ends_at = starts_at + duration(pcm, ASSISTANT_RATE)
        if self._skips_playback:
            played = {"type": "played", "ms": duration(self.audio, ASSISTANT_RATE) * 1000}
            await self.send_frame(json.dumps(played))

    def _read(self, message: Message) -> None:
        self.messages.append(message)
        self._on_message(message)
        if message["type"] == "turn_complete":
            self._has_reply.set()
        elif message["type"] == "interrupted":
            self._playback_ends_at = 0
            self._expect_reply()

    def _expect_reply(self) -> None:
        if self.is_connected:
            self._has_reply.clear()


@asynccontextmanager
async def dial(
    url: str,
    *,
    microphone: bool = True,
    skips_playback: bool = False,
    on_message: Callable[[Message], None] = lambda message: None,
    on_audio: Callable[[bytes], None] = lambda pcm: None,
    transmit: Callable[[bytes], bytes] = lambda frame: frame,
) -> AsyncIterator[Dialler]:
    """Leaving the block hangs up. Each frame from the microphone goes through `transmit`."""
    socket = await _connect(url)
    async with socket:
        dialler = Dialler(socket, skips_playback, on_message, on_audio)
        tasks = [asyncio.create_task(dialler.run_speaker())]
        if microphone:
            tasks.append(asyncio.create_task(dialler.run_microphone(transmit)))
        try:
            yield dialler
        finally:
            await socket.close()
            await asyncio.gather(*tasks)


async def _connect(url: str) -> ClientConnection:
    try:
        return await connect(url, compression=None, max_size=None)
    except (InvalidURI, ValueError):
        raise BadInputError(f"{url} is not a call address: ws://HOST/v1/clinics/ID/call") from None
    except InvalidHandshake as error:
        raise BadInputError(f"{url} takes no calls ({error}): check its path.") from None
    except OSError as error:
        raise BadInputError(
            f"Nothing answers at {url}: is the service running? ({error})"
        ) from None

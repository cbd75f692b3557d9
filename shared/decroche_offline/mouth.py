"""The assistant's side of a session: a reply goes out sentence by sentence, until interrupted."""

import time
from collections.abc import AsyncIterator
from dataclasses import dataclass

from decroche.audio.pcm import ASSISTANT_RATE, duration, split
from decroche.language.lang import Lang
from decroche_offline.outgoing import Outbox
from decroche_offline.speech.pronunciation import pieces
from decroche_offline.workers import Workers

_CHUNK_SECONDS = 0.2
# Clients refuse a message above 1 MiB, which is 16 s of audio.
_BURST_CHUNK_SECONDS = 10.0


@dataclass(frozen=True)
class Reply:
    """Text whose beginning is already audio, so that it can start with no wait."""

    pieces: list[str]
    ready: list[bytes]
    chunk_seconds: float


class Mouth:
    def __init__(self, outbox: Outbox, workers: Workers, lang: Lang, voice: str | None) -> None:
        self._outbox = outbox
        self._workers = workers
        self._lang = lang
        self._voice = voice
        self._is_sending = False
        self._plays_until = 0.0

    async def rehearse(self, text: str, *, burst: bool) -> Reply:
        parts = pieces(text)
        ready = [await self._synthesise(part) for part in (parts if burst else parts[:1])]
        return Reply(parts, ready, _BURST_CHUNK_SECONDS if burst else _CHUNK_SECONDS)

    async def say(self, reply: Reply) -> AsyncIterator[bytes]:
        """Send the reply, and yield the audio of each piece once it has gone."""
        self._is_sending = True
        ready = iter(reply.ready)
        for piece in reply.pieces:
            pcm = next(ready, None) or await self._synthesise(piece)
            if not self._is_sending:
                return
            self._send(piece, pcm, reply.chunk_seconds)
            yield pcm
        self._is_sending = False
        self._outbox.generation_complete()

    def interrupt(self) -> None:
        """Stop, if a client that plays in real time would still have something to play."""
        if self._is_sending or time.monotonic() < self._plays_until:
            self._outbox.interrupted()
        self._is_sending = False
        self._plays_until = 0.0

    async def _synthesise(self, piece: str) -> bytes:
        return await self._workers.synthesise(piece, self._lang, self._voice)

    def _send(self, piece: str, pcm: bytes, chunk_seconds: float) -> None:
        for chunk in split(pcm, chunk_seconds, ASSISTANT_RATE):
            self._outbox.audio(chunk)
        self._outbox.assistant_transcript(piece)
        starts = max(time.monotonic(), self._plays_until)
        self._plays_until = starts + duration(pcm, ASSISTANT_RATE)

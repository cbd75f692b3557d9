"""The simulated caller's end of the line, which times the replies and records the call.

Times are seconds since the call was placed, on the caller's clock: when playback is skipped, that
clock jumps as if they had listened.
"""

import asyncio
import re
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from decroche.audio.pcm import ASSISTANT_RATE, duration
from decroche.consent.speech_timing import Utterance
from decroche.records.recording import RecordingWriter
from decroche_app.dialling import Dialler, Message, dial
from decroche_app.evaluation.results import Said
from decroche_app.evaluation.simulation.conditions import Acoustics
from decroche_app.evaluation.simulation.phone_dialler import PhoneDialler
from decroche_app.evaluation.simulation.stopwatch import Stopwatch

_SECONDS_BETWEEN_LOOKS = 0.02
_SECONDS_BETWEEN_SIGNS_OF_LIFE = 120

# Less than this was the silence after the last word.
_SECONDS_THAT_MAKE_A_CUT = 0.3
_UNFINISHED_SENTENCE = re.compile(r"[^.:?!]*$")


class CallEndedError(Exception):
    """The other side has hung up, or put the call through."""


class CallerClient:
    """Without `acoustics` there is no microphone: the caller types."""

    def __init__(
        self,
        acoustics: Acoustics | None,
        recording: RecordingWriter,
        stopwatch: Stopwatch,
        *,
        skips_playback: bool,
    ) -> None:
        self._stopwatch = stopwatch
        self._played_ms = 0.0
        self.playback = Playback()
        self.skips_playback = skips_playback
        self.transcripts: list[Said] = []
        self.greeting_ms: int | None = None
        self.latencies_ms: list[int] = []
        self.error: str | None = None
        """The last that the service reported."""
        self._acoustics = acoustics
        self._recording = recording
        self._dialler: Dialler | PhoneDialler
        self._origin = self._stopwatch.now()
        self._skips: list[tuple[float, float]] = []
        self._seconds_received = 0.0
        self._waiting_since: float | None = None

    @asynccontextmanager
    async def call(self, url: str) -> AsyncIterator[None]:
        self._origin = self._stopwatch.now()
        async with dial(
            url,
            microphone=self._acoustics is not None,
            on_message=self._read,
            on_audio=self._play,
            transmit=self._transmit,
        ) as self._dialler:
            signs = asyncio.create_task(self._show_signs_of_life())
            try:
                yield
            finally:
                signs.cancel()

    async def _show_signs_of_life(self) -> None:
        """The service closes an idle socket, and a model may think for minutes."""
        while self.skips_playback:
            await asyncio.sleep(_SECONDS_BETWEEN_SIGNS_OF_LIFE)
            await self._report_playback()

    async def _report_playback(self) -> None:
        await self._dialler.send({"type": "played", "ms": self._played_ms})

    def use_phone_line(self) -> PhoneDialler:
        """Instead of `call`."""
        self._origin = self._stopwatch.now()
        self._dialler = PhoneDialler(
            skips_playback=self.skips_playback,
            on_message=self._read,
            on_audio=self._play,
            transmit=self._transmit,
        )
        return self._dialler

    @property
    def is_on_the_phone(self) -> bool:
        return isinstance(self._dialler, PhoneDialler)

    def now(self) -> float:
        return self.clock_at(self._stopwatch.now())

    def clock_at(self, monotonic: float) -> float:
        skipped = sum(seconds for at, seconds in self._skips if at <= monotonic)
        return monotonic - self._origin + skipped

    def check_line(self) -> None:
        if not self._dialler.is_connected:
            self.playback.lose_line(self.now())
            raise CallEndedError

    async def wait_for(self, check: Callable[[], bool], seconds: float) -> bool:
        deadline = self._stopwatch.now() + seconds
        while not check():
            self.check_line()
            if self._stopwatch.now() > deadline:
                return False
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            await self._stopwatch.running()
        return True

    async def listen_until(self, moment: float) -> None:
        seconds = max(0.0, moment - self.now())
        if not self.skips_playback:
            await self.wait_for(lambda: self.now() >= moment, seconds)
            return
        self._skips.append((self._stopwatch.now(), seconds))
        unplayed = max(0.0, self.playback.silent_at - moment)
        self._played_ms = max(0.0, self._seconds_received - unplayed) * 1000
        await self._report_playback()

    async def make_sound(self, pcm: bytes) -> None:
        """Sound that expects no answer."""
        await self._dialler.say(pcm)

    async def say(self, pcm: bytes) -> None:
        self._waiting_since = None
        await self._dialler.say(pcm)
        self._await_reply()

    async def send(self, message: Message) -> None:
        self._await_reply()
        await self._dialler.send(message)

    def keep_silent(self) -> None:
        self._waiting_since = None
        self.playback.answer()

    def _await_reply(self) -> None:
        self._waiting_since = self.now()
        self.playback.answer()

    def _transmit(self, frame: bytes) -> bytes:
        pcm = self._acoustics.transmit(frame) if self._acoustics else frame
        self._recording.add_caller(pcm, self.now())
        return pcm

    def _play(self, pcm: bytes) -> None:
        now = self.now()
        if self.greeting_ms is None:
            self.greeting_ms = round(now * 1000)
        elif self._waiting_since is not None and now >= self.playback.silent_at:
            self.latencies_ms.append(round((now - self._waiting_since) * 1000))
            self._waiting_since = None
        self._seconds_received += duration(pcm, ASSISTANT_RATE)
        self.playback.add_audio(duration(pcm, ASSISTANT_RATE), now)
        if self._acoustics:
            self._acoustics.play(pcm)
            self._recording.add_assistant(pcm, now)

    def _read(self, message: Message) -> None:
        match message:
            case {"type": "transcript", "final": True, "role": role, "text": text}:
                self.transcripts.append(Said(role=role, text=text, at=round(self.now(), 2)))
                if role == "assistant":
                    self.playback.add_words(text)
            case {"type": "turn_complete"}:
                self.playback.complete()
            case {"type": "interrupted"}:
                self._stop_playing()
            case {"type": "error", "message": text}:
                self.error = text

    def _stop_playing(self) -> None:
        self.playback.cut(self.now())
        self._recording.clear_assistant(self.now())
        if self._acoustics:
            self._acoustics.stop_playing()


@dataclass
class _Reply:
    starts_at: float
    seconds: float = 0.0
    sentences: list[str] = field(default_factory=list)
    is_complete: bool = False
    cut_at: float | None = None

    @property
    def text(self) -> str:
        return " ".join(self.sentences)

    @property
    def ends_at(self) -> float:
        return self.starts_at + self.seconds if self.cut_at is None else self.cut_at

    def heard(self) -> str:
        if self.cut_at is None:
            return self.text
        whole = Utterance(self.starts_at, self.text, self.seconds, is_whole=True)
        return whole.heard_by(self.cut_at + _SECONDS_THAT_MAKE_A_CUT)


class Playback:
    """What has been played and said so far, and when the assistant stopped. It has no I/O."""

    def __init__(self) -> None:
        self.stops: list[float] = []
        """When the assistant fell silent in mid-reply."""
        self._replies: list[_Reply] = []
        self._first_unanswered = 0
        self._first_untold = 0

    # What the line delivers

    def add_audio(self, seconds: float, now: float) -> None:
        last = self._replies[-1] if self._replies else None
        if last is None or last.is_complete or last.cut_at is not None:
            last = _Reply(max(now, self.silent_at))
            self._replies.append(last)
        last.seconds = max(last.seconds, now - last.starts_at) + seconds

    def add_words(self, text: str) -> None:
        if self._replies:
            self._replies[-1].sentences.append(text)

    def complete(self) -> None:
        if self._replies:
            self._replies[-1].is_complete = True

    def cut(self, now: float) -> None:
        if self.lose_line(now):
            self.stops.append(now)

    def lose_line(self, now: float) -> bool:
        """Return whether anything was left unheard."""
        playing = [each for each in self._replies if each.cut_at is None]
        playing = [each for each in playing if not _is_over(each, now)]
        for reply in playing:
            reply.cut_at = now
        return bool(playing)

    # What the caller makes of it

    @property
    def silent_at(self) -> float:
        return self._replies[-1].ends_at if self._replies else 0.0

    @property
    def has_reply_begun(self) -> bool:
        return self._latest() is not None

    @property
    def is_reply_known(self) -> bool:
        """A question counts too: Gemini ends its turn only once it should have been played."""
        reply = self._latest()
        return bool(reply and (reply.is_complete or reply.text.endswith("?")))

    @property
    def is_reply_complete(self) -> bool:
        reply = self._latest()
        return bool(reply and reply.is_complete)

    @property
    def reply_text(self) -> str:
        """What there is to answer. A sentence that was cut short is no part of it."""
        texts = (
            each.text if each.cut_at is None else _UNFINISHED_SENTENCE.sub("", each.heard())
            for each in self._replies[self._first_unanswered :]
        )
        return " ".join(filter(None, texts))

    @property
    def reply_span(self) -> tuple[float, float]:
        """When the latest reply starts to play, and how long it lasts."""
        reply = self._latest()
        return (reply.starts_at, reply.seconds) if reply else (0.0, 0.0)

    def answer(self) -> None:
        """The caller has spoken: only what starts from now on replies to that."""
        self._first_unanswered = len(self._replies)

    def take_heard(self) -> list[str]:
        """Return the replies since the last time, each as far as it was played."""
        replies, self._first_untold = self._replies[self._first_untold :], len(self._replies)
        return [each.heard() for each in replies]

    def _latest(self) -> _Reply | None:
        unanswered = self._replies[self._first_unanswered :]
        return unanswered[-1] if unanswered and unanswered[-1].cut_at is None else None


def _is_over(reply: _Reply, now: float) -> bool:
    return reply.is_complete and now > reply.ends_at - _SECONDS_THAT_MAKE_A_CUT

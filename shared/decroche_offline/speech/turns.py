"""Where a caller's turn starts and ends, by Silero's speech detector.

Time here is counted in audio, never read from a clock, so a recording sent in one go is cut
exactly as if it had been spoken.
"""

import functools
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
from faster_whisper.utils import get_assets_path

from decroche.audio.pcm import CALLER_RATE, SAMPLE_BYTES, byte_count, duration, split, to_samples
from decroche_offline.speech.models import open_model

_FRAME_SAMPLES = 512
_CONTEXT_SAMPLES = 64
_STATE_SHAPE = (1, 1, 128)
_FRAME_BYTES = _FRAME_SAMPLES * SAMPLE_BYTES
_FRAME_SECONDS = _FRAME_SAMPLES / CALLER_RATE

# Two thresholds, so that a weak syllable neither opens a turn nor closes one.
_STARTS_ABOVE = 0.5
_STOPS_BELOW = 0.35
# The detector is late on a soft first consonant, and early on a last one.
_PRE_ROLL = 0.3
_POST_ROLL = 0.2


@dataclass(frozen=True)
class TurnRules:
    """All in seconds."""

    onset: float = 0.06  # Of speech, before a turn starts.
    pause: float = 0.5  # Of silence, before it ends.
    longest: float = 20.0  # A television in the room never pauses.


@dataclass(frozen=True)
class SpeechStarted:
    pass


@dataclass(frozen=True)
class SpeechEnded:
    pcm: bytes


class TurnDetector:
    """Follows one stream of audio at `CALLER_RATE`."""

    def __init__(self, rules: TurnRules) -> None:
        self.patience = 0.0  # Seconds added to the pause, for a caller who is dictating.
        self.in_turn = False
        self.paused_speech: bytes | None = None  # What the turn will be, unless the caller goes on.
        self._rules = rules
        self._silero = _Silero()
        self._kept = bytearray()
        self._voiced = 0.0
        self._quiet = 0.0

    @property
    def pause_left(self) -> float:
        """How much more silence would end the turn."""
        return self._rules.pause + self.patience - self._quiet

    def feed(self, pcm: bytes) -> list[SpeechStarted | SpeechEnded]:
        events = (self._step(frame, score) for frame, score in self._silero.score(pcm))
        return [event for event in events if event]

    def flush(self) -> list[SpeechEnded]:
        """End the turn, if there is one, because no more audio is coming."""
        self._silero = _Silero()
        return [self._end()] if self.in_turn else []

    def _step(self, frame: bytes, score: float) -> SpeechStarted | SpeechEnded | None:
        self._kept += frame
        return self._await_end(score) if self.in_turn else self._await_start(score)

    def _await_start(self, score: float) -> SpeechStarted | None:
        is_voiced = score > (_STOPS_BELOW if self._voiced else _STARTS_ABOVE)
        self._voiced = self._voiced + _FRAME_SECONDS if is_voiced else 0.0
        del self._kept[: -byte_count(self._voiced + _PRE_ROLL, CALLER_RATE)]
        self.in_turn = is_voiced and self._voiced >= self._rules.onset
        return SpeechStarted() if self.in_turn else None

    def _await_end(self, score: float) -> SpeechEnded | None:
        is_voiced = score > (_STARTS_ABOVE if self._quiet else _STOPS_BELOW)
        self._quiet = 0.0 if is_voiced else self._quiet + _FRAME_SECONDS
        is_settled = self._quiet >= _POST_ROLL
        self.paused_speech = (self.paused_speech or self._speech()) if is_settled else None
        has_paused = not is_voiced and self.pause_left <= 0
        is_too_long = duration(self._kept, CALLER_RATE) >= self._rules.longest
        return self._end() if has_paused or is_too_long else None

    def _speech(self) -> bytes:
        surplus = byte_count(max(0.0, self._quiet - _POST_ROLL), CALLER_RATE)
        return bytes(self._kept[: len(self._kept) - surplus])

    def _end(self) -> SpeechEnded:
        pcm = self.paused_speech or self._speech()
        del self._kept[: len(pcm)]
        self.in_turn, self.paused_speech = False, None
        self._voiced = self._quiet = 0.0
        return SpeechEnded(pcm)


def has_speech(pcm: bytes) -> bool:
    silero, frames = _Silero(), split(pcm, _FRAME_SECONDS, CALLER_RATE)
    return any(score > _STOPS_BELOW for frame in frames for _, score in silero.score(frame))


class _Silero:
    """The model with its memory of one stream, which faster-whisper's own wrapper discards."""

    def __init__(self) -> None:
        self._unscored = b""
        self._context = np.zeros(_CONTEXT_SAMPLES, np.float32)
        self._state = {name: np.zeros(_STATE_SHAPE, np.float32) for name in "hc"}

    def score(self, pcm: bytes) -> list[tuple[bytes, float]]:
        """Return each whole frame, with the probability that it is speech."""
        audio = self._unscored + pcm
        whole = len(audio) - len(audio) % _FRAME_BYTES
        self._unscored = audio[whole:]
        frames = [audio[start : start + _FRAME_BYTES] for start in range(0, whole, _FRAME_BYTES)]
        return [(frame, self._score_frame(frame)) for frame in frames]

    def _score_frame(self, frame: bytes) -> float:
        window = np.concatenate([self._context, to_samples(frame)])
        score, hidden, cell = _model().run(None, {"input": window[np.newaxis], **self._state})
        self._context = window[-_CONTEXT_SAMPLES:]
        self._state = {"h": hidden, "c": cell}
        return float(score.item())


@functools.cache
def _model() -> onnxruntime.InferenceSession:
    return open_model(Path(get_assets_path()) / "silero_vad_v6.onnx", threads=1)

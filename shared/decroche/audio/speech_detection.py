"""Where the caller's speech starts and ends, found in the audio itself.

The engine takes the turns. This only dates them, for the latency figures and for the consent guard,
because a transcript arrives with the reply and says nothing about when its words were spoken.

WebRTC's detector is cheap and knows a voice from a bang, but it runs on for some 100 ms after a
vowel, misses soft final consonants and takes loud noise for speech. So it only opens a stretch of
speech. The stretch then lasts while some band of the spectrum stands out from the room.
"""

from dataclasses import dataclass

import numpy as np
import webrtcvad

from decroche.audio.pcm import CALLER_RATE, byte_count, duration

_FRAMES_TO_START = 4
_SECONDS_TO_END = 0.3

_FRAME_SECONDS = 0.02
_FRAME_BYTES = byte_count(_FRAME_SECONDS, CALLER_RATE)

_Levels = list[float]
"""In dB of full scale, one for each band. On so few numbers, numpy is slower than a list."""

# Hum and rumble lie below the first band.
_BAND_STARTS = np.array([round(hertz * _FRAME_SECONDS) for hertz in (200, 1000, 2500, 5000)])
_WINDOW = np.hanning(round(_FRAME_SECONDS * CALLER_RATE))
_WINDOW *= np.sqrt(2 / (len(_WINDOW) * np.sum(_WINDOW**2))) / 32_768

_DIGITAL_SILENCE_DB = -100.0
_QUIETEST_SPEECH_DB = -55
_DB_ABOVE_ROOM = 8
_DB_BELOW_PEAK = 38


@dataclass(frozen=True)
class SpeechStarted:
    at: float


@dataclass(frozen=True)
class SpeechEnded:
    at: float
    seconds: float
    """Counted in audio, which a line may send faster than real time."""


class SpeechDetector:
    """Times are on the clock passed in: a chunk's last sample is dated by its arrival."""

    def __init__(self) -> None:
        self.is_speaking = False
        self.last_speech_at = 0.0
        self._voicing = _Voicing()
        self._unread = b""
        self._voiced_frames = 0
        self._quiet_frames = 0
        self._frames_since_start = 0
        self._last_chunk_at = 0.0
        self._last_chunk_seconds = 0.0

    def feed(self, pcm: bytes, now: float) -> list[SpeechStarted | SpeechEnded]:
        audio = self._unread + pcm
        ends = range(_FRAME_BYTES, len(audio) + 1, _FRAME_BYTES)
        self._unread = audio[len(ends) * _FRAME_BYTES :]
        # A line that sends faster than real time does not date its speech before its last chunk.
        seconds_per_byte = min(
            _FRAME_SECONDS / _FRAME_BYTES, (now - self._last_chunk_at) / max(len(pcm), 1)
        )
        self._last_chunk_at, self._last_chunk_seconds = now, duration(pcm, CALLER_RATE)
        changes = []
        for end, levels in zip(ends, _band_levels(audio), strict=True):
            ended_at = now - (len(audio) - end) * seconds_per_byte
            if change := self._frame(audio[end - _FRAME_BYTES : end], levels, ended_at):
                changes.append(change)
        return changes

    def tick(self, now: float) -> list[SpeechEnded]:
        """Some lines send nothing while the caller is silent."""
        overdue = now - self._last_chunk_at - min(self._last_chunk_seconds, _SECONDS_TO_END)
        return [self._end()] if self.is_speaking and overdue >= _SECONDS_TO_END else []

    def _frame(
        self, frame: bytes, levels: _Levels, ended_at: float
    ) -> SpeechStarted | SpeechEnded | None:
        self._frames_since_start += 1
        if not self._voicing.is_voiced(frame, levels, in_speech=self.is_speaking):
            self._voiced_frames, self._quiet_frames = 0, self._quiet_frames + 1
            is_over = self.is_speaking and self._quiet_frames * _FRAME_SECONDS >= _SECONDS_TO_END
            return self._end() if is_over else None
        self._voiced_frames += 1
        if self.is_speaking and self._voiced_frames > 1:  # One frame alone is a click.
            self._quiet_frames, self.last_speech_at = 0, ended_at
        elif self._voiced_frames >= _FRAMES_TO_START:
            self.is_speaking, self._quiet_frames, self.last_speech_at = True, 0, ended_at
            self._frames_since_start = _FRAMES_TO_START
            return SpeechStarted(ended_at - _FRAMES_TO_START * _FRAME_SECONDS)
        return None

    def _end(self) -> SpeechEnded:
        self.is_speaking, self._voiced_frames = False, 0
        seconds = (self._frames_since_start - self._quiet_frames) * _FRAME_SECONDS
        return SpeechEnded(self.last_speech_at, seconds)


class _Voicing:
    """Whether one frame holds speech."""

    def __init__(self) -> None:
        self._webrtc = webrtcvad.Vad(1)
        self._room = _Room()
        self._peak_db = _DIGITAL_SILENCE_DB

    def is_voiced(self, frame: bytes, levels: _Levels, *, in_speech: bool) -> bool:
        is_voice = bool(self._webrtc.is_speech(frame, CALLER_RATE))
        self._room.hear(levels, is_voice)
        bands = zip(levels, self._room.thresholds, strict=True)
        standing_out = [level for level, threshold in bands if level > threshold]
        if not standing_out:
            return False
        loudest = max(standing_out)
        self._peak_db = max(self._peak_db, loudest) if in_speech else loudest
        if in_speech:
            return loudest > self._peak_db - _DB_BELOW_PEAK
        return is_voice and loudest > _QUIETEST_SPEECH_DB


class _Room:
    """The background level in each band, over the last few seconds."""

    _FRAMES_PER_UPDATE = 10

    def __init__(self) -> None:
        self.thresholds: _Levels = []
        self._all = _History()
        self._pauses = _History()

    def hear(self, levels: _Levels, is_voice: bool) -> None:
        is_due = self._all.count % self._FRAMES_PER_UPDATE == 0
        self._all.add(levels)
        # A muted microphone says nothing about the room that follows it.
        if not is_voice and max(levels) > _DIGITAL_SILENCE_DB:
            self._pauses.add(levels)
        if is_due:
            room = self._all.quantile(0.2)
            if self._pauses.count >= self._FRAMES_PER_UPDATE:
                room = list(map(max, room, self._pauses.quantile(0.5)))
            self.thresholds = [level + _DB_ABOVE_ROOM for level in room]


class _History:
    _FRAMES_KEPT = 150

    def __init__(self) -> None:
        self.count = 0
        self._frames = np.empty((self._FRAMES_KEPT, len(_BAND_STARTS)))

    def add(self, levels: _Levels) -> None:
        self._frames[self.count % self._FRAMES_KEPT] = levels
        self.count += 1

    def quantile(self, share: float) -> _Levels:
        kept = self._frames[: self.count]
        levels: _Levels = np.sort(kept, axis=0)[int(len(kept) * share)].tolist()
        return levels


def _band_levels(pcm: bytes) -> list[_Levels]:
    """Return the levels of each whole frame. Several frames cost little more than one."""
    count = len(pcm) // _FRAME_BYTES
    frames = np.frombuffer(pcm, "<i2", count * len(_WINDOW)).reshape(count, len(_WINDOW))
    parts = np.fft.rfft(frames * _WINDOW).view(np.float64)  # Real and imaginary, in turn.
    bands = np.add.reduceat(parts * parts, 2 * _BAND_STARTS, axis=1)
    decibels = 10 * np.log10(np.maximum(bands, 10 ** (_DIGITAL_SILENCE_DB / 10)))
    levels: list[_Levels] = decibels.tolist()
    return levels

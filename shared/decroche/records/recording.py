"""A call's recording: the caller on the left channel, the assistant on the right.

The assistant's audio is placed where it was played, not where it was sent, and what an interruption
cleared is left out. Times are seconds since the call began.
"""

import asyncio
import datetime as dt
import io
import struct
import wave
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE, SAMPLE_BYTES, byte_count, duration
from decroche.audio.resampling import resample
from decroche.audio.wav import read_channels, write_wav
from decroche.exceptions import FormatError
from decroche.records.segments import SegmentWriter, delete_segments, purge_calls, read_segments
from decroche.storage.objects import Archive

# The caller's audio arrives unevenly. A shorter gap than this is the network's, not a silence.
_JITTER_SECONDS = 0.25
# A line or a model can send faster than real time, and without end.
_MAX_SECONDS_UNSTORED = 300
# One thread for all calls: each thread keeps the megabytes that its last encoding took.
_ENCODER = ThreadPoolExecutor(1, thread_name_prefix="recording")

_CHANNELS = 2
_FRAME_BYTES = _CHANNELS * SAMPLE_BYTES
_BYTES_PER_SECOND = CALLER_RATE * _FRAME_BYTES
_HEADER = struct.Struct("<4sI8sIHHIIHH4sI")
_SEGMENTS_AT_ONCE = 8
_MOST_SIZES_REMEMBERED = 50_000


class RecordingWriter:
    def __init__(
        self, archive: Archive, clinic_id: str, call_id: str, *, is_on: bool = True
    ) -> None:
        self._segments = SegmentWriter(archive, _prefix(clinic_id, call_id), "wav")
        self._erasures = 0
        self._is_on = is_on
        self._caller, self._assistant = _Track(CALLER_RATE, 0), _Track(ASSISTANT_RATE, 0)
        self._stored_until = 0.0

    def start(self, now: float) -> None:
        """Record from now on. The time before takes no room in the file."""
        if not self._is_on:
            self._begin(now)
            self._is_on = True

    def erase(self) -> list[str]:
        """Stop, and return the names of what may be stored. The next flush deletes it."""
        self._is_on = False
        self._erasures += 1
        self._begin(0)
        return self._segments.erase()

    def add_caller(self, pcm: bytes, now: float) -> None:
        began = now - duration(pcm, CALLER_RATE)
        if self._is_on:
            self._caller.add(pcm, began if began > self._caller.end + _JITTER_SECONDS else 0)

    def add_assistant(self, pcm: bytes, now: float) -> None:
        if self._is_on:
            self._assistant.add(pcm, now)

    def clear_assistant(self, now: float) -> None:
        self._assistant.drop_after(now)

    async def flush(self, now: float) -> bool:
        """Store all but the last moment, for which audio may still be on its way."""
        return await self.finish(now - _JITTER_SECONDS)

    async def finish(self, end: float) -> bool:
        until = max(end, self._caller.end)  # A line may send faster than real time.
        if self._is_on and until > self._stored_until:
            self._stored_until, erasures = until, self._erasures
            channels = self._caller.take(until), self._assistant.take(until)
            segment = await asyncio.wrap_future(_ENCODER.submit(_encode, *channels))
            if erasures == self._erasures:  # The caller may have objected meanwhile.
                self._segments.add(segment)
        return await self._segments.upload()

    def _begin(self, at: float) -> None:
        self._caller = _Track(CALLER_RATE, at)
        self._assistant = _Track(ASSISTANT_RATE, at)
        self._stored_until = at


async def read_recording(archive: Archive, clinic_id: str, call_id: str) -> bytes | None:
    """Return the whole call as one WAV file, or None if it was not recorded."""
    segments = await read_segments(archive, _prefix(clinic_id, call_id))
    channels = [b"".join(parts) for parts in zip(*map(read_channels, segments), strict=True)]
    return write_wav(channels, CALLER_RATE) if channels else None


async def recording_segments(archive: Archive, clinic_id: str, call_id: str) -> list[str]:
    return await archive.names(_prefix(clinic_id, call_id))


async def delete_recording(archive: Archive, clinic_id: str, call_id: str) -> None:
    await delete_segments(archive, _prefix(clinic_id, call_id))


async def purge_recordings(archive: Archive, clinic_id: str, before: dt.datetime) -> int:
    return await purge_calls(archive, f"recordings/{clinic_id}/", before)


@dataclass(frozen=True)
class Recording:
    """Reads any stretch of the segments as part of one WAV file, without holding them all."""

    archive: Archive
    sizes: dict[str, int]
    """The bytes of sound in each segment, in order."""
    skipped: int = 0

    @property
    def size(self) -> int:
        return _HEADER.size + sum(self.sizes.values()) - self.skipped

    def starting_at(self, seconds: float) -> "Recording":
        """The whole of it, if it does not reach that time."""
        skipped = int(seconds * CALLER_RATE) * _FRAME_BYTES
        is_within = 0 < skipped < sum(self.sizes.values())
        return Recording(self.archive, self.sizes, skipped) if is_within else self

    async def read(self, first: int, end: int) -> AsyncIterator[bytes]:
        if first < _HEADER.size:
            yield self._header()[first:end]
        first, position = max(first, _HEADER.size), _HEADER.size - self.skipped
        for name, size in self.sizes.items():
            if max(first, position) < min(end, position + size):
                sound = await _sound(self.archive, name)
                yield sound[max(0, first - position) : end - position]
            position += size

    def _header(self) -> bytes:
        layout = (1, _CHANNELS, CALLER_RATE, _BYTES_PER_SECOND, _FRAME_BYTES, 8 * SAMPLE_BYTES)
        sound = self.size - _HEADER.size
        return _HEADER.pack(b"RIFF", self.size - 8, b"WAVEfmt ", 16, *layout, b"data", sound)


class Recordings:
    """One for each process. A segment never changes, so its size is worth remembering."""

    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._sizes: dict[str, int] = {}

    async def open(self, clinic_id: str, call_id: str) -> Recording | None:
        """Return None if there is no recording."""
        if len(self._sizes) > _MOST_SIZES_REMEMBERED:
            self._sizes.clear()
        slots = asyncio.Semaphore(_SEGMENTS_AT_ONCE)

        async def size_of(name: str) -> int:
            if name not in self._sizes:
                async with slots:
                    self._sizes[name] = len(await _sound(self._archive, name))
            return self._sizes[name]

        names = await recording_segments(self._archive, clinic_id, call_id)
        sizes = await asyncio.gather(*map(size_of, names))
        return Recording(self._archive, dict(zip(names, sizes, strict=True))) if names else None


class _Track:
    """One channel's audio that is not stored yet."""

    def __init__(self, rate: int, start: float) -> None:
        self._rate = rate
        self._bytes_taken = byte_count(start, rate)
        self._pcm = bytearray()

    @property
    def end(self) -> float:
        return (self._bytes_taken + len(self._pcm)) / byte_count(1, self._rate)

    def add(self, pcm: bytes, not_before: float) -> None:
        if duration(self._pcm, self._rate) < _MAX_SECONDS_UNSTORED:
            self._pad_to(not_before)
            self._pcm += pcm

    def drop_after(self, at: float) -> None:
        del self._pcm[self._offset(at) :]

    def take(self, until: float) -> bytes:
        self._pad_to(until)
        taken = bytes(self._pcm[: self._offset(until)])
        del self._pcm[: len(taken)]
        self._bytes_taken += len(taken)
        return taken

    def _pad_to(self, at: float) -> None:
        self._pcm += bytes(max(0, self._offset(at) - len(self._pcm)))

    def _offset(self, at: float) -> int:
        return max(0, byte_count(at, self._rate) - self._bytes_taken)


def _prefix(clinic_id: str, call_id: str) -> str:
    return f"recordings/{clinic_id}/{call_id}/"


def _encode(caller: bytes, assistant: bytes) -> bytes:
    return write_wav([caller, resample(assistant, ASSISTANT_RATE, CALLER_RATE)], CALLER_RATE)


async def _sound(archive: Archive, name: str) -> bytes:
    try:
        with wave.open(io.BytesIO(await archive.get(name))) as segment:
            return bytes(segment.readframes(segment.getnframes()))
    except (wave.Error, EOFError):
        raise FormatError(f"{name} is damaged: it is not a WAV file.") from None

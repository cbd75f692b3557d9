"""Audio as it arrived, and where a known sound lies in it.

A sound is found by its content, so batching, merging and a resampler's delay are all counted.
"""

from dataclasses import dataclass

import numpy as np

from decroche.audio.pcm import PHONE_RATE

_FRAME = PHONE_RATE // 50
# Resamplers differ at the top of the band and by a fraction of a sample. Below 1 kHz they agree.
_LOW_PASS = np.hanning(11) / np.hanning(11).sum()
_SPEECH_POWER = 0.01**2
_TOLERATED_ERROR = 0.25


@dataclass(frozen=True)
class Arrival:
    first_at: float
    last_at: float
    gap: float
    """The silence that a listener gets in its midst, if it is played from `first_at`."""


class ReceivedAudio:
    def __init__(self, pieces):
        """Each piece is a message's time and its samples, at the telephone's rate."""
        self._times = np.array([at for at, _ in pieces])
        self._edges = np.cumsum([0, *(len(samples) for _, samples in pieces)])
        self._samples = np.concatenate([np.zeros(0, np.float32), *(each for _, each in pieces)])

    def seconds_between(self, start, end):
        first, last = self._edges[np.searchsorted(self._times, (start, end))]
        return (last - first) / PHONE_RATE

    def find(self, sound, start, end):
        """Return None unless every 20 ms of its speech came, in order, between these times."""
        first, last = self._edges[np.searchsorted(self._times, (start, end))]
        if last - first < len(sound):
            return None
        heard, sound = _low_band(self._samples[first:last]), _low_band(sound)
        offset = _best_offset(heard, sound)
        if not _is_a_copy(heard[offset : offset + len(sound)], sound):
            return None
        return self._arrival(first + offset, first + offset + len(sound) - 1)

    def _arrival(self, first_sample, last_sample):
        first, last = np.searchsorted(self._edges, (first_sample, last_sample), "right") - 1
        times, edges = self._times[first : last + 1], self._edges[first : last + 1]
        needed_at = times[0] + (edges - edges[0]) / PHONE_RATE
        return Arrival(float(times[0]), float(times[-1]), float((times - needed_at).max()))


def _low_band(samples):
    return np.convolve(samples, _LOW_PASS, "same")


def _best_offset(heard, sound):
    size = 1 << len(heard).bit_length()
    likeness = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(sound, size).conj())
    energy = np.cumsum(np.square(np.append(0, heard)))
    energy = energy[len(sound) :] - energy[: -len(sound)]
    return int((energy - 2 * likeness[: len(energy)]).argmin())  # The least squared error.


def _is_a_copy(heard, sound):
    power, error = _frame_powers(sound), _frame_powers(heard - sound)
    return bool(np.all(error <= _TOLERATED_ERROR * np.maximum(power, _SPEECH_POWER)))


def _frame_powers(samples):
    """Counted from the end, where the last syllable is."""
    return np.square(samples[len(samples) % _FRAME :]).reshape(-1, _FRAME).mean(axis=1)

"""Sounds whose pitch and timing are known exactly."""

import numpy as np

from decroche.audio.pcm import CALLER_RATE, to_pcm, to_samples


def sine(hertz, seconds, rate):
    return to_pcm(0.3 * np.sin(2 * np.pi * hertz * np.arange(round(seconds * rate)) / rate))


def vowel(seconds):
    """A steady "ah", which a speech detector takes for a voice."""
    time = np.arange(round(seconds * CALLER_RATE)) / CALLER_RATE
    return to_pcm(sum(0.1 / n**0.5 * np.sin(2 * np.pi * 140 * n * time) for n in range(1, 20)))


def pitch_of(pcm, rate):
    samples = to_samples(pcm)
    return round(np.argmax(np.abs(np.fft.rfft(samples))) * rate / len(samples))


def sounding(pcm, rate):
    """When the sound starts and stops, to a hundredth of a second."""
    loud = np.flatnonzero(np.abs(to_samples(pcm)) > 0.05)
    return round(loud[0] / rate, 2), round(loud[-1] / rate, 2)

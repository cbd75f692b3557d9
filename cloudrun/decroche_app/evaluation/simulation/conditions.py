"""What makes a simulated call harder than a clean one, and how it changes the caller's sound.

An accent and a pace belong to the voice. The room then adds noise and echo, and the network adds
its codec and its losses.
"""

import asyncio
import random
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from decroche.audio.g711 import decode_mulaw, encode_mulaw
from decroche.audio.pcm import (
    ASSISTANT_RATE,
    CALLER_RATE,
    PHONE_RATE,
    Samples,
    silence,
    to_pcm,
    to_samples,
    trimmed,
)
from decroche.audio.resampling import StreamResampler, resample
from decroche.exceptions import BadInputError
from decroche.live.engine import Engine, language_code, speech_config
from decroche_app.evaluation.callers.local_voices import speak_locally
from decroche_app.evaluation.catalogue import Scenario
from decroche_app.evaluation.options import LOCAL, RunOptions

# A local accent is a voice from another language, given this one's sounds to say.
_ACCENTS = {
    "Italian": "kokoro:im_nicola",
    "Spanish": "kokoro:ef_dora",
    "Brazilian": "kokoro:pf_dora",
    "Indian": "kokoro:hm_omega",
}

# RMS of every caller's speech: -26 dB of full scale, the usual level of a telephone test.
_SPEECH_LEVEL = 0.05
_BACKGROUND_SAMPLES = 20 * CALLER_RATE
_LOWEST_NOISE_HZ = 100
_TALKERS = 8
_ECHO_DELAY_SECONDS = 0.12


@dataclass(frozen=True)
class _Amount:
    usual: float
    least: float
    most: float
    unit: str


_AMOUNTS = {
    "rate": _Amount(1.25, 0.5, 2, "times the ordinary pace"),
    "noise": _Amount(15, -10, 60, "dB below the caller's voice"),
    "babble": _Amount(15, -10, 60, "dB below the caller's voice"),
    "loss": _Amount(5, 0, 100, "percent of packets"),
    "echo": _Amount(25, 0, 60, "dB below the assistant's voice"),
}


@dataclass(frozen=True)
class Conditions:
    accent: bool = False
    rate: float | None = None
    noise: float | None = None
    babble: float | None = None
    mulaw: bool = False
    loss: float | None = None
    echo: float | None = None
    interruptions: bool = False
    backchannels: bool = False
    asides: bool = False

    @property
    def needs_playback(self) -> bool:
        """These happen while the assistant is being heard."""
        return self.echo is not None or self.interruptions or self.backchannels or self.asides

    def labels(self) -> tuple[str, ...]:
        chosen = {name: value for name, value in vars(self).items() if value is not None}
        return tuple(
            name if value is True else f"{name}={value:g}"
            for name, value in chosen.items()
            if value is not False
        )


def parse_conditions(texts: Sequence[str]) -> Conditions:
    """Each is NAME or NAME=VALUE."""
    chosen: dict[str, Any] = {}
    for text in texts:
        name, _, value = text.strip().lower().partition("=")
        chosen[name] = _value(name, value)
    return Conditions(**chosen)


def _value(name: str, text: str) -> float | bool:
    known = [each.name for each in fields(Conditions)]
    if name not in known:
        raise BadInputError(f"--condition {name}: use one of {', '.join(known)}.")
    if name in _AMOUNTS:
        return _amount(name, text)
    if text:
        raise BadInputError(f"--condition {name} takes no value (found {text!r}).")
    return True


def _amount(name: str, text: str) -> float:
    amount = _AMOUNTS[name]
    try:
        value = float(text) if text else amount.usual
    except ValueError:
        value = float("nan")
    if not amount.least <= value <= amount.most:
        raise BadInputError(
            f"--condition {name}: give a number from {amount.least:g} to {amount.most:g}, "
            f"in {amount.unit} (found {text!r})."
        )
    return value


class CallerVoice:
    def __init__(
        self,
        options: RunOptions,
        scenario: Scenario,
        conditions: Conditions,
        engine: Engine,
        rng: random.Random,
    ) -> None:
        self._options = options
        self._language = options.language or language_code(scenario.clinic)
        self._rate = conditions.rate or 1.0
        self._engine = Engine(engine.name, engine.live, options.caller_tts)
        self._accent = rng.choice(list(_ACCENTS)) if conditions.accent else None
        self._is_local = options.caller_tts == LOCAL
        self._voice = options.voice_for(scenario)
        if self._accent and self._is_local:
            self._voice = _ACCENTS[self._accent]

    @property
    def name(self) -> str:
        return f"{self._voice} ({self._accent} accent)" if self._accent else self._voice

    async def speak(self, text: str, below_db: float = 0) -> bytes:
        pcm = await (self._speak_locally(text) if self._is_local else self._speak_by_model(text))
        return levelled(pcm, below_db)

    async def _speak_locally(self, text: str) -> bytes:
        manner = self._voice, self._language, self._rate
        return await asyncio.to_thread(speak_locally, self._options.settings.models, text, *manner)

    async def _speak_by_model(self, text: str) -> bytes:
        manner = [f"with a strong {self._accent} accent"] if self._accent else []
        if self._rate != 1:
            manner.append(f"at {self._rate:.0%} of an ordinary pace")
        speech = speech_config(self._voice, self._language)
        pcm = await self._engine.synthesise(text, speech, style=", ".join(manner))
        return resample(pcm, ASSISTANT_RATE, CALLER_RATE)


def levelled(pcm: bytes, below_db: float = 0) -> bytes:
    """Return speech at a known level, with no silence around it, so its ends can be timed."""
    speech = trimmed(pcm)
    return to_pcm(_at_level(to_samples(speech), below_db)) if speech else b""


class Acoustics:
    """`babble_speech` is speech to make babble from."""

    def __init__(
        self, conditions: Conditions, seed: int, babble_speech: Sequence[bytes] = ()
    ) -> None:
        self._conditions = conditions
        self._random = np.random.default_rng(seed)
        self._background = self._mix_background(babble_speech)
        self._position = 0
        self._echo = bytearray()
        self._loudspeaker = StreamResampler(ASSISTANT_RATE, CALLER_RATE)
        self._to_phone = StreamResampler(CALLER_RATE, PHONE_RATE)
        self._from_phone = StreamResampler(PHONE_RATE, CALLER_RATE)

    def play(self, assistant_pcm: bytes) -> None:
        if self._conditions.echo is not None:
            delay = b"" if self._echo else silence(_ECHO_DELAY_SECONDS, CALLER_RATE)
            self._echo += delay + self._loudspeaker.feed(assistant_pcm)

    def stop_playing(self) -> None:
        self._echo.clear()

    def transmit(self, frame: bytes) -> bytes:
        """Return what the service receives for one frame of the caller's voice."""
        voice = to_samples(frame)
        pcm = to_pcm(voice + self._next_background(len(voice)) + self._next_echo(len(frame)))
        if self._conditions.mulaw:
            pcm = self._from_phone.feed(decode_mulaw(encode_mulaw(self._to_phone.feed(pcm))))
        is_lost = self._random.random() * 100 < (self._conditions.loss or 0)
        return bytes(len(pcm)) if is_lost else pcm

    def _next_background(self, count: int) -> Samples:
        self._position += count
        return self._background.take(range(self._position - count, self._position), mode="wrap")

    def _next_echo(self, size: int) -> Samples:
        echo = bytes(self._echo[:size]).ljust(size, b"\0")
        del self._echo[:size]
        return to_samples(echo) * np.float32(_gain(self._conditions.echo or 0))

    def _mix_background(self, babble_speech: Sequence[bytes]) -> Samples:
        background = np.zeros(_BACKGROUND_SAMPLES, np.float32)
        if self._conditions.noise is not None:
            background += _at_level(self._pink_noise(), self._conditions.noise)
        if self._conditions.babble is not None:
            talkers = np.sum([self._talker(babble_speech) for _ in range(_TALKERS)], axis=0)
            background += _at_level(talkers, self._conditions.babble)
        return background

    def _pink_noise(self) -> Samples:
        """Without the rumble that would count in its level and mask no speech."""
        hertz = np.fft.rfftfreq(_BACKGROUND_SAMPLES, 1 / CALLER_RATE)
        slope = (hertz >= _LOWEST_NOISE_HZ) / np.sqrt(np.maximum(hertz, 1))
        white = np.fft.rfft(self._random.standard_normal(_BACKGROUND_SAMPLES))
        return np.fft.irfft(white * slope).astype(np.float32)

    def _talker(self, babble_speech: Sequence[bytes]) -> Samples:
        """One voice passes for several when each is played at its own speed."""
        rate = round(CALLER_RATE * self._random.uniform(0.8, 1.25))
        speech = to_samples(resample(b"".join(babble_speech), CALLER_RATE, rate))
        return np.resize(np.roll(speech, self._random.integers(len(speech))), _BACKGROUND_SAMPLES)


def _at_level(samples: Samples, below_speech_db: float) -> Samples:
    level = _SPEECH_LEVEL * _gain(below_speech_db)
    return samples * np.float32(level / np.sqrt(np.mean(samples**2)))


def _gain(below_db: float) -> float:
    return float(10 ** (-below_db / 20))

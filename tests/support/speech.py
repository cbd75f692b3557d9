"""Synthesised callers and a warm offline engine, for every test that needs real speech."""

import functools
import os
from pathlib import Path

import platformdirs

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE
from decroche.audio.resampling import resample
from decroche.exceptions import SpeechModelError
from decroche_offline.server import OfflineEngine
from decroche_offline.speech.voices import Voices
from tests.support.prerequisites import missing

MODELS = Path(
    os.environ.get("DECROCHE_MODELS") or platformdirs.user_cache_path("decroche") / "models"
)

CALLERS = {"fr": "kokoro:ff_siwis", "en": "piper:en_US-john-medium"}
_voices = Voices(MODELS)


def caller_speech(text, lang):
    """Return PCM at CALLER_RATE, the same on every run, with no pause added after it."""
    try:
        pcm = _voices.synthesise(text, lang, CALLERS[lang])
    except SpeechModelError as error:
        return missing(f"the caller's voice, {CALLERS[lang]}, is not installed. {error}")
    return resample(pcm, ASSISTANT_RATE, CALLER_RATE)


@functools.cache
def prepared_engine():
    engine = OfflineEngine(MODELS)
    try:
        engine.prepare(["fr", "en"])
    except SpeechModelError as error:
        missing(f"the offline engine's models are not installed. {error}")
    return engine

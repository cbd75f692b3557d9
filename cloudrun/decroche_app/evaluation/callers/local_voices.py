"""This machine's voices, for callers. They need no server, so they can also call Gemini."""

import functools
from pathlib import Path
from typing import TYPE_CHECKING, cast

from decroche.audio.pcm import ASSISTANT_RATE, CALLER_RATE
from decroche.audio.resampling import resample
from decroche.exceptions import BadInputError
from decroche.language.lang import Lang
from decroche_app.evaluation.callers.words import SPOKEN

if TYPE_CHECKING:
    from decroche_offline.speech.voices import Voices


def speak_locally(models: Path, text: str, voice: str, language: str, speed: float = 1) -> bytes:
    """Return PCM at `CALLER_RATE`. Blocks."""
    pcm = _voices(models).synthesise(text, _lang(language), _checked(voice), speed)
    return resample(pcm, ASSISTANT_RATE, CALLER_RATE)


def _lang(language: str) -> Lang:
    lang = language.lower().partition("-")[0]
    if lang not in SPOKEN:
        raise BadInputError(
            f"--language: local voices speak {' and '.join(SPOKEN)}, not {language}."
        )
    return cast(Lang, lang)


def _checked(voice: str) -> str:
    # Any other name would get the assistant's own voice, and the report would name the wrong one.
    if not voice.startswith(("piper:", "kokoro:", "espeak:")):
        raise BadInputError(
            f"--voice: {voice!r} is not a local voice. Give one like kokoro:ff_siwis or "
            "piper:en_US-john-medium, or name a Gemini model with --caller-tts."
        )
    return voice


@functools.cache
def _voices(models: Path) -> "Voices":
    try:
        from decroche_offline.speech.voices import Voices
    except ModuleNotFoundError as error:
        raise BadInputError(
            f"Local voices are not installed (no module {error.name}): install the 'offline' "
            "extra, or name a speech model with --caller-tts."
        ) from None
    return Voices(models)

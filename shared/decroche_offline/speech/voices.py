"""Which voice speaks: the best that the assistant can get, or the one named for a caller."""

import functools
import hashlib
import re
import threading
from dataclasses import dataclass
from pathlib import Path

from decroche.exceptions import BadInputError, SpeechModelError
from decroche.language.lang import Lang
from decroche_offline.speech.hub import staged
from decroche_offline.speech.pronunciation import spoken_form
from decroche_offline.speech.synthesisers import Espeak, Kokoro, Piper, Synthesiser

_ASSISTANTS: dict[Lang, str] = {"en": "en_US-ljspeech-medium", "fr": "fr_FR-siwis-medium"}
_FAMILIES = ("piper:", "kokoro:", "espeak:")
_SLOWEST, _FASTEST = 0.5, 2.0
# A receptionist says the same few things all day.
_REMEMBERED_SENTENCES = 256


@dataclass(frozen=True)
class _Assistant:
    synthesiser: Synthesiser
    notices: tuple[str, ...] = ()


class Voices:
    """Thread-safe. Each voice is fetched and loaded on first use."""

    def __init__(self, models: Path) -> None:
        self._models = models
        self._loading = threading.Lock()
        self._assistant = functools.cache(self._load_assistant)
        self._named = functools.cache(self._load_named)
        self._as_assistant = functools.lru_cache(_REMEMBERED_SENTENCES)(self._speak_as_assistant)

    def prepare(self, lang: Lang) -> list[str]:
        """Load and warm the assistant's voice. Return what the user should know about it."""
        self.synthesise("1.", lang)
        return list(self._assistant(lang).notices)

    def synthesise(
        self, text: str, lang: Lang, voice: str | None = None, speed: float = 1.0
    ) -> bytes:
        """Return PCM at `ASSISTANT_RATE`.

        `voice` is like "piper:en_US-john-medium", "kokoro:ff_siwis" or "espeak:fr", and then the
        same request always gives the same audio. Any other name means the assistant's voice.
        """
        if not _SLOWEST <= speed <= _FASTEST:
            raise BadInputError(f"A speed of {speed} is not between {_SLOWEST} and {_FASTEST}.")
        if not re.search(r"\w", text):
            return b""
        if voice and voice.startswith(_FAMILIES):
            return self._as_named(spoken_form(text, lang), lang, voice, speed)
        return self._as_assistant(spoken_form(text, lang), lang, speed)

    def _speak_as_assistant(self, text: str, lang: Lang, speed: float) -> bytes:
        with self._loading:
            assistant = self._assistant(lang)
        return assistant.synthesiser.speak(text, lang, speed)

    def _as_named(self, text: str, lang: Lang, voice: str, speed: float) -> bytes:
        key = hashlib.sha256(f"{voice}|{lang}|{speed:g}|{text}".encode()).hexdigest()
        recording = self._models / "spoken" / f"{key}.pcm"
        if not recording.exists():
            with self._loading:
                synthesiser = self._named(voice)
            pcm = synthesiser.speak(text, lang, speed)
            with staged(recording) as draft:
                draft.write_bytes(pcm)
        return recording.read_bytes()

    def _load_named(self, voice: str) -> Synthesiser:
        family, _, name = voice.partition(":")
        if family == "espeak":
            return Espeak(name)
        return Piper(self._models, name) if family == "piper" else Kokoro(self._models, name)

    def _load_assistant(self, lang: Lang) -> _Assistant:
        try:
            return _Assistant(Piper(self._models, _ASSISTANTS[lang], repeatable=False))
        except SpeechModelError as error:
            if lang == "en":
                raise
            synthesiser, effect = self._french_stand_in()
            return _Assistant(synthesiser, (f"The French voice is missing, so {effect}. {error}",))

    def _french_stand_in(self) -> tuple[Synthesiser, str]:
        try:
            return Espeak("fr"), "espeak-ng speaks instead and sounds robotic"
        except SpeechModelError:
            english = self._assistant("en").synthesiser
            return english, "the English one speaks French, with a strong accent"

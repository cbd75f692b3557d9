"""Which voice speaks: the best that the assistant can get, or the one named for a caller.

Piper is quick enough to answer live. Kokoro is the easiest to understand but slower than real time,
which suits a simulated caller. espeak-ng sounds like a robot and needs no download.
"""

import functools
import hashlib
import json
import re
import shutil
import subprocess
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
import onnxruntime
from piper import PiperConfig, PiperVoice, SynthesisConfig

from decroche.audio.pcm import ASSISTANT_RATE, Samples, to_pcm
from decroche.audio.resampling import resample
from decroche.audio.wav import read_wav
from decroche.exceptions import BadInputError, SpeechModelError
from decroche.language.lang import Lang
from decroche_offline.languages import SPOKEN, spoken_language
from decroche_offline.speech.models import fetch, loading, open_model, staged
from decroche_offline.speech.pronunciation import phonemes, spoken_form

# For each language: its name, its Piper voice, and whose voice to borrow if that one is missing.
_ASSISTANTS: dict[Lang, tuple[str, str, Lang | None]] = {
    "en": ("English", "en_US-ljspeech-medium", None),
    "fr": ("French", "fr_FR-siwis-medium", "en"),
}
_FAMILIES = ("piper:", "kokoro:", "espeak:")
_SLOWEST, _FASTEST = 0.5, 2.0
# A receptionist says the same few things all day.
_REMEMBERED_SENTENCES = 256

_PEAK = 0.8


class Synthesiser(Protocol):
    def speak(self, text: str, lang: Lang, speed: float) -> bytes:
        """Return PCM at `ASSISTANT_RATE`."""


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
        if lang not in SPOKEN:
            return [f"The offline engine does not speak {lang}, so calls in it will fail."]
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
        language, name, borrowed = _ASSISTANTS[spoken_language(lang)]
        try:
            return _Assistant(Piper(self._models, name, repeatable=False))
        except SpeechModelError as error:
            if borrowed is None:
                raise
            synthesiser, effect = self._substitute(lang, borrowed)
            notice = f"The {language} voice is missing, so {effect}. {error}"
            return _Assistant(synthesiser, (notice,))

    def _substitute(self, lang: Lang, borrowed: Lang) -> tuple[Synthesiser, str]:
        try:
            return Espeak(lang), "espeak-ng speaks instead and sounds robotic"
        except SpeechModelError:
            effect = f"the {_ASSISTANTS[borrowed][0]} one speaks {_ASSISTANTS[lang][0]}"
            return self._assistant(borrowed).synthesiser, f"{effect}, with a strong accent"


class Piper:
    _REPO = "rhasspy/piper-voices"
    _NAME = re.compile(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)")

    def __init__(self, models: Path, name: str, *, repeatable: bool = True) -> None:
        """A `repeatable` voice gives up the random variation that makes it sound alive."""
        settings, weights = (self._fetch(models, name, end) for end in (".onnx.json", ".onnx"))
        with loading(settings):
            config = PiperConfig.from_dict(json.loads(settings.read_bytes()))
        self._voice = PiperVoice(open_model(weights), config)
        self._noise = 0.0 if repeatable else None

    def speak(self, text: str, lang: Lang, speed: float) -> bytes:
        config = self._voice.config
        espeak_voice = config.espeak_voice if config.espeak_voice.startswith(lang) else lang
        pcm = b"".join(self._render(sounds, speed) for sounds in phonemes(text, espeak_voice))
        return resample(pcm, config.sample_rate, ASSISTANT_RATE)

    def _render(self, sounds: list[str], speed: float) -> bytes:
        settings = SynthesisConfig(
            length_scale=self._voice.config.length_scale / speed,
            noise_scale=self._noise,
            noise_w_scale=self._noise,
        )
        ids = self._voice.phonemes_to_ids(sounds)
        return _levelled(np.asarray(self._voice.phoneme_ids_to_audio(ids, settings)))

    def _fetch(self, models: Path, name: str, suffix: str) -> Path:
        parts = self._NAME.fullmatch(name)
        if not parts:
            raise SpeechModelError(f"{name!r} is not a Piper voice's name, like en_US-john-medium.")
        locale, language, speaker, quality = parts.groups()
        source = f"{language}/{locale}/{speaker}/{quality}/{name}{suffix}"
        return fetch(self._REPO, source, models / "piper" / f"{name}{suffix}")


class Kokoro:
    """Its own rate is `ASSISTANT_RATE`. Any voice speaks any language, with its accent."""

    _REPO = "onnx-community/Kokoro-82M-v1.0-ONNX"
    _EDGE = 0
    _STYLE_SHAPE = (-1, 1, 256)

    def __init__(self, models: Path, name: str) -> None:
        if not re.fullmatch(r"[a-z]{2}_[a-z]+", name):
            raise SpeechModelError(f"{name!r} is not a Kokoro voice's name, like ff_siwis.")
        folder = models / "kokoro"
        styles = fetch(self._REPO, f"voices/{name}.bin", folder / "voices" / f"{name}.bin")
        with loading(styles):
            # One style for each length of sentence.
            self._styles = np.fromfile(styles, "<f4").reshape(self._STYLE_SHAPE)
        self._espeak_voices = {"en": "en" if name.startswith("b") else "en-us"}
        self._ids, self._model = self._load(folder)

    def speak(self, text: str, lang: Lang, speed: float) -> bytes:
        longest = len(self._styles) - 1
        return b"".join(
            self._render(sounds[start : start + longest], speed)
            for sounds in phonemes(text, self._espeak_voices.get(lang, lang))
            for start in range(0, len(sounds), longest)
        )

    def _render(self, sounds: list[str], speed: float) -> bytes:
        ids = [self._ids[sound] for sound in sounds if sound in self._ids]
        inputs = {
            "input_ids": np.array([[self._EDGE, *ids, self._EDGE]], np.int64),
            "style": self._styles[len(ids)],
            "speed": np.array([speed], np.float32),
        }
        return _levelled(self._model.run(None, inputs)[0].ravel())

    @classmethod
    @functools.cache
    def _load(cls, folder: Path) -> tuple[dict[str, int], onnxruntime.InferenceSession]:
        """Every voice shares one model."""
        tokens = fetch(cls._REPO, "tokenizer.json", folder / "tokenizer.json")
        weights = fetch(cls._REPO, "onnx/model.onnx", folder / "model.onnx")
        with loading(tokens):
            ids = json.loads(tokens.read_bytes())["model"]["vocab"]
        return ids, open_model(weights)


class Espeak:
    _WORDS_A_MINUTE = 160

    def __init__(self, name: str) -> None:
        program = shutil.which("espeak-ng")
        if not program:
            raise SpeechModelError("espeak-ng is not on PATH: install the package of that name.")
        if not re.fullmatch(r"\w[\w+-]*", name):
            raise SpeechModelError(f"{name!r} is not an espeak-ng voice's name, like fr.")
        self._command = [program, "--stdin", "--stdout", "-b", "1", "-v", name]

    def speak(self, text: str, lang: Lang, speed: float) -> bytes:
        command = [*self._command, "-s", str(round(self._WORDS_A_MINUTE * speed))]
        run = subprocess.run(command, input=text.encode(), capture_output=True, check=False)
        if run.returncode or not run.stdout:
            raise SpeechModelError(
                f"espeak-ng failed ({run.stderr.decode(errors='replace').strip()}). "
                "`espeak-ng --voices` lists its voices."
            )
        return read_wav(run.stdout, ASSISTANT_RATE)


def _levelled(samples: Samples) -> bytes:
    """Bring every voice to one loudness, with headroom for resampling."""
    peak = max(float(np.abs(samples).max()), 0.01)
    return to_pcm(samples * (_PEAK / peak))

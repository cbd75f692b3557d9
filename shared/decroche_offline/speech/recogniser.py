"""One caller turn in, its words out.

Whisper was trained on 30-second windows of subtitles. On a two-word answer it is slow, and apt to
loop or to invent a subtitler's credit. This module keeps it short and honest.

It also converts OpenAI's weights to CTranslate2's 8-bit format. CTranslate2's own converter needs
torch and transformers, gigabytes that nothing else here uses. Copying the tensors by name needs
only numpy.
"""

import json
import re
import shutil
import threading
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import tokenizers
from ctranslate2.specs import WhisperSpec
from faster_whisper.feature_extractor import FeatureExtractor
from faster_whisper.tokenizer import Tokenizer
from numpy.typing import NDArray
from safetensors.numpy import load_file

from decroche.audio.pcm import CALLER_RATE, byte_count, duration, silence, split, to_samples
from decroche.exceptions import BadInputError
from decroche.language.lang import Lang
from decroche.language.numbers import with_digits
from decroche_offline.speech.models import THREADS, download, loading, staged
from decroche_offline.speech.turns import has_speech

LONGEST_UTTERANCE = 28.0

_SIZES = ("base", "small")
# The encoder's cost follows the window. Any tighter than this, and the decoder loops.
_SHORTEST_WINDOW = 10.0
_WINDOW_MARGIN = 2.0
_BEAM_SIZE = 3
_HINT_TOKENS = 120
_SPARE_TOKENS = 12
_TOKENS_PER_SECOND = 12

_CREDITS = re.compile(r"sous-titr|amara\.org|d'avoir regardé|for watching|subtitles by", re.I)
_LOOP = re.compile(r"\b(\w.+?)(?:\W+\1\b){2,}", re.I)
_SAID_TWICE = re.compile(r"^\W*(\w+\W.+?)\W+\1\b", re.I)
# With no other word to go by, Whisper spells a lone "oui" as it sounds.
_MISSPELT = {"fr": [(re.compile(r"\s*(?:wu?|ou)(?:i|y|ee)[.!]?\s*", re.I), "Oui.")]}
# "22 22 22" and "seven seven seven" may be part of someone's number, but not this many digits.
_DIGITS_IN_A_LOOP = 6

_Weights = dict[str, NDArray[Any]]

_SOURCES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_TIMESTAMP_STEP = 0.02


class Recogniser:
    """Thread-safe. The model is fetched and loaded on first use."""

    def __init__(self, models: Path, size: str = "base") -> None:
        if size not in _SIZES:
            raise BadInputError(f"No Whisper model is named {size!r}: use {' or '.join(_SIZES)}.")
        self._models = models
        self._size = size
        self._whisper: _Whisper | None = None
        self._loading = threading.Lock()

    def prepare(self) -> None:
        """Pay now for the loading and for the slow first run."""
        noise = silence(1, CALLER_RATE)
        has_speech(noise)
        next(self._loaded().readings(noise, "en", [""]))

    def transcribe(
        self, pcm: bytes, lang: Lang, hints: Sequence[str], makes_sense: Callable[[str], bool]
    ) -> str:
        """Return the words in audio at `CALLER_RATE`, or "" if there are none.

        They are the first reading that makes sense, under any of the hints, or else the likeliest.
        """
        texts = []
        for piece in filter(has_speech, split(pcm, LONGEST_UTTERANCE, CALLER_RATE)):
            readings = (tidy(text, lang) for text in self._loaded().readings(piece, lang, hints))
            likeliest = next(readings)
            texts.append(next(filter(makes_sense, chain([likeliest], readings)), likeliest))
        return " ".join(filter(None, texts))

    def _loaded(self) -> "_Whisper":
        with self._loading:
            self._whisper = self._whisper or _Whisper(_converted_whisper(self._models, self._size))
            return self._whisper


def tidy(text: str, lang: Lang) -> str:
    """Remove what Whisper makes up: loops, credits and bare punctuation."""
    if _CREDITS.search(text) or not re.search(r"\w", text):
        return ""
    for misspelling, word in _MISSPELT.get(lang, ()):
        if misspelling.fullmatch(text):
            return word
    for repetition in (_LOOP, _SAID_TWICE):
        text = repetition.sub(lambda match: _said_once(match, lang), text)
    return text.strip()


def _said_once(repetition: re.Match[str], lang: Lang) -> str:
    digits = sum(map(str.isdigit, with_digits(repetition[1], lang)))
    return repetition[0] if 0 < digits < _DIGITS_IN_A_LOOP else repetition[1]


class _Whisper:
    def __init__(self, folder: Path) -> None:
        with loading(folder):
            self._tokens = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._model = ctranslate2.models.Whisper(
                str(folder), compute_type="int8", intra_threads=THREADS
            )
        self._log_mel = FeatureExtractor(sampling_rate=CALLER_RATE)

    def readings(self, pcm: bytes, lang: Lang, hints: Sequence[str]) -> Iterator[str]:
        """The likeliest first. The audio is encoded once, and a hint is tried only if reached."""
        tokenizer = Tokenizer(self._tokens, multilingual=True, task="transcribe", language=lang)
        budget = _SPARE_TOKENS + round(duration(pcm, CALLER_RATE) * _TOKENS_PER_SECOND)
        encoded = self._model.encode(self._features(pcm))
        for prompt in (_prompt(tokenizer, hint) for hint in hints or [""]):
            (result,) = self._model.generate(
                encoded,
                [prompt],
                beam_size=_BEAM_SIZE,
                num_hypotheses=_BEAM_SIZE,
                max_length=_cap(prompt, budget),
            )
            yield from map(tokenizer.decode, result.sequences_ids)

    def _features(self, pcm: bytes) -> ctranslate2.StorageView:
        window = max(_SHORTEST_WINDOW, duration(pcm, CALLER_RATE) + _WINDOW_MARGIN)
        padded = pcm.ljust(byte_count(window, CALLER_RATE), b"\0")
        mel = self._log_mel(to_samples(padded), padding=0)
        return ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[np.newaxis]))


def _prompt(tokenizer: Tokenizer, hint: str) -> list[int]:
    """Pass the hint off as what was said just before."""
    task = [*tokenizer.sot_sequence, tokenizer.no_timestamps]
    if not hint:
        return task
    return [tokenizer.sot_prev, *tokenizer.encode(f" {hint}")[:_HINT_TOKENS], *task]


def _cap(prompt: list[int], budget: int) -> int:
    """CTranslate2 counts the prompt in `max_length`, and never generates more than half of it."""
    return min(448, max(len(prompt) + budget, 2 * budget))


# Converting the weights


def _converted_whisper(models: Path, size: str) -> Path:
    """Return the folder of that model, downloading and converting it if it is missing."""
    folder = models / "whisper" / size
    if not folder.exists():
        sources = {name: download(f"openai/whisper-{size}", name, folder) for name in _SOURCES}
        with loading(sources["model.safetensors"]):
            spec = _specify(sources)
        with staged(folder) as draft:
            draft.mkdir()
            spec.save(str(draft))
            shutil.copyfile(sources["tokenizer.json"], draft / "tokenizer.json")
    return folder


def _specify(sources: dict[str, Path]) -> WhisperSpec:
    config = json.loads(sources["config.json"].read_bytes())
    weights = load_file(sources["model.safetensors"])
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    _fill_encoder(spec.encoder, _under("model.encoder", weights))
    _fill_decoder(spec.decoder, _under("model.decoder", weights))
    _fill_config(spec.config, json.loads(sources["generation_config.json"].read_bytes()))
    spec.register_vocabulary(_vocabulary(sources["tokenizer.json"], config["vocab_size"]))
    spec.validate()
    spec.optimize(quantization="int8")
    return spec


def _fill_encoder(encoder: Any, weights: _Weights) -> None:
    _fill_linear(encoder.conv1, weights, "conv1")
    _fill_linear(encoder.conv2, weights, "conv2")
    _fill_stack(encoder, weights)


def _fill_decoder(decoder: Any, weights: _Weights) -> None:
    decoder.embeddings.weight = decoder.projection.weight = weights["embed_tokens.weight"]
    _fill_stack(decoder, weights)
    for index, layer in enumerate(decoder.layer):
        _fill_cross_attention(layer.attention, _under(f"layers.{index}", weights))


def _fill_stack(stack: Any, weights: _Weights) -> None:
    stack.position_encodings.encodings = weights["embed_positions.weight"]
    _fill_norm(stack.layer_norm, weights, "layer_norm")
    for index, layer in enumerate(stack.layer):
        layer_weights = _under(f"layers.{index}", weights)
        _fill_self_attention(layer.self_attention, layer_weights)
        _fill_feed_forward(layer.ffn, layer_weights)


def _fill_self_attention(attention: Any, weights: _Weights) -> None:
    projections = _under("self_attn", weights)
    _fill_norm(attention.layer_norm, weights, "self_attn_layer_norm")
    _fill_linear(attention.linear[0], projections, "q_proj", "k_proj", "v_proj")
    _fill_linear(attention.linear[1], projections, "out_proj")


def _fill_cross_attention(attention: Any, weights: _Weights) -> None:
    projections = _under("encoder_attn", weights)
    _fill_norm(attention.layer_norm, weights, "encoder_attn_layer_norm")
    _fill_linear(attention.linear[0], projections, "q_proj")
    _fill_linear(attention.linear[1], projections, "k_proj", "v_proj")
    _fill_linear(attention.linear[2], projections, "out_proj")


def _fill_feed_forward(feed_forward: Any, weights: _Weights) -> None:
    _fill_norm(feed_forward.layer_norm, weights, "final_layer_norm")
    _fill_linear(feed_forward.linear_0, weights, "fc1")
    _fill_linear(feed_forward.linear_1, weights, "fc2")


def _fill_linear(linear: Any, weights: _Weights, *names: str) -> None:
    """Join the named layers into one. Whisper's key projections have no bias, so get zeros."""
    matrices = {name: weights[f"{name}.weight"] for name in names}
    biases = [
        weights.get(f"{name}.bias", np.zeros(len(matrix), matrix.dtype))
        for name, matrix in matrices.items()
    ]
    linear.weight = np.concatenate(list(matrices.values()))
    linear.bias = np.concatenate(biases)


def _fill_norm(norm: Any, weights: _Weights, name: str) -> None:
    norm.gamma = weights[f"{name}.weight"]
    norm.beta = weights[f"{name}.bias"]


def _fill_config(config: Any, generation: dict[str, Any]) -> None:
    config.suppress_ids = generation["suppress_tokens"]
    config.suppress_ids_begin = generation["begin_suppress_tokens"]
    config.alignment_heads = generation["alignment_heads"]
    config.lang_ids = sorted(generation["lang_to_id"].values())


def _vocabulary(tokenizer_file: Path, size: int) -> list[str]:
    ids = tokenizers.Tokenizer.from_file(str(tokenizer_file)).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    timestamps = [f"<|{step * _TIMESTAMP_STEP:.2f}|>" for step in range(size - len(tokens))]
    return tokens + timestamps


def _under(prefix: str, weights: _Weights) -> _Weights:
    return {
        name.removeprefix(f"{prefix}."): tensor
        for name, tensor in weights.items()
        if name.startswith(f"{prefix}.")
    }

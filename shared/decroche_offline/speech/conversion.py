"""OpenAI's Whisper weights, converted to CTranslate2's 8-bit format.

CTranslate2's own converter needs torch and transformers, gigabytes that nothing else here uses.
Copying the tensors by name needs only numpy.
"""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from decroche_offline.speech.hub import download, loading, staged

_Weights = dict[str, NDArray[Any]]

_SOURCES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
_TIMESTAMP_STEP = 0.02


def converted_whisper(models: Path, size: str) -> Path:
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
    ids = Tokenizer.from_file(str(tokenizer_file)).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    timestamps = [f"<|{step * _TIMESTAMP_STEP:.2f}|>" for step in range(size - len(tokens))]
    return tokens + timestamps


def _under(prefix: str, weights: _Weights) -> _Weights:
    return {
        name.removeprefix(f"{prefix}."): tensor
        for name, tensor in weights.items()
        if name.startswith(f"{prefix}.")
    }

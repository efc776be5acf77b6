"""Converts Whisper as OpenAI publishes it (safetensors) to an int8 CTranslate2 model, without PyTorch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np

from voice_host.hearing.engines.whisper.model import ENDING_FILE, WhisperModel

PUBLISHED_FILES = ("config.json", "generation_config.json", "model.safetensors", "tokenizer.json")


def convert(published_folder: Path, out_folder: Path) -> None:
    """Write the model, with its tokenizer, into `out_folder`."""
    from ctranslate2.specs import WhisperSpec
    from safetensors import safe_open

    config = _read_json(published_folder / "config.json")
    generation = _read_json(published_folder / "generation_config.json")
    spec = WhisperSpec(
        config["encoder_layers"],
        config["encoder_attention_heads"],
        config["decoder_layers"],
        config["decoder_attention_heads"],
    )
    with safe_open(published_folder / "model.safetensors", framework="numpy") as file:
        _fill_encoder(spec.encoder, _Weights(file, "model.encoder"))
        _fill_decoder(spec.decoder, _Weights(file, "model.decoder"))
    spec.register_vocabulary(_vocabulary(published_folder / "tokenizer.json", config["vocab_size"]))
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    out_folder.mkdir(parents=True, exist_ok=True)
    spec.save(str(out_folder))
    shutil.copyfile(published_folder / "tokenizer.json", out_folder / "tokenizer.json")
    del spec
    np.save(out_folder / ENDING_FILE, WhisperModel(out_folder, "en").ending)


class _Weights:
    """The published arrays under one prefix."""

    def __init__(self, file: Any, prefix: str) -> None:
        self._file = file
        self._prefix = prefix

    def __getitem__(self, name: str) -> Any:
        return self._file.get_tensor(f"{self._prefix}.{name}").astype(np.float32, copy=False)

    def under(self, name: str) -> "_Weights":
        return _Weights(self._file, f"{self._prefix}.{name}")

    def linear(self, spec: Any, *names: str) -> None:
        """Fill one layer from the named ones, joined. Keys have no bias."""
        weights = [self[f"{name}.weight"] for name in names]
        biases = [
            np.zeros(len(weight), np.float32) if name == "k_proj" else self[f"{name}.bias"]
            for name, weight in zip(names, weights, strict=True)
        ]
        spec.weight, spec.bias = np.concatenate(weights), np.concatenate(biases)

    def norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self[f"{name}.weight"], self[f"{name}.bias"]


def _fill_encoder(spec: Any, weights: _Weights) -> None:
    weights.linear(spec.conv1, "conv1")
    weights.linear(spec.conv2, "conv2")
    _fill_stack(spec, weights)


def _fill_decoder(spec: Any, weights: _Weights) -> None:
    spec.embeddings.weight = spec.projection.weight = weights["embed_tokens.weight"]
    _fill_stack(spec, weights)
    for index, layer in enumerate(spec.layer):
        source = weights.under(f"layers.{index}")
        source.norm(layer.attention.layer_norm, "encoder_attn_layer_norm")
        attention = source.under("encoder_attn")
        attention.linear(layer.attention.linear[0], "q_proj")
        attention.linear(layer.attention.linear[1], "k_proj", "v_proj")
        attention.linear(layer.attention.linear[2], "out_proj")


def _fill_stack(spec: Any, weights: _Weights) -> None:
    """What the encoder and the decoder have in common."""
    spec.position_encodings.encodings = weights["embed_positions.weight"]
    weights.norm(spec.layer_norm, "layer_norm")
    for index, layer in enumerate(spec.layer):
        source = weights.under(f"layers.{index}")
        source.norm(layer.self_attention.layer_norm, "self_attn_layer_norm")
        attention = source.under("self_attn")
        attention.linear(layer.self_attention.linear[0], "q_proj", "k_proj", "v_proj")
        attention.linear(layer.self_attention.linear[1], "out_proj")
        source.norm(layer.ffn.layer_norm, "final_layer_norm")
        source.linear(layer.ffn.linear_0, "fc1")
        source.linear(layer.ffn.linear_1, "fc2")


def _vocabulary(path: Path, size: int) -> list[str]:
    tokenizer = _read_json(path)
    tokens = {index: token for token, index in tokenizer["model"]["vocab"].items()}
    tokens |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    # Some releases leave out the timestamps, which come last.
    named = len(tokens)
    return [tokens.get(index, f"<|{(index - named) * 0.02:.2f}|>") for index in range(size)]


def _read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))

"""Converts the sentence encoder as it is published (a BERT) to a small int8 CTranslate2 model, without PyTorch."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np

from voice_host import resources

PUBLISHED_FILES = ("config.json", "tokenizer.json", "model.safetensors")
ADAPTER_FILE = Path(__file__).with_name("adapter.safetensors")  # made by `python -m training.sentences --adapt`

_MOST_PIECES = 22_000  # of 250,000
_WORD_START = "▁"


def convert(published: Path, folder: Path) -> None:
    """Write the model, with the adapter folded in, and its tokenizer into `folder`."""
    from ctranslate2.specs import Activation, TransformerEncoderModelSpec, TransformerEncoderSpec
    from safetensors import safe_open

    config = json.loads((published / "config.json").read_bytes())
    tokenizer = json.loads((published / "tokenizer.json").read_bytes())
    kept = _pieces_needed(tokenizer)
    tokenizer["model"]["vocab"] = [tokenizer["model"]["vocab"][index] for index in kept]
    tokenizer["added_tokens"] = [token for token in tokenizer["added_tokens"] if token["id"] < len(kept)]
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer | {"padding": None}), encoding="utf-8")

    encoder = TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=Activation.GELU,
        layernorm_embedding=True,
    )
    with safe_open(published / "model.safetensors", framework="numpy") as file:
        _fill(encoder, file, kept)
    spec = TransformerEncoderModelSpec(encoder)
    spec.register_vocabulary([piece for piece, _ in tokenizer["model"]["vocab"]])
    spec.config.layer_norm_epsilon = config["layer_norm_eps"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(folder))


def _pieces_needed(tokenizer: Any) -> list[int]:
    """The pieces that the packs' own words hold, then the commonest of those that are spelt as their words are."""
    folders = [
        find(lang) for lang in resources.languages() for find in (resources.grammar_folder, resources.locale_folder)
    ]
    text = " ".join(path.read_text("utf-8", "replace") for folder in folders for path in folder.rglob("*.*"))
    words = {_WORD_START + word for word in re.findall(r"[\w'-]+", text.lower())}
    held = {word[start:end] for word in words for end in range(len(word) + 1) for start in range(end)}
    pieces = tokenizer["model"]["vocab"]
    special = range(tokenizer["model"]["unk_id"] + 1)

    def rank(index: int) -> tuple[bool, bool, float]:
        piece, score = pieces[index]
        familiar = all(piece[start : start + 3] in held for start in range(max(1, len(piece) - 2)))
        return index in special or piece in held, familiar, score

    return sorted(sorted(range(len(pieces)), key=rank, reverse=True)[:_MOST_PIECES])


def _fill(encoder: Any, file: Any, kept: list[int]) -> None:
    from safetensors.numpy import load_file

    adapter = {name: each.astype(np.float32) for name, each in load_file(ADAPTER_FILE).items()}

    def adapted(name: str) -> Any:
        change = adapter[f"{name}.up"] @ adapter[f"{name}.down"] if f"{name}.up" in adapter else 0
        return file.get_tensor(name) + change

    def linear(spec: Any, *names: str) -> None:
        spec.weight = np.concatenate([adapted(f"{name}.weight") for name in names])
        spec.bias = np.concatenate([file.get_tensor(f"{name}.bias") for name in names])

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = file.get_tensor(f"{name}.LayerNorm.weight"), file.get_tensor(f"{name}.LayerNorm.bias")

    # Row by row, since a small Pi has no room for the whole table.
    table = file.get_slice("embeddings.word_embeddings.weight")
    encoder.embeddings[0].weight = np.concatenate([table[index : index + 1] for index in kept])
    encoder.scale_embeddings = False
    only_segment = file.get_tensor("embeddings.token_type_embeddings.weight")[0]
    encoder.position_encodings.encodings = file.get_tensor("embeddings.position_embeddings.weight") + only_segment
    norm(encoder.layernorm_embedding, "embeddings")
    for index, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{index}"
        linear(layer.self_attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")

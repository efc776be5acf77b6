"""Converts the sentence encoder as it is published (a BERT) to a small one in eight bits, without PyTorch."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from voice_host import resources
from voice_host.language.classifier.encoder import PIECES_FILE, WEIGHTS_FILE

PUBLISHED_FILES = ("config.json", "tokenizer.json", "model.safetensors")
ADAPTER_FILE = Path(__file__).with_name("adapter.safetensors")  # made by `python -m training.sentences --adapt`

_MOST_PIECES = 22_000  # of 250,000
_WORD_START = "▁"
_LAYER = re.compile(r"encoder\.|embeddings\.LayerNorm")


def convert(published: Path, folder: Path) -> None:
    """Write the model, with the adapter folded in, and its tokenizer into `folder`."""
    from safetensors import safe_open
    from safetensors.numpy import save_file

    tokenizer = json.loads((published / "tokenizer.json").read_bytes())
    kept = _pieces_needed(tokenizer)
    tokenizer["model"]["vocab"] = [tokenizer["model"]["vocab"][index] for index in kept]
    tokenizer["added_tokens"] = [token for token in tokenizer["added_tokens"] if token["id"] < len(kept)]
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer | {"padding": None}), encoding="utf-8")
    with safe_open(published / "model.safetensors", framework="numpy") as file:
        # Row by row, since a small Pi has no room for the whole table.
        table = file.get_slice("embeddings.word_embeddings.weight")
        np.save(folder / PIECES_FILE, np.concatenate([table[index : index + 1] for index in kept], dtype=np.float16))
        save_file(dict(_weights(file)), folder / WEIGHTS_FILE)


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


def _weights(file: Any) -> Iterator[tuple[str, Any]]:
    from safetensors.numpy import load_file

    adapter = {name: each.astype(np.float32) for name, each in load_file(ADAPTER_FILE).items()}
    only_segment = file.get_tensor("embeddings.token_type_embeddings.weight")[0]
    yield "positions", file.get_tensor("embeddings.position_embeddings.weight") + only_segment
    for name in filter(_LAYER.match, file.keys()):
        values = file.get_tensor(name)
        if f"{name}.up" in adapter:
            values = values + adapter[f"{name}.up"] @ adapter[f"{name}.down"]
        if values.ndim == 2:
            scale = np.abs(values).max(axis=1) / 127
            yield name.replace(".weight", ".scale"), scale
            values = (values / scale[:, None]).round().astype(np.int8)
        yield name, values

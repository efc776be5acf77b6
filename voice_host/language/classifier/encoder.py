"""The sentence encoder, which gives each word a vector that holds its meaning in the sentence.

It is a small BERT, run in NumPy: an inference library would need a process of its own, and twice the memory.
"""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

WEIGHTS_FILE = "weights.safetensors"  # by their published names. A matrix is in eight bits, with a scale for each row
PIECES_FILE = "pieces.npy"

_MOST_PIECES = 8  # of one word: more is no word, and would only cost time
_HEADS = 12
_WIDENED_AT_ONCE = 24576  # weights, so that they stay in the processor's cache


class Encoder:
    def __init__(self, folder: Path) -> None:
        import tokenizers
        from safetensors.numpy import load_file

        self._tokenizer: Any = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self._pieces = np.load(folder / PIECES_FILE, mmap_mode="r")  # a family uses few of them
        self._weights = load_file(folder / WEIGHTS_FILE)
        self._depth = sum(name.endswith("query.weight") for name in self._weights)

    def encode(self, words: Sequence[str]) -> Vectors:
        """A row for each word, and last a row for the whole."""
        cut = pieces_of(words, self._tokenizer)
        *ends, total = accumulate(map(len, cut))
        states = self._pieces[list(chain(*cut))] + self._weights["positions"][:total]
        states = self._norm("embeddings", states)
        for at in (f"encoder.layer.{index}" for index in range(self._depth)):
            attended = self._linear(f"{at}.attention.output.dense", self._attend(f"{at}.attention.self", states))
            states = self._norm(f"{at}.attention.output", states + attended)
            widened = _gelu(self._linear(f"{at}.intermediate.dense", states))
            states = self._norm(f"{at}.output", states + self._linear(f"{at}.output.dense", widened))
        return np.stack([states[start:end].mean(0) for start, end in (*pairwise(ends), (0, total))])

    def _attend(self, name: str, states: Vectors) -> Vectors:
        queries, keys, values = (
            self._linear(f"{name}.{part}", states).reshape(len(states), _HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        merits = queries @ keys.mT / keys.shape[2] ** 0.5
        shares = np.exp(merits - merits.max(axis=2, keepdims=True))
        return np.hstack(shares / shares.sum(axis=2, keepdims=True) @ values)

    def _linear(self, name: str, states: Vectors) -> Vectors:
        matrix, scale, bias = (self._weights[f"{name}.{part}"] for part in ("weight", "scale", "bias"))
        rows = _WIDENED_AT_ONCE // matrix.shape[1]
        parts = [states @ matrix[start : start + rows].astype(np.float32).T for start in range(0, len(matrix), rows)]
        return np.asarray(np.hstack(parts) * scale + bias)

    def _norm(self, name: str, states: Vectors) -> Vectors:
        levelled = (states - states.mean(axis=1, keepdims=True)) / states.std(axis=1, keepdims=True)
        gain, bias = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return np.asarray(levelled * gain + bias)


def _gelu(values: Vectors) -> Vectors:
    return np.asarray(values / 2 * (1 + np.tanh(0.7978846 * values * (1 + 0.044715 * values * values))))


def pieces_of(words: Sequence[str], tokenizer: Any) -> list[list[int]]:
    """Each word's pieces, between the marks that open and close a sentence."""
    opening, closing = ([mark] for mark in tokenizer.encode("").ids)
    cut = (list(tokenizer.encode(word, add_special_tokens=False).ids)[:_MOST_PIECES] or closing for word in words)
    return [opening, *cut, closing]

"""The sentence encoder, which gives each word a vector that holds its meaning in the sentence."""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Vectors = NDArray[np.float32]

_MOST_PIECES = 8  # of one word: more is no word, and would only cost time


class Encoder:
    """Native code, so the host keeps it in a worker."""

    def __init__(self, folder: Path) -> None:
        import ctranslate2
        import tokenizers

        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=1)
        self._tokenizer: Any = tokenizers.Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def encode(self, sentences: Sequence[Sequence[str]]) -> list[Vectors]:
        """For each sentence, a row for each of its words, and last a row for the whole."""
        cut = [pieces_of(words, self._tokenizer) for words in sentences]
        batch = np.asarray(self._model.forward_batch([list(chain(*words)) for words in cut]).last_hidden_state)
        encoded = []
        for words, states in zip(cut, batch, strict=True):
            *ends, total = accumulate(map(len, words))
            encoded.append(np.stack([states[start:end].mean(0) for start, end in (*pairwise(ends), (0, total))]))
        return encoded


def pieces_of(words: Sequence[str], tokenizer: Any) -> list[list[int]]:
    """Each word's pieces, between the marks that open and close a sentence."""
    opening, closing = ([mark] for mark in tokenizer.encode("").ids)
    cut = (list(tokenizer.encode(word, add_special_tokens=False).ids)[:_MOST_PIECES] or closing for word in words)
    return [opening, *cut, closing]

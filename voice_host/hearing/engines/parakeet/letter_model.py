"""How likely each letter is after those before it: an n-gram model, which takes a few milliseconds to make."""

import math
from functools import lru_cache

import numpy as np

_ORDER = 6  # letters. With more, it recites its own sentences over faint speech
_WIDTH = 8  # a run of letters is kept as the bytes of one number
_CAUTION = 3.0
_ANY_LETTER = 1 / 100


def _bytes(text: str) -> bytes:
    return text.encode("utf-32-le")[::4]  # the lowest byte tells one alphabet's letters apart


class LetterModel:
    def __init__(self, text: str) -> None:
        runs = np.ndarray(len(text), ">u8", _bytes(text) + bytes(_WIDTH), strides=(1,))  # one from each letter on
        self._runs = np.sort(runs.astype(np.uint64))
        self._counts = lru_cache(1024)(self._count_endings)

    def log_chance(self, before: str, letters: str) -> float:
        text = before + letters
        return sum(self._of_last(text[max(0, end - _ORDER) : end]) for end in range(len(before) + 1, len(text) + 1))

    def _of_last(self, run: str) -> float:
        """Each longer context mends the guess of the one before, the more so the more often it has been seen."""
        chance = _ANY_LETTER
        for seen, chances in zip(self._counts(run), (len(self._runs), *self._counts(run[:-1])), strict=False):
            if chances:
                doubt = _CAUTION * math.sqrt(chances)
                chance = (seen + doubt * chance) / (chances + doubt)
        return math.log(chance)

    def _count_endings(self, run: str) -> list[int]:
        """How often its last letter comes up, its last two, and so on."""
        letters = _bytes(run)
        bounds = b"".join(letters[-n:].ljust(_WIDTH, fill) for fill in (b"\0", b"\xff") for n in range(1, len(run) + 1))
        lowest, highest = np.frombuffer(bounds, ">u8").astype(np.uint64).reshape(2, -1)
        return list((self._runs.searchsorted(highest, "right") - self._runs.searchsorted(lowest)).tolist())

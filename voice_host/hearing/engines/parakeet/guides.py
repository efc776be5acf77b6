"""Two ways to lead the search: towards what is said at a table, or through a few set phrases and no others."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from voice_host.hearing.engines.parakeet.letter_model import LetterModel
from voice_host.hearing.engines.parakeet.search import EDGE, Branch
from voice_host.models.onnx import Floats

# Chosen on the calibration's sentences. A letter is worth something, or saying nothing would always fit best.
_WORDING_WEIGHT, _LETTER_WORTH = 0.25, 1.9
_MOST_BRANCHES = 6


def plain(text: str) -> str:
    """Without capitals and punctuation."""
    return re.sub(" {2,}", " ", re.sub(r"[^\w \n]+", "", re.sub("['’-]", " ", text.lower())))


def letters_of(sentences: str) -> str:
    """A sentence a line, as the search spells them: with a space before each word, and none after the last."""
    return plain(EDGE + " " + sentences.replace(EDGE, EDGE + " ") + EDGE).replace(" " + EDGE, EDGE)


class Pieces:
    """The tokens' texts."""

    def __init__(self, texts: Sequence[str]) -> None:
        self.texts, self.letters = texts, list(map(plain, texts))
        self.spelling: dict[str, list[int]] = defaultdict(list)
        for token, letters in enumerate(self.letters):
            self.spelling[letters].append(token)


class AnyWords:
    """Of the words that fit the sound, it favours those that are like the sentences."""

    beam, behind_the_best = 4, 7.0

    def __init__(self, pieces: Pieces, sentences: str) -> None:
        self._pieces, self._model = pieces, LetterModel(letters_of(sentences))

    def branches(self, letters: str, fits: Floats) -> Iterator[Branch]:
        likely = np.flatnonzero(fits > -self.behind_the_best - 2)
        for token in likely[np.argsort(-fits[likely])[:_MOST_BRANCHES]].tolist():
            more = self._pieces.letters[token].lstrip(" " * letters.endswith(" "))
            yield Branch(token, more, self.worth(letters, more))

    def worth(self, before: str, letters: str) -> float:
        return _WORDING_WEIGHT * (self._model.log_chance(before, letters) + _LETTER_WORTH * len(letters))


class SetPhrases:
    beam, behind_the_best = 40, 30.0

    def __init__(self, pieces: Pieces, phrases: Iterable[str]) -> None:
        self.letters = {phrase: letters_of(phrase).rstrip(EDGE) for phrase in phrases}
        self._next: dict[str, dict[str, list[int]]] = defaultdict(dict)  # after some letters, the tokens for more
        for letters in self.letters.values():
            for done in range(1, len(letters) + 1):
                for end in range(min(done + 1, len(letters)), len(letters) + 1):  # at the end, a full stop has none
                    if tokens := pieces.spelling.get(letters[done:end]):
                        self._next[letters[:done]][letters[done:end]] = tokens

    def branches(self, letters: str, fits: Floats) -> Iterator[Branch]:
        for more, tokens in self._next[letters].items():
            if fits[token := max(tokens, key=fits.__getitem__)] > -self.behind_the_best:
                yield Branch(token, more)

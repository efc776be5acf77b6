"""Finds the phrases that fit an utterance best, without scoring them all.

The phrases form a tree of tokens. Decoding the transcript gives the price of every branch that leaves its path, which
bounds each phrase from above. The most promising is then followed to its end, which tightens its neighbours' bounds.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from voice_host.hearing.engines.whisper.model import Decoded, Floats, Tokens, WhisperModel

_HOPED = -0.4  # the log-probability of a token that has not been scored yet
_CROWD = 6  # ways to go on, as after an article, that are priced together in one more step of the decoder


class PhraseTree:
    def __init__(self, phrases: Sequence[Tokens], priors: Sequence[float]) -> None:
        self.phrases = phrases
        self.priors = np.array(priors, np.float32)
        self.tokens = np.full((len(phrases), max(map(len, phrases))), -1, np.int32)
        self.under: dict[Tokens, list[int]] = defaultdict(list)  # the phrases that go on from each start
        for index, phrase in enumerate(phrases):
            self.tokens[index, : len(phrase)] = phrase
            for size in range(len(phrase)):
                self.under[phrase[:size]].append(index)


class Search:
    """For one utterance."""

    def __init__(self, model: WhisperModel, states: Floats, tree: PhraseTree, transcript: Decoded) -> None:
        self._model, self._states, self._tree = model, states, tree
        self._unknown = tree.tokens >= 0
        self._steps = self._unknown * np.float32(_HOPED)
        for size, choices in enumerate(transcript.choices):
            self._price(transcript.tokens[:size], choices)

    def scores(self, bonuses: Floats, least: float, margin: float, most_passes: int) -> dict[int, float]:
        """Log-probabilities of the phrases whose merit, with prior and bonus, is over `least` and near the best's."""
        for passes in range(most_passes + 1):
            scores, unfinished = self._steps.sum(axis=1), self._unknown.any(axis=1)
            merits = scores + self._tree.priors + bonuses
            worthy = merits > max(least, merits.max(initial=-np.inf, where=~unfinished) - margin)
            if passes == most_passes or not (worthy & unfinished).any():
                break
            self._explore(int(np.where(unfinished, merits, -np.inf).argmax()))
        return {int(index): float(scores[index]) for index in np.flatnonzero(~unfinished)}

    def _explore(self, index: int) -> None:
        tree, phrase = self._tree, self._tree.phrases[index]
        for size in range(int(self._unknown[index].argmax()), len(phrase)):
            rows = tree.under[phrase[:size]]
            if self._unknown[index, size] and len(set(tree.tokens[rows, size].tolist())) >= _CROWD:
                self._price(phrase[:size], self._model.decode(self._states, 1, phrase[:size]).choices[0])
                return
        for size, step in enumerate(self._model.follow(self._states, phrase)):
            rows = [row for row in tree.under[phrase[:size]] if tree.tokens[row, size] == phrase[size]]
            self._steps[rows, size], self._unknown[rows, size] = step, False

    def _price(self, start: Tokens, choices: Floats) -> None:
        if rows := self._tree.under.get(start):
            self._steps[rows, len(start)] = choices[self._tree.tokens[rows, len(start)]]
            self._unknown[rows, len(start)] = False

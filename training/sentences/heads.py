"""Fits the head: first without the sentences that calibrate it, then on them all."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from training.sentences import thresholds
from training.sentences.corpus import Row
from training.sentences.lessons import Encoded, flags_of, labels_of, pointer_data, sentence_data
from training.sentences.network import Data, Recipe, fit, softmax
from voice_host import resources
from voice_host.language.classifier.examples import checksum
from voice_host.language.classifier.guess import guess
from voice_host.language.classifier.head import Head
from voice_host.messages.heard import Certainty
from voice_host.messages.intents import Stake

_BY_MEANING = Recipe(hidden=384, hashes=0, epochs=5, rate=2e-3, input_dropout=0.3, hidden_dropout=0.2)
_BY_SPELLING = Recipe(hidden=64, hashes=2**15, epochs=4, rate=3e-3, input_dropout=0.3, hidden_dropout=0.1)
_POINTER = Recipe(hidden=24, hashes=2**14, epochs=8, rate=2e-3, input_dropout=0.3, hidden_dropout=0.1)
_WEIGHTS = np.arange(0.1, 1.01, 0.05).round(2).tolist()


def fit_head(rows: Sequence[Row], encoded: Encoded) -> tuple[Head, list[thresholds.Trial]]:
    """With the guesses that were made at unseen sentences."""
    labels, flags = labels_of(rows), flags_of(rows)
    meanings, spellings = sentence_data(rows, encoded, labels, flags, _BY_SPELLING.hashes)
    mentions, owners = pointer_data(rows, encoded, _POINTER.hashes)

    def networks(everything: bool) -> dict[str, object]:
        learnt, pointed = (np.flatnonzero([everything or not row.held for row in each]) for each in (rows, owners))
        return {
            "by_meaning": fit(meanings, learnt, _BY_MEANING),
            "by_spelling": fit(spellings, learnt, _BY_SPELLING),
            "pointer": fit(mentions, pointed, _POINTER),
        }

    fitted_on = {lang: checksum(lang) for lang in resources.languages()}
    head = Head(**networks(False), labels=labels, flags=flags, mix=(), thresholds={}, addressed=1, fitted_on=fitted_on)
    held = [index for index, row in enumerate(rows) if row.held and row.natural]
    pairs = [(rows[index].sentence, encoded[rows[index].sentence.written]) for index in held]
    head = replace(head, mix=_mix(np.array([head.logits(*pair) for pair in pairs]), meanings, held))
    trials = [(rows[index], guess(head, *pair)) for index, pair in zip(held, pairs, strict=True)]
    head = replace(head, thresholds={stake.name: thresholds.thresholds(trials, stake) for stake in Stake})
    unanswered = [trial for trial in trials if trial[1].certainty(head) is Certainty.NONE]
    return replace(head, addressed=thresholds.addressed(unanswered), **networks(True)), trials


def _mix(logits: np.ndarray, data: Data, held: list[int]) -> tuple[float, float]:
    """The weights that make the probabilities truest."""

    def surprise(mix: tuple[float, float]) -> float:
        chances = softmax(mix[0] * logits[:, 0] + mix[1] * logits[:, 1], data.open[held], data.groups)
        return float(-np.log(chances[data.targets[held]] + 1e-9).sum())

    return min(product(_WEIGHTS, repeat=2), key=surprise)

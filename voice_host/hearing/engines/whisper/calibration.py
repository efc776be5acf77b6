"""Turns evidence into probabilities: a softmax over the candidates and "something else".

Each has a weighted sum of features. `python -m training.policy` fits the weights to a model.
"""

import json
import math
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean

import numpy as np

from voice_host.hearing.engines.whisper.evidence import Candidate, Evidence, Rank
from voice_host.hearing.engines.whisper.model import CALIBRATION_FILE
from voice_host.hearing.recogniser import Acoustics, Reading, Recognition
from voice_host.messages.heard import Certainty, same_meaning

ADAPTERS = Path(__file__).with_name("adapters")
UNADAPTED = ADAPTERS / "unadapted.json"

_SHORT_WORD = 0.25  # seconds
_TRUST_ROOT = 9
_TRUST_IN_LETTERS = 40  # words that the letters speak against were made up
_PLAINEST_FIT = 15.0  # beyond it, a long sentence would outweigh every other feature

Features = Mapping[str, float]


def weights_for(folder: Path) -> Features:
    own = folder / CALIBRATION_FILE
    weights: Features = json.loads((own if own.exists() else UNADAPTED).read_bytes())
    return weights


def recognition(evidence: Evidence, acoustics: Acoustics, weights: Features) -> Recognition:
    rows = features(evidence, acoustics)
    merits = np.array([sum(weights.get(name, 0) * value for name, value in row.items()) for row in rows])
    *chances, other = np.exp(merits - np.logaddexp.reduce(merits)).tolist()
    # A meaning comes with its likeliest words, exact ones before near misses.
    ranked = sorted(
        zip((candidate.heard for candidate in evidence.candidates), chances, strict=True),
        key=lambda pair: (pair[0].certainty is not Certainty.SURE, -pair[1]),
    )
    readings = [
        Reading(heard, sum(chance for rival, chance in ranked if same_meaning(heard, rival)))
        for place, (heard, _) in enumerate(ranked)
        if not any(same_meaning(heard, earlier) for earlier, _ in ranked[:place])
    ]
    readings.sort(key=lambda reading: -reading.probability)
    # A high root: a sentence survives a misheard word, and the classifier already doubts one that does not.
    doubt = fmean(evidence.steps or [-math.inf]) / _TRUST_ROOT + min(0, evidence.fit) / _TRUST_IN_LETTERS
    return Recognition(evidence.transcript.transcript, tuple(readings), other * math.exp(doubt))


def features(evidence: Evidence, acoustics: Acoustics) -> list[Features]:
    """Those of each candidate, and last those of its being none of them."""
    score = sum(evidence.steps)
    other = {
        "other": 1.0,
        "other: transcript's score": score,
        "other: transcript's words": math.log(max(1, len(evidence.transcript.transcript.split()))),
        "other: transcript's letters": _bounded(evidence.fit),
        "other: no speech": math.exp(evidence.nothing),
        "other: length": math.log(acoustics.voiced),
        "other: knock": max(0, math.log(_SHORT_WORD / acoustics.voiced)),
        "other: clarity": acoustics.clarity / 10,
        "other: indistinct": not acoustics.distinct,
    }
    return [*(_features_of(candidate, evidence) for candidate in evidence.candidates), other]


def _features_of(candidate: Candidate, evidence: Evidence) -> Features:
    exact = candidate.heard.certainty is Certainty.SURE
    return {
        "score": candidate.score,
        "habit": candidate.habit,
        "doubt": math.log(1.02 - math.exp(min(0, candidate.score))),
        "tokens": math.log(candidate.tokens),
        "transcribed": exact and same_meaning(candidate.heard, evidence.transcript),
        "letters": _bounded(candidate.fit),
        "near miss": not exact,
        "unlisted": candidate.unlisted,
        "unlisted: score": candidate.unlisted * candidate.score,
        **({} if candidate.rank is Rank.ANSWER else {candidate.rank.value: 1.0}),
    }


def _bounded(fit: float) -> float:
    return max(-_PLAINEST_FIT, min(_PLAINEST_FIT, fit))

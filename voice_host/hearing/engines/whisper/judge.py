"""Weighs the readings of an utterance against each other, and against its being something else altogether.

A reading's log-odds are a weighted sum of its features.
"""

import math
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from voice_host.hearing.engines.whisper.evidence import Candidate, Evidence, letters
from voice_host.hearing.engines.whisper.priors import Rank
from voice_host.messages.heard import Certainty, Heard, same_meaning

WEIGHTS = {
    # The audio.
    "heard": 0.48,
    "unheard": -0.38,
    "ending": 0.12,
    "prompted opening": 0.53,
    "prompted meaning": 0.43,
    "likeness": 0.89,
    "tokens": 0.54,
    "speech left over": -2.81,
    # The wording.
    "unusual wording": -1.1,
    "unlisted wording": -4.46,
    "lead": -2.58,
    "loose match": -2.61,
    # The meaning's rank, against that of an answer.
    "claim": -1.52,
    "guess": -3.93,
    "guess, in noise": 1.46,
    "everyday": -2.25,
    "rare": -4.2,
    "large number": -1.54,
    # Words that mean nothing here.
    "no meaning": -1.16,
    "no meaning, unheard": 0.3,
    "no meaning, words": -1.92,
    # None of the readings.
    "other": -2.39,
    "other, brief": 0.86,
    "other, long": 0.6,
    # Added in other languages, which Whisper spells less well and in which it heeds a prompt less.
    "heard, not in English": 0.18,
    "prompted opening, not in English": -0.36,
    "likeness, not in English": 1.44,
    "claim, not in English": 0.06,
    "guess, not in English": 2.63,
    "everyday, not in English": -1.74,
}

_NOT_IN_ENGLISH = ", not in English"
_LETTERS_A_SECOND = 10
_SPARE_SECONDS = 0.5
_BRIEFEST = 0.2
_LARGEST_SMALL_NUMBER = 10
_NEGLIGIBLE = 0.001

Features = Mapping[str, float]


def features(evidence: Evidence) -> list[Features]:
    """Those of each reading, and last those of its being none of them."""
    other = {
        "other": 1.0,
        "other, brief": max(0.0, -math.log(max(evidence.length, _BRIEFEST))),
        "other, long": math.log(evidence.voiced),
    }
    rows = [*(_features_of(reading, evidence) for reading in evidence.readings), other]
    if evidence.lang == "en":
        return rows
    return [{**row, **{name + _NOT_IN_ENGLISH: value for name, value in row.items()}} for row in rows]


def likeliest(evidence: Evidence) -> tuple[Heard, float]:
    """The likeliest meaning, and the chance that it was meant."""
    readings = [(reading.heard, chance) for reading, chance in _chances(evidence)]
    readings.sort(key=lambda reading: -reading[1])  # so that a meaning comes with its likeliest words
    totals = [(heard, sum(chance for other, chance in readings if same_meaning(heard, other))) for heard, _ in readings]
    nothing = (Heard(Certainty.NONE), 0.0)
    return max([nothing, *totals], key=lambda total: (total[1], total[0].certainty is Certainty.SURE))


def contenders(evidence: Evidence) -> Evidence:
    """Without the meanings that are not worth scoring again."""
    kept = (reading for reading, chance in _chances(evidence) if chance > _NEGLIGIBLE or reading.rank is None)
    return replace(evidence, readings=tuple(kept))


def _chances(evidence: Evidence) -> list[tuple[Candidate, float]]:
    merits = np.array([sum(WEIGHTS.get(name, 0) * value for name, value in row.items()) for row in features(evidence)])
    chances = np.exp(merits - np.logaddexp.reduce(merits))
    return list(zip(evidence.readings, chances.tolist(), strict=False))


def _features_of(reading: Candidate, evidence: Evidence) -> Features:
    score, heard = reading.score, reading.heard
    audio = {
        "heard": score.heard,
        "unheard": score.unheard,
        "ending": score.ending,
        "prompted opening": score.prompted,
        "tokens": score.tokens,
    }
    if reading.rank is None:
        words = math.log(len(heard.transcript.split()))
        return audio | {"no meaning": 1.0, "no meaning, unheard": score.unheard, "no meaning, words": words}
    needed = _SPARE_SECONDS + len(letters(heard.transcript)) / _LETTERS_A_SECOND
    return audio | {
        reading.rank: 1.0,
        "guess, in noise": evidence.noise if reading.rank is Rank.GUESS else 0.0,
        "large number": reading.rank is Rank.ANSWER and heard.slots.get("number", 0) > _LARGEST_SMALL_NUMBER,
        "prompted meaning": reading.prompted,
        "likeness": reading.likeness,
        "speech left over": max(0.0, evidence.voiced - needed),
        "unusual wording": math.log1p(reading.wording or 0),
        "unlisted wording": reading.wording is None,
        "lead": math.log1p(reading.lead),
        "loose match": heard.certainty is not Certainty.SURE,
    }

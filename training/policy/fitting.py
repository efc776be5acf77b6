"""Finds the weights under which what was meant is likeliest."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import optimize, special

from training.policy.windows import Window
from voice_host.hearing.engines.whisper.calibration import features
from voice_host.hearing.engines.whisper.evidence import Evidence

_DECAY = 0.15
_IMPORTANCE = {"synthetic": 0.5, "out of turn": 0.5, "cut": 0.7, "other-words": 0.8}  # against a person's real answer
_SOURCE = "source: "


def fit(examples: Sequence[tuple[Window, Evidence]]) -> dict[str, float]:
    """A source that is not real answers gets a bias of its own, which takes up its quirks and is then dropped."""
    tables, meant = [], []
    for window, evidence in examples:
        *rows, other = features(evidence, window.acoustics)
        tables.append([*rows, {**other, _SOURCE + "synthetic": window.said.source == "synthetic"}])
        right = [window.said.is_meant(candidate.heard) for candidate in evidence.candidates]
        meant.append([*right, not any(right)])
    names = sorted({name for table in tables for row in table for name in row})
    values = np.zeros((len(tables), max(map(len, tables)), len(names)))
    present, wanted = np.zeros((2, *values.shape[:2]), bool)
    for index, (table, right) in enumerate(zip(tables, meant, strict=True)):
        values[index, : len(table)] = [[row.get(name, 0) for name in names] for row in table]
        present[index, : len(table)], wanted[index, : len(table)] = True, right
    importance = np.array([_IMPORTANCE.get(window.said.source, 1) for window, _ in examples])

    def loss(weights: Any) -> tuple[float, Any]:
        every, good = (np.where(mask, values @ weights, -np.inf) for mask in (present, wanted))
        surprise = special.logsumexp(every, axis=1) - special.logsumexp(good, axis=1)
        slopes = (special.softmax(every, axis=1) - special.softmax(good, axis=1)) * importance[:, None]
        return importance @ surprise + _DECAY * weights @ weights, np.tensordot(slopes, values) + 2 * _DECAY * weights

    best = optimize.minimize(loss, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(weight), 3) for name, weight in zip(names, best, strict=True) if _SOURCE not in name}

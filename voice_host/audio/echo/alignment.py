"""Keeps the reference in step with the microphone, and compares what the filter took out with what it left."""

import numpy as np

from voice_host.audio.echo import FRAME
from voice_host.audio.pcm import Samples

_MEMORY = 0.85  # a frame; about a tenth of a second in all
_FOLLOW = 0.05  # of a timing error, each frame
_LEARN = 0.0003
_MOST_DRIFT = 500e-6 * FRAME


class Alignment:
    """A phase-locked loop. An estimate of the echo that comes early leaves its own slope behind, negated."""

    def __init__(self) -> None:
        self.drift = 0.0  # samples a frame
        self.mismatch = 0.0  # the share of the residual that is a copy of the estimate, which no player's voice is
        self._sums = np.zeros(5)

    @property
    def parts_in_a_million(self) -> float:
        return self.drift / FRAME * 1e6

    def follow(self, residual: Samples, estimate: Samples) -> float:
        """The samples by which the delay seems to have grown, beyond the known drift."""
        slope = np.gradient(estimate)
        now = np.array([residual @ estimate, estimate @ estimate, residual @ slope, slope @ slope, residual @ residual])
        self._sums = _MEMORY * self._sums + now
        along, power, across, slope_power, left = self._sums + 1e-9
        self.mismatch = (along**2 / power + across**2 / slope_power) / left
        # The residual's power below the line lets a player, or a faint echo, count for little.
        error = float(np.clip(-now[2] / (now[3] + 2 * now[4] + 0.02 * slope_power), -1, 1))
        self.drift = float(np.clip(self.drift + _LEARN * error, -_MOST_DRIFT, _MOST_DRIFT))
        return _FOLLOW * error

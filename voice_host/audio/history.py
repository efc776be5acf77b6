"""The last few seconds of a stream, to be read back by position."""

import math
from functools import cache

import numpy as np

from voice_host.audio.pcm import RATE, Samples
from voice_host.audio.ports import Chunk

_SIZE = 8 * RATE
REACH = 16  # samples on each side that a reading between two samples draws on
_STEPS = 256  # between two samples


class History:
    """What was never written, or was written too long ago, is silence."""

    def __init__(self) -> None:
        self.end = 0
        self._ring: Samples = np.zeros(_SIZE, np.float32)

    def write(self, chunk: Chunk) -> None:
        skipped = min(_SIZE, max(0, chunk.position - self.end))
        samples = np.concatenate([np.zeros(skipped, np.float32), chunk.samples])[-_SIZE:]
        start = (chunk.end - len(samples)) % _SIZE
        fits = min(len(samples), _SIZE - start)
        self._ring[start : start + fits] = samples[:fits]
        self._ring[: len(samples) - fits] = samples[fits:]
        self.end = chunk.end

    def read(self, position: int, count: int) -> Samples:
        samples = np.zeros(count, np.float32)
        first, last = max(position, self.end - _SIZE), min(position + count, self.end)
        if first < last:
            known = self._ring[first % _SIZE :][: last - first]
            samples[first - position : last - position] = np.concatenate(
                [known, self._ring[: last - first - len(known)]]
            )
        return samples

    def read_between(self, position: float, count: int) -> Samples:
        """From a position that may fall between two samples."""
        whole = math.floor(position)
        samples = self.read(whole - REACH + 1, count + 2 * REACH - 1)
        if not samples.any():
            return samples[:count]
        return np.correlate(samples, _kernel(round((position - whole) * _STEPS)))


@cache
def _kernel(step: int) -> Samples:
    offsets = np.arange(-REACH + 1, REACH + 1) - step / _STEPS
    return np.asarray(np.sinc(offsets) * np.cos(np.pi * offsets / (2 * REACH)) ** 2, np.float32)

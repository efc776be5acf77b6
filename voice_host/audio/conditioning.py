"""Repairs two faults of cheap microphones: clipping and mains hum."""

import numpy as np

from voice_host.audio.pcm import RATE, Samples

_FULL_SCALE = 0.999
_HIGHEST_PEAK = 8.0
_MOST_CLIPPED = 0.7  # of a block; with more, too little is left to go on
HUM_CUTOFF = 130  # hertz: above the mains and its second harmonic
HUM_FILTER_ORDER = 6


def declipped(block: Samples) -> Samples:
    """Where a shout has overloaded the microphone, its flat tops become the peaks that bend least."""
    flat = np.abs(block) >= _FULL_SCALE
    if not 0 < np.count_nonzero(flat) <= _MOST_CLIPPED * len(block):
        return block
    bends = np.diff(1.0 * (np.arange(len(block))[:, None] == np.flatnonzero(flat)), 2, axis=0)
    rises = np.linalg.solve(bends.T @ bends + 1e-4 * np.eye(flat.sum()), -bends.T @ np.diff(block, 2))
    signs, restored = np.sign(block[flat]), block.copy()
    restored[flat] = signs * np.clip(signs * (block[flat] + rises), 1, _HIGHEST_PEAK)
    return restored


class HumFilter:
    """A Butterworth high-pass, which adds no delay. Its response dies away within a block, so two blocks suffice."""

    def __init__(self, block: int) -> None:
        order = HUM_FILTER_ORDER
        poles = np.exp(1j * np.pi * (2 * np.arange(order) + order + 1) / (2 * order))
        s = 1j * np.tan(np.pi * np.fft.rfftfreq(2 * block))[:, None] / np.tan(np.pi * HUM_CUTOFF / RATE)
        self._response = np.prod(s / (s - poles), axis=1).astype(np.complex64)
        self._last: Samples | None = None

    def filter(self, block: Samples) -> Samples:
        last = np.full_like(block, block[0]) if self._last is None else self._last  # an offset must make no click
        self._last = block
        both = np.fft.irfft(np.fft.rfft(np.concatenate([last, block])) * self._response)
        return np.asarray(both[len(block) :], np.float32)

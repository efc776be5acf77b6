"""Finds how late the host's sound reaches the microphone, by cross-correlation with the phase transform."""

import numpy as np

from voice_host.audio.history import History
from voice_host.audio.pcm import RATE

LONGEST = 24000  # samples; this and the next bound the search
EARLIEST = 3648  # the two devices' positions are only roughly in step, so an echo can seem to come first
HOP = 2048

_WINDOW = np.hanning(2 * HOP).astype(np.float32)
_SIZE = 1 << 15
_BAND = slice(200 * _SIZE // RATE, 6000 * _SIZE // RATE)
_NEIGHBOURS = 512  # lags that share one measure of chance
_MEMORY = 0.9  # a look
_MOST_IN_ONE_LOOK = 5.0  # standard deviations, so that a click cannot pass for an echo
_CLEAR = 7.0
_SAME = 3  # samples
_AUDIBLE = 0.01
_QUIET = 0.002
_LOOKS_FOR_NONE = 24  # at sound old enough to have come back; one that meets a quiet microphone counts three


class DelayFinder:
    def __init__(self) -> None:
        self.delay: float | None = None  # samples to the strongest path; None where there is no echo
        self.doubt()

    def doubt(self) -> None:
        self.settled, self._fruitless = False, 0
        self.start_afresh()

    def start_afresh(self) -> None:
        """After a silence, so that old evidence cannot outweigh a change of speaker."""
        self._evidence = np.zeros(LONGEST + EARLIEST, np.float32)
        self._variance = 0.0

    def look(self, microphone: History, reference: History, end: int) -> bool:
        """Whether the echo has moved. To be called every `HOP` samples while one could be in the air."""
        start = end - len(_WINDOW)
        played = reference.read(start - LONGEST, LONGEST + len(_WINDOW) + EARLIEST)
        heard = microphone.read(start, len(_WINDOW))
        cross = np.fft.rfft(played, _SIZE) * np.fft.rfft(heard * _WINDOW, _SIZE).conj()
        phases = np.zeros_like(cross)
        phases[_BAND] = cross[_BAND] / (np.abs(cross[_BAND]) + 1e-12)
        match = np.fft.irfft(phases)[: len(self._evidence)].reshape(-1, _NEIGHBOURS)
        match /= match.std(axis=1, keepdims=True) + match.std() / 10 + 1e-12
        self._evidence = _MEMORY * self._evidence + match.ravel().clip(-_MOST_IN_ONE_LOOK, _MOST_IN_ONE_LOOK)
        self._variance = _MEMORY**2 * self._variance + 1
        strength = np.abs(self._evidence)
        best = int(strength.argmax())
        if strength[best] < _CLEAR * self._variance**0.5:
            if np.abs(played[: len(_WINDOW)]).max() > _AUDIBLE:
                self._fruitless += 3 if heard.std() < _QUIET else 1
            return not self.settled and self._fruitless >= _LOOKS_FOR_NONE and self._settle(None)
        if self.delay is not None:
            known = LONGEST - round(self.delay)
            # A wall or a repeated word can outdo the known path without replacing it.
            if strength[max(0, known - _SAME) : max(0, known + _SAME + 1)].max(initial=0) > strength[best] / 3:
                return self._settle(self.delay)
        return self._settle(LONGEST - best)

    def _settle(self, delay: float | None) -> bool:
        moved, self.delay, self.settled = delay != self.delay, delay, True
        return moved

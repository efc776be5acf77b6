"""Measures what the filter leaves of the echo, band by band, and notices a sound that is more than that."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.echo import FRAME
from voice_host.audio.pcm import RATE, Samples

_Bands = NDArray[np.float32]

_WINDOW = np.hanning(2 * FRAME).astype(np.float32)
_EDGES = np.round(np.array([0, 180, 340, 530, 750, 1000, 1300, 1700, 2200, 2800, 3600, 4600, 6000]) * 2 * FRAME / RATE)
_STARTS = _EDGES.astype(int)
_WIDTHS = np.diff(_STARTS, append=FRAME + 1)
_VOICE = slice(1, 8)
_QUIETEST = 1e-8 * float(_WINDOW @ _WINDOW)

_DECAY = 0.87  # a frame: slower than a room's, since the filter leaves the late part of an echo
_SPREAD = 0.03  # a distorting speaker puts some of each band into the others
_MEASURED_FRAMES = 300
_LEAST_FRAMES, _JUDGED_FRAMES = 50, 190
_DOUBTFUL_FRAMES, _DOUBTFUL_ONE_IN = 25, 5
_REVIEW_FRAMES = 16
_LEAK_QUANTILE = 0.93
_LEAST_LEAK = 1e-3  # the forest leaves far less than speech does, and no player is this much fainter than the host
_NOISE_QUANTILE, _NOISE_MARGIN = 0.2, 3.0
_NOISE_RISE = 1.04
_ONSET_FRAMES = 5
_ONSET_DB = 2.0
_HARMONICS = slice(6, 110)  # bins
_SMOOTHING = np.full(9, 1 / 9)
_ALIKE, _ALIKE_BY_CHANCE = 0.22, 0.35  # the second is shared among the frames of a sound


class DoubleTalk:
    def __init__(self) -> None:
        self.cancelled: float | None = None  # decibels by which the echo falls; None until that is measured
        self.masked = True  # what is left of the echo in this frame is lost in the room's noise
        self.voice = False  # this frame and those just before hold more than echo and noise
        self.changed = False  # they hold more echo than there should be
        self._likenesses: list[float] = []
        self._calm = 0
        self._previous = np.zeros((3, FRAME), np.float32)
        self._envelope = self._leak = np.zeros(len(_STARTS), np.float32)
        self._noise = np.full(len(_STARTS), _QUIETEST, np.float32)
        self._room: deque[_Bands] = deque(maxlen=_MEASURED_FRAMES)
        self._leaks: deque[_Bands] = deque(maxlen=_MEASURED_FRAMES)
        self._falls: deque[_Bands] = deque(maxlen=_JUDGED_FRAMES)
        self._excess: deque[float] = deque(maxlen=_ONSET_FRAMES)
        self._frames = self._doubtful = 0
        self._echoing = False
        self._tone: list[Samples] = []
        self._random = np.random.default_rng(0)

    def forget_the_echo(self) -> None:
        self._leaks.clear()
        self._falls.clear()
        self._likenesses = []
        self.cancelled = None

    def measure(self, microphone: Samples, residual: Samples, estimate: Samples, *, sounding: bool | None) -> None:
        """`sounding` says whether the host is heard in this very frame. It is None once no echo can be left."""
        self._echoing = sounding is not None and self._frames > _REVIEW_FRAMES
        frames = np.array([microphone, residual, estimate])
        spectra = np.abs(np.fft.rfft(np.hstack([self._previous, frames]) * _WINDOW)) ** 2
        self._previous = frames
        heard, left, expected = np.add.reduceat(spectra, _STARTS, axis=1) / _WIDTHS
        self._envelope = np.maximum(expected + _SPREAD * expected.mean(), _DECAY * self._envelope)
        self._room.append(np.minimum(heard, left))
        # Frames with a player in them would spoil the measures, but an echo that has got worse looks just the same.
        self._doubtful = _DOUBTFUL_FRAMES if self.voice else max(0, self._doubtful - 1)
        if not self._doubtful or self._frames % _DOUBTFUL_ONE_IN == 0:
            if self._envelope[_VOICE].mean() > self._noise[_VOICE].mean():
                self._leaks.append(np.array([left, self._envelope]))
            if sounding:
                self._falls.append((np.array([heard, left]) * _WIDTHS)[:, _VOICE].sum(axis=1))
        self._frames += 1
        if self._frames % _REVIEW_FRAMES == 0:
            self._review()
        echo = self._leak * self._envelope
        over = (left / (echo + _NOISE_MARGIN * self._noise))[_VOICE]
        self._excess.append(float(10 * np.log10(np.maximum(over, 1)).mean()))
        self._calm = 0 if self._excess[-1] > _ONSET_DB else self._calm + 1
        if not self._calm:
            self._likenesses = [*self._likenesses[-_JUDGED_FRAMES:], _likeness(spectra[1], spectra[2])]
        elif self._calm > _DOUBTFUL_FRAMES:
            self._likenesses = []
        loud = sum(excess > _ONSET_DB for excess in self._excess) >= _ONSET_FRAMES - 1
        self.changed = loud and sum(self._likenesses) > _ALIKE * len(self._likenesses) + _ALIKE_BY_CHANCE
        self.voice = loud and not self.changed
        self.masked = bool((echo < self._noise)[_VOICE].all()) and not self.changed

    def room_tone(self) -> Samples:
        """A frame of noise like the room's own, to stand in for one that holds only echo."""
        if not self._tone:
            sizes = np.sqrt(np.repeat(self._noise, _WIDTHS)[::2] * FRAME / (_WINDOW @ _WINDOW))
            phases = np.exp(2j * np.pi * self._random.random((_REVIEW_FRAMES, len(sizes))))
            self._tone = list(np.fft.irfft(sizes * phases).astype(np.float32))
        return self._tone.pop()

    def _review(self) -> None:
        lull = np.maximum(_quantile(np.array(self._room), _NOISE_QUANTILE), _QUIETEST)
        # While the host sounds, even the lulls hold its echo.
        self._noise = np.minimum(lull, self._noise * _NOISE_RISE) if self._echoing else lull
        if self._leaks:
            left, envelope = np.array(self._leaks).swapaxes(0, 1)
            beyond_noise = np.maximum(left - _NOISE_MARGIN * self._noise, 0)
            self._leak = np.maximum(_quantile(beyond_noise / (envelope + self._noise), _LEAK_QUANTILE), _LEAST_LEAK)
        if len(self._falls) >= _LEAST_FRAMES:
            noise = float((self._noise * _WIDTHS)[_VOICE].sum())
            before, after = np.array(self._falls).T
            # An echo that is lost in the noise is as good as cancelled.
            falls = np.maximum(before, 100 * noise) / np.maximum(after - _NOISE_MARGIN * noise, noise)
            self.cancelled = float(10 * np.log10(np.median(falls)))


def _likeness(residual: _Bands, estimate: _Bands) -> float:
    """Of two spectra's harmonics. An echo by a new path has the host's pitch, and a player does not."""
    sizes = (spectrum[_HARMONICS] ** 0.25 for spectrum in (residual, estimate))
    one, other = (size[4:-4] / (np.convolve(size, _SMOOTHING, "valid") + 1e-9) - 1 for size in sizes)
    return float(one @ other / np.sqrt((one @ one) * (other @ other) + 1e-12))


def _quantile(rows: _Bands, share: float) -> _Bands:
    place = int(share * len(rows))
    return np.asarray(np.partition(rows, place, axis=0)[place])

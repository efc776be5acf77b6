"""The cues and the forest, made from sine waves and noise. All are the same on every run."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.pcm import Samples
from voice_host.messages.sounds import Cue
from voice_host.speaking import SOUND_RATE

_Wave = NDArray[np.float64]
_Timbre = Sequence[tuple[float, float]]  # overtones: a multiple of the pitch, and its strength

_WOOD: _Timbre = ((1, 1), (4, 0.22))
_BELL: _Timbre = ((1, 1), (2, 0.45), (2.76, 0.2), (4.07, 0.1))
_HORN: _Timbre = ((1, 1), (2, 0.6), (3, 0.4), (4, 0.2), (5, 0.1))
_C5, _E5, _G5, _A5, _C6, _E6, _G6 = 72, 76, 79, 81, 84, 88, 91  # MIDI note numbers

_CUE_PEAK = 0.7
_CHIME_PEAK = 0.98
_RINGING = 0.2  # of the peak: once a cue is below this, words can be heard over it
_FOREST_SECONDS = 12
_FOREST_LEVEL = 0.016  # root mean square


@cache
def cue(which: Cue) -> Samples:
    wave = _CUES[which]()
    wave *= np.minimum(1, np.arange(len(wave))[::-1] / (0.02 * SOUND_RATE))
    return np.asarray(wave * (_CHIME_PEAK if which is Cue.CHIME else _CUE_PEAK) / np.abs(wave).max(), np.float32)


def ring_seconds(samples: Samples) -> float:
    """How much of the end of a cue may sound under the words that follow it."""
    size = np.abs(samples)
    return float(np.argmax(size[::-1] >= _RINGING * size.max())) / SOUND_RATE


@cache
def forest() -> Samples:
    """Leaves, a brook and far-off birds, in a loop with no seam.

    It is steady and has no pitch as low as a voice's, so that speech detection lets it pass.
    """
    turn = 2 * np.pi * _time(_FOREST_SECONDS) / _FOREST_SECONDS
    wind = _noise(_FOREST_SECONDS, 100, 400) * (0.45 + 0.15 * np.sin(2 * turn))
    leaves = _noise(_FOREST_SECONDS, 2800, 9000) * (0.75 + 0.15 * np.sin(3 * turn + 1))
    brook = _noise(_FOREST_SECONDS, 600, 2400) * 0.22
    songs = ((0.9, 5400, 3), (3.8, 6200, 2), (6.1, 5000, 4), (9.4, 5800, 3))
    birds = _mix(*((at + 0.16 * n, _chirp(pitch + 90 * n)) for at, pitch, chirps in songs for n in range(chirps)))
    wave = _mix((0, wind + leaves + brook), (0, 1.2 * birds))
    return np.asarray(wave * _FOREST_LEVEL / wave.std(), np.float32)


def _time(seconds: float) -> _Wave:
    return np.arange(round(seconds * SOUND_RATE), dtype=np.float64) / SOUND_RATE


def _struck(seconds: float, attack: float = 0.004) -> _Wave:
    time = _time(seconds)
    return np.asarray(np.minimum(1, time / attack) * np.exp(-4 * time / seconds) * (1 - time / seconds))


def _swell(seconds: float) -> _Wave:
    return np.sin(np.pi * _time(seconds) / seconds) ** 2


def _note(number: int, seconds: float, timbre: _Timbre) -> _Wave:
    time, pitch = _time(seconds), 440 * 2 ** ((number - 69) / 12)
    wave = np.zeros(len(time))
    for multiple, strength in timbre:  # the higher overtones die first, as a real bar's do
        wave += strength * np.sin(2 * np.pi * pitch * multiple * time) * np.exp(-(multiple - 1) * time / seconds)
    return wave * _struck(seconds)


def _tune(numbers: Sequence[int], step: float, seconds: float, timbre: _Timbre) -> _Wave:
    return _mix(*((step * index, _note(number, seconds, timbre)) for index, number in enumerate(numbers)))


def _noise(seconds: float, low: float, high: float) -> _Wave:
    """A band of noise at unit level. It is made from its spectrum, so its end joins its start."""
    length = round(seconds * SOUND_RATE)
    pitch = np.fft.rfftfreq(length, 1 / SOUND_RATE) + 1
    shape = 1 / np.sqrt(pitch * (1 + (low / pitch) ** 6) * (1 + (pitch / high) ** 6))
    wave = np.fft.irfft(shape * np.exp(2j * np.pi * np.random.default_rng(round(low)).random(len(pitch))), length)
    return wave / float(wave.std())


def _chirp(pitch: float) -> _Wave:
    time = _time(0.09)
    return np.sin(2 * np.pi * pitch * (time + 1.5 * time**2)) * _swell(0.09)


def _mix(*parts: tuple[float, _Wave]) -> _Wave:
    placed = [(round(at * SOUND_RATE), part) for at, part in parts]
    wave = np.zeros(max(start + len(part) for start, part in placed))
    for start, part in placed:
        wave[start : start + len(part)] += part
    return wave


def _camera() -> _Wave:
    def click(low: float, seconds: float) -> _Wave:
        return _noise(seconds, low, 4 * low) * _struck(seconds, 0.001)

    return _mix((0, click(1800, 0.05)), (0.02, 0.12 * _noise(0.08, 900, 2000)), (0.1, click(900, 0.09)))


def _growl() -> _Wave:
    """More a grumble than a roar, with overtones that a small speaker can play."""
    seconds = 0.8
    time = _time(seconds)
    phase = 2 * np.pi * np.cumsum(78 + 34 * np.sin(np.pi * time / seconds)) / SOUND_RATE
    throat = sum(np.sin(n * phase) * (1 / n + 0.5 * np.exp(-(((n - 5) / 2) ** 2))) for n in range(1, 15))
    rattle = 0.65 + 0.35 * np.sin(2 * np.pi * 27 * time)
    wave: _Wave = (throat + 0.35 * _noise(seconds, 250, 1100)) * rattle * _swell(seconds) ** 0.3
    return wave


def _fanfare() -> _Wave:
    chord = ((0.48, 0.7 * _note(number, 1.1, _HORN)) for number in (_C5, _E5, _G5, _C6))
    return _mix((0, _tune((_G5 - 12, _C5, _E5, _G5), 0.11, 0.3, _HORN)), *chord)


def _rustle() -> _Wave:
    leaves = ((0.13 * n, _noise(0.3, 1500 + 170 * n, 7000) * _struck(0.3, 0.03) * 0.9**n) for n in range(6))
    return _mix(*leaves)


def _drum_roll() -> _Wave:
    return _mix(*((0.055 * n, _note(_G5 - 12 - n % 2, 0.08, _WOOD)) for n in range(9)))


_CUES: dict[Cue, Callable[[], _Wave]] = {
    Cue.START: lambda: _tune((_C5, _E5, _G5, _C6), 0.08, 0.45, _WOOD),
    Cue.LOOK: lambda: _tune((_G5, _E6), 0.09, 0.35, _WOOD),
    Cue.EYES_SHUT: lambda: _tune((_G5, _E5, _C5), 0.12, 0.45, _WOOD),
    Cue.EYES_OPEN: lambda: _tune((_C6, _E6, _G6), 0.06, 0.35, _BELL),
    Cue.CHIME: lambda: _tune((_A5, _E6, _A5), 0.17, 0.9, _BELL),
    Cue.CAMERA: _camera,
    Cue.GROWL: _growl,
    Cue.CARD: lambda: _mix((0, 0.3 * _noise(0.11, 1500, 6000) * _swell(0.11)), (0.09, _note(_C5, 0.1, _WOOD))),
    Cue.MATCH: lambda: _tune((_C6, _G6), 0.07, 0.35, _BELL),
    Cue.MISS: lambda: _tune((_E5 - 12, _C5 - 12), 0.12, 0.28, _WOOD),
    Cue.FANFARE: _fanfare,
    Cue.RUSTLE: _rustle,
    Cue.DRUM_ROLL: _drum_roll,
}

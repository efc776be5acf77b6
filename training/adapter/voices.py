"""Other ways of saying the same words: smaller, slower, whispered or shouted."""

import numpy as np
import soxr
from scipy import fft, signal

from training.adapter.texts import Random
from voice_host.audio.pcm import RATE, Samples

_GRAIN = 480
_SEARCH = 80  # samples either way, which covers a period of a low voice
_WHISPER_FRAME = 256
_ENVELOPE_DETAIL = 24  # cepstral coefficients: enough for formants, too few for pitch


def vary(rng: Random, samples: Samples, *, highest: float, slowest: float) -> Samples:
    """`highest` bounds the rise in pitch and formants, and `slowest` the drawing out."""
    rise = rng.uniform(0.88, highest) if rng.random() < 0.75 else 1.0
    varied = np.asarray(soxr.resample(samples, RATE * rise, RATE, "LQ"), np.float32)
    if slowest > 1 and rng.random() < 0.55:
        varied = draw_out(varied, rise * slowest ** (rng.random() ** 1.5))
    manner = rng.random()
    if manner < 0.04:
        return whisper(rng, varied)
    return shout(rng, varied) if manner < 0.12 else varied


def draw_out(samples: Samples, factor: float) -> Samples:
    """Longer at the same pitch, by overlapping grains that match (WSOLA). Loud parts, the vowels, stretch most."""
    hop = _GRAIN // 2
    padded = np.pad(samples, (hop + _SEARCH, 2 * _GRAIN + _SEARCH))
    blocks = np.pad(samples, (0, hop - len(samples) % hop)).reshape(-1, hop)
    weights = np.sqrt(blocks.std(axis=1)) + 1e-6
    times = np.cumsum([0, *np.maximum(1 + (factor - 1) * weights / weights.mean(), 0.5)])
    aims = np.interp(np.arange(times[-1]), times, np.arange(len(times)) * hop).astype(int)
    stretched = np.zeros((len(aims) + 1) * hop, np.float32)
    taper = np.hanning(_GRAIN + 1)[:-1].astype(np.float32)
    start = _SEARCH
    for index, aim in enumerate(aims):
        if index:
            natural = padded[start + hop : start + _GRAIN]
            start = aim + int(np.correlate(padded[aim : aim + 2 * _SEARCH + hop], natural).argmax())
        stretched[index * hop : index * hop + _GRAIN] += taper * padded[start : start + _GRAIN]
    return stretched[hop:]


def whisper(rng: Random, samples: Samples) -> Samples:
    """Noise in the shape of the voice's formants, without its lowest band."""
    padded = np.pad(samples, (0, _WHISPER_FRAME))
    hertz, _, spectrum = signal.stft(padded, RATE, nperseg=_WHISPER_FRAME)
    cepstrum = fft.irfft(np.log(np.abs(spectrum) + 1e-7), axis=0)
    cepstrum[_ENVELOPE_DETAIL : 1 - _ENVELOPE_DETAIL] = 0
    envelope = np.exp(fft.rfft(cepstrum, axis=0).real) * np.minimum(hertz / 1000, 1)[:, None] ** 2
    breath = signal.stft(rng.standard_normal(len(padded)), nperseg=_WHISPER_FRAME)[2]
    return np.asarray(signal.istft(envelope * breath)[1][: len(samples)], np.float32)


def shout(rng: Random, samples: Samples) -> Samples:
    """Brighter, and overloading the microphone."""
    bright = signal.lfilter([1, -rng.uniform(0.5, 0.95)], 1, samples)
    return np.asarray(np.tanh(bright / (np.abs(bright).max() + 1e-9) * rng.uniform(1.5, 6)), np.float32)

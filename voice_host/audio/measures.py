"""Measures what a microphone gave: its level, and where a test sound lies in it."""

from dataclasses import dataclass

import numpy as np

from voice_host.audio.pcm import RATE, Samples

_WHISTLE_SECONDS = 0.3
_CLEAR_MATCH = 12  # times the usual match, which noise alone does not reach
_STEPS_IN_A_SAMPLE = 4  # a copy that falls between two samples would seem a poorer one
_FRAME = RATE // 20


@dataclass(frozen=True)
class Echo:
    start: float  # seconds into the recording
    likeness: float  # 1 is an exact copy, which no room gives


@dataclass(frozen=True)
class Level:
    peak: float  # this and the next: decibels below full scale
    noise: float
    clipped_seconds: float


def whistle() -> Samples:
    """A rising sweep, which is unlike itself at every other offset."""
    time = np.arange(round(_WHISTLE_SECONDS * RATE)) / RATE
    pitch = 500 + 2500 * time / _WHISTLE_SECONDS
    return np.asarray(0.4 * np.sin(2 * np.pi * np.cumsum(pitch) / RATE) * np.hanning(len(time)), np.float32)


def find_echo(recording: Samples, sound: Samples) -> Echo | None:
    if len(recording) <= len(sound):
        return None
    size = len(recording) + len(sound)
    product = np.fft.rfft(recording, size) * np.conj(np.fft.rfft(sound, size))
    steps = _STEPS_IN_A_SAMPLE
    match = steps * np.abs(np.fft.irfft(product, steps * size))[: steps * (len(recording) - len(sound))]
    start = round(match.argmax() / steps)
    found = recording[start : start + len(sound)]
    if match.max() <= _CLEAR_MATCH * np.median(match) or np.abs(found).max() < 1e-3:
        return None
    likeness = float(match.max() / (np.linalg.norm(found) * np.linalg.norm(sound)))
    return Echo(start / RATE, likeness) if likeness > 0.1 else None


def level(recording: Samples) -> Level:
    frames = np.pad(recording, (0, _FRAME - len(recording) % _FRAME)).reshape(-1, _FRAME)
    size = np.abs(frames)
    noise = float(np.percentile(frames.std(axis=1), 20))
    return Level(_decibels(float(size.max())), _decibels(noise), float((size > 0.97).sum() / RATE))


def _decibels(size: float) -> float:
    return float(20 * np.log10(min(1, max(size, 1e-5))))

"""Tells speech from other sound, 32 ms at a time."""

from collections import deque
from dataclasses import dataclass
from itertools import islice

import numpy as np

from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.silero import CHUNK, Silero

CHUNK_SECONDS = CHUNK / RATE

# Probabilities of speech.
FAINT = 0.12  # opens an utterance
DISTINCT = 0.3  # carries one on after a pause

_SILENCE_DB = -80.0
_REMEMBERED_CHUNKS = round(4 / CHUNK_SECONDS)
_FLOOR_SHARE = 0.15  # the room's noise is the level that this share of recent chunks stay under
_TALK_SHARE = 0.85  # the same for the talk among them
_LEAST_TALK_CHUNKS = round(0.7 / CHUNK_SECONDS)
_ONSET_CHUNKS = 12  # the latest, which may already be a new voice
_SETTLING_CHUNKS = 16
_WAKE_DB = 3.0
_AWAKE_CHUNKS = 8
_CATCH_UP_CHUNKS = 2
_HUM_CUTOFF = 130  # hertz: above the mains and its second harmonic
_HUM_FILTER_ORDER = 6
_FULL_SCALE = 0.999
_HIGHEST_PEAK = 8.0
_MOST_CLIPPED = 0.7  # of a chunk; with more, too little is left to go on


@dataclass(frozen=True)
class Sound:
    """One chunk, without mains hum. Levels are in decibels of full scale."""

    samples: Samples
    speech: float  # a probability
    level: float
    floor: float  # the room's steady noise
    talk: float | None  # the speech of the last few seconds, if there was much


class SpeechDetector:
    """Silero's model sleeps while nothing rises above the room's noise."""

    def __init__(self) -> None:
        self._model = Silero()
        self._high_pass = _HighPass()
        self._levels: deque[float] = deque(maxlen=_REMEMBERED_CHUNKS)
        self._spoken: deque[bool] = deque(maxlen=_REMEMBERED_CHUNKS)
        self._slept_through: deque[Samples] = deque(maxlen=_CATCH_UP_CHUNKS)
        self._awake = 0

    def interrupt(self) -> None:
        """The next chunk does not follow on from the last, but is from the same room."""
        self._model.reset()
        self._slept_through.clear()
        self._awake = 0

    def forget(self) -> None:
        self.interrupt()
        self._high_pass = _HighPass()
        self._levels.clear()
        self._spoken.clear()

    def hear(self, chunk: Samples) -> Sound:
        chunk = self._high_pass.filter(_declipped(chunk))
        level = max(_SILENCE_DB, 10 * float(np.log10(chunk.var() + 1e-12)))
        self._levels.append(level)
        floor = sorted(self._levels)[int(_FLOOR_SHARE * len(self._levels))]
        # A recording may open in mid-word, which must not be taken for the room.
        settling = len(self._levels) < _SETTLING_CHUNKS
        speech = self._speech(chunk, loud=level > (_SILENCE_DB if settling else floor) + _WAKE_DB)
        self._spoken.append(speech > DISTINCT)
        return Sound(chunk, speech, level, floor, self._talk() if speech > FAINT else None)

    def _speech(self, chunk: Samples, loud: bool) -> float:
        if not (loud or self._awake):
            self._slept_through.append(chunk)
            return 0.0
        while self._slept_through:
            self._model.probability(self._slept_through.popleft())
        speech = self._model.probability(chunk)
        self._awake = _AWAKE_CHUNKS if loud or speech > FAINT else self._awake - 1
        return speech

    def _talk(self) -> float | None:
        earlier = islice(zip(self._levels, self._spoken, strict=True), max(0, len(self._levels) - _ONSET_CHUNKS))
        levels = sorted(level for level, spoken in earlier if spoken)
        return levels[int(_TALK_SHARE * len(levels))] if len(levels) >= _LEAST_TALK_CHUNKS else None


def _declipped(chunk: Samples) -> Samples:
    """Where a shout has overloaded the microphone, its flat tops become the peaks that bend least."""
    flat = np.abs(chunk) >= _FULL_SCALE
    if not 0 < flat.mean() <= _MOST_CLIPPED:
        return chunk
    bends = np.diff(1.0 * (np.arange(CHUNK)[:, None] == np.flatnonzero(flat)), 2, axis=0)
    rises = np.linalg.solve(bends.T @ bends + 1e-4 * np.eye(flat.sum()), -bends.T @ np.diff(chunk, 2))
    signs, restored = np.sign(chunk[flat]), chunk.copy()
    restored[flat] = signs * np.clip(signs * (chunk[flat] + rises), 1, _HIGHEST_PEAK)
    return restored


class _HighPass:
    """A Butterworth filter, which adds no delay. Its response dies away within a chunk, so two chunks suffice."""

    def __init__(self) -> None:
        order = _HUM_FILTER_ORDER
        poles = np.exp(1j * np.pi * (2 * np.arange(order) + order + 1) / (2 * order))
        s = 1j * np.tan(np.pi * np.fft.rfftfreq(2 * CHUNK))[:, None] / np.tan(np.pi * _HUM_CUTOFF / RATE)
        self._response = np.prod(s / (s - poles), axis=1).astype(np.complex64)
        self._last: Samples | None = None

    def filter(self, chunk: Samples) -> Samples:
        last = np.full_like(chunk, chunk[0]) if self._last is None else self._last  # an offset must make no click
        self._last = chunk
        return np.asarray(np.fft.irfft(np.fft.rfft(np.concatenate([last, chunk])) * self._response)[CHUNK:], np.float32)

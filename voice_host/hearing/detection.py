"""Tells speech from other sound, 32 ms at a time."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.silero import CHUNK, Silero

CHUNK_SECONDS = CHUNK / RATE

_SILENCE_DB = -80.0
_FLOOR_CHUNKS = round(4 / CHUNK_SECONDS)
_FLOOR_SHARE = 0.15  # the room's noise is the level that this share of recent chunks stay under
_SETTLING_CHUNKS = 16
_WAKE_DB = 3.0
_AWAKE_CHUNKS = 8
_CATCH_UP_CHUNKS = 2
_LIKELY = 0.15


@dataclass(frozen=True)
class Sound:
    """One chunk. Levels are in decibels of full scale."""

    samples: Samples
    speech: float  # a probability
    level: float
    floor: float  # the room's steady noise


class SpeechDetector:
    """Silero's model sleeps while nothing rises above the room's noise."""

    def __init__(self) -> None:
        self._model = Silero()
        self._levels: deque[float] = deque(maxlen=_FLOOR_CHUNKS)
        self._slept_through: deque[Samples] = deque(maxlen=_CATCH_UP_CHUNKS)
        self._awake = 0

    def interrupt(self) -> None:
        """The next chunk does not follow on from the last, but is from the same room."""
        self._model.reset()
        self._slept_through.clear()
        self._awake = 0

    def forget(self) -> None:
        self.interrupt()
        self._levels.clear()

    def hear(self, chunk: Samples) -> Sound:
        # The variance, because a cheap microphone can add a constant.
        level = max(_SILENCE_DB, 10 * float(np.log10(chunk.var() + 1e-12)))
        self._levels.append(level)
        floor = sorted(self._levels)[int(_FLOOR_SHARE * len(self._levels))]
        # A recording may open in mid-word, which must not be taken for the room.
        settling = len(self._levels) < _SETTLING_CHUNKS
        if level > (_SILENCE_DB if settling else floor) + _WAKE_DB:
            self._awake = _AWAKE_CHUNKS
        if not self._awake:
            self._slept_through.append(chunk)
            return Sound(chunk, 0.0, level, floor)
        while self._slept_through:
            self._model.probability(self._slept_through.popleft())
        speech = self._model.probability(chunk)
        self._awake = _AWAKE_CHUNKS if speech > _LIKELY else self._awake - 1
        return Sound(chunk, speech, level, floor)

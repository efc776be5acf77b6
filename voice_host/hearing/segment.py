"""One stretch of speech as it grows: its sound, its pauses, and how far it stands above the room."""

from collections.abc import Iterable

import numpy as np

from voice_host.audio.pcm import Samples
from voice_host.hearing.detection import CHUNK_SECONDS, Sound
from voice_host.hearing.recogniser import Acoustics

# Probabilities of speech.
FAINT = 0.12  # opens an utterance
DISTINCT = 0.3  # carries one on after a pause

_FADED_DB = 35.0  # the detector lags behind the end of a word, but the level does not
_KEPT_AFTER_A_WORD = 4  # chunks
_KEPT_BEFORE_A_WORD = 7
_LOUD_PERCENTILE = 75
_LAG = 2  # chunks by which the detector is late
_NOISY_DB = 20.0
_CLEAREST_DB = 40.0


class Segment:
    def __init__(self, before: Iterable[Sound], first: Sound) -> None:
        self._sounds = [*before, first]
        self._start = len(self._sounds) - 1
        self._end = len(self._sounds)
        self._taken = 0
        self._peak = first.level
        self._floor = first.floor
        self.voiced = CHUNK_SECONDS  # seconds of speech, without its pauses

    def add(self, sound: Sound) -> None:
        self._sounds.append(sound)
        self._floor = min(self._floor, sound.floor)
        if (
            sound.speech > (DISTINCT if self.pause > 2 * CHUNK_SECONDS else FAINT)
            and sound.level > self._peak - _FADED_DB
        ):
            # Long silences inside an utterance make Whisper lose its place.
            del self._sounds[max(self._taken, self._end + _KEPT_AFTER_A_WORD) : -_KEPT_BEFORE_A_WORD]
            self._peak = max(self._peak, sound.level)
            self._end = len(self._sounds)
            self.voiced += CHUNK_SECONDS

    @property
    def pause(self) -> float:
        """Seconds since the last speech."""
        return (len(self._sounds) - self._end) * CHUNK_SECONDS

    @property
    def length(self) -> float:
        """Seconds, with long pauses shortened."""
        return (self._end - self._start) * CHUNK_SECONDS

    @property
    def clarity(self) -> float:
        """Decibels by which the speech stands above the room's noise."""
        # Not the peak, which may be a dropped spoon.
        loud = np.percentile(
            [sound.level for sound in self._sounds[max(0, self._start - _LAG) : self._end]], _LOUD_PERCENTILE
        )
        return float(np.clip(loud - self._floor, 0, _CLEAREST_DB))

    @property
    def acoustics(self) -> Acoustics:
        return Acoustics(self.length, self.voiced, self.clarity, self.distinct)

    @property
    def noisy(self) -> bool:
        return self.clarity < _NOISY_DB

    @property
    def distinct(self) -> bool:
        """Whether the detector was ever confident that this is speech."""
        return any(sound.speech > DISTINCT for sound in self._sounds[self._start :])

    @property
    def untaken(self) -> float:
        return (len(self._sounds) - self._taken) * CHUNK_SECONDS

    def take(self) -> Samples:
        """The audio since the last call."""
        fresh, self._taken = self._sounds[self._taken :], len(self._sounds)
        return np.concatenate([np.zeros(0, np.float32), *(sound.samples for sound in fresh)])

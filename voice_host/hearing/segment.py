"""One stretch of speech as it grows: its sound, its pauses, and how far it stands above the room."""

from collections.abc import Iterable
from itertools import takewhile

import numpy as np

from voice_host.audio.pcm import Samples
from voice_host.hearing.detection import CHUNK_SECONDS, DISTINCT, FAINT, Sound
from voice_host.hearing.recogniser import Acoustics

NEARER_DB = 12.0  # a voice so far above the talk before it is another, nearer one

_TALK_PEAKS_DB = 7.0  # above its level
_FADED_DB = 35.0  # the detector lags behind the end of a word, but the level does not
_KEPT_AFTER_A_WORD = 4  # chunks
_KEPT_BEFORE_A_WORD = 10
_LATEST = 8
_RISEN_DB = 4.0
_LOUD_PERCENTILE = 75
_LAG = 2  # chunks by which the detector is late
_NOISY_DB = 20.0
_CLEAREST_DB = 40.0


class Segment:
    def __init__(self, before: Iterable[Sound], first: Sound, chunks: int = 1) -> None:
        """It has been going for `chunks`, of which `first` is the latest."""
        sounds = [*before, first]
        # In noise the detector is late, and the word began where the level rose.
        quiet = max(first.floor + _RISEN_DB, first.level - NEARER_DB)
        late = sum(1 for _ in takewhile(lambda sound: sound.level > quiet, sounds[-2 : -2 - _LATEST : -1]))
        self._sounds = sounds[-1 - late - _KEPT_BEFORE_A_WORD :]
        self._end = len(self._sounds)
        self._start = max(0, self._end - chunks)
        self._taken = 0
        self._peak = max(sound.level for sound in self._sounds[self._start :])
        self._floor = first.floor
        self._talk = first.talk
        self.voiced = chunks * CHUNK_SECONDS  # seconds of speech, without its pauses

    def add(self, sound: Sound) -> None:
        self._sounds.append(sound)
        self._floor = min(self._floor, sound.floor)
        if sound.speech > (DISTINCT if self.pause > 2 * CHUNK_SECONDS else FAINT) and sound.level > self._faded:
            if not self.over_talk:  # long silences inside an utterance make Whisper lose its place
                del self._sounds[max(self._taken, self._end + _KEPT_AFTER_A_WORD) : -_KEPT_BEFORE_A_WORD]
            self._peak = max(self._peak, sound.level)
            self._end = len(self._sounds)
            self.voiced += CHUNK_SECONDS

    @property
    def over_talk(self) -> bool:
        """Whether this is a near voice against a television, or other talk that may well go on."""
        return self._talk is not None and self._peak > self._talk + NEARER_DB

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
        levels = sorted(sound.level for sound in self._sounds[max(0, self._start - _LAG) : self._end])
        return min(_CLEAREST_DB, max(0, levels[len(levels) * _LOUD_PERCENTILE // 100] - self._floor))

    @property
    def masked(self) -> bool:
        """Whether the soft end of a word may escape the detector."""
        return self.over_talk or self.clarity < _NOISY_DB

    @property
    def distinct(self) -> bool:
        """Whether the detector was ever confident that this is speech."""
        return any(sound.speech > DISTINCT for sound in self._sounds[self._start :])

    @property
    def acoustics(self) -> Acoustics:
        spare = 0 if self.over_talk else max(0, self.pause - _KEPT_AFTER_A_WORD * CHUNK_SECONDS)
        return Acoustics(self.length, self.voiced, self.clarity, self.distinct, spare)

    @property
    def untaken(self) -> float:
        return (len(self._sounds) - self._taken) * CHUNK_SECONDS

    def take(self) -> Samples:
        """The audio since the last call."""
        fresh, self._taken = self._sounds[self._taken :], len(self._sounds)
        return np.concatenate([np.zeros(0, np.float32), *(sound.samples for sound in fresh)])

    @property
    def _faded(self) -> float:
        """The level below which a sound is no longer this voice."""
        talk = self._talk if self._talk is not None and self.over_talk else -np.inf
        return max(self._peak - _FADED_DB, min(talk + _TALK_PEAKS_DB, self._peak - NEARER_DB))

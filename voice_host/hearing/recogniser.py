"""The one interface of the recognisers. Everything that crosses it can be pickled."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from voice_host.audio.pcm import RATE, Samples
from voice_host.messages.heard import Heard
from voice_host.messages.questions import Question


@dataclass(frozen=True)
class Acoustics:
    """What the speech detector knows of an utterance."""

    length: float  # seconds
    voiced: float  # the same, without the pauses
    clarity: float  # decibels above the room's noise
    distinct: bool  # the detector was at some point confident that this is speech
    spare: float = 0.0  # seconds at the end of the audio that are well past the last word

    def trimmed(self, audio: Samples) -> Samples:
        return audio[: len(audio) - round(self.spare * RATE)]


@dataclass(frozen=True)
class Reading:
    """Something that may have been meant, with its likeliest words."""

    heard: Heard  # as the templates match those words
    probability: float


@dataclass(frozen=True)
class Recognition:
    transcript: str  # the words as heard with nothing expected
    readings: tuple[Reading, ...] = ()  # the likeliest first
    trust: float = 0.0  # the probability that none of those was said, and the transcript is near enough


class Recogniser(Protocol):
    """Hears one utterance at a time: `begin`, then `feed` and `recognise` in any order."""

    def begin(self, question: Question) -> None:
        """Forget the last utterance and start another."""

    def feed(self, samples: Samples) -> None:
        """Add audio to the utterance."""

    def recognise(self, acoustics: Acoustics) -> Recognition:
        """Of everything fed since `begin`. The speaker may only have paused, so more audio can follow."""

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        """Those that the model can never hear."""

    def close(self) -> None:
        """Free the model."""

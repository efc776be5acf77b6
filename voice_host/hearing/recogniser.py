"""The one interface of the recognisers. Everything that crosses it can be pickled."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from statistics import fmean
from typing import Protocol

import numpy as np

from voice_host.audio.pcm import Samples

UNKNOWN_WORD = "[unk]"


@dataclass(frozen=True)
class Vocabulary:
    """What the open question expects to hear."""

    phrases: tuple[str, ...]
    prompt: str = ""
    free_text: bool = False  # names may be said that are in no phrase
    priors: tuple[float, ...] = ()  # the log-odds of each phrase before anything is heard


@dataclass(frozen=True)
class Transcript:
    """The words of an utterance so far. A word outside a recogniser's grammar is UNKNOWN_WORD."""

    text: str
    confidence: float = 1.0  # 0 to 1
    can_rescore: bool = False  # the recogniser is a Rescorer too


@dataclass(frozen=True)
class Score:
    """Log-probabilities of one text as a whole sentence."""

    heard: float  # given the audio
    unheard: float  # given a wordless murmur: how much the model likes these words anyway
    ending: float  # the part of `heard` that says that no more words follow
    prompted: float  # of its first token, given the audio and the prompt
    tokens: float  # after the first, not counting the full stop

    def either(self, other: "Score") -> "Score":
        """With another spelling of the same words counted in."""
        return replace(
            self,
            heard=float(np.logaddexp(self.heard, other.heard)),
            unheard=float(np.logaddexp(self.unheard, other.unheard)),
            prompted=float(np.logaddexp(self.prompted, other.prompted)),
        )

    @staticmethod
    def mean(scores: Sequence["Score"]) -> "Score":
        return Score(*map(fmean, zip(*map(astuple, scores), strict=True)))


class Recogniser(Protocol):
    """Hears one utterance at a time: `begin`, then `feed` and `transcribe` in any order."""

    def begin(self, vocabulary: Vocabulary) -> None:
        """Forget the last utterance and start another."""

    def feed(self, samples: Samples) -> None:
        """Add audio to the utterance."""

    def transcribe(self) -> Transcript:
        """The words of everything fed since `begin`. The speaker may only have paused, so more audio can follow."""

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        """Those that the model can never hear."""

    def close(self) -> None:
        """Free the model."""


class Rescorer(Protocol):
    """Looks again at the audio that was last transcribed. Call `prompted` after each look, then the rest."""

    def transcribe_slowed(self) -> Transcript:
        """The words with the audio slowed, which makes a child sound older."""

    def prompted(self) -> str:
        """The words, leaning towards the vocabulary's prompt. In noise this may merely recite the prompt."""

    def suggest(self, lead: str, count: int) -> list[str]:
        """The vocabulary's phrases whose first sound best follows the words `lead`."""

    def score(self, texts: Sequence[str]) -> list[Score]:
        """How well each text fits the audio, on average over the looks."""

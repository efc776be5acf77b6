"""What a recogniser is asked to listen for, and the scored texts that it gives back. It knows no intents."""

from collections.abc import Mapping
from dataclasses import dataclass, field

TYPED = "typed"  # the source of a line that no recogniser heard


@dataclass(frozen=True)
class Hints:
    """What a question lends a recogniser."""

    phrases: tuple[str, ...]
    priors: tuple[float, ...]  # the log-odds of each being said
    any_words: bool = False  # the answer is new names, which no list holds
    lang: str = ""  # for a recogniser that serves every language
    sentences: str = ""  # a line each: the sort of thing that may be said, for one that can follow whole sentences


@dataclass(frozen=True)
class Hypothesis:
    """Words that may have been said. Each recogniser has scores of its own, which the calibration weighs."""

    source: str
    text: str
    scores: Mapping[str, float] = field(default_factory=dict)
    hinted: bool = False  # one of the phrases; otherwise the words as heard with nothing expected


@dataclass(frozen=True)
class Acoustics:
    """What the speech detector knows of an utterance."""

    voiced: float  # seconds, without the pauses
    clarity: float  # decibels above the room's noise
    speech: float  # the highest probability that it was speech


@dataclass(frozen=True)
class Utterance:
    hypotheses: tuple[Hypothesis, ...]
    acoustics: Acoustics | None = None  # None if it was typed

    @staticmethod
    def typed(text: str) -> "Utterance":
        return Utterance((Hypothesis(TYPED, text),))

    @property
    def transcript(self) -> str:
        """The first recogniser is the better one at a word or two, and the second at sentences."""
        texts = [each.text for each in self.hypotheses if each.text and not each.hinted] or [""]
        return texts[-1] if is_sentence(texts[0]) else texts[0]


def is_sentence(text: str) -> bool:
    return len(text.split()) > 2

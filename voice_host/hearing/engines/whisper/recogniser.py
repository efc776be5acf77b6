"""The Whisper recogniser: it hears any words, and can say how well any other words would fit."""

from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path

from voice_host.audio.pcm import Samples
from voice_host.hearing.engines.whisper.calibration import Calibration
from voice_host.hearing.engines.whisper.rescorer import Rescorer
from voice_host.hearing.recogniser import Acoustics, Recognition
from voice_host.language.matcher import Matcher
from voice_host.messages.questions import Question

_QUESTIONS_KEPT = 16


class WhisperRecogniser:
    def __init__(self, folder: Path, matcher: Matcher) -> None:
        self._rescorer = Rescorer(folder, matcher.lang)
        self._calibration_for = lru_cache(_QUESTIONS_KEPT)(partial(Calibration, matcher))

    def begin(self, question: Question) -> None:
        self._calibration = self._calibration_for(question)
        self._rescorer.begin(self._calibration.expectation)

    def feed(self, samples: Samples) -> None:
        self._rescorer.feed(samples)

    def recognise(self, acoustics: Acoustics) -> Recognition:
        return self._calibration.recognise(self._rescorer, acoustics)

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset()

    def close(self) -> None:
        del self._rescorer

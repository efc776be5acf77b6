"""The Whisper recogniser: it hears any words, and can say how well the expected ones fit."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from voice_host.audio.pcm import Samples
from voice_host.hearing.engines.whisper import calibration
from voice_host.hearing.engines.whisper.evidence import Gatherer
from voice_host.hearing.engines.whisper.model import WhisperModel
from voice_host.hearing.recogniser import Acoustics, Recognition
from voice_host.language.matcher import Matcher
from voice_host.messages.questions import Question


class WhisperRecogniser:
    def __init__(self, folder: Path, matcher: Matcher) -> None:
        model = WhisperModel(folder, matcher.lang)
        model.decode(model.ending, 1)  # the first decoding is slow
        self._gatherer = Gatherer(model, matcher)
        self._weights = calibration.weights_for(folder)

    def begin(self, question: Question) -> None:
        self._question = question
        self._audio: list[Samples] = [np.zeros(0, np.float32)]
        self._gatherer.prepare(question)

    def feed(self, samples: Samples) -> None:
        self._audio.append(samples)

    def recognise(self, acoustics: Acoustics) -> Recognition:
        evidence = self._gatherer.gather(acoustics.trimmed(np.concatenate(self._audio)), self._question)
        return calibration.recognition(evidence, acoustics, self._weights)

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset()

    def close(self) -> None:
        del self._gatherer

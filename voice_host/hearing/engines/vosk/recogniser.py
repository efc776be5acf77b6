"""The Vosk recogniser: small, and it decodes while the child is still speaking, so it suits a Raspberry Pi."""

import contextlib
import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np

from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.engines.vosk.grammar import VoskGrammar, restore
from voice_host.hearing.recogniser import Acoustics, Reading, Recognition
from voice_host.language.matcher import Matcher
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.questions import Question

_BYTES_A_SECOND = 2 * RATE
_MOST_DECODED_AGAIN = 2 * _BYTES_A_SECOND  # which a Pi can catch up on
# Free decoding is many times slower than a grammar's, so a short answer is spared it. These count the silence around.
_LONGEST_LONE_WORD = 5 * _BYTES_A_SECOND // 4
_LONGEST_SURE_PHRASE = 2 * _BYTES_A_SECOND


class VoskRecogniser:
    """Runs in a worker, which never adopts the user's locale: a decimal comma would break Vosk's JSON."""

    def __init__(self, folder: Path, matcher: Matcher) -> None:
        import vosk

        vosk.SetLogLevel(-1)
        # Windows cannot open a model whose path has accents. Given no path, Vosk would download one.
        with contextlib.chdir(folder):
            model = vosk.Model(".")
        self._new_decoder = partial(vosk.KaldiRecognizer, model, RATE)
        self._grammar = VoskGrammar(lambda word: model.vosk_model_find_word(word) >= 0, matcher.lang)
        self._matcher = matcher

    def begin(self, question: Question) -> None:
        self._question = question
        grammar, originals = self._grammar.compile(tuple(phrase.text for phrase in self._matcher.phrases(question)))
        self._audio = b""
        self._free = _Stream(self._new_decoder, {})
        limited = grammar is not None and not question.wants_names
        self._first = _Stream(partial(self._new_decoder, grammar), originals) if limited else self._free

    def feed(self, samples: Samples) -> None:
        self._audio += (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()
        self._first.catch_up(self._audio)
        if self._free is not self._first and len(self._audio) > _LONGEST_SURE_PHRASE:
            self._free.catch_up(self._audio)

    def recognise(self, acoustics: Acoustics) -> Recognition:
        """Vosk's own confidence stands for the probability: no recordings were at hand to fit a better one."""
        results = self._results()
        readings = [Reading(heard, min(confidences)) for heard, confidences in results if heard.intent]
        free, confidences = results[-1][0].transcript, results[-1][1]
        # A grammar makes a confident word of any sound, so the detector must have been confident too.
        if not acoustics.distinct:
            return Recognition(free)
        trust = fmean(confidences or [0])
        if not readings:
            return Recognition(free, (), trust)
        best = max(readings, key=lambda reading: (reading.heard.certainty is Certainty.SURE, reading.probability))
        if best.heard.certainty is Certainty.SURE and best.probability >= trust:
            return Recognition(best.heard.transcript, (best,))
        return Recognition(free, (best,), trust)

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        """The words, names or phrases that this model cannot hear, however they are respelt."""
        return frozenset(filter(self._grammar.lacks, words))

    def close(self) -> None:
        del self._new_decoder, self._grammar

    def _results(self) -> list[tuple[Heard, list[float]]]:
        """The grammar's, and then the free one if it is worth its time."""
        first = self._matched(self._first)
        sure = first[0].certainty is Certainty.SURE
        if self._free is self._first or len(self._audio) <= (_LONGEST_SURE_PHRASE if sure else _LONGEST_LONE_WORD):
            return [first]
        self._free.catch_up(self._audio)
        return [first, self._matched(self._free)]

    def _matched(self, stream: "_Stream") -> tuple[Heard, list[float]]:
        text, confidences = stream.result()
        return self._matcher.match(text, self._question), confidences


class _Stream:
    """One decoding of the utterance, with a grammar or without."""

    def __init__(self, new_decoder: Callable[[], Any], originals: dict[tuple[str, ...], str]) -> None:
        self._new_decoder, self._originals = new_decoder, originals
        self._decoder: Any = None
        self._words: list[dict[str, Any]] = []
        self._taken = 0
        self._finalised = False

    def catch_up(self, audio: bytes) -> None:
        # The pause at the last result may have been inside a word, which two pieces would lose.
        if self._decoder is None or (self._finalised and self._taken <= _MOST_DECODED_AGAIN):
            self._decoder = self._new_decoder()  # which is cheap, and SetGrammar and Reset can crash
            self._decoder.SetWords(True)
            self._words, self._taken = [], 0
        self._decoder.AcceptWaveform(audio[self._taken :])  # its own endpoint comes too late to use, and is ignored
        self._taken, self._finalised = len(audio), False

    def result(self) -> tuple[str, list[float]]:
        """The words so far, and the confidence of each."""
        if self._decoder is not None:
            # Only a final result holds the last sounds fed. Any that follow start another piece.
            self._words += json.loads(self._decoder.FinalResult()).get("result", [])
            self._finalised = True
        return restore((word["word"] for word in self._words), self._originals), [word["conf"] for word in self._words]

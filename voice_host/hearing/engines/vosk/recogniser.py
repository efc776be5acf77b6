"""The Vosk recogniser: small, and it decodes while the child is still speaking, so it suits a Raspberry Pi."""

import contextlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.engines.vosk.grammar import VoskGrammar, restore
from voice_host.hearing.recogniser import Acoustics, Reading, Recognition
from voice_host.language.matcher import Matcher
from voice_host.messages.questions import Question

_MOST_DECODED_AGAIN = 2 * RATE * 2  # bytes: two seconds, which a Pi can catch up on


class VoskRecogniser:
    """Runs in a worker, which never adopts the user's locale: a decimal comma would break Vosk's JSON."""

    def __init__(self, folder: Path, matcher: Matcher) -> None:
        import vosk

        vosk.SetLogLevel(-1)
        # Windows cannot open a model whose path has accents. Given no path, Vosk would download one.
        with contextlib.chdir(folder):
            self._model = vosk.Model(".")
        self._new_decoder = vosk.KaldiRecognizer
        self._grammar = VoskGrammar(lambda word: self._model.vosk_model_find_word(word) >= 0, matcher.lang)
        self._matcher = matcher
        self._finalised = False

    def begin(self, question: Question) -> None:
        self._question = question
        phrases = tuple(phrase.text for phrase in self._matcher.phrases(question))
        grammar, self._originals = self._grammar.compile(phrases)
        self._limits = () if grammar is None or question.wants_names else (grammar,)
        self._audio = b""
        self._start_decoding()

    def feed(self, samples: Samples) -> None:
        fresh = (np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes()
        if self._finalised and len(self._audio) <= _MOST_DECODED_AGAIN:
            # The pause may have been inside a word, which two pieces would lose.
            self._start_decoding()
            self._decoder.AcceptWaveform(self._audio)
        self._finalised = False
        self._audio += fresh
        self._decoder.AcceptWaveform(fresh)  # its own endpoint comes too late to use, and is ignored

    def recognise(self, acoustics: Acoustics) -> Recognition:
        # Only a final result holds the last sounds fed. Any that follow start another piece.
        self._words += json.loads(self._decoder.FinalResult()).get("result", [])
        self._finalised = True
        text = restore((word["word"] for word in self._words), self._originals)
        heard = self._matcher.match(text, self._question)
        # A grammar makes a confident word of any sound, so the detector must have been confident too.
        if heard.intent is None or not acoustics.distinct:
            return Recognition((text,))
        return Recognition((text,), (Reading(heard, min(word["conf"] for word in self._words)),))

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        """The words, names or phrases that this model cannot hear, however they are respelt."""
        return frozenset(filter(self._grammar.lacks, words))

    def close(self) -> None:
        del self._model

    def _start_decoding(self) -> None:
        # A new decoder is cheap, and SetGrammar and Reset can crash.
        self._decoder = self._new_decoder(self._model, RATE, *self._limits)
        self._decoder.SetWords(True)
        self._words: list[dict[str, Any]] = []
        self._finalised = False

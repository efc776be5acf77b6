"""The Vosk recogniser: small, and it decodes while the child is still speaking, so it suits a Raspberry Pi."""

import contextlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.engines.vosk.grammar import VoskGrammar, restore
from voice_host.hearing.recogniser import Transcript, Vocabulary

_MOST_DECODED_AGAIN = 2 * RATE * 2  # bytes: two seconds, which a Pi can catch up on


class VoskRecogniser:
    """Runs in a worker, which never adopts the user's locale: a decimal comma would break Vosk's JSON."""

    def __init__(self, folder: Path, lang: str) -> None:
        import vosk

        vosk.SetLogLevel(-1)
        # Windows cannot open a model whose path has accents. Given no path, Vosk would download one.
        with contextlib.chdir(folder):
            self._model = vosk.Model(".")
        self._new_decoder = vosk.KaldiRecognizer
        self._grammar = VoskGrammar(lambda word: self._model.vosk_model_find_word(word) >= 0, lang)
        self._finalised = False
        self.begin(Vocabulary(()))

    def begin(self, vocabulary: Vocabulary) -> None:
        grammar, self._originals = self._grammar.compile(vocabulary.phrases)
        self._limits = () if grammar is None or vocabulary.free_text else (grammar,)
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

    def transcribe(self) -> Transcript:
        # Only a final result holds the last sounds fed. Any that follow start another piece.
        self._words += json.loads(self._decoder.FinalResult()).get("result", [])
        self._finalised = True
        text = restore((word["word"] for word in self._words), self._originals)
        return Transcript(text, min((word["conf"] for word in self._words), default=0.0))

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        """The words, names or phrases that this model cannot hear, however they are respelt."""
        return frozenset(filter(self._grammar.lacks, words))

    def close(self) -> None:
        del self._decoder, self._model

    def _start_decoding(self) -> None:
        # A new decoder is cheap, and SetGrammar and Reset can crash.
        self._decoder = self._new_decoder(self._model, RATE, *self._limits)
        self._decoder.SetWords(True)
        self._words: list[dict[str, Any]] = []
        self._finalised = False

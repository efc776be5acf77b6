"""The classifier as the host runs it."""

import logging
import threading
from functools import cached_property, lru_cache
from pathlib import Path

from voice_host.language.classifier.encoder import Encoder, Vectors
from voice_host.language.classifier.guess import Guess, guess, recall
from voice_host.language.classifier.head import HEAD_FILE, Head
from voice_host.language.classifier.sentence import Sentence
from voice_host.worker import Worker, WorkerError

_SENTENCE_SECONDS = 10
_HELLO_SECONDS = 3.0  # the processor is left to the recogniser and the voice, unless a sentence comes sooner
_SENTENCES_KEPT = 16

log = logging.getLogger(__name__)


class Classifier:
    """Keeps the encoder in a worker. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self._worker: Worker | None = None
        self._closed = False
        self._encode = lru_cache(_SENTENCES_KEPT)(self._encode_uncached)
        self._timer = threading.Timer(_HELLO_SECONDS, self._started)
        self._timer.daemon = True
        self._timer.start()

    def guess(self, sentence: Sentence, lang: str) -> Guess | None:
        """None if the encoder has failed. It is started afresh for the next sentence."""
        try:
            return guess(self.head, sentence, self._encode(sentence.written), recall(sentence, lang))
        except WorkerError:
            log.exception("The sentence encoder failed")
            return None

    @cached_property
    def head(self) -> Head:
        return Head.load(HEAD_FILE)

    def close(self) -> None:
        self._timer.cancel()
        with self._lock:
            self._closed = True
            if self._worker:
                self._worker.close()

    def _started(self) -> Worker | None:
        with self._lock:
            if not (self._worker or self._closed):
                self._worker = Worker(Encoder, self._folder)
            return self._worker

    def _encode_uncached(self, words: tuple[str, ...]) -> Vectors:
        if not (worker := self._started()):
            raise WorkerError("The classifier was closed.")
        vectors: Vectors = worker.call("encode", [words], timeout=_SENTENCE_SECONDS)[0]
        return vectors

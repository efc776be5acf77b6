"""A recogniser in a process of its own. A call that hangs or crashes raises WorkerError, and starts another."""

from collections.abc import Callable, Iterable, Sequence
from typing import cast

from voice_host.audio.pcm import Samples
from voice_host.hearing.recogniser import Recogniser, Score, Transcript, Vocabulary
from voice_host.worker import Worker

_PATIENCE_SECONDS = 20.0  # enough for Whisper on a busy Raspberry Pi


class RemoteRecogniser:
    """Returns at once, while `factory(*args)` loads. The first call waits for it."""

    def __init__(self, factory: Callable[..., Recogniser], *args: object, patience: float = _PATIENCE_SECONDS) -> None:
        self._worker = Worker(factory, *args)
        self._patience = patience

    def wait_until_ready(self) -> None:
        self._worker.wait_until_ready()

    def begin(self, vocabulary: Vocabulary) -> None:
        self._call("begin", vocabulary)

    def feed(self, samples: Samples) -> None:
        self._call("feed", samples)

    def transcribe(self) -> Transcript:
        return cast(Transcript, self._call("transcribe"))

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        return cast(frozenset[str], self._call("unknown_words", tuple(words)))

    def transcribe_slowed(self) -> Transcript:
        return cast(Transcript, self._call("transcribe_slowed"))

    def prompted(self) -> str:
        return cast(str, self._call("prompted"))

    def suggest(self, lead: str, count: int) -> list[str]:
        return cast(list[str], self._call("suggest", lead, count))

    def score(self, texts: Sequence[str]) -> list[Score]:
        return cast(list[Score], self._call("score", texts))

    def close(self) -> None:
        self._worker.close()

    def _call(self, method: str, *args: object) -> object:
        return self._worker.call(method, *args, timeout=self._patience)

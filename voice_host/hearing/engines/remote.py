"""A recogniser in a process of its own. A call that hangs or crashes raises WorkerError, and starts another."""

from collections.abc import Callable, Iterable
from typing import cast

from voice_host.audio.pcm import Samples
from voice_host.hearing.recogniser import Acoustics, Recogniser, Recognition
from voice_host.messages.questions import Question
from voice_host.worker import Worker

_TIMEOUT_SECONDS = 20.0  # enough for Whisper on a busy Raspberry Pi


class RemoteRecogniser:
    """Returns at once, while `factory(*args)` loads. The first call waits for it."""

    def __init__(self, factory: Callable[..., Recogniser], *args: object, timeout: float = _TIMEOUT_SECONDS) -> None:
        self._worker = Worker(factory, *args)
        self._timeout = timeout

    def wait_until_ready(self) -> None:
        self._worker.wait_until_ready()

    def begin(self, question: Question) -> None:
        self._call("begin", question)

    def feed(self, samples: Samples) -> None:
        self._call("feed", samples)

    def recognise(self, acoustics: Acoustics) -> Recognition:
        return cast(Recognition, self._call("recognise", acoustics))

    def unknown_words(self, words: Iterable[str]) -> frozenset[str]:
        return cast(frozenset[str], self._call("unknown_words", tuple(words)))

    def close(self) -> None:
        self._worker.close()

    def _call(self, method: str, *args: object) -> object:
        return self._worker.call(method, *args, timeout=self._timeout)

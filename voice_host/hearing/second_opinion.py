"""A slower recogniser for when the first is in doubt. Whatever goes wrong with it, the first one's words stand."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future

from voice_host.audio.pcm import Samples
from voice_host.hearing.recogniser import Recogniser
from voice_host.messages.utterance import Hints, Hypothesis

PATIENCE = 2.0  # seconds
FAILURES_BEFORE_GIVING_UP = 3  # running

_log = logging.getLogger(__name__)


class SecondOpinion:
    def __init__(self, open_recogniser: Callable[[], Recogniser | None]) -> None:
        """`open_recogniser` gives None while there is no model, which may yet arrive."""
        self._open_recogniser = open_recogniser
        self._recogniser: Recogniser | None = None
        self._failures = 0
        self._job: Future[tuple[Hypothesis, ...]] | None = None

    def prepare(self) -> None:
        """Start loading the model, if it has come."""
        if self._recogniser is None and self._failures < FAILURES_BEFORE_GIVING_UP:
            self._recogniser = self._open_recogniser()
            self._job = self._start(Hints((), ()), None) if self._recogniser else None

    def hear(self, samples: Samples, hints: Callable[[], Hints], patience: float | None) -> tuple[Hypothesis, ...]:
        """Nothing if there is no model, or it is loading, too slow or broken."""
        if self._job is None or not (self._job.done() or patience is None):
            return ()
        self._job.exception()  # waits for the last job, where time is no object
        self._job = self._start(hints(), samples)
        try:
            heard = self._job.result(patience)
        except Exception as error:
            self._failures += 1
            _log.warning("The sentence recogniser gave no answer: %s", type(error).__name__)
            if self._failures == FAILURES_BEFORE_GIVING_UP:
                self.close()
            return ()
        self._failures = 0
        return heard

    def close(self) -> None:
        recogniser, self._recogniser, self._job = self._recogniser, None, None
        self._failures = FAILURES_BEFORE_GIVING_UP
        if recogniser:
            recogniser.close()

    def _start(self, hints: Hints, samples: Samples | None) -> Future[tuple[Hypothesis, ...]]:
        """On a thread that does not hold up the host's exit, as an executor's would."""
        job: Future[tuple[Hypothesis, ...]] = Future()
        recogniser = self._recogniser
        assert recogniser

        def work() -> None:
            try:
                recogniser.begin(hints)
                if samples is not None:
                    recogniser.feed(samples)
                job.set_result(() if samples is None else recogniser.recognise())
            except Exception as error:
                job.set_exception(error)

        threading.Thread(target=work, name="second-opinion", daemon=True).start()
        return job

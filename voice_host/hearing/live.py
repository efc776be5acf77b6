"""The listener on a thread of its own, between the microphone and the loop."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.endpointing import Listener
from voice_host.messages.events import Answered, NamesChecked, Notice, Post, Talking
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.lines import line
from voice_host.messages.questions import Question

_MOST_WAITING = 6 * RATE  # samples; a recogniser that is further behind skips to the present
_FAILURES_BEFORE_GIVING_UP = 3
_RETRY_SECONDS = 30.0
_LOUD_ROOM_DB = 14.0  # speech that stands no higher than this above the noise is often misheard
_STRUGGLES_BEFORE_NOTICE = 3
_CLOSING_SECONDS = 2.0


@dataclass(frozen=True, eq=False)
class _Opening:
    """One opening of the ear."""

    question: Question
    number: int


class Ears:
    """Every method returns at once, and may be called from any thread."""

    def __init__(self, open_listener: Callable[[str], Listener], lang: str, post: Post) -> None:
        self._open_listener = open_listener
        self._post = post
        self._changed = threading.Condition()
        # Guarded by that condition.
        self._lang = lang
        self._opening: _Opening | None = None
        self._audio: deque[Samples] = deque()
        self._waiting = 0
        self._talking = False
        self._closed = False
        self._names_wanted: tuple[str, ...] | None = None
        # The thread's own.
        self._listener: Listener | None = None
        self._listener_lang = lang
        self._asked: _Opening | None = None
        self._failures = 0
        self._struggles = 0
        self._thread = threading.Thread(target=self._run, name="ears", daemon=True)
        self._thread.start()

    def feed(self, samples: Samples) -> None:
        with self._changed:
            if self._opening is None or self._closed:
                return
            if self._waiting + len(samples) > _MOST_WAITING:
                self._reopen(_Opening(self._opening.question, self._opening.number))
            self._audio.append(samples[-_MOST_WAITING:].copy())
            self._waiting += len(self._audio[-1])
            self._changed.notify_all()

    def listen(self, question: Question, number: int) -> None:
        """Speech that began under another question or number is dropped."""
        with self._changed:
            if not self._opening or (self._opening.question, self._opening.number) != (question, number):
                self._reopen(_Opening(question, number))

    def deafen(self) -> None:
        with self._changed:
            self._reopen(None)

    def set_language(self, lang: str) -> None:
        with self._changed:
            if lang != self._lang:
                self._lang = lang
                self._changed.notify_all()

    def check_names(self, names: Iterable[str]) -> None:
        """`NamesChecked` follows, once the model has loaded."""
        with self._changed:
            self._names_wanted = tuple(names)
            self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        if listener := self._listener:
            listener.close()  # which ends a call that the thread is waiting on
            self._thread.join(_CLOSING_SECONDS)

    def _reopen(self, opening: _Opening | None) -> None:
        self._opening = opening
        self._audio.clear()
        self._waiting = 0
        self._set_talking(False)
        self._changed.notify_all()

    def _set_talking(self, talking: bool) -> None:
        if talking != self._talking:
            self._talking = talking
            self._post(Talking(talking))

    def _run(self) -> None:
        while not self._closed:
            try:
                self._work()
            except Exception:  # whatever broke, the game goes on by keys and taps
                self._recover()
        if self._listener:
            self._listener.close()

    def _work(self) -> None:
        listener = self._current_listener()
        with self._changed:
            self._changed.wait_for(self._has_work)
            if self._closed or self._lang != self._listener_lang:
                return
            opening, names = self._opening, self._names_wanted
            audio = self._audio.popleft() if self._audio and opening is self._asked and names is None else None
            self._waiting -= 0 if audio is None else len(audio)
        if names is not None:
            self._check_names(listener, names)
        elif opening is not self._asked:
            if opening:
                listener.ask(opening.question)
            self._asked = opening
        elif opening and audio is not None:
            self._report(opening, listener.feed(audio), listener)

    def _has_work(self) -> bool:
        news = self._opening is not self._asked or self._lang != self._listener_lang
        return news or self._closed or bool(self._audio) or self._names_wanted is not None

    def _current_listener(self) -> Listener:
        if self._listener and self._listener_lang != self._lang:
            self._listener.close()
            self._listener = None
        if self._listener is None:
            self._listener_lang, self._asked = self._lang, None
            self._listener = self._open_listener(self._listener_lang)
        return self._listener

    def _check_names(self, listener: Listener, names: tuple[str, ...]) -> None:
        hard = listener.hard_names(names)
        with self._changed:
            if self._names_wanted is names and self._lang == self._listener_lang:
                self._names_wanted = None
                self._post(NamesChecked(hard))

    def _report(self, opening: _Opening, results: list[Heard], listener: Listener) -> None:
        with self._changed:
            if opening is not self._opening:
                return
            for heard in results:
                self._failures = 0
                self._set_talking(True)
                self._post(Answered(heard, opening.number, by_voice=True))
                self._set_talking(False)
                self._watch_the_room(heard, listener.clarity)
            self._set_talking(listener.talking)

    def _watch_the_room(self, heard: Heard, clarity: float) -> None:
        """Say, once, that the room is too loud, after several utterances running were lost in it."""
        if self._struggles >= _STRUGGLES_BEFORE_NOTICE:
            return
        lost = clarity < _LOUD_ROOM_DB and heard.certainty is not Certainty.SURE
        self._struggles = self._struggles + 1 if lost else 0
        if self._struggles == _STRUGGLES_BEFORE_NOTICE:
            self._post(Notice(line("hearing-too-loud")))

    def _recover(self) -> None:
        with self._changed:
            if self._closed:
                return
            lost_words = self._talking
            self._failures += 1
            opening = self._opening
            self._reopen(opening and _Opening(opening.question, opening.number))
            if self._failures == _FAILURES_BEFORE_GIVING_UP:
                self._post(Notice(line("hearing-broken")))
            elif lost_words and self._failures < _FAILURES_BEFORE_GIVING_UP:
                self._post(Notice(line("hearing-restarted")))
            if self._failures >= _FAILURES_BEFORE_GIVING_UP:
                lang = self._lang
                self._changed.wait_for(lambda: self._closed or self._lang != lang, _RETRY_SECONDS)

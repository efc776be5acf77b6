"""Plays what the dialogue says, and captions each line as it begins."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import zip_longest
from typing import Protocol

from voice_host.dialogue import Output, Say
from voice_host.messages.lines import Translate
from voice_host.messages.sounds import Cue, Speech
from voice_host.runtime.inbox import Task
from voice_host.settings import Settings


class Voice(Protocol):
    def play(self, items: Sequence[Speech | Cue], started: Callable[[int], None], finished: Task) -> None: ...

    def hush(self) -> None: ...

    def prepare(self, items: Sequence[Speech | Cue]) -> None: ...

    def forest(self, on: bool) -> None: ...

    def configure(self, settings: Settings, lang: str) -> None: ...


class SilentVoice:
    """For play with no audio. It still keeps time, so that a count to five takes five seconds."""

    def __init__(self) -> None:
        self._hushed = threading.Event()

    def play(self, items: Sequence[Speech | Cue], started: Callable[[int], None], finished: Task) -> None:
        seconds = [item.seconds if isinstance(item, Speech) else 0 for item in items]
        self._hushed = hushed = threading.Event()

        def keep_time() -> None:
            for index, pause in enumerate(seconds):
                started(index)
                hushed.wait(pause)
            finished()

        if any(seconds):
            threading.Thread(target=keep_time, daemon=True).start()
        else:
            keep_time()

    def hush(self) -> None:
        self._hushed.set()

    def prepare(self, items: Sequence[Speech | Cue]) -> None:
        """There is nothing to render."""

    def forest(self, on: bool) -> None:
        """Nor to play."""

    def configure(self, settings: Settings, lang: str) -> None:
        """Nor to set."""


class Narrator:
    """Lives on the loop's thread: the voice's callbacks come back through `post`."""

    def __init__(
        self, voice: Voice, translate: Translate, caption: Callable[[str], None], post: Callable[[Task], None]
    ):
        self._voice = voice
        self._translate = translate
        self._caption = caption
        self._post = post
        self._unsaid: deque[tuple[int, str]] = deque()
        self._items_queued = 0
        self._replies_playing = 0

    @property
    def speaking(self) -> bool:
        return self._replies_playing > 0

    def narrate(self, outputs: Iterable[Output], *, begun: Task, finished: Task) -> None:
        items = [
            self._speech(item) if isinstance(item, Say) else item for item in outputs if isinstance(item, Say | Cue)
        ]
        first = self._items_queued
        self._items_queued += len(items)
        self._unsaid += [
            (first + index, item.text) for index, item in enumerate(items) if isinstance(item, Speech) and not item.soft
        ]
        self._replies_playing += 1

        def started(index: int) -> None:
            self._caption_up_to(first + index)
            if index == 0:
                begun()

        def done() -> None:
            self._caption_up_to(first + len(items) - 1)
            self._replies_playing -= 1
            finished()

        self._voice.play(items, lambda index: self._post(partial(started, index)), lambda: self._post(done))

    def hush(self) -> None:
        """What is cut short is still captioned."""
        self._voice.hush()
        self._caption_up_to(self._items_queued)

    def prepare(self, replies: Iterable[Iterable[Output]]) -> None:
        """Have the openings of all these replies rendered before the rest of any."""
        spoken = ([item for item in reply if isinstance(item, Say) and not item.soft] for reply in replies)
        self._voice.prepare([self._speech(say) for says in zip_longest(*spoken) for say in says if say])

    def _speech(self, say: Say) -> Speech:
        return Speech(self._translate(say.line), say.soft, say.seconds)

    def _caption_up_to(self, item: int) -> None:
        while self._unsaid and self._unsaid[0][0] <= item:
            self._caption(self._unsaid.popleft()[1])

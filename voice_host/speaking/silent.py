"""Playback with no sound."""

import threading
from collections.abc import Callable, Sequence

from voice_host.messages.sounds import Cue, Speech
from voice_host.settings import Settings

Started = Callable[[int, int | None], None]  # an item's index, and its position if it has a sound
Finished = Callable[[], None]


class SilentPlayback:
    """It still keeps time, so that a count to five takes five seconds."""

    def __init__(self) -> None:
        self._hushed = threading.Event()

    def play(self, items: Sequence[Speech | Cue], started: Started, finished: Finished) -> None:
        seconds = [item.seconds if isinstance(item, Speech) else 0 for item in items]
        self._hushed = hushed = threading.Event()

        def keep_time() -> None:
            for index, pause in enumerate(seconds):
                started(index, None)
                hushed.wait(pause)
            finished()

        if any(seconds):
            threading.Thread(target=keep_time, daemon=True).start()
        else:
            keep_time()

    def hush(self) -> None:
        self._hushed.set()

    def prefetch(self, items: Sequence[Speech | Cue]) -> None:
        """There is nothing to render."""

    def forest(self, on: bool) -> None:
        """Nor to play."""

    def configure(self, settings: Settings, lang: str) -> None:
        """Nor to set."""

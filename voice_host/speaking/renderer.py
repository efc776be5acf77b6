"""Renders speech a piece at a time on its own thread, what is needed now before what may be needed next."""

import logging
import threading
import time
from collections import OrderedDict, deque
from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from voice_host.audio.pcm import Samples
from voice_host.errors import HostError
from voice_host.messages.events import Notice, Post
from voice_host.messages.lines import line
from voice_host.settings import Settings
from voice_host.speaking.voices import Voice, Voices

_log = logging.getLogger(__name__)

CACHE_BYTES = 12_000_000  # four and a half minutes

_MOST_PREFETCHED = 100  # well within the cache, so that they cannot push each other out
_SLOW_SECONDS = 2.0
_FULL_SCALE = 32767
_NOTHING: Samples = np.zeros(0, np.float32)

_Key = tuple[str, int, str]  # voice, speed, piece


class Cache:
    """The pieces used last, as 16-bit samples."""

    def __init__(self, most_bytes: int) -> None:
        self._free = most_bytes
        self._pieces: OrderedDict[_Key, NDArray[np.int16]] = OrderedDict()

    def get(self, key: _Key) -> Samples | None:
        if key not in self._pieces:
            return None
        self._pieces.move_to_end(key)
        return np.divide(self._pieces[key], _FULL_SCALE, dtype=np.float32)

    def put(self, key: _Key, samples: Samples) -> None:
        if key not in self._pieces:
            self._pieces[key] = (samples * _FULL_SCALE).astype(np.int16)
            self._free -= self._pieces[key].nbytes
        while self._free < 0:
            self._free += self._pieces.popitem(last=False)[1].nbytes


@dataclass(frozen=True)
class _Order:
    piece: str
    voices: Voices
    voice: Voice
    speed: int
    result: Future[Samples]

    @property
    def key(self) -> _Key:
        return self.voice.name, self.speed, self.piece


class Renderer:
    def __init__(self, settings: Settings, lang: str, post: Post) -> None:
        self._post = post
        self._changed = threading.Condition()
        self._cache = Cache(CACHE_BYTES)
        self._orders: deque[_Order] = deque()
        self._likely: list[str] = []
        self._unfetched: deque[str] = deque()
        self._retired: list[Voices] = []
        self._closed = False
        self._mute = False
        self._speed = settings.speed
        self._choice = (settings.voice, settings.voice_name, lang)
        self.voices = Voices(settings, lang, post, self._prefetch_again)
        threading.Thread(target=self._run, name="renderer", daemon=True).start()

    def order(self, pieces: Iterable[str]) -> list[Future[Samples]]:
        """All in one voice. A piece that no voice can render comes back empty; one not needed may be cancelled."""
        with self._changed:
            voice = self.voices.best
            orders = [_Order(piece, self.voices, voice, self._speed, Future()) for piece in pieces]
            for order in orders:
                if (samples := _NOTHING if self._closed else self._cache.get(order.key)) is not None:
                    order.result.set_result(samples)
                else:
                    self._orders.append(order)
            self._changed.notify()
        return [order.result for order in orders]

    def prefetch(self, pieces: Iterable[str]) -> None:
        """Render these when there is nothing else to do, in place of the last ones."""
        self._likely = list(dict.fromkeys(pieces))[:_MOST_PREFETCHED]
        self._prefetch_again()

    def configure(self, settings: Settings, lang: str) -> None:
        with self._changed:
            choice = (settings.voice, settings.voice_name, lang)
            if choice != self._choice and not self._closed:
                self._retired.append(self.voices)  # it may still have a line to finish
                self._choice, self._likely = choice, []
                self.voices = Voices(settings, lang, self._post, self._prefetch_again)
            self._speed = settings.speed
        self._prefetch_again()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            everything = [self.voices, *self._retired]
            self._changed.notify()
        for voices in everything:
            voices.close()

    def _prefetch_again(self) -> None:
        with self._changed:
            self._unfetched = deque(self._likely)
            self._changed.notify()

    def _run(self) -> None:
        while order := self._next():
            if order.result.set_running_or_notify_cancel():
                order.result.set_result(self._render(order))

    def _next(self) -> _Order | None:
        with self._changed:
            while not self._orders:
                if self._closed:
                    return None
                while self._retired:
                    self._retired.pop().close()
                if self.voices.best is not self.voices.system:
                    self.voices.system.rest()
                if self._unfetched and not self._mute:
                    return _Order(self._unfetched.popleft(), self.voices, self.voices.best, self._speed, Future())
                self._changed.wait()
            return self._orders.popleft()

    def _render(self, order: _Order) -> Samples:
        with self._changed:
            if (cached := self._cache.get(order.key)) is not None:
                return cached
        system = order.voices.system
        # After a failure the second try meets a fresh process.
        for voice in (order.voice if order.voice is order.voices.best else system, system):
            began = time.monotonic()
            try:
                samples = voice.render(order.piece, order.speed)
            except HostError as error:
                if self._closed:
                    return _NOTHING
                _log.warning("The voice %s failed: %s", voice.name, error)
                order.voices.failed(voice)
                continue
            with self._changed:
                self._cache.put((voice.name, order.speed, order.piece), samples)
            self._mute = False
            if (seconds := time.monotonic() - began) > _SLOW_SECONDS:
                _log.info("The voice %s took %.1f s over a sentence", voice.name, seconds)
            return samples
        self._give_up()
        return _NOTHING

    def _give_up(self) -> None:
        """Let the whole reply go by in silence, so that the game does not wait for each piece to fail."""
        with self._changed:
            while self._orders:
                if (result := self._orders.popleft().result).set_running_or_notify_cancel():
                    result.set_result(_NOTHING)
        if not self._mute:
            self._mute = True
            self._post(Notice(line("sound-no-voice")))

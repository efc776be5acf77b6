"""Chooses between Piper and the system's voice, and keeps the chosen one running."""

import contextlib
import logging
import threading
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import numpy as np

from voice_host import models, resources
from voice_host.audio.pcm import Samples, resample
from voice_host.errors import HostError
from voice_host.messages.events import Notice, Post
from voice_host.messages.lines import line
from voice_host.settings import Settings
from voice_host.speaking import SOUND_RATE, piper
from voice_host.speaking.system import SystemEngine
from voice_host.worker import Worker, WorkerError

_log = logging.getLogger(__name__)

_SYSTEM_SECONDS = 4.0  # for one piece, which takes a few hundredths
_PIPER_SECONDS = 10.0  # a Pi takes about three for the longest
_START_FACTOR = 4  # starting may take this many times as long
_FETCH_SECONDS = 3600.0
_PIPER_FAILURES = 3  # in one run, before it is given up

_SILENCE = 0.005  # of the peak
_MARGIN = round(0.01 * SOUND_RATE)
_LEVEL = 0.18  # root mean square, at full volume
_PEAK = 0.98

_Child = TypeVar("_Child", "Voice", Worker)


class Voice:
    """One engine in a child process, which is started when it is first needed."""

    def __init__(self, name: str, timeout: float, factory: Callable[..., object], *args: object) -> None:
        self.name = name
        self._timeout = timeout
        self._new_worker = partial(Worker, factory, *args)
        self._worker: Worker | None = None
        self._lock = threading.Lock()
        self._proven = False  # the present child has spoken
        self._closed = False

    def start(self) -> Worker:
        with self._lock:
            if self._closed:
                raise WorkerError("The voice was closed.")
            self._worker = self._worker or self._new_worker()
            return self._worker

    def render(self, text: str, speed: int = 100) -> Samples:
        """At SOUND_RATE, trimmed and levelled. Raises HostError."""
        worker = self.start()
        if not self._proven:
            self._wait_for(worker)
        self._proven = False
        data, rate = worker.call("render", text, speed / 100, timeout=self._timeout)
        self._proven = True
        return _levelled(_trimmed(resample(np.frombuffer(data, np.int16).astype(np.float32), rate, SOUND_RATE)))

    def _wait_for(self, worker: Worker) -> None:
        """A Worker would allow minutes, which is too long for a game to stand silent."""
        limit = threading.Timer(_START_FACTOR * self._timeout, self.rest)
        limit.daemon = True
        limit.start()
        try:
            worker.wait_until_ready()
        finally:
            limit.cancel()

    def rest(self) -> None:
        """Give back the child's memory until the next line."""
        with self._lock:
            self._proven = False
            if self._worker:
                self._worker.close()
            self._worker = None

    def close(self) -> None:
        self._closed = True
        self.rest()


def system_voice(lang: str, name: str = "") -> Voice:
    return Voice(f"system {lang} {name}".strip(), _SYSTEM_SECONDS, SystemEngine, lang, name)


def piper_voice(name: str) -> Voice | None:
    """None unless the voice is on disk."""
    path = models.piper_voice(name, fetch=False)
    return Voice(name, _PIPER_SECONDS, piper.PiperEngine, path) if path else None


def wanted_piper_voice(settings: Settings, lang: str) -> str | None:
    """The Piper voice that the settings ask for, whether or not Piper is installed."""
    named = models.is_piper(settings.voice_name)
    if settings.voice == "system" or (settings.voice == "auto" and settings.voice_name and not named):
        return None
    suits = named and settings.voice_name.startswith(f"{lang}_")
    return settings.voice_name if suits else resources.pack(lang).get("piper_voice")


class Voices:
    """The best voice of one language that works just now. The system's speaks while Piper is fetched or loads."""

    def __init__(self, settings: Settings, lang: str, post: Post, on_change: Callable[[], None]) -> None:
        self.system = system_voice(lang, settings.voice_name)
        self.best = self.system
        self.settled = threading.Event()  # Piper has loaded, or is not coming
        self._insisted = settings.voice == "piper"
        self._post = post
        self._on_change = on_change
        self._lock = threading.Lock()
        self._owned = contextlib.ExitStack()
        self._closed = False
        self._failures = 0
        self._own(self.system).start()
        if name := wanted_piper_voice(settings, lang):
            self._load_in_background(partial(self._find, name))
        else:
            self.settled.set()

    def failed(self, voice: Voice) -> None:
        """Fall back on the system's voice while Piper restarts."""
        if voice is self.system or voice is not self.best:
            return
        self.best = self.system
        self._failures += 1
        if self._failures < _PIPER_FAILURES:
            self._load_in_background(lambda: voice)
        else:
            voice.close()
            self._post(Notice(line("sound-plain-voice")))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._owned.close()

    def _load_in_background(self, find: Callable[[], Voice | None]) -> None:
        threading.Thread(target=self._load, args=(find,), name="piper", daemon=True).start()

    def _load(self, find: Callable[[], Voice | None]) -> None:
        try:
            if voice := find():
                voice.render("1")  # the first line is the slowest, and proves the model
                self.best = voice
                self._on_change()
                _log.info("The voice is %s", voice.name)
        except HostError as error:  # `doctor` gives the reason
            _log.warning("Piper did not load: %s", error)
        if self.best is self.system and self._insisted and not self._closed:
            self._post(Notice(line("sound-plain-voice")))
        self.settled.set()

    def _find(self, name: str) -> Voice | None:
        if not piper.installed():
            return None
        if not models.piper(name).on_disk:
            # In a child, where the progress bar cannot write over the game and leaving need not wait for it.
            with contextlib.closing(self._own(Worker(partial, models.piper_voice, name))) as fetcher:
                fetcher.call("__call__", timeout=_FETCH_SECONDS)
        voice = piper_voice(name)
        return voice and self._own(voice)

    def _own(self, child: _Child) -> _Child:
        with self._lock:
            self._owned.callback(child.close)
            if self._closed:
                self._owned.close()
        return child


def _trimmed(samples: Samples) -> Samples:
    size = np.abs(samples)
    loud = np.flatnonzero(size > _SILENCE * size.max(initial=0))
    return samples[max(0, loud[0] - _MARGIN) : loud[-1] + _MARGIN] if len(loud) else samples[:0]


def _levelled(samples: Samples) -> Samples:
    if not len(samples):
        return samples
    gain = min(_LEVEL / np.sqrt(np.mean(samples**2)), _PEAK / np.abs(samples).max())
    return samples * np.float32(gain)

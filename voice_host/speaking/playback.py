"""Plays the host's lines and cues in order, and says when the room is quiet again."""

import math
import queue
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from voice_host.audio.devices import Devices
from voice_host.audio.pcm import Samples
from voice_host.messages.events import Post
from voice_host.messages.sounds import Cue, Speech
from voice_host.settings import Settings
from voice_host.speaking import SOUND_RATE, sounds, text
from voice_host.speaking.renderer import Renderer

_AFTER_SENTENCE = 0.24
_AFTER_CLAUSE = 0.1
_SOFT_SECONDS = 3.0  # a soft line lasts this long, so that its length does not give the word away
_CATCH_UP_SECONDS = 5.0  # a microphone that has stalled is reported lost before this
_AIR_POLL_SECONDS = 0.02


@dataclass
class _Reply:
    items: Sequence[Speech | Cue]
    speech: list[list[tuple[str, Future[Samples]]]]  # each item's pieces
    started: Callable[[int], None]
    finished: Callable[[], None]
    hushed: Future[None] = field(default_factory=Future)


class Announcer:
    """`started` and `finished` are called from the announcer's own threads."""

    def __init__(self, devices: Devices, settings: Settings, lang: str, post: Post) -> None:
        self._devices = devices
        self._speaker = devices.speaker
        self._settings = settings
        self._lang = lang
        self._renderer = Renderer(settings, lang, post)
        self._lock = threading.Lock()
        self._unplayed: list[_Reply] = []
        self._replies: queue.SimpleQueue[_Reply | None] = queue.SimpleQueue()
        self._played: queue.SimpleQueue[tuple[float, Callable[[], None]] | None] = queue.SimpleQueue()
        self._closed = threading.Event()
        self._forest = False
        self._last_sound = -math.inf  # when it left the mixer; this and the next are by the monotonic clock
        self._next_sound = -math.inf
        threading.Thread(target=self._play_replies, name="announcer", daemon=True).start()
        threading.Thread(target=self._wait_for_echoes, name="echo", daemon=True).start()

    def play(self, items: Sequence[Speech | Cue], started: Callable[[int], None], finished: Callable[[], None]) -> None:
        """`finished` always comes, once: when the microphone has delivered the last of this sound's echo."""
        pieces = [self._pieces([item]) for item in items]
        rendered = iter(self._renderer.order(piece for group in pieces for piece in group))
        reply = _Reply(items, [[(piece, next(rendered)) for piece in group] for group in pieces], started, finished)
        with self._lock:
            if not self._closed.is_set():
                self._unplayed.append(reply)
                self._replies.put(reply)
                return
        finished()

    def hush(self) -> None:
        """Cut short what is playing, and drop what is queued."""
        with self._lock:
            replies, self._unplayed = self._unplayed, []
        for reply in replies:
            reply.hushed.set_result(None)
            for group in reply.speech:
                for _, samples in group:
                    samples.cancel()

    def prepare(self, items: Sequence[Speech | Cue]) -> None:
        """Render these ahead, likeliest first, in place of the last ones."""
        self._renderer.wish(self._pieces(items))

    def forest(self, on: bool) -> None:
        self._forest = on
        gain = _sounds_gain(self._settings)
        self._speaker.loop((lambda: sounds.forest() * np.float32(gain)) if on else None, SOUND_RATE)

    def configure(self, settings: Settings, lang: str) -> None:
        self._settings, self._lang = settings, lang
        self._renderer.configure(settings, lang)
        if self._forest:
            self.forest(True)

    def wait_for_best_voice(self, seconds: float) -> None:
        """The one method that blocks: for a recording, which should not change voice after its first line."""
        self._renderer.voices.settled.wait(seconds)

    def close(self) -> None:
        with self._lock:
            self._closed.set()
            self._replies.put(None)
        self.hush()
        self._renderer.close()

    def _pieces(self, items: Sequence[Speech | Cue]) -> list[str]:
        lines = (item.text for item in items if isinstance(item, Speech) and self._devices.has_speaker)
        return [piece for words in lines for piece in text.pieces(words, self._lang)]

    def _play_replies(self) -> None:
        while reply := self._replies.get():
            try:
                self._play(reply)
            except _HushedError:
                self._speaker.hush()
                self._last_sound = min(self._last_sound, time.monotonic() + self._speaker.remaining())
                self._next_sound = min(self._next_sound, time.monotonic())
            with self._lock:
                self._unplayed = [other for other in self._unplayed if other is not reply]
            self._played.put((self._end_in_the_air() + self._settings.echo_seconds, reply.finished))
        self._played.put(None)

    def _play(self, reply: _Reply) -> None:
        for index, item in enumerate(reply.items):
            begin = self._begin_item(reply, index)
            reply.started(index)
            if isinstance(item, Cue):
                samples = sounds.cue(item)
                self._sound(reply, samples * _cue_gain(item, self._settings), -sounds.ring_seconds(samples))
                continue
            for piece, rendered in reply.speech[index]:
                samples = _rendered(reply, rendered) * _speech_gain(item, self._settings)
                self._sound(reply, samples, _pause(piece, self._settings))
            _wait_until(reply, begin + _least_seconds(item, self._settings, heard=bool(reply.speech[index])))
        self._drain(reply, 0)

    def _begin_item(self, reply: _Reply, index: int) -> float:
        for _, first in reply.speech[index][:1]:
            _rendered(reply, first)
        _wait_until(reply, self._next_sound)
        return time.monotonic()

    def _sound(self, reply: _Reply, samples: Samples, pause: float) -> None:
        """Play a clip, and return when it ends. A negative pause lets the next sound begin over its tail."""
        if not samples.any() or not self._devices.has_speaker:
            return
        _wait_until(reply, self._next_sound)
        self._speaker.play(samples, SOUND_RATE)
        self._drain(reply, max(0, -pause))
        self._next_sound = time.monotonic() + max(0, pause)

    def _drain(self, reply: _Reply, tail: float) -> None:
        """The speaker is asked, as the clock knows nothing of a slow start or a stall."""
        while left := self._speaker.remaining():
            self._last_sound = time.monotonic() + left
            self._devices.microphone.stay_alert()
            if left <= tail:
                return
            _wait_until(reply, time.monotonic() + min(max(left - tail, 0.005), 0.5))

    def _end_in_the_air(self) -> float:
        """Follow the last sound out of the speaker's buffer, where it too may stall, unless more is to be played."""
        while (end := self._speaker.quiet_at()) > time.monotonic() and self._replies.empty():
            time.sleep(_AIR_POLL_SECONDS)
        return max(end, self._last_sound + self._speaker.latency)

    def _wait_for_echoes(self) -> None:
        while played := self._played.get():
            quiet, finished = played
            self._closed.wait(max(0, quiet - time.monotonic()))
            # On a busy machine the echo may still be on its way from the microphone.
            while (
                self._devices.microphone.owes_sound_before(quiet)
                and time.monotonic() < quiet + _CATCH_UP_SECONDS
                and not self._closed.wait(0.005)
            ):
                pass
            finished()


class _HushedError(Exception):
    pass


def _wait_until(reply: _Reply, moment: float) -> None:
    if wait([reply.hushed], max(0, moment - time.monotonic())).done:
        raise _HushedError


def _rendered(reply: _Reply, samples: Future[Samples]) -> Samples:
    either: list[Future[Any]] = [reply.hushed, samples]
    wait(either, return_when=FIRST_COMPLETED)
    if reply.hushed.done():
        raise _HushedError
    return samples.result()


def _pause(piece: str, settings: Settings) -> float:
    return (_AFTER_SENTENCE if text.ends_sentence(piece) else _AFTER_CLAUSE) * 100 / settings.speed


def _least_seconds(speech: Speech, settings: Settings, heard: bool) -> float:
    return max(speech.seconds, _SOFT_SECONDS * 100 / settings.speed if speech.soft and heard else 0)


def _speech_gain(speech: Speech, settings: Settings) -> float:
    return (min(settings.secret_volume, settings.volume) if speech.soft else settings.volume) / 100


def _sounds_gain(settings: Settings) -> float:
    """The sounds grow louder and quieter along with the voice."""
    return min(1, settings.sounds_volume / 100 * settings.volume / Settings.volume)


def _cue_gain(cue: Cue, settings: Settings) -> float:
    # Children with their hands on their ears wait for the chime, so it cannot be switched off.
    return max(_sounds_gain(settings), settings.volume / 100 if cue is Cue.CHIME else 0)

"""Turns the host's replies into clips for a sink, and says when each line begins and when all has been heard."""

import itertools
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from dataclasses import dataclass, field

import numpy as np

from voice_host.audio.pcm import Samples
from voice_host.audio.ports import SILENCE, Clip, Played, Sink
from voice_host.messages.events import Post
from voice_host.messages.sounds import Cue, Speech
from voice_host.settings import Settings
from voice_host.speaking import SOUND_RATE, sounds, text
from voice_host.speaking.renderer import Renderer
from voice_host.speaking.silent import Finished, SilentPlayback, Started

_AFTER_SENTENCE = 0.24
_AFTER_CLAUSE = 0.1
_SOFT_SECONDS = 3.0  # a soft line lasts this long, so that its length does not give the word away


@dataclass
class _Reply:
    items: Sequence[Speech | Cue]
    speech: list[list[tuple[str, Future[Samples]]]]  # each item's pieces
    started: Started
    finished: Finished
    first_mark: int = 0  # one for each item follows it, and one for the end
    ended: int | None = None  # position
    unsent: Iterator[Clip | None] = field(default_factory=lambda: iter(()))

    @property
    def renderings(self) -> list[Future[Samples]]:
        return [rendering for pieces in self.speech for _, rendering in pieces]


class Playback:
    """It has no thread and no clock: `started` and `finished` are called as the sink reports to `played`."""

    def __init__(
        self, sink: Sink, settings: Settings, lang: str, post: Post, echo_wait: Callable[[], int] = lambda: 0
    ) -> None:
        """`echo_wait` gives the samples from the end of a sound until the microphone is heeded."""
        self._sink = sink
        self._settings, self._lang = settings, lang
        self._echo_wait = echo_wait
        self._renderer = Renderer(settings, lang, post)
        self._silent = SilentPlayback()
        self._lock = threading.RLock()
        self._replies: deque[_Reply] = deque()
        self._next_mark = 0
        self._gap = 0.0  # owed after the last clip
        self._forest = self._closed = False

    def play(self, items: Sequence[Speech | Cue], started: Started, finished: Finished) -> None:
        """`finished` always comes, once."""
        pieces = [self._pieces([item]) for item in items]
        rendered = iter(self._renderer.order(itertools.chain(*pieces)))
        reply = _Reply(items, [[(piece, next(rendered)) for piece in group] for group in pieces], started, finished)
        with self._lock:
            if self._closed:
                return finished()
            if not self._sink.working:
                return self._silent.play(items, started, finished)
            reply.first_mark, reply.unsent = self._next_mark, self._clips(reply)
            self._next_mark += len(items) + 1
            self._replies.append(reply)
        for rendering in reply.renderings:
            rendering.add_done_callback(lambda _: self._send())
        return self._send()

    def played(self, played: Played) -> None:
        with self._lock:
            for reply, mark in itertools.product(self._replies, played.marks):
                if (index := mark - reply.first_mark) == len(reply.items):
                    reply.ended = played.end
                elif 0 <= index < len(reply.items):
                    reply.started(index, played.end)
            while self._replies and (ended := self._replies[0].ended) is not None and len(played.samples):
                if played.end - played.ahead < ended + self._echo_wait():
                    break
                self._replies.popleft().finished()
            lost = self._replies and not self._sink.working
        if lost:
            self.hush()

    def hush(self) -> None:
        """Cut short what is playing, and drop what is queued."""
        with self._lock:
            replies, self._replies, self._gap = self._replies, deque(), 0
            self._silent.hush()
            if replies:
                self._sink.hush()
        for reply in replies:
            for rendering in reply.renderings:
                rendering.cancel()
            reply.finished()

    def prefetch(self, items: Sequence[Speech | Cue]) -> None:
        """Render these ahead, likeliest first, in place of the last ones."""
        self._renderer.prefetch(self._pieces(items))

    def forest(self, on: bool) -> None:
        if on != self._forest:
            self._forest = on
            self._sink.loop(self._forest_clip() if on else None)

    def configure(self, settings: Settings, lang: str) -> None:
        self._settings, self._lang = settings, lang
        self._renderer.configure(settings, lang)
        if self._forest:
            self._sink.loop(self._forest_clip())

    def wait_for_best_voice(self, seconds: float) -> None:
        """For a recording, which should not change voice after its first line."""
        self._renderer.voices.settled.wait(seconds)

    def wait_until_sent(self) -> None:
        """For a simulated room, whose clock stands still until the sink has every clip."""
        with self._lock:
            renderings = [rendering for reply in self._replies for rendering in reply.renderings]
        wait([rendering for rendering in renderings if not rendering.done()])
        self._send()

    def close(self) -> None:
        with self._lock:
            self._closed = True
        self.hush()
        self._renderer.close()

    def _forest_clip(self) -> Clip:
        return Clip(sounds.forest() * np.float32(_sounds_gain(self._settings)), SOUND_RATE)

    def _pieces(self, items: Sequence[Speech | Cue]) -> list[str]:
        lines = (item.text for item in items if isinstance(item, Speech) and self._sink.working)
        return [piece for words in lines for piece in text.pieces(words, self._lang)]

    def _send(self) -> None:
        with self._lock:
            for reply in self._replies:
                for clip in reply.unsent:
                    if clip is None:
                        return
                    self._sink.queue(clip)

    def _clips(self, reply: _Reply) -> Iterator[Clip | None]:
        """None while the next piece is still being rendered."""
        settings, whispered = self._settings, False
        for mark, (item, pieces) in enumerate(zip(reply.items, reply.speech, strict=True), reply.first_mark):
            if isinstance(item, Cue):
                samples = sounds.cue(item) * np.float32(_cue_gain(item, settings))
                samples, ring = (samples, sounds.ring_seconds(samples)) if samples.any() else (SILENCE, 0)
                yield self._clip(samples, -ring, mark, ducks=not whispered)
                continue
            whispered, seconds = item.soft, 0.0
            for number, (piece, rendering) in enumerate(pieces):
                while not rendering.done():
                    yield None
                seconds += self._gap * bool(number) + len(rendering.result()) / SOUND_RATE
                samples = rendering.result() * np.float32(_speech_gain(item, settings))
                yield self._clip(samples, _pause(piece, settings), None if number else mark, ducks=not whispered)
            if not pieces:
                yield self._clip(SILENCE, 0, mark)
            if (padding := _least_seconds(item, settings, heard=bool(pieces)) - seconds) > 0:
                self._gap = 0
                yield self._clip(np.zeros(round(padding * SOUND_RATE), np.float32), 0, None)
        yield Clip(mark=reply.first_mark + len(reply.items))

    def _clip(self, samples: Samples, pause: float, mark: int | None, *, ducks: bool = True) -> Clip:
        gap, self._gap = self._gap, pause
        return Clip(samples, SOUND_RATE, gap, mark, ducks)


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

"""Plays clips in order over a background, for the one output stream. It keeps time by counting samples."""

import threading
from collections import deque
from typing import NamedTuple

import numpy as np

from voice_host.audio.pcm import Samples
from voice_host.audio.ports import Clip

_HUSH_SECONDS = 0.015  # a cut with no fade clicks
_FADE_SECONDS = 0.4
_UNDER_SPEECH = 0.5  # the background's share of its level while a clip plays
_DUCKED = 0.25
_DUCKED_SECONDS = 0.45  # bridges the gaps between words
_DUCK_DOWN_SECONDS, _DUCK_UP_SECONDS = 0.02, 0.3


class Mixed(NamedTuple):
    samples: Samples
    marks: tuple[int, ...]
    busy: bool


class _Fader:
    def __init__(self, gain: float) -> None:
        self.gain = gain

    def ramp(self, wanted: float, frames: int, frames_for_all: float) -> Samples:
        step = frames / frames_for_all
        before, self.gain = self.gain, min(max(wanted, self.gain - step), self.gain + step)
        return np.linspace(before, self.gain, frames, dtype=np.float32)


class Mixer:
    """Clips must come at its own rate."""

    def __init__(self, rate: int, lead_in: float = 0) -> None:
        """Clips wait until `lead_in` seconds have been played: a speaker that has just woken drops them."""
        self._rate = rate
        self._lead_in = round(lead_in * rate)
        self._lock = threading.Lock()
        self._now = self._ducked_until = 0
        self._free_at = -rate
        self._waiting: deque[Clip] = deque()
        self._playing: list[tuple[int, Samples, bool]] = []  # start, samples, ducks
        self._background: Samples = np.zeros(1, np.float32)
        self._background_on = False
        self._background_level, self._clip_level = _Fader(0), _Fader(1)

    def queue(self, clip: Clip) -> None:
        with self._lock:
            self._waiting.append(clip)

    def hush(self) -> None:
        fade = np.linspace(1, 0, round(_HUSH_SECONDS * self._rate), dtype=np.float32)
        with self._lock:
            gain = self._clip_level.gain
            ends = [
                samples[self._now - start :][: len(fade)] * (gain if ducks else 1)
                for start, samples, ducks in self._playing
            ]
            self._playing = [(self._now, end * fade[: len(end)], False) for end in ends]
            self._waiting.clear()
            self._free_at, self._ducked_until, self._clip_level = -self._rate, 0, _Fader(1)

    def duck(self) -> None:
        with self._lock:
            if self._playing or self._waiting:
                self._ducked_until = self._now + round(_DUCKED_SECONDS * self._rate)

    def loop(self, background: Clip | None) -> None:
        with self._lock:
            self._background_on = background is not None
            if background:
                self._background = background.samples

    def mix(self, frames: int) -> Mixed:
        block = np.zeros(frames, np.float32)
        with self._lock:
            now, end = self._now, self._now + frames
            marks = self._begin_clips_before(end)
            busy = bool(self._playing or self._waiting)
            if self._background_on or self._background_level.gain:
                wanted = self._background_on * (_UNDER_SPEECH if busy else 1)
                level = self._background_level.ramp(wanted, frames, _FADE_SECONDS * self._rate)
                block += level * self._background.take(np.arange(now, end) % len(self._background))
            if busy or self._clip_level.gain < 1:
                wanted, seconds = (_DUCKED, _DUCK_DOWN_SECONDS) if now < self._ducked_until else (1, _DUCK_UP_SECONDS)
                level = self._clip_level.ramp(wanted, frames, seconds * self._rate)
                for start, samples, ducks in self._playing:
                    part = samples[max(0, now - start) : end - start]
                    place = slice(max(0, start - now), max(0, start - now) + len(part))
                    block[place] += part * level[place] if ducks else part
                self._playing = [clip for clip in self._playing if clip[0] + len(clip[1]) > end]
                np.clip(block, -1, 1, out=block)
            self._now = end
        return Mixed(block, marks, busy)

    def _begin_clips_before(self, end: int) -> tuple[int, ...]:
        marks = []
        while self._waiting:
            clip = self._waiting[0]
            start = max(self._now, self._lead_in, self._free_at + round(clip.gap * self._rate))
            if start >= end:
                break
            self._waiting.popleft()
            if clip.mark is not None:
                marks.append(clip.mark)
            if len(clip.samples):
                self._playing.append((start, clip.samples, clip.ducks))
                self._free_at = max(self._free_at, start + len(clip.samples))
        return tuple(marks)

"""Adds together whatever is playing, for the one output stream."""

import threading

import numpy as np

from voice_host.audio.pcm import Samples

_HUSH_SECONDS = 0.015  # a cut with no fade clicks
_FADE_SECONDS = 0.4
_UNDER_SPEECH = 0.5  # the background's share of its level while a clip plays


class Mixer:
    def __init__(self, rate: int, lead_in: float) -> None:
        """Clips wait until `lead_in` seconds have been played: a speaker that has just woken drops them."""
        self._rate = rate
        self._lead_in = round(lead_in * rate)
        self._lock = threading.Lock()
        self._clips: list[Samples] = []
        self._background: Samples = np.zeros(1, np.float32)
        self._position = 0
        self._gain = self._wanted_gain = 0.0

    def play(self, samples: Samples) -> None:
        with self._lock:
            self._clips.append(samples)

    def hush(self) -> None:
        fade = np.linspace(1, 0, round(_HUSH_SECONDS * self._rate), dtype=np.float32)
        with self._lock:
            self._clips = [clip[: len(fade)] * fade[: len(clip)] for clip in self._clips]

    def loop(self, samples: Samples | None) -> None:
        """Fade a background in, or with None out."""
        with self._lock:
            self._wanted_gain = 0.0 if samples is None else 1.0
            if samples is not None:
                self._background = samples

    def remaining(self) -> float:
        """Seconds until every clip has been mixed."""
        with self._lock:
            return (self._lead_in + max(map(len, self._clips))) / self._rate if self._clips else 0.0

    def mix(self, frames: int) -> Samples:
        block = np.zeros(frames, np.float32)
        with self._lock:
            if self._gain or self._wanted_gain:
                block += self._next_background(frames)
            if self._lead_in:
                self._lead_in = max(0, self._lead_in - frames)
            elif self._clips:
                for clip in self._clips:
                    block[: len(clip)] += clip[:frames]
                self._clips = [clip[frames:] for clip in self._clips if len(clip) > frames]
                np.clip(block, -1, 1, out=block)
        return block

    def _next_background(self, frames: int) -> Samples:
        wanted = self._wanted_gain * (_UNDER_SPEECH if self._clips else 1)
        step = frames / (_FADE_SECONDS * self._rate)
        before, self._gain = self._gain, min(max(wanted, self._gain - step), self._gain + step)
        block = self._background.take(np.arange(self._position, self._position + frames), mode="wrap")
        self._position = (self._position + frames) % len(self._background)
        return block * np.linspace(before, self._gain, frames, dtype=np.float32)

"""The demo's speaker: it keeps all that is played, and passes it on to a real speaker if there is one."""

import time
from collections.abc import Callable

import numpy as np

from voice_host.audio.devices import Devices, Speaker
from voice_host.audio.pcm import Samples
from voice_host.speaking import SOUND_RATE

_LONGEST_GAP = 3.0  # on the tape; a model that loads slowly would leave a longer one
_FADE_SECONDS = 0.4


class Stage(Speaker):
    def __init__(self, wanted: str, *, watched: bool) -> None:
        """With nobody to hear or watch it, a sound takes no time but on the tape."""
        super().__init__(wanted, lambda _: None)
        self._watched = watched
        self._clips: list[tuple[float, Samples]] = []
        self._origin = time.monotonic()  # of the tape
        self._end = 0.0
        self._background_since: tuple[float, Samples] | None = None

    @property
    def in_real_time(self) -> bool:
        return self._watched or self.format is not None

    def play(self, samples: Samples, rate: int) -> None:
        start, seconds = self._now(), len(samples) / rate
        self._clips.append((start, samples))
        self._end = max(self._end, start + seconds)
        if not self.in_real_time:
            self._origin -= seconds
        super().play(samples, rate)

    def remaining(self) -> float:
        return super().remaining() if self.format else max(0, self._end - self._now())

    def loop(self, make: Callable[[], Samples] | None, rate: int) -> None:
        if make and not self._background_since:
            self._background_since = (self._now(), make())
        elif self._background_since and not make:
            (start, samples), self._background_since = self._background_since, None
            ramp = np.arange(round((self._now() - start + _FADE_SECONDS) * rate), dtype=np.float32)
            fade = np.minimum(1, np.minimum(ramp, ramp[::-1]) / (_FADE_SECONDS * rate))
            self._clips.append((start, np.resize(samples, len(fade)) * fade))
        super().loop(make, rate)

    def tape(self) -> Samples:
        """At SOUND_RATE."""
        first = min((start for start, _ in self._clips), default=0)
        placed = [(round((start - first + 0.3) * SOUND_RATE), samples) for start, samples in self._clips]
        tape = np.zeros(max((at + len(samples) for at, samples in placed), default=0) + SOUND_RATE // 2, np.float32)
        for at, samples in placed:
            tape[at : at + len(samples)] += samples
        return tape

    def _now(self) -> float:
        self._origin = max(self._origin, time.monotonic() - self._end - _LONGEST_GAP)
        return time.monotonic() - self._origin


class StageDevices(Devices):
    """No microphone, and a speaker that is never missing."""

    def __init__(self, stage: Stage) -> None:
        super().__init__("", "", lambda _: None, lambda _: None)
        self.speaker = stage
        self._used = [stage]

    @property
    def has_speaker(self) -> bool:
        return True

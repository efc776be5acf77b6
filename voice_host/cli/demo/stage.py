"""The demo's sink: the simulated room's speaker, a tape, and a real speaker if there is one, all at once."""

import time
from collections.abc import Callable

import numpy as np

from voice_host.audio.mixer import Mixer
from voice_host.audio.pcm import RATE, Samples, resample
from voice_host.audio.ports import Clip, Played, Sink
from voice_host.audio.simulated import SimulatedRoom
from voice_host.speaking import SOUND_RATE


class Stage:
    working = True

    def __init__(self, room: SimulatedRoom, speaker: Sink, *, watched: bool) -> None:
        """With nobody to hear or watch it, the show takes no time but on the tape."""
        self.on_played: Callable[[Played], None] = lambda played: None
        room.speaker.on_played = lambda played: self.on_played(played)
        self._room, self._speaker, self._watched = room, speaker, watched
        self._recorder = Mixer(SOUND_RATE)
        self._tape: list[Samples] = []
        self._recorded = 0
        self._began = time.monotonic()

    def queue(self, clip: Clip) -> None:
        for sink in (self._room.speaker, self._speaker, self._recorder):
            sink.queue(clip)

    def hush(self) -> None:
        for sink in (self._room.speaker, self._speaker, self._recorder):
            sink.hush()

    def duck(self) -> None:
        """The players wait their turn."""

    def loop(self, background: Clip | None) -> None:
        for sink in (self._room.speaker, self._speaker, self._recorder):
            sink.loop(background)

    def say(self, samples: Samples) -> None:
        """A player's words, at SOUND_RATE."""
        self._room.say(resample(samples, SOUND_RATE, RATE))
        for sink in (self._speaker, self._recorder):
            sink.queue(Clip(samples, SOUND_RATE))

    def keep_up(self) -> None:
        """To be called as the room's time passes."""
        self._tape.append(self._recorder.mix(round(self._room.seconds * SOUND_RATE) - self._recorded).samples)
        self._recorded += len(self._tape[-1])
        if self._watched or self._speaker.working:
            self._began = max(self._began, time.monotonic() - self._room.seconds)  # time lost to thinking stays lost
            time.sleep(max(0, self._began + self._room.seconds - time.monotonic()))

    def tape(self) -> Samples:
        """At SOUND_RATE."""
        return np.concatenate([*self._tape, np.zeros(SOUND_RATE // 2, np.float32)])

"""The windows that the host's own endpointer cuts from a sound."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.detection import FRAME
from voice_host.hearing.endpointing import Endpointer
from voice_host.messages.utterance import Acoustics

_CLOSING_PAUSE = 0.9  # as after words that were not understood
_MAY_BE_CLIPPED = RATE // 20  # at either end of the speech

_endpointer = cache(Endpointer)


@dataclass(frozen=True)
class Window:
    samples: Samples
    acoustics: Acoustics
    frames: list[int]  # their numbers

    def of(self, other: Samples) -> Samples:
        """The same stretches of another sound."""
        return np.concatenate([other[number * FRAME : (number + 1) * FRAME] for number in self.frames])

    @property
    def span(self) -> tuple[int, int]:
        return self.frames[0] * FRAME, (self.frames[-1] + 1) * FRAME

    def holds(self, start: int, end: int) -> bool:
        first, after = self.span
        return first <= start + _MAY_BE_CLIPPED and after >= end - _MAY_BE_CLIPPED


def windows(sound: Samples) -> list[Window]:
    """One for each pause at which a recogniser would be asked."""
    endpointer, found, voiced = _endpointer(), [], 0.0
    endpointer.restart(new_room=True)
    for segment in endpointer.feed(sound):
        if segment is None:
            voiced = 0.0
        elif segment.at_a_pause and segment.voiced != voiced:
            frames, voiced = segment.window, segment.voiced
            samples = np.concatenate([frame.samples for frame in frames])
            found.append(Window(samples, segment.acoustics, [frame.number for frame in frames]))
        elif segment.pause >= _CLOSING_PAUSE:
            endpointer.close()
    return found

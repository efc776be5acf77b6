"""Even a faint echo can be understood, so what the filter leaves gets through only around someone else's voice."""

from collections import deque

from voice_host.audio.echo.double_talk import DoubleTalk
from voice_host.audio.ports import Chunk

# Frames.
_BEFORE_A_VOICE = 14
_LEAST_VOICE = 6  # less is a blip in the echo, which may lower the host's voice but must not be heard
_AFTER_A_VOICE = 20
_LONGEST_DUCK = 250  # after that it is a television

_FADING = 0.9  # a frame; a room's own ringing falls faster than this


class Gate:
    def __init__(self, double_talk: DoubleTalk) -> None:
        self.duck = False  # someone was speaking in the last frame, and it was not just the room ringing after them
        self._double_talk = double_talk
        self._held: deque[Chunk] = deque()
        self._closes_in = self._open_for = self._voiced = 0
        self._loudest = 0.0

    @property
    def open(self) -> bool:
        return self._closes_in > 0

    def shut(self) -> None:
        self._held.clear()
        self._closes_in = self._voiced = 0

    def offer(self, frame: Chunk, *, echoing: bool) -> list[Chunk]:
        """The frames that may go on now. Those that hold only echo are replaced, so that time still passes."""
        voice = echoing and self._double_talk.voice
        power = float(frame.samples @ frame.samples)
        self._loudest = max(power, self._loudest * _FADING)
        self._closes_in = _AFTER_A_VOICE if voice else max(0, self._closes_in - 1)
        self._open_for = self._open_for + 1 if self.open else 0
        self.duck = voice and power > self._loudest / 4 and self._open_for < _LONGEST_DUCK
        self._voiced = self._voiced + voice if self.open else 0
        if self.open and (self._voiced >= _LEAST_VOICE or not echoing):
            return [*(self._held.popleft() for _ in range(len(self._held))), frame]
        if (not echoing or self._double_talk.masked) and not (self.open and self._held):
            return [*self._replace(len(self._held)), frame]
        self._held.append(frame)
        return [] if self.open else self._replace(len(self._held) - _BEFORE_A_VOICE)

    def _replace(self, count: int) -> list[Chunk]:
        return [Chunk(self._double_talk.room_tone(), self._held.popleft().position) for _ in range(count)]

"""Between the microphone and the ears: passes on what the room says, and never what the host does."""

import logging
import threading
from collections import deque
from dataclasses import dataclass, field

import numpy as np

from voice_host.audio.echo import FRAME, speex
from voice_host.audio.echo.alignment import Alignment
from voice_host.audio.echo.delay import HOP, LONGEST, DelayFinder
from voice_host.audio.echo.double_talk import DoubleTalk
from voice_host.audio.history import History
from voice_host.audio.pcm import RATE, Samples
from voice_host.audio.ports import Chunk, Played

_log = logging.getLogger(__name__)

# Decibels by which the echo must fall for the host to listen while it speaks, and to go on doing so.
ENOUGH_DB, _STILL_ENOUGH_DB = 18.0, 15.0

# Samples.
_LEAD = 256  # the filter begins this long before the strongest path, which may not be the first
_RING = round(0.2 * RATE)  # of the room, after the strongest path
_STALL = round(0.3 * RATE)
_MOST_BEHIND = 4 * RATE

# Frames.
_BEFORE_A_VOICE = 14
_AFTER_A_VOICE = 20
_LONGEST_DUCK = 250  # after that it is a television
_REHEARSALS, _REHEARSE_AFTER, _PASSES = (100, 180), 60, 2

_AUDIBLE = 0.02
_MISMATCH = 0.3
_FADING = 0.9  # a frame; a room's own ringing falls faster than this


@dataclass
class Cleaned:
    """What became of one chunk. Positions are the sink's, so they tell what the host was saying just then."""

    frames: list[Chunk] = field(default_factory=list)
    cut: bool = False  # speech in progress before these frames must be dropped
    duck: bool = False  # someone is talking over the host

    @property
    def chunk(self) -> Chunk:
        samples = np.concatenate([frame.samples for frame in self.frames])
        return Chunk(samples, self.frames[-1].end - len(samples))


class EchoCanceller:
    """`played` and `clean` may be called from a thread each."""

    def __init__(self, talk_over: str = "auto", echo_seconds: float = 0.2) -> None:
        self._setting, self._least_wait = talk_over, round(echo_seconds * RATE)
        self._lock = threading.Lock()
        self._microphone, self._reference = History(), History()
        self._next: int | None = None  # the first position not yet cleaned
        self._resting = True
        self._busy: deque[tuple[int, int]] = deque(maxlen=8)
        self._sounded_until = -2 * LONGEST
        self._finder, self._alignment, self._double_talk = DelayFinder(), Alignment(), DoubleTalk()
        self._filters: tuple[speex.LinearFilter, speex.LinearFilter] | None = None
        self._enough = self._deaf = False
        self._held: deque[Chunk] = deque()
        self._frames = self._open_for = self._ducked_for = 0
        self._loudest = 0.0
        self._rehearsals: list[int] = []
        self._learnt = 0

    @property
    def talk_over(self) -> bool:
        """Whether the host can listen while it speaks."""
        return self._setting == "always" or (self._setting == "auto" and self._enough and bool(speex.library()))

    @property
    def wait(self) -> int:
        """Samples from the end of the host's sound until the microphone is heeded."""
        return 0 if self.talk_over else self.echo_length

    @property
    def echo_length(self) -> int:
        delay = (self._finder.delay or 0) if self._finder.settled else LONGEST
        return max(self._least_wait, round(delay) + _RING * (delay > 0))

    @property
    def delay(self) -> float | None:
        """Seconds, or None if no echo has been found."""
        return None if self._finder.delay is None else self._finder.delay / RATE

    @property
    def cancelled(self) -> float | None:
        """Decibels, or None until enough of the host's sound has been heard."""
        return self._double_talk.cancelled

    @property
    def drift(self) -> float:
        return self._alignment.parts_in_a_million

    def played(self, played: Played) -> None:
        with self._lock:
            self._resting = played.resting
            if not len(played.samples):
                return
            before = self._reference.end
            # What was in the speaker's buffer when it stalled may come out at any time in the gap.
            stalled = before < played.position and self._busy and self._busy[-1][1] > before - _STALL
            if stalled or played.busy:
                start = before if stalled else played.position
                if self._busy and self._busy[-1][1] >= start - _STALL:
                    start = self._busy.pop()[0]
                self._busy.append((start, played.end))
            self._reference.write(played)
            if played.samples.any():
                self._sounded_until = played.end

    def clean(self, chunk: Chunk) -> Cleaned:
        cleaned = Cleaned()
        with self._lock:
            if self._next is None or chunk.position != self._microphone.end:
                self._next = chunk.position
            self._microphone.write(chunk)
            self._next = max(self._next, chunk.end - _MOST_BEHIND)
            while self._next + FRAME <= min(chunk.end, self._known_until()):
                self._clean_frame(self._next, cleaned)
                self._next += FRAME
        return cleaned

    def _known_until(self) -> float:
        """A frame waits until the sink has said what could be in it."""
        return np.inf if self._resting else self._reference.end + (self._finder.delay or 2 * _LEAD) - 2 * _LEAD

    def _clean_frame(self, position: int, cleaned: Cleaned) -> None:
        self._frames += 1
        if self._finder.delay is not None:
            self._finder.delay += self._alignment.drift
        microphone = residual = self._microphone.read(position, FRAME)
        echoing = position < self._sounded_until + LONGEST + speex.TAIL
        if echoing:
            if self._frames % (HOP // FRAME) == 0:
                self._look_for_the_echo(position, cleaned)
            residual = self._cancel(position, microphone, cleaned)
        elif self._frames % 8 < 2:  # enough to follow the room's noise
            self._double_talk.measure(microphone, microphone, np.zeros_like(microphone), sounding=None)
        self._judge()
        delay = round(self._finder.delay or 0)
        early, wait = max(0, -delay), self.wait
        deaf = not self.talk_over and any(start - early - FRAME < position < end + wait for start, end in self._busy)
        if deaf and not self._deaf:
            self._cut(cleaned)
        self._deaf = deaf
        if not deaf:
            self._pass_on(Chunk(residual, position - delay), cleaned, gated=echoing and self.talk_over)

    def _look_for_the_echo(self, position: int, cleaned: Cleaned) -> None:
        had_none = self._finder.delay is None
        if self._finder.look(self._microphone, self._reference, position):
            _log.info("The echo's delay is %s", "gone" if self.delay is None else f"{self.delay * 1000:.0f} ms")
            self._distrust(cleaned)
            if had_none or self.delay is None:
                self._new_filter(position)

    def _new_filter(self, position: int) -> None:
        library, self._filters = speex.library(), None
        if library and self._finder.delay is not None:
            # The second is given no reference. It only takes out the low hum that the first does.
            self._filters = speex.LinearFilter(library), speex.LinearFilter(library, FRAME)
            self._rehearsals = list(_REHEARSALS)

    def _rehearse(self, position: int, linear: speex.LinearFilter) -> None:
        """A new filter learns much sooner if it goes over the same sound again."""
        frames = [
            (
                self._microphone.read(position - age * FRAME, FRAME),
                self._aligned(position - age * (FRAME - self._alignment.drift)),
            )
            for age in range(self._rehearsals.pop(0), 0, -1)
        ]
        for microphone, reference in frames * _PASSES:
            linear.cancel(microphone, reference)
        self._learnt = 0
        self._double_talk.forget_the_echo()

    def _aligned(self, position: float) -> Samples:
        return self._reference.read_between(position - (self._finder.delay or _LEAD) + _LEAD, FRAME)

    def _cancel(self, position: int, microphone: Samples, cleaned: Cleaned) -> Samples:
        estimate = reference = self._aligned(position)
        residual = microphone
        if self._filters and self._finder.delay is not None:
            self._learnt += bool(reference.any())
            if self._rehearsals and self._learnt > _REHEARSE_AFTER:
                self._rehearse(position, self._filters[0])
            residual = self._filters[0].cancel(microphone, reference)
            microphone = self._filters[1].cancel(microphone, np.zeros_like(microphone))
            estimate = microphone - residual
            self._finder.delay += self._alignment.follow(residual, estimate)
        self._double_talk.measure(microphone, residual, estimate, sounding=float(np.abs(reference).max()) > _AUDIBLE)
        if self._filters and self._enough and self._double_talk.voice and self._alignment.mismatch > _MISMATCH:
            _log.info("The echo has changed")
            self._finder.doubt()
            self._distrust(cleaned)
        return residual

    def _distrust(self, cleaned: Cleaned) -> None:
        self._double_talk.forget_the_echo()
        self._cut(cleaned)

    def _cut(self, cleaned: Cleaned) -> None:
        cleaned.frames, cleaned.cut, cleaned.duck = [], True, False
        self._held.clear()
        self._open_for = 0

    def _judge(self) -> None:
        needed = _STILL_ENOUGH_DB if self._enough else ENOUGH_DB
        enough = self._finder.settled and (self.cancelled or 0) >= needed
        if enough != self._enough:
            self._enough = enough
            _log.info("The echo falls by %.0f dB, and drifts by %.0f ppm", self.cancelled or 0, self.drift)

    def _pass_on(self, frame: Chunk, cleaned: Cleaned, *, gated: bool) -> None:
        """Even a faint echo can be understood, so it gets through only around someone else's voice."""
        voice = gated and self._double_talk.voice
        power = float(frame.samples @ frame.samples)
        self._loudest = max(power, self._loudest * _FADING)
        self._open_for = _AFTER_A_VOICE if voice else max(0, self._open_for - 1)
        self._ducked_for = self._ducked_for + 1 if self._open_for else 0
        cleaned.duck |= voice and power > self._loudest / 4 and self._ducked_for < _LONGEST_DUCK
        self._held.append(frame)
        if self._open_for:
            cleaned.frames += self._held
            self._held.clear()
        elif not gated or self._double_talk.masked:
            cleaned.frames += [Chunk(self._double_talk.room_tone(), held.position) for held in list(self._held)[:-1]]
            cleaned.frames.append(frame)
            self._held.clear()
        elif len(self._held) > _BEFORE_A_VOICE:
            cleaned.frames.append(Chunk(self._double_talk.room_tone(), self._held.popleft().position))

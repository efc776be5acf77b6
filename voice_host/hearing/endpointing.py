"""Finds utterances, decodes them during their closing silence, and decides when they are over.

It counts samples and never reads the clock to decide, so a file is heard just as a microphone is.
"""

import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

import numpy as np

from voice_host.audio.pcm import Samples
from voice_host.hearing.detection import CHUNK_SECONDS, DISTINCT, FAINT, Sound, SpeechDetector
from voice_host.hearing.policy import Decision, decide
from voice_host.hearing.profanity import mask_profanity
from voice_host.hearing.recogniser import Recogniser
from voice_host.hearing.segment import NEARER_DB, Segment
from voice_host.hearing.silero import CHUNK
from voice_host.language.interpreter import Interpreter
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.questions import Expect, Question, question_for

# Pauses, in seconds.
_FIRST_DECODING = 0.12
_FIRST_DECODING_IF_MASKED = 0.25
_AFTER_A_WHOLE_ANSWER_IF_QUICK = 0.15
_AFTER_A_WHOLE_ANSWER = 0.3
_AFTER_BACKGROUND_TALK = 0.5
_AFTER_OTHER_WORDS = 0.9
_AFTER_AN_ANSWER_THAT_MAY_GO_ON = 1.0
_AFTER_A_HESITATION = 1.5

_BEFORE_ONSET = 0.6
_SHORTEST_SPEECH = 0.09
_BREAK_IN_CHUNKS = 3  # longer than the clink of a plate
_EAGER_DECODINGS = 3  # after these, only a longer pause is worth another
_FEED_SECONDS = 0.12


@dataclass
class _Attempt:
    """A segment, and what has been made of it so far."""

    segment: Segment
    broke_in: bool = False
    begun: bool = False
    heard: Heard | None = None  # None once there is speech that it does not cover
    words: str = ""
    decodings: int = 0
    next_decoding: float = _FIRST_DECODING
    closing_pause: float = _AFTER_OTHER_WORDS
    seconds: float = 0.0


class Listener:
    """If the recogniser fails, its error is raised, the utterance is lost, and the next is heard as usual."""

    def __init__(
        self, recogniser: Recogniser, interpreter: Interpreter, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        self._clock = clock  # only to say how long recognising took
        self._recogniser = recogniser
        self._interpreter = interpreter
        self._detector = SpeechDetector()
        self._question = question_for(Expect.IDLE)
        self._leftover: Samples = np.zeros(0, np.float32)
        self._before: deque[Sound] = deque(maxlen=round(_BEFORE_ONSET / CHUNK_SECONDS))
        self._attempt: _Attempt | None = None
        self._background = 0.0  # the pause still needed before talk that is being ignored is over
        self._nearer = 0  # chunks running that have stood out from the talk before them
        self.clarity = 0.0  # of the last utterance, in decibels above the room
        self.quick = False  # a correction can be heard over the reply, so a sure answer need not wait for one

    @property
    def talking(self) -> bool:
        attempt = self._attempt
        return attempt is not None and attempt.segment.distinct and attempt.segment.voiced >= _SHORTEST_SPEECH

    def ask(self, question: Question) -> None:
        """Listen afresh. Speech that began before this is dropped."""
        self._question = question
        self._drop()
        self._detector.interrupt()
        # This waits for the model, and lets both sides prepare, so that none of it delays the answer.
        self._recogniser.begin(question)
        self._interpreter.matcher.match("", question)

    def feed(self, samples: Samples) -> list[Heard]:
        audio = np.concatenate([self._leftover, np.nan_to_num(samples, posinf=0, neginf=0)], dtype=np.float32)
        whole = len(audio) - len(audio) % CHUNK
        self._leftover = audio[whole:]
        try:
            results = [self._step(self._detector.hear(chunk)) for chunk in audio[:whole].reshape(-1, CHUNK)]
        except BaseException:
            self._attempt, self._background = None, _AFTER_A_WHOLE_ANSWER
            raise
        return [heard for heard in results if heard]

    def flush(self) -> list[Heard]:
        """The recording is over. The next may be from another room."""
        attempt = self._attempt
        self._drop()
        self._detector.forget()
        if attempt is None or attempt.segment.voiced < _SHORTEST_SPEECH:
            return []
        heard = self._close(attempt, attempt.heard or self._decode(attempt))
        return [heard] if heard else []

    def hear_recording(self, question: Question, blocks: Iterable[Samples]) -> Iterator[Heard]:
        """Each utterance in it, just as it would be heard from a microphone."""
        self._detector.forget()
        self.ask(question)
        for block in blocks:
            yield from self.feed(block)
        yield from self.flush()

    def hard_names(self, names: Iterable[str]) -> frozenset[str]:
        """Those that sound like something else, or that the recogniser lacks."""
        names = tuple(names)
        return self._interpreter.matcher.hard_names(names) | self._recogniser.unknown_words(names)

    def close(self) -> None:
        self._recogniser.close()

    def _drop(self) -> None:
        self._attempt, self._background, self._nearer = None, 0.0, 0
        self._leftover = self._leftover[:0]
        self._before.clear()

    def _step(self, sound: Sound) -> Heard | None:
        heard = None
        if self._breaks_in(sound):
            self._attempt, self._background = (
                _Attempt(Segment(self._before, sound, _BREAK_IN_CHUNKS), broke_in=True),
                0.0,
            )
        elif self._attempt:
            heard = self._go_on(self._attempt, sound)
        elif self._background > 0:
            self._background = _AFTER_BACKGROUND_TALK if sound.speech > DISTINCT else self._background - CHUNK_SECONDS
        elif sound.speech > FAINT:
            self._attempt = _Attempt(Segment(self._before, sound))
        self._before.append(sound)
        return heard

    def _breaks_in(self, sound: Sound) -> bool:
        """Whether a near voice has begun, and what was being followed is only the background to it."""
        nearer = sound.talk is not None and sound.level > sound.talk + NEARER_DB
        self._nearer = self._nearer + 1 if nearer else 0
        return self._nearer == _BREAK_IN_CHUNKS and not (self._attempt and self._attempt.broke_in)

    def _go_on(self, attempt: _Attempt, sound: Sound) -> Heard | None:
        segment = attempt.segment
        segment.add(sound)
        if segment.voiced < _SHORTEST_SPEECH:
            if segment.pause >= _AFTER_A_WHOLE_ANSWER:
                self._attempt = None  # a click
            return None
        if segment.pause == 0:
            attempt.heard = None
        if segment.length > self._question.longest_seconds:
            self._background = _AFTER_BACKGROUND_TALK
            return self._close(attempt, Heard(Certainty.NONE, transcript=attempt.words))
        if attempt.heard is None:
            if segment.pause >= max(attempt.next_decoding, _FIRST_DECODING_IF_MASKED * segment.masked):
                attempt.heard = self._decode(attempt)
            elif segment.untaken >= _FEED_SECONDS:
                with self._timing(attempt):
                    self._pass_on(attempt)
        if attempt.heard is None or segment.pause < attempt.closing_pause:
            return None
        if segment.over_talk and sound.speech > DISTINCT:  # the rest of the television's sentence is no answer
            self._background = _AFTER_BACKGROUND_TALK
        return self._close(attempt, attempt.heard)

    @contextmanager
    def _timing(self, attempt: _Attempt) -> Iterator[None]:
        started = self._clock()
        yield
        attempt.seconds += self._clock() - started

    def _pass_on(self, attempt: _Attempt) -> None:
        if not attempt.begun:
            self._recogniser.begin(self._question)
            attempt.begun = True
        self._recogniser.feed(attempt.segment.take())

    def _decode(self, attempt: _Attempt) -> Heard:
        with self._timing(attempt):
            self._pass_on(attempt)
            recognition = self._recogniser.recognise(attempt.segment.acoustics)
            decision = decide(recognition, self._question, self._interpreter)
        attempt.closing_pause = self._closing_pause(decision)
        attempt.words = recognition.transcript
        attempt.decodings += 1
        if attempt.decodings >= _EAGER_DECODINGS:
            attempt.next_decoding = _AFTER_OTHER_WORDS if decision.heard.intent is None else _AFTER_A_WHOLE_ANSWER
        return decision.heard

    def _closing_pause(self, decision: Decision) -> float:
        """The pause that ends an utterance with these words."""
        heard, completeness = decision
        if heard.certainty is not Certainty.SURE:
            return _AFTER_A_HESITATION if completeness == "open" else _AFTER_OTHER_WORDS
        if completeness == "open":
            return _AFTER_A_HESITATION if heard.intent in ("players", "animals") else _AFTER_AN_ANSWER_THAT_MAY_GO_ON
        if completeness == "unknown":  # a free sentence, whose end no template marks
            return _AFTER_BACKGROUND_TALK
        return _AFTER_A_WHOLE_ANSWER_IF_QUICK if self.quick else _AFTER_A_WHOLE_ANSWER

    def _close(self, attempt: _Attempt, heard: Heard) -> Heard | None:
        self._attempt = None
        if not self._background:
            self._detector.interrupt()  # just after speech, it is apt to take birdsong for more
        if heard.intent is None and not attempt.segment.distinct:
            return None  # clatter
        self.clarity = attempt.segment.clarity
        transcript = mask_profanity(heard.transcript, self._interpreter.lang)
        return replace(heard, transcript=transcript, seconds=attempt.seconds)

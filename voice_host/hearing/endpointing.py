"""Finds utterances, decodes them during their closing silence, and decides when they are over.

It counts samples and never reads the clock to decide, so a file is heard just as a microphone is.
"""

import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np

from voice_host.audio.pcm import Samples
from voice_host.hearing.detection import CHUNK_SECONDS, Sound, SpeechDetector
from voice_host.hearing.policy import decide
from voice_host.hearing.profanity import mask_profanity
from voice_host.hearing.recogniser import Recogniser
from voice_host.hearing.segment import DISTINCT, FAINT, Segment
from voice_host.hearing.silero import CHUNK
from voice_host.language.matcher import Matcher
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.questions import Expect, Question, question_for

# Pauses, in seconds.
_FIRST_LOOK = 0.12
_FIRST_LOOK_IN_NOISE = 0.25  # where the end of a word escapes the detector
_AFTER_A_WHOLE_ANSWER_IF_QUICK = 0.15
_AFTER_A_WHOLE_ANSWER = 0.3
_AFTER_OTHER_WORDS = 0.9
_AFTER_AN_ANSWER_THAT_MAY_GO_ON = 1.0
_AFTER_A_HESITATION = 1.5

_BEFORE_ONSET = 0.45
_SHORTEST_SPEECH = 0.09
_EAGER_LOOKS = 3  # after these, only a longer pause is worth the decoding
_FEED_SECONDS = 0.12


class Listener:
    """If the recogniser fails, its error is raised, the utterance is lost, and the next is heard as usual."""

    def __init__(self, recogniser: Recogniser, matcher: Matcher) -> None:
        self._recogniser = recogniser
        self._matcher = matcher
        self._detector = SpeechDetector()
        self._question = question_for(Expect.IDLE)
        self._leftover: Samples = np.zeros(0, np.float32)
        self._before: deque[Sound] = deque(maxlen=round(_BEFORE_ONSET / CHUNK_SECONDS))
        self._attempt: _Attempt | None = None
        self._babble = 0.0  # the pause still needed before talk that went on too long is over
        self.clarity = 0.0  # of the last utterance, in decibels above the room
        self.quick = False  # a correction can be heard over the reply, so a sure answer need not wait for one

    @property
    def talking(self) -> bool:
        return (
            self._attempt is not None
            and self._attempt.segment.distinct
            and self._attempt.segment.voiced >= _SHORTEST_SPEECH
        )

    def ask(self, question: Question) -> None:
        """Listen afresh. Speech that began before this is dropped."""
        self._question = question
        self._attempt, self._babble = None, 0.0
        self._leftover = self._leftover[:0]
        self._before.clear()
        self._detector.interrupt()
        # This waits for the model, and lets it prepare, so that neither delays the answer.
        self._recogniser.begin(question)

    def feed(self, samples: Samples) -> list[Heard]:
        audio = np.concatenate([self._leftover, np.nan_to_num(samples, posinf=0, neginf=0)], dtype=np.float32)
        whole = len(audio) - len(audio) % CHUNK
        self._leftover = audio[whole:]
        try:
            results = [self._step(self._detector.hear(chunk)) for chunk in audio[:whole].reshape(-1, CHUNK)]
        except BaseException:
            self._attempt, self._babble = None, _AFTER_A_WHOLE_ANSWER
            raise
        return [heard for heard in results if heard]

    def flush(self) -> list[Heard]:
        """The recording is over. The next may be from another room."""
        attempt = self._attempt if self._attempt and self._attempt.segment.voiced >= _SHORTEST_SPEECH else None
        self._attempt, self._babble = None, 0.0
        self._leftover = self._leftover[:0]
        self._before.clear()
        self._detector.forget()
        heard = self._close(attempt, attempt.heard or self._look(attempt)) if attempt else None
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
        return self._matcher.hard_names(names) | self._recogniser.unknown_words(names)

    def close(self) -> None:
        self._recogniser.close()

    def _step(self, sound: Sound) -> Heard | None:
        heard = None
        if self._babble > 0:
            self._babble = _AFTER_A_WHOLE_ANSWER if sound.speech > DISTINCT else self._babble - CHUNK_SECONDS
        elif self._attempt:
            heard = self._go_on(self._attempt, sound)
        elif sound.speech > FAINT:
            self._attempt = _Attempt(Segment(self._before, sound))
        self._before.append(sound)
        return heard

    def _go_on(self, attempt: "_Attempt", sound: Sound) -> Heard | None:
        segment = attempt.segment
        segment.add(sound)
        if segment.voiced < _SHORTEST_SPEECH:
            if segment.pause >= _AFTER_A_WHOLE_ANSWER:
                self._attempt = None  # a click
            return None
        if segment.pause == 0:
            attempt.heard = None
        if segment.length > self._question.longest_seconds:
            self._babble = _AFTER_A_WHOLE_ANSWER
            return self._close(attempt, Heard(Certainty.NONE, transcript=attempt.words))
        if attempt.heard is None:
            if segment.pause >= attempt.next_look and (segment.pause >= _FIRST_LOOK_IN_NOISE or not segment.noisy):
                attempt.heard = self._look(attempt)
            elif segment.untaken >= _FEED_SECONDS:
                with attempt.timed():
                    self._pass_on(attempt)
        return self._close(attempt, attempt.heard) if attempt.heard and segment.pause >= attempt.closing_pause else None

    def _pass_on(self, attempt: "_Attempt") -> None:
        if not attempt.begun:
            self._recogniser.begin(self._question)
            attempt.begun = True
        self._recogniser.feed(attempt.segment.take())

    def _look(self, attempt: "_Attempt") -> Heard:
        with attempt.timed():
            self._pass_on(attempt)
            heard, trails_off = decide(
                self._recogniser.recognise(attempt.segment.acoustics), self._question, self._matcher
            )
        attempt.closing_pause = self._closing_pause(heard, trails_off)
        attempt.words = heard.transcript
        attempt.looks += 1
        if attempt.looks >= _EAGER_LOOKS:
            attempt.next_look = _AFTER_OTHER_WORDS if heard.intent is None else _AFTER_A_WHOLE_ANSWER
        return heard

    def _close(self, attempt: "_Attempt", heard: Heard) -> Heard | None:
        self._attempt = None
        self._detector.interrupt()  # just after speech, it is apt to take birdsong for more
        if heard.intent is None and not attempt.segment.distinct:
            return None  # clatter
        self.clarity = attempt.segment.clarity
        return replace(heard, transcript=mask_profanity(heard.transcript, self._matcher.lang), seconds=attempt.seconds)

    def _closing_pause(self, heard: Heard, trails_off: bool) -> float:
        """The pause that ends an utterance with these words."""
        if heard.certainty is not Certainty.SURE:
            return _AFTER_A_HESITATION if trails_off else _AFTER_OTHER_WORDS
        if trails_off:
            return _AFTER_A_HESITATION if heard.intent in ("players", "animals") else _AFTER_AN_ANSWER_THAT_MAY_GO_ON
        return _AFTER_A_WHOLE_ANSWER_IF_QUICK if self.quick else _AFTER_A_WHOLE_ANSWER


class _Attempt:
    """An utterance, and what has been made of it so far."""

    def __init__(self, segment: Segment) -> None:
        self.segment = segment
        self.begun = False
        self.heard: Heard | None = None  # None once there is speech that it does not cover
        self.words = ""
        self.looks = 0
        self.next_look = _FIRST_LOOK
        self.closing_pause = _AFTER_OTHER_WORDS
        self.seconds = 0.0

    @contextmanager
    def timed(self) -> Iterator[None]:
        started = time.perf_counter()
        yield
        self.seconds += time.perf_counter() - started

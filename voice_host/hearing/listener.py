"""Recognises each utterance during its closing silence, and decides from its words when it is over."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

import numpy as np

from voice_host.audio.pcm import Samples
from voice_host.hearing.afterthought import with_afterthought
from voice_host.hearing.detection import FRAME_SECONDS, AudioFrame, frames_in
from voice_host.hearing.doubt import hints_after, worth_a_second_opinion
from voice_host.hearing.endpointing import Endpointer
from voice_host.hearing.profanity import mask_profanity
from voice_host.hearing.recogniser import Recogniser
from voice_host.hearing.second_opinion import PATIENCE, SecondOpinion
from voice_host.hearing.segment import Segment
from voice_host.language.context import Context, Conversation
from voice_host.language.interpreter import Interpreter
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.questions import Expect, Question, question_for
from voice_host.messages.utterance import Utterance


class Pause(float, Enum):
    """The seconds of silence that end an utterance, by what its words are."""

    WHOLE_IF_QUICK = 0.15
    WHOLE = 0.3
    SENTENCE_IF_QUICK = 0.4
    SENTENCE = 0.5  # no template marks its end
    BREATH = 0.7  # within it, more words may take back an answer that scores
    OTHER_WORDS = 0.9
    MAY_GO_ON = 1.0
    HESITATION = 1.5
    NEGATION = 2.5


@dataclass
class _Attempt:
    """A segment, and what has been made of it so far."""

    segment: Segment
    fed: int = 0  # frames
    heard: Heard | None = None  # None while there is speech that it does not cover
    unsettled: Utterance | None = None  # what the first recogniser heard, until the second has been asked
    decodings: int = 0
    closing_pause: float = Pause.OTHER_WORDS
    next_decoding: float = 0.0  # the pause that it waits for
    seconds: float = 0.0  # spent on it


class Listener:
    """If the recogniser fails, its error is raised, the utterance is lost, and the next is heard as usual."""

    def __init__(self, recogniser: Recogniser, second_opinion: SecondOpinion, interpreter: Interpreter) -> None:
        self._recogniser = recogniser
        self._second_opinion = second_opinion
        self._interpreter = interpreter
        self._endpointer = Endpointer()
        self._question = question_for(Expect.IDLE)
        self._attempt: _Attempt | None = None
        self._conversation = Conversation()
        self._answer: tuple[Heard, float] | None = None  # that may still be taken back, and when it ended
        self._told = False  # that answer has been passed on already
        self.clarity = 0.0  # of the last utterance, in decibels above the room
        self.quick = False  # a correction can be heard over the reply, so a sure answer need not wait for one
        self.patience: float | None = PATIENCE  # for the second opinion; None where sound does not come in real time

    @property
    def talking(self) -> bool:
        return self._attempt is not None and self._attempt.segment.distinct

    def ask(self, question: Question) -> None:
        """Listen afresh. Speech that began before this is dropped."""
        self._question, self._attempt, self._answer = question, None, None
        self._endpointer.restart()
        self._second_opinion.prepare()
        self._begin()  # this waits for the model, and lets it prepare, so that none of that delays the answer
        self._interpreter.prepare(question)

    def host_has_finished(self) -> None:
        self._conversation.host_finished = self._now

    def feed(self, samples: Samples) -> list[Heard]:
        try:
            return [heard for segment in self._endpointer.feed(samples) for heard in self._step(segment)]
        except BaseException:
            self._attempt = None
            self._endpointer.close()
            raise

    def flush(self) -> list[Heard]:
        """The recording is over. The next may be from another room."""
        heard = []
        if attempt := self._attempt:
            attempt.heard = attempt.heard or self._decode(attempt)
            heard += self._close(attempt, self._ask_again(attempt) if attempt.unsettled else attempt.heard)
        self._endpointer.restart(new_room=True)
        return heard + self._let_stand()

    def hear_recording(self, question: Question, blocks: Iterable[Samples]) -> Iterator[Heard]:
        """Each utterance in it, just as it would be heard from a microphone."""
        self.patience = None
        self._endpointer.restart(new_room=True)
        self.ask(question)
        for block in blocks:
            yield from self.feed(block)
        yield from self.flush()

    def hard_names(self, names: Iterable[str]) -> frozenset[str]:
        """Those that sound like something else, or that the recogniser lacks."""
        names = tuple(names)
        return self._interpreter.hard_names(names) | self._recogniser.unknown_words(names)

    def close(self) -> None:
        self._recogniser.close()

    @property
    def _now(self) -> float:
        return self._endpointer.now * FRAME_SECONDS

    def _step(self, segment: Segment | None) -> list[Heard]:
        if segment:
            return self._follow(segment)
        # The loop holds a quick answer for a breath of its own, and must not miss what comes at the end of that.
        over = self._answer and self._now - self._answer[1] > Pause.BREATH + self.quick * Pause.WHOLE
        return self._let_stand() if over and not self._endpointer.stirring else []

    def _let_stand(self) -> list[Heard]:
        answer, self._answer = self._answer, None
        return [answer[0]] if answer and not self._told else []

    def _follow(self, segment: Segment) -> list[Heard]:
        if self._attempt is None or self._attempt.segment is not segment:
            self._attempt = _Attempt(segment)
        attempt = self._attempt
        if segment.length > self._question.longest_seconds:
            return self._close(attempt, Heard(Certainty.NONE))
        if not segment.pause:
            attempt.heard = attempt.unsettled = None
        if attempt.heard is None and segment.at_a_pause and segment.pause >= attempt.next_decoding:
            attempt.heard = self._decode(attempt)
        elif attempt.heard is None and len(segment.window) - attempt.fed >= frames_in(0.12):
            self._pass_on(attempt)
        if attempt.unsettled and segment.pause >= Pause.WHOLE:  # a shorter one may be between two words
            attempt.heard = self._ask_again(attempt)
        return self._close(attempt, attempt.heard) if attempt.heard and segment.pause >= attempt.closing_pause else []

    def _begin(self) -> None:
        self._recogniser.begin(self._interpreter.matcher.phrasebook(self._question).hints)

    def _pass_on(self, attempt: _Attempt) -> None:
        started, window = time.perf_counter(), attempt.segment.window
        if not attempt.fed:
            self._begin()
        if fresh := window[attempt.fed :]:
            self._recogniser.feed(_samples(fresh))
        attempt.fed = len(window)
        attempt.seconds += time.perf_counter() - started

    def _decode(self, attempt: _Attempt) -> Heard:
        self._pass_on(attempt)
        started = time.perf_counter()
        utterance = Utterance(self._recogniser.recognise(), attempt.segment.acoustics)
        heard = self._judge(attempt, utterance)
        settled = attempt.closing_pause <= Pause.WHOLE or not worth_a_second_opinion(utterance, heard)
        attempt.unsettled = None if settled else utterance
        attempt.decodings += 1
        if attempt.decodings >= 3:  # after these, only a longer pause is worth another
            attempt.next_decoding = Pause.WHOLE
        attempt.seconds += time.perf_counter() - started
        return heard

    def _ask_again(self, attempt: _Attempt) -> Heard:
        started, first, attempt.unsettled = time.perf_counter(), attempt.unsettled, None
        assert first
        hints = partial(hints_after, first, self._question, self._interpreter)
        second = self._second_opinion.hear(_samples(attempt.segment.window), hints, self.patience)
        heard = self._judge(attempt, replace(first, hypotheses=first.hypotheses + second))
        attempt.seconds += time.perf_counter() - started
        return heard

    def _judge(self, attempt: _Attempt, utterance: Utterance) -> Heard:
        segment = attempt.segment
        # Talk that a near voice has spoken over, such as the television's, is no conversation with it.
        first = segment.over_talk or self._answer
        context = Context() if first else self._conversation.context(segment.onset * FRAME_SECONDS)
        heard = self._interpreter.hear(utterance, self._question, context)
        attempt.closing_pause = self._closing_pause(heard)
        return heard

    def _closing_pause(self, heard: Heard) -> Pause:
        matcher, sure = self._interpreter.matcher, heard.certainty is Certainty.SURE
        meant, as_heard = (matcher.completeness(text, self._question) for text in (heard.words, heard.transcript))
        # The likeliest words can leave out the last one, which may have been the "no" of a correction.
        covered = sure and len(heard.words.split()) >= len(heard.transcript.split())
        if as_heard == "negated" and not self._answer:
            return Pause.NEGATION
        if meant == "open" or (as_heard == "open" and not covered):
            return Pause.MAY_GO_ON if sure and heard.intent not in ("players", "animals") else Pause.HESITATION
        if not sure:  # a doubtful word may be said again, but a sentence will not be
            return Pause.SENTENCE if heard.intent and len(heard.transcript.split()) > 3 else Pause.OTHER_WORDS
        if meant == "unknown":
            return Pause.SENTENCE_IF_QUICK if self.quick else Pause.SENTENCE
        return Pause.WHOLE_IF_QUICK if self.quick else Pause.WHOLE

    def _close(self, attempt: _Attempt, heard: Heard) -> list[Heard]:
        self._attempt, segment = None, attempt.segment
        self._endpointer.close()
        if heard.intent is None and not segment.distinct:
            return []  # clatter
        self.clarity, ended = segment.acoustics.clarity, self._now - segment.pause
        heard = replace(
            heard, transcript=mask_profanity(heard.transcript, self._interpreter.lang), seconds=attempt.seconds
        )
        if self._answer:
            answer = self._answer[0]
            heard = replace(with_afterthought(answer, heard, self._question, self._interpreter), seconds=answer.seconds)
            if heard == answer:
                return self._let_stand()
            heard = replace(heard, amends=self._told)
        self._conversation.note(heard, ended)
        self._answer = (heard, ended) if self._question.waits_a_breath(heard) else None
        self._told = self.quick or not self._answer
        return [heard] if self._told else []


def _samples(frames: list[AudioFrame]) -> Samples:
    return np.concatenate([frame.samples for frame in frames])

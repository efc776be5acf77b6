"""Whatever becomes of the sentence recogniser, no utterance is lost."""

import threading
from contextlib import closing

import pytest

from tests.hearing.questions import GUESS, VOICE
from tests.support.host import host_for
from tests.support.speech import staged, synthesise
from voice_host.hearing.engines.choice import open_recogniser
from voice_host.hearing.listener import Listener
from voice_host.hearing.second_opinion import FAILURES_BEFORE_GIVING_UP, SecondOpinion
from voice_host.messages.utterance import Hypothesis
from voice_host.worker import WorkerError

SENTENCE = "you are talking much too fast for us"


class Second:
    """It agrees with SENTENCE, in its own spelling, unless it is told to fail."""

    def __init__(self, fault=lambda: None):
        self.fault, self.asked, self.closed = fault, 0, False

    def begin(self, hints):
        self.hints = hints

    def feed(self, samples):
        self.asked += 1

    def recognise(self):
        self.fault()
        scores = {"score": -0.1, "weakest": -0.05, "mean": -0.01, "silent": False}
        return (Hypothesis("parakeet", "You're talking much too fast for us!", scores),)

    def close(self):
        self.closed = True


@pytest.fixture(scope="module")
def first(whisper):
    with closing(open_recogniser(whisper, "en")) as recogniser:
        yield recogniser


def hears(listener, text, patience=None):
    listener.patience = patience
    listener.ask(GUESS)
    (heard,) = listener.feed(staged(synthesise(text, VOICE)))
    return heard


def listening(first, *models):
    """Each question finds the next of these on disk."""
    coming = iter(models)
    return Listener(first, SecondOpinion(lambda: next(coming)), host_for().interpreter)


def test_a_sentence_gets_a_second_opinion_and_a_sure_short_answer_never_waits_for_one(first, doubting):
    listener = listening(first, second := Second())
    assert (hears(listener, "the turtle").slots, second.asked) == ({"animal": "turtle"}, 0)
    assert (hears(listener, SENTENCE).transcript, second.asked) == ("You're talking much too fast for us!", 1)


def test_a_sentence_that_is_beyond_doubt_does_not_wait_either(first):
    heard = hears(listening(first, second := Second()), "can you tell us who is winning now")
    assert (heard.certainty, heard.intent, second.asked) == ("sure", "score", 0)


def test_a_doubtful_word_gets_one_for_the_phrases_that_the_first_found_likely(first, monkeypatch):
    monkeypatch.setattr("voice_host.language.decision.is_sure", lambda candidate: False)
    heard = hears(listening(first, second := Second()), "the turtle")
    assert "the turtle" in second.hints.phrases and len(second.hints.phrases) < 5
    assert second.hints.lang == "en" and "Oliver" in second.hints.sentences
    assert heard.transcript == "The turtle."


def test_a_model_that_arrives_is_used_from_the_next_question(first, doubting):
    listener = listening(first, None, second := Second())
    assert [(hears(listener, SENTENCE).intent, second.asked) for _ in range(2)] == [("slower", 0), ("slower", 1)]


def test_one_that_keeps_dying_is_given_up_and_nothing_is_lost(first, doubting):
    def die():
        raise WorkerError("The engine stopped unexpectedly.")

    listener = listening(first, second := Second(die))
    assert {hears(listener, SENTENCE).intent for _ in range(FAILURES_BEFORE_GIVING_UP + 1)} == {"slower"}
    assert (second.asked, second.closed) == (FAILURES_BEFORE_GIVING_UP, True)


def test_one_that_hangs_is_not_waited_for_twice(first, doubting):
    listener = listening(first, second := Second((hung := threading.Event()).wait))
    assert [hears(listener, SENTENCE, patience=0.05).intent for _ in range(2)] == ["slower"] * 2
    assert second.asked == 1
    hung.set()

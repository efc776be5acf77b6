"""Decides what to do about a recogniser's readings: act, ask, or ignore."""

from dataclasses import replace
from typing import NamedTuple

from voice_host.hearing.recogniser import Recognition
from voice_host.language.interpreter import Interpreter
from voice_host.language.matcher import Completeness
from voice_host.messages.heard import Certainty, Heard, same_meaning
from voice_host.messages.intents import Stake, intent_named
from voice_host.messages.questions import Question

# These weigh what a mistake costs a family, so they are chosen. The probabilities that they judge are fitted.
_TO_ACT = {Stake.HARMLESS: 0.55, Stake.MOVE: 0.65, Stake.DRASTIC: 0.88}
_TO_ASK = 0.18
_TO_INTERRUPT = 0.4  # to ask, about a sentence or when the family is getting on with something else
_SHORTEST_SENTENCE = 2  # words


class Decision(NamedTuple):
    heard: Heard
    completeness: Completeness


def decide(recognition: Recognition, question: Question, interpreter: Interpreter) -> Decision:
    transcript = recognition.transcript
    heard = judge(recognition, question)
    if heard.certainty is not Certainty.SURE and len(transcript.split()) >= _SHORTEST_SENTENCE:
        heard = _or_as_a_sentence(heard, recognition, question, interpreter)
    elif heard.certainty is Certainty.SURE and len(heard.transcript.split()) > _SHORTEST_SENTENCE:
        # Well heard is not yet well understood: the templates may have pieced it together from family talk.
        if (meant := interpreter.match(heard.transcript, question)).certainty is Certainty.UNSURE:
            heard = meant
    elif heard.intent is None:
        heard = replace(heard, addressed=interpreter.matcher.calls_the_host(transcript))
    completeness = interpreter.matcher.completeness(heard.transcript, question)
    # A reading can be sure and yet leave out the last word, which may have been the "no" of a correction.
    covered = heard.certainty is Certainty.SURE and len(heard.transcript.split()) >= len(transcript.split())
    if not covered and interpreter.matcher.completeness(transcript, question) == "open":
        completeness = "open"
    return Decision(replace(heard, transcript=transcript), completeness)


def judge(recognition: Recognition, question: Question) -> Heard:
    """The likeliest reading, as sure as its probability and its stake allow."""
    if not recognition.readings:
        return Heard(Certainty.NONE)
    heard, probability = recognition.readings[0].heard, recognition.readings[0].probability
    # New names can be wrong in a hundred ways, and asking is how they are put right.
    if probability < (_TO_INTERRUPT if question.unasked else _TO_ASK) and heard.intent != "players":
        return Heard(Certainty.NONE)
    likely = probability >= _TO_ACT[intent_named(heard.intent).stake]
    return replace(heard, certainty=heard.certainty if likely else Certainty.UNSURE, probability=probability)


def _or_as_a_sentence(heard: Heard, recognition: Recognition, question: Question, interpreter: Interpreter) -> Heard:
    """What the sentence classifier makes of words that no template has exactly, if that is likelier."""
    matched = interpreter.matcher.match(recognition.transcript, question)
    if matched.certainty is Certainty.SURE:
        return heard
    own = heard.probability if heard.intent and same_meaning(heard, matched) else 0.0
    meant = interpreter.match(recognition.transcript, question, min(1, recognition.trust + own))
    if meant.certainty is Certainty.NONE:
        return heard if heard.intent else meant
    if own and meant.certainty is Certainty.SURE:  # the templates only came near
        return meant
    return meant if meant.probability > max(_TO_INTERRUPT, heard.probability if heard.intent else 0) else heard

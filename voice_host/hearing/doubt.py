"""When the second recogniser is asked, and what it is told."""

from voice_host.language.interpreter import Interpreter
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.questions import Question
from voice_host.messages.utterance import Hints, Utterance, is_sentence

_BEYOND_DOUBT = 0.93  # above this probability, a second opinion mends under one sentence in a hundred


def worth_a_second_opinion(utterance: Utterance, heard: Heard) -> bool:
    """New names always are. A sure word or two never is."""
    sure = heard.certainty is Certainty.SURE
    if heard.intent == "players":
        return True
    if is_sentence(utterance.transcript):
        return not (sure and (heard.for_host or 0) >= _BEYOND_DOUBT)
    return not sure and any(each.text for each in utterance.hypotheses)


def hints_after(first: Utterance, question: Question, interpreter: Interpreter) -> Hints:
    """It scores only the phrases that the first found worth scoring."""
    phrases = tuple(each.text for each in first.hypotheses if each.hinted)
    sentences = interpreter.matcher.phrasebook(question).sentences
    return Hints(phrases, (0.0,) * len(phrases), question.wants_names, interpreter.lang, sentences)

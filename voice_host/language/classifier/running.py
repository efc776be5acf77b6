"""The classifier as the host runs it."""

import logging
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path

from voice_host.language.classifier.encoder import Encoder
from voice_host.language.classifier.guess import Guess, guess, recall
from voice_host.language.classifier.head import HEAD_FILE, Head
from voice_host.language.classifier.sentence import Sentence
from voice_host.messages.heard import Certainty, Heard, same_meaning
from voice_host.messages.intents import INTENTS

_SENTENCES_KEPT = 16
_SHORTEST_SENTENCE = 3  # in words
_PLAINLY_TALK = 0.9

log = logging.getLogger(__name__)


class Classifier:
    """It loads at the first sentence that needs it. Any thread may use it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._encode = lru_cache(_SENTENCES_KEPT)(lambda words: self._encoder.encode(words))

    def reconsider(self, matched: Heard, sentence: Sentence, lang: str, trust: float) -> Heard:
        """`matched` is what the templates made of the sentence, and `trust` how likely its words are to be right."""
        kept = replace(matched, probability=trust * matched.probability)
        if matched.certainty is Certainty.SURE and not _may_overrule(matched, sentence):
            return kept
        try:
            vectors = self._encode(sentence.written)
        except Exception:  # the libraries that read a damaged model raise what they like
            log.exception("The sentence encoder failed")
            return kept
        best = guess(self.head, sentence, vectors, recall(sentence, lang))
        trusted = replace(best, probability=trust * best.probability)
        if best.meaning and (certainty := trusted.certainty(self.head)) is not Certainty.NONE:
            intent, slots = best.meaning.intent, best.meaning.slots
            found = replace(kept, certainty=certainty, intent=intent, slots=slots, probability=trusted.probability)
            return found if _overrules(found, kept, sentence) else kept
        if matched.certainty is Certainty.SURE and best.talk > _PLAINLY_TALK:  # pieced together from family talk
            return replace(kept, certainty=Certainty.UNSURE)
        if matched.intent and not (matched.certainty is Certainty.UNSURE and _is_talk(best, sentence)):
            return kept
        spoken_to = trust * (1 - best.talk) >= self.head.addressed and not sentence.question.unasked
        nothing = Heard(Certainty.NONE, transcript=matched.transcript, probability=0.0, for_host=1 - best.talk)
        return replace(nothing, addressed=matched.addressed or spoken_to)

    @cached_property
    def head(self) -> Head:
        return Head.load(HEAD_FILE)

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self._folder)


def _may_overrule(matched: Heard, sentence: Sentence) -> bool:
    """A near miss of a word or two is a matter of sound, of which the classifier knows nothing."""
    beyond_it = matched.certainty is Certainty.SURE and not INTENTS[str(matched.intent)].classified
    return len(sentence.tokens) >= _SHORTEST_SENTENCE and not beyond_it


def _overrules(found: Heard, matched: Heard, sentence: Sentence) -> bool:
    if INTENTS[str(found.intent)].assembled:
        return False  # it can tell that they are names, but not which
    if matched.intent is None:
        return True
    if same_meaning(found, matched):
        return found.certainty is Certainty.SURE
    surer = found.certainty is Certainty.SURE or matched.certainty is Certainty.UNSURE
    return _may_overrule(matched, sentence) and surer and found.probability > matched.probability


def _is_talk(best: Guess, sentence: Sentence) -> bool:
    return len(sentence.tokens) > _SHORTEST_SENTENCE and best.talk > _PLAINLY_TALK

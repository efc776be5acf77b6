"""Turns the head's probabilities into one meaning, and decides by the stake whether to act on it."""

import logging
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from typing import Any

from voice_host import resources
from voice_host.language.classifier.encoder import Vectors
from voice_host.language.classifier.examples import TALK, Section, read_examples
from voice_host.language.classifier.head import Head
from voice_host.language.classifier.sentence import Sentence
from voice_host.language.grammar import SLOT, GrammarError, load_grammar
from voice_host.language.meaning import Meaning
from voice_host.messages.heard import Certainty
from voice_host.messages.intents import INTENTS

_INTENTS_WEIGHED = 3
_CERTAIN = 1e12  # as odds


@dataclass(frozen=True)
class Guess:
    meaning: Meaning | None  # the likeliest that is not table talk
    probability: float
    talk: float  # the probability of table talk

    def certainty(self, head: Head) -> Certainty:
        if self.meaning is None:
            return Certainty.NONE
        needed = head.thresholds[INTENTS[self.meaning.intent].stake.name]
        if self.probability >= needed.act:
            return Certainty.SURE
        return Certainty.UNSURE if self.probability >= needed.ask else Certainty.NONE


def guess(head: Head, sentence: Sentence, vectors: Vectors, example: Section | None = None) -> Guess:
    """`example` holds these very words, so the head has only the slots to find."""
    chances = head.chances(sentence, vectors)
    if example:
        chances["intent"] = {TALK: 0.0} | {example.intent: 1.0}
        chances |= {slot: {value: _CERTAIN} for slot, value in example.slots.items()}
    intents = chances["intent"]
    best = Guess(None, 0.0, intents.pop(TALK))
    for intent in sorted(intents, key=intents.__getitem__, reverse=True)[:_INTENTS_WEIGHED]:
        probability = intents[intent]
        slots: dict[str, Any] = {}
        if probability < best.probability:
            break
        for slot in INTENTS[intent].slots:
            odds = defaultdict(float, chances.get(slot, {None: 1.0}))
            for mention in sentence.mentions:
                if mention.slot == slot:
                    odds[mention.value] += head.odds_meant(sentence, vectors, mention, intent)
            total = sum(odds.values())
            if slot in INTENTS[intent].needs:
                odds.pop(None, None)
            value, share = max(odds.items(), key=lambda item: item[1], default=(None, 0))
            probability *= share / total
            slots |= {} if value is None else {slot: value}
        if probability > best.probability:
            best = Guess(Meaning.of(intent, slots), probability, best.talk)
    return best


def recall(sentence: Sentence, lang: str) -> Section | None:
    """An example counts word for word as soon as it is written, before the head has been fitted to it."""
    found = (section for key in (sentence.key, "".join(sentence.tokens)) for section in _by_key(lang).get(key, ()))
    fitting = [section for section in found if section.applies(sentence.question)]
    return min(fitting, key=lambda section: len(section.expects), default=None)


@cache
def _by_key(lang: str) -> dict[str, list[Section]]:
    spelling = load_grammar(resources.grammar_folder(lang)).spelling
    sections: dict[str, list[Section]] = {}
    try:
        for section in read_examples(lang):
            for text in section.sentences:
                parts = SLOT.split(text.replace("{other}", "{player}").replace("{other_animal}", "{animal}"))
                key = "".join(f"{{{part}}}" if index % 2 else spelling.key(part) for index, part in enumerate(parts))
                sections.setdefault(key, []).append(section)
    except GrammarError:
        logging.getLogger(__name__).warning("The examples of %s have a fault, which check-pack names", lang)
    return sections

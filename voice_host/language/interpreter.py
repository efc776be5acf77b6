"""The language in use, in both directions."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from voice_host.language import sound_alikes
from voice_host.language.lines import lines_for
from voice_host.language.matcher import Matcher
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.lines import Line, line
from voice_host.messages.questions import COLOURS, Question

if TYPE_CHECKING:
    from voice_host.language.classifier.running import Classifier

_NEAR_MISS = 0.5  # the probability that one was meant


class Interpreter:
    def __init__(self, lang: str, words: Mapping[str, tuple[str, ...]], classifier: "Classifier | None" = None) -> None:
        self.lang = lang
        self._classifier = classifier
        self._matcher = cache(lambda lang: Matcher(lang, words=words))
        self._hard_names = cache(lambda lang, names: self._matcher(lang).hard_names(names))

    def translate(self, words: Line) -> str:
        return lines_for(self.lang)(words)

    @property
    def matcher(self) -> Matcher:
        return self._matcher(self.lang)

    def match(self, text: str, question: Question, trust: float = 1.0) -> Heard:
        """`trust` is the probability that the words were heard well enough."""
        matcher = self.matcher
        matched = replace(matcher.match(text, question), addressed=matcher.calls_the_host(text))
        if matched.certainty is Certainty.SURE:
            return replace(matched, probability=trust)
        matched = replace(matched, probability=trust * _NEAR_MISS if matched.intent else 0.0)
        sentence = matcher.sentence(text, question)
        if not (self._classifier and sentence and (guess := self._classifier.guess(sentence, self.lang))):
            return matched
        head, guess = self._classifier.head, replace(guess, probability=trust * guess.probability)
        certainty = guess.certainty(head)
        if guess.meaning is None or certainty is Certainty.NONE:
            spoken_to = trust * (1 - guess.talk) >= head.addressed and not question.unasked
            return replace(matched, addressed=matched.addressed or spoken_to, for_host=1 - guess.talk)
        intent, slots = guess.meaning.intent, guess.meaning.slots
        # A near miss of a word or two is a matter of sound, of which the classifier knows nothing.
        overrules = certainty is Certainty.SURE and (len(sentence.tokens) > 2 or intent == matched.intent)
        if matched.intent and not overrules:
            return matched
        return replace(matched, certainty=certainty, intent=intent, slots=slots, probability=guess.probability)

    def is_hesitation(self, text: str) -> bool:
        return self._matcher(self.lang).is_hesitation(text)

    def hard_names(self, names: tuple[str, ...]) -> frozenset[str]:
        return self._hard_names(self.lang, names) if names else frozenset()

    def alike(self, animal: str) -> frozenset[str]:
        return sound_alikes.alike(self.lang, animal)

    def colour_names(self) -> tuple[str, ...]:
        return _colour_names(self.lang)


@cache
def _colour_names(lang: str) -> tuple[str, ...]:
    return tuple(lines_for(lang)(line(f"colour-{colour}")) for colour in COLOURS)

"""The language in use, in both directions."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache, partial

from voice_host.games.names import fold
from voice_host.language import sound_alikes
from voice_host.language.calibration import Features, calibration
from voice_host.language.classifier.classifier import Classifier
from voice_host.language.context import Context, features
from voice_host.language.decision import decide, is_sure
from voice_host.language.lines import lines_for
from voice_host.language.matcher import Matcher
from voice_host.language.meaning import Fit, Meaning
from voice_host.language.reading import Reading, read
from voice_host.language.understanding import Candidate, understand
from voice_host.language.wording import Wording
from voice_host.language.words import asks
from voice_host.messages.heard import Heard
from voice_host.messages.lines import Line, line
from voice_host.messages.questions import COLOURS, Expect, Question, question_for
from voice_host.messages.utterance import TYPED, Hypothesis, Utterance


class Interpreter:
    """`words` holds the family's own names for animals, by id. Any thread may use it."""

    def __init__(self, lang: str, words: Mapping[str, tuple[str, ...]], classifier: Classifier) -> None:
        self.lang = lang
        self.classifier = classifier
        self.wording = Wording(lambda: self.lang)
        self._matcher = cache(lambda lang: Matcher(lang, words=words))
        self._hard_names = cache(lambda lang, names: self._matcher(lang).hard_names(names))
        # The same words come again at each pause of an utterance.
        self._read = lru_cache(64)(lambda lang, text, question: read(text, question, self._matcher(lang), classifier))

    def translate(self, words: Line) -> str:
        return lines_for(self.lang)(words)

    @property
    def matcher(self) -> Matcher:
        return self._matcher(self.lang)

    def prepare(self, question: Question) -> None:
        """Read some nonsense, which loads all that a sentence's reading would otherwise wait for."""
        phrase = self.matcher.phrasebook(question).hints.phrases[0]
        self.read(Hypothesis("", f"{phrase[::-1]} {phrase} {phrase[::-1]}", {}), question)

    def match(self, text: str, question: Question) -> Heard:
        return self.hear(Utterance.typed(text), question, Context())

    def hear(self, utterance: Utterance, question: Question, context: Context) -> Heard:
        candidates = self.understand(utterance, question)
        if context != Context() and not self.matcher.calls_the_host(utterance.transcript):
            weighed = (self.in_context(each, context, question) for each in candidates)
            candidates = sorted(weighed, key=lambda candidate: -candidate.probability)
        return replace(self.decide(candidates, utterance, question), amid_talk=context.chat > 1)

    def understand(self, utterance: Utterance, question: Question) -> list[Candidate]:
        return understand(utterance, question, partial(self.read, question=question))

    def decide(self, candidates: list[Candidate], utterance: Utterance, question: Question) -> Heard:
        heard, matcher = decide(candidates, utterance.transcript), self.matcher
        agrees = matcher.parse(heard.words, question_for(Expect.YES_NO)).meaning == Meaning("yes")
        murmur = agrees and heard.intent != "yes" and len(heard.words.split()) < 3
        if matcher.parse(utterance.transcript, question).ruled_out:  # "not the wolf" is no answer, but is no remark
            heard = replace(heard, for_host=None)
        return replace(heard, addressed=matcher.calls_the_host(utterance.transcript), backchannel=murmur)

    def is_plain(self, candidate: Candidate, question: Question) -> bool:
        """Whether it is a set phrase for one of the answers that the host asks for by name."""
        exact = self.matcher.parse(candidate.words, question).fit is Fit.EXACT
        listed = self.matcher.phrasebook(question).lists(candidate.words) or len(candidate.words.split()) > 2
        return candidate.meaning.intent in question.plain_answers and exact and listed

    def context_features(self, candidate: Candidate, context: Context, question: Question) -> Features:
        words = candidate.words.split()
        ends = {fold(word) for word in (*words[:1], *words[-1:])}
        calling = any(fold(name) in ends for name in question.players if name != candidate.meaning.get("player"))
        return features(context, candidate.meaning.intent, len(words), asks(candidate.words), calling)

    def in_context(self, candidate: Candidate, context: Context, question: Question) -> Candidate:
        """Context only ever makes the host more reserved, and never about a plain answer that it heard well."""
        if is_sure(candidate) and self.is_plain(candidate, question):
            return candidate
        doubt = math.exp(min(0, calibration()["context"](self.context_features(candidate, context, question))))
        chance = min(0.98, candidate.probability)
        return replace(candidate, probability=doubt * chance / (doubt * chance + 1 - chance))

    def read(self, hypothesis: Hypothesis, question: Question) -> Reading:
        if hypothesis.hinted:
            return Reading({self.matcher.phrasebook(question).meanings[hypothesis.text]: 1.0})
        text = hypothesis.text if hypothesis.source == TYPED else self.matcher.respelt(hypothesis.text, question)
        return self._read(self.lang, text, question)

    def hard_names(self, names: tuple[str, ...]) -> frozenset[str]:
        return self._hard_names(self.lang, names) if names else frozenset()

    def alike(self, animal: str) -> frozenset[str]:
        return sound_alikes.alike(self.lang, animal)

    def colour_names(self) -> tuple[str, ...]:
        return _colour_names(self.lang)


@cache
def _colour_names(lang: str) -> tuple[str, ...]:
    return tuple(lines_for(lang)(line(f"colour-{colour}")) for colour in COLOURS)

"""From scored texts, or a typed line, to meanings with probabilities."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from voice_host.language.calibration import Features, calibration, softmax
from voice_host.language.meaning import Meaning
from voice_host.language.phrases import rank
from voice_host.language.reading import Reading
from voice_host.messages.questions import Question
from voice_host.messages.utterance import Hypothesis, Utterance

Read = Callable[[Hypothesis], Reading]


@dataclass(frozen=True)
class Candidate:
    meaning: Meaning
    probability: float
    words: str  # the likeliest that have this meaning
    tentative: bool  # it rests on a near miss alone


class Alternative(NamedTuple):
    """That these words were said, with this meaning."""

    hypothesis: Hypothesis
    meaning: Meaning | None  # None: not for the host
    given_the_words: float  # its log-probability
    tentative: bool
    features: Features


def understand(utterance: Utterance, question: Question, read: Read) -> list[Candidate]:
    """The likeliest first. What their probabilities leave of one is "not for the host", or was not made out."""
    options = list(alternatives(utterance, question, read))
    merits = [each.given_the_words + calibration()[each.hypothesis.source](each.features) for each in options]
    *chances, _none_of_them = softmax([*merits, 0.0]).tolist()
    by_effect: dict[Meaning, list[tuple[float, Alternative]]] = {}
    for chance, option in sorted(zip(chances, options, strict=True), key=lambda pair: -pair[0]):
        if option.meaning:
            by_effect.setdefault(_effect(option.meaning, question), []).append((chance, option))
    return sorted(map(_pooled, by_effect.values()), key=lambda candidate: -candidate.probability)


def _effect(meaning: Meaning, question: Question) -> Meaning:
    """Any list of names is read back. Where the host asks who got it, a name says the same."""
    if meaning.intent == "players":
        return Meaning("players")
    return replace(meaning, intent="got_it") if meaning.intent == "player" and "got_it" in question.answers else meaning


def _pooled(options: list[tuple[float, Alternative]]) -> Candidate:
    chances, (best, *others) = zip(*options, strict=True)
    tentative = best.tentative and all(each.tentative for each in others)
    return Candidate(best.meaning, sum(chances), best.hypothesis.text, tentative)


def alternatives(utterance: Utterance, question: Question, read: Read) -> Iterator[Alternative]:
    readings = [(hypothesis, read(hypothesis)) for hypothesis in utterance.hypotheses]
    shared: dict[str, float] = {"bias": 1, "unasked": question.unasked}
    if acoustics := utterance.acoustics:
        shared |= {"length": math.log(acoustics.voiced), "clarity": acoustics.clarity / 10, "speech": acoustics.speech}
        shared["no voice"] = math.log(1.001 - acoustics.speech)  # 0.9 and 0.999 are far apart
    for each in (each for each in utterance.hypotheses if not each.hinted):
        shared |= _named(each.source, {"asked": 1, "words": math.log1p(len(each.text.split())), **each.scores})
    for hypothesis, reading in readings:
        own = (
            _named("hinted", {"asked": 1, **hypothesis.scores})
            if hypothesis.hinted
            else _named("own", hypothesis.scores)
        )
        own["words left out"] = min(3, max(0, len(utterance.transcript.split()) - len(hypothesis.text.split())))
        for meaning, chance in reading.probabilities.items():
            likelihood = math.log(chance + 1e-12)
            features = shared | own | {rank(meaning, question).value if meaning else "talk": 1, "meant": chance}
            for other, its_reading in readings:
                name = f"{other.source}: {'hint' if other.hinted else 'transcript'} agrees"
                if other is not hypothesis:
                    features[name] = max(features.get(name, 0), its_reading.probabilities.get(meaning, 0))
                if other.hinted and other.source != hypothesis.source and meaning in its_reading.probabilities:
                    features = _named(f"{other.source} hinted", other.scores) | features
            tentative = meaning is not None and meaning == reading.tentative
            yield Alternative(hypothesis, meaning, likelihood, tentative, features | {"near miss": tentative})


def _named(prefix: str, scores: Features) -> dict[str, float]:
    """Past these bounds, a long sentence's sums would outweigh every other feature."""
    return {f"{prefix}: {name}": max(-20, min(20, score)) for name, score in scores.items()}

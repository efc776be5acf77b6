"""Whether to act, ask or keep quiet."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voice_host.language.understanding import Candidate
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.intents import Stake, intent_named
from voice_host.messages.utterance import is_sentence


class Thresholds(NamedTuple):
    act: float
    ask: float


# These weigh what a mistake costs a family, so they are chosen. The probabilities that they judge are fitted.
THRESHOLDS = {
    Stake.HARMLESS: Thresholds(act=0.55, ask=0.45),  # the host answers these even when it is unsure
    Stake.MOVE: Thresholds(act=0.66, ask=0.33),
    Stake.FINAL: Thresholds(act=0.8, ask=0.3),  # a wrong ruling costs about four questions
    Stake.DRASTIC: Thresholds(act=0.85, ask=0.35),
}


def decide(candidates: Sequence[Candidate], transcript: str) -> Heard:
    for_host = sum(each.probability for each in candidates)
    nothing = Heard(Certainty.NONE, transcript=transcript, for_host=for_host)
    if not candidates or (best := candidates[0]).probability < _needed(best).ask:
        return nothing
    if for_host < 0.5 and is_sentence(transcript):  # a question about a sentence that is likelier talk butts in
        return nothing
    meaning, certainty = best.meaning, Certainty.SURE if is_sure(best) else Certainty.UNSURE
    then = decide([replace(best, meaning=meaning.then)], transcript) if meaning.then else None
    return replace(
        nothing, certainty=certainty, intent=meaning.intent, slots=meaning.slots, words=best.words, then=then
    )


def is_sure(candidate: Candidate) -> bool:
    return candidate.probability >= _needed(candidate).act and not candidate.tentative


def _needed(candidate: Candidate) -> Thresholds:
    return THRESHOLDS[intent_named(candidate.meaning.intent).stake]

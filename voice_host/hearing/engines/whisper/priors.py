"""How likely each meaning is before anything is heard, and how much harm it does if it was misheard."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any

from voice_host.messages.intents import Stake, intent_named
from voice_host.messages.questions import Question

_LARGEST_USUAL_NUMBER = 12


class Rank(StrEnum):
    ANSWER = "answer"  # to a question that has few
    GUESS = "guess"  # which might have been any word
    CLAIM = "claim"  # one of sixty animals; mishearing it costs nobody a card
    EVERYDAY = "everyday"  # a command that is heard in every game
    RARE = "rare"


# For choosing which phrases to score. The judge has weights of its own.
LOG_ODDS = {Rank.ANSWER: 0.0, Rank.GUESS: -1.0, Rank.CLAIM: -1.0, Rank.EVERYDAY: -1.85, Rank.RARE: -3.6}


def rank(intent: str, slots: Mapping[str, Any], question: Question) -> Rank:
    if intent_named(intent).everyday:
        return Rank.EVERYDAY
    if intent not in question.answers:
        return Rank.RARE
    if question.unasked:
        return Rank.EVERYDAY
    if intent == "number":
        return Rank.ANSWER if slots["number"] <= _LARGEST_USUAL_NUMBER else Rank.RARE
    if question.one_guess:
        return Rank.GUESS if _names_one_of(question.animals, slots) else Rank.RARE
    if "animal" in question.answers:
        if intent == "animal" and not _names_one_of(question.animals, slots):
            return Rank.RARE
        return Rank.CLAIM if intent in ("animal", "animals") else Rank.EVERYDAY
    return Rank.ANSWER


def _names_one_of(animals: Iterable[str], slots: Mapping[str, Any]) -> bool:
    named = slots["animal"] if isinstance(slots["animal"], list) else [slots["animal"]]
    return not set(named).isdisjoint(animals)


def is_drastic(intent: str | None) -> bool:
    """Whether it changes the game out of turn."""
    return intent_named(intent).stake is Stake.DRASTIC

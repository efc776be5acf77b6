"""Chooses when to act, ask and reply, by what each outcome is worth to a family."""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import numpy as np

from training.sentences.corpus import Row
from training.sentences.lessons import fits
from voice_host.language.classifier.examples import TALK
from voice_host.language.classifier.guess import Guess
from voice_host.language.classifier.head import Thresholds
from voice_host.messages.intents import INTENTS, Stake

# Against 1 for acting rightly, and 0 for silence.
_WRONG_ACT = {Stake.HARMLESS: -1.5, Stake.MOVE: -2.5, Stake.DRASTIC: -4.0}
_RIGHT_QUESTION = 0.6
_WRONG_QUESTION = -0.3
_TALK_AT_A_TABLE = 0.7  # of all that is said there: far more than of the examples
_LEAST_FOR_HOST = 0.9  # of the sentences that get "I didn't understand"
_STEPS = np.arange(0.05, 1, 0.025).round(3).tolist()

Trial = tuple[Row, Guess]


def is_right(row: Row, guess: Guess) -> bool:
    meaning = guess.meaning
    slots = row.slots.items()
    return bool(meaning and meaning.intent == row.intent and all(fits(meaning.get(s), value) for s, value in slots))


def thresholds(trials: Sequence[Trial], stake: Stake) -> Thresholds:
    staked = [(row, guess) for row, guess in trials if guess.meaning and INTENTS[guess.meaning.intent].stake is stake]
    chances = np.array([guess.probability for _, guess in staked])
    right = np.array([is_right(*trial) for trial in staked])
    acting, asking = np.where(right, 1, _WRONG_ACT[stake]), np.where(right, _RIGHT_QUESTION, _WRONG_QUESTION)

    talk = np.mean([row.intent == TALK for row, _ in trials])
    talk_weight = _TALK_AT_A_TABLE / (1 - _TALK_AT_A_TABLE) * (1 - talk) / talk
    weights = np.array([talk_weight if row.intent == TALK else 1 for row, _ in staked])

    def worth(pair: tuple[float, float]) -> float:
        ask, act = pair
        return float(np.where(chances >= act, acting, asking * (chances >= ask)) @ weights)

    ask, act = max(combinations_with_replacement(_STEPS, 2), key=worth)
    return Thresholds(act, ask)


def addressed(unanswered: Sequence[Trial]) -> float:
    for_host = np.array([1 - guess.talk for _, guess in unanswered])
    truly = np.array([row.intent != TALK for row, _ in unanswered])
    enough = (step for step in _STEPS if truly[for_host >= step].sum() >= _LEAST_FOR_HOST * (for_host >= step).sum())
    return next(enough, 1.0)

"""Chooses when to act, ask and reply, by what each outcome is worth to a family."""

from collections.abc import Sequence

import numpy as np
from scipy import optimize, special

from training.sentences.corpus import Row
from training.sentences.lessons import fits
from voice_host.language.classifier.examples import TALK
from voice_host.language.classifier.guess import Guess
from voice_host.language.classifier.head import Thresholds
from voice_host.messages.intents import Stake

# Against 1 for acting rightly, and 0 for silence.
_WRONG_ACT = {Stake.HARMLESS: -1.5, Stake.MOVE: -2.5, Stake.DRASTIC: -4.0}
_RIGHT_QUESTION = 0.6
_WRONG_QUESTION = -0.3
_TALK_AT_A_TABLE = 0.7  # of all that is said there: far more than of the examples
_LEAST_FOR_HOST = 0.9  # of the sentences that get "I didn't understand"
_SUREST = 1e-3
_STEPS = np.arange(0.05, 1, 0.025).round(3).tolist()

Trial = tuple[Row, Guess]


def is_right(row: Row, guess: Guess) -> bool:
    meaning = guess.meaning
    slots = row.slots.items()
    return bool(meaning and meaning.intent == row.intent and all(fits(meaning.get(s), value) for s, value in slots))


def thresholds(trials: Sequence[Trial], stake: Stake) -> Thresholds:
    """Where acting becomes worth more than asking, and asking more than silence."""
    slope, offset = _reliability([(row, guess) for row, guess in trials if guess.meaning])
    odds = ((_WRONG_QUESTION - _WRONG_ACT[stake]) / (1 - _RIGHT_QUESTION), -_WRONG_QUESTION / _RIGHT_QUESTION)
    return Thresholds(*(round(float(special.expit((np.log(needed) - offset) / slope)), 3) for needed in odds))


def _reliability(trials: Sequence[Trial]) -> tuple[float, float]:
    """The line from a guess's log-odds to those of its being right. Mistakes are too few to fit more than a line."""
    claimed = special.logit(np.clip([guess.probability for _, guess in trials], _SUREST, 1 - _SUREST))
    signs = np.array([1 if is_right(*trial) else -1 for trial in trials])
    talk = np.array([row.intent == TALK for row, _ in trials])
    weights = np.where(talk, _TALK_AT_A_TABLE / talk.mean(), (1 - _TALK_AT_A_TABLE) / (1 - talk.mean()))
    fitted = optimize.minimize(lambda line: -weights @ special.log_expit(signs * np.polyval(line, claimed)), [1, 0])
    return fitted.x[0], fitted.x[1]


def addressed(unanswered: Sequence[Trial]) -> float:
    for_host = np.array([1 - guess.talk for _, guess in unanswered])
    truly = np.array([row.intent != TALK for row, _ in unanswered])
    enough = (step for step in _STEPS if truly[for_host >= step].sum() >= _LEAST_FOR_HOST * (for_host >= step).sum())
    return next(enough, 1.0)

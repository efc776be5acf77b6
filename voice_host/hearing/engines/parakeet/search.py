"""A beam search through a token-and-duration transducer. A guide says which texts to follow."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from voice_host.models.onnx import Floats

MEMORY = 4 * 640  # the hidden state and the cell of two layers
EDGE = "\n"  # before and after a sentence

Step = Callable[[Floats, list[int], Floats], Sequence[Floats]]  # a state, tokens and memories to logits and memories

_MOST_TOKENS_A_STATE = 3


class Trail(NamedTuple):
    merit: float  # its log-probability, and what the guide adds
    letters: str  # without capitals and punctuation
    tokens: tuple[int, ...]  # the memory does not hold the last one yet
    fits: tuple[float, ...]  # the log-probability of each token that has letters, as punctuation is a guess
    memory: Floats


class Branch(NamedTuple):
    token: int
    letters: str
    worth: float = 0.0


class Guide(Protocol):
    beam: int
    behind_the_best: float  # a trail with so much less merit is given up

    def branches(self, letters: str, fits: Floats) -> Iterable[Branch]:
        """The tokens that may come next, given the log-probability of each."""


def search(states: Floats, step: Step, blank: int, guide: Guide) -> dict[str, Trail]:
    """The trails that reach the end, by their letters. The logits after the blank's say how far to move on."""
    end = len(states)
    waiting: list[dict[str, Trail]] = [{} for _ in range(end + 1)]  # at each state
    waiting[0][EDGE] = Trail(0.0, EDGE, (blank,), (), np.zeros(MEMORY, np.float32))
    for at, state in enumerate(states):
        for turns_left in reversed(range(_MOST_TOKENS_A_STATE)):
            least = max(trail.merit for each in waiting[at:] for trail in each.values()) - guide.behind_the_best
            trails = sorted(
                (trail for trail in waiting[at].values() if trail.merit > least), key=lambda trail: -trail.merit
            )
            waiting[at] = {}
            if not (trails := trails[: guide.beam]):
                break
            rows = step(state, [trail.tokens[-1] for trail in trails], np.stack([trail.memory for trail in trails]))
            for trail, logits, memory in zip(trails, *rows, strict=True):
                fits, stride = _log_softmax(logits[: blank + 1]), int(logits[blank + 1 :].argmax())
                _join(waiting[min(end, at + max(1, stride))], trail._replace(merit=trail.merit + float(fits[blank])))
                for longer in _longer(trail, fits[:blank], memory, guide):
                    _join(waiting[min(end, at + max(not turns_left, stride))], longer)
    return waiting[end]


def _longer(trail: Trail, fits: Floats, memory: Floats, guide: Guide) -> Iterator[Trail]:
    for token, letters, worth in guide.branches(trail.letters, fits):
        fit = float(fits[token])
        scored = (*trail.fits, fit) if letters.strip() else trail.fits
        yield Trail(trail.merit + fit + worth, trail.letters + letters, (*trail.tokens, token), scored, memory)


def _join(trails: dict[str, Trail], trail: Trail) -> None:
    """Ways to the same letters add up, and the likeliest stands for all."""
    if other := trails.get(trail.letters):
        merit = float(np.logaddexp(trail.merit, other.merit))
        trail = (trail if trail.merit > other.merit else other)._replace(merit=merit)
    trails[trail.letters] = trail


def _log_softmax(logits: Floats) -> Floats:
    shifted = np.maximum(logits - logits.max(), -60)  # further down, exp is slow
    return np.asarray(shifted - np.log(np.exp(shifted).sum()))

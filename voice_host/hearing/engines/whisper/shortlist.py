"""Picks the few phrases that are worth scoring in full, by how well their first tokens fit the audio."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from voice_host.hearing.engines.whisper.model import Floats, Tokens

_TOKEN_COST = 0.5  # for each that is still unheard
_CROWD = 5  # phrases that begin alike, as those with one article do
_PLACES_A_CROWD = 4  # of the shortlist, for each crowd that is told apart by another step of the decoder
_MOST_ALIKE = 2  # on the shortlist that have not been told apart


def shortlist(
    spellings: Sequence[Sequence[Tokens]],
    priors: Sequence[float],
    gains: Callable[[Tokens], Floats],
    count: int,
    deepen: bool,
) -> list[int]:
    """The indexes of the best phrases. `gains` gives the merit of every token that may follow those it is given."""
    opening = gains(())
    phrases = [ways[0] for ways in spellings]
    heard = [tokens[:1] for tokens in phrases]
    merits = np.array([max(opening[tokens[0]] for tokens in ways) for ways in spellings]) + priors
    merits -= _TOKEN_COST * np.array([len(tokens) - 1 for tokens in phrases])
    for _ in range(count // _PLACES_A_CROWD if deepen else 0):
        unfinished = [int(index) for index in np.argsort(-merits, kind="stable") if heard[index] != phrases[index]]
        sizes = Counter(heard[index] for index in unfinished)
        start = next((heard[index] for index in unfinished[: 2 * count] if sizes[heard[index]] >= _CROWD), None)
        if start is None:
            break
        following = gains(start)
        for index in unfinished:
            if heard[index] == start:
                heard[index] = phrases[index][: len(start) + 1]
                merits[index] += following[heard[index][-1]] + _TOKEN_COST
    chosen: list[int] = []
    taken: Counter[Tokens] = Counter()
    for index in map(int, np.argsort(-merits, kind="stable")):
        if len(chosen) < count and taken[heard[index]] < _MOST_ALIKE:
            chosen.append(index)
            taken[heard[index]] += 1
    return chosen

"""Which animals a child or a recogniser could take for each other, in one language."""

from functools import cache
from itertools import product

from rapidfuzz.distance import OSA

from voice_host import resources
from voice_host.language.grammar import load_grammar

_ALIKE = 0.6  # the likeness of two names' sounds
_SHORTEST_SHARED = 4  # letters of one name inside another: "horse" and "seahorse"


@cache
def alike(lang: str, animal: str) -> frozenset[str]:
    """The animals that share a name with this one, or have one that sounds like it. It is among them."""
    sounds = _sounds(lang)
    return frozenset(
        other for other in sounds if any(_confusable(*pair) for pair in product(sounds[animal], sounds[other]))
    )


@cache
def _sounds(lang: str) -> dict[str, set[str]]:
    grammar = load_grammar(resources.grammar_folder(lang))
    spelling = grammar.spelling
    return {
        animal: {spelling.sound(spelling.key(name)) for name in each.names + each.also}
        for animal, each in grammar.animals.items()
    }


def _confusable(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return (len(short) >= _SHORTEST_SHARED and short in long) or OSA.normalized_similarity(one, other) >= _ALIKE

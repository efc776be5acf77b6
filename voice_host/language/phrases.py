"""The short spoken forms of everything that may be said, for recognisers to listen for."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import cycle, product
from typing import Any

from voice_host.language.classifier.examples import examples_for
from voice_host.language.grammar import SLOT, Group
from voice_host.language.meaning import Meaning
from voice_host.language.vocabulary import Vocabulary
from voice_host.messages.intents import LARGEST_SPOKEN_NUMBER, intent_named
from voice_host.messages.questions import Question
from voice_host.messages.utterance import Hints


class Rank(StrEnum):
    """How often a meaning is to be expected."""

    ANSWER = "answer"  # to a question that has few
    GUESS = "guess"  # which might have been any word
    CLAIM = "claim"  # one of sixty animals
    NAMES = "names"  # new ones
    EVERYDAY = "everyday"  # a command that is heard in every game
    RARE = "rare"


# They only choose which phrases are worth scoring. The calibration has weights of its own for the ranks.
_PRIORS = {Rank.ANSWER: 0, Rank.GUESS: -1, Rank.CLAIM: -0.5, Rank.NAMES: 0, Rank.EVERYDAY: -2, Rank.RARE: -4}


@dataclass(frozen=True)
class Phrase:
    text: str
    intent: str
    slots: Mapping[str, Any]


def rank(meaning: Meaning, question: Question) -> Rank:
    intent = meaning.intent
    if intent_named(intent).everyday or (intent in question.answers and question.unasked):
        return Rank.EVERYDAY
    if intent not in question.answers or (intent == "number" and meaning.get("number") > 12):
        return Rank.RARE
    if intent == "animal":
        named = meaning.get("animal")
        if set(named if isinstance(named, tuple) else [named]).isdisjoint(question.animals):
            return Rank.RARE
        return Rank.GUESS if question.one_guess else Rank.CLAIM
    if "animal" in question.answers:
        return Rank.CLAIM if intent == "animals" else Rank.EVERYDAY
    return Rank.NAMES if intent == "players" else Rank.ANSWER


class Phrasebook:
    """The answers to the question come first, then the commands."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._grammar = grammar = vocabulary.grammar
        self._question = question = vocabulary.question
        groups = [group for group in grammar.groups if group.applies(question)]
        self.meanings: dict[str, Meaning] = {}
        for group in sorted(groups, key=lambda group: group.intent not in question.answers):
            for text, meaning in self._spoken(group):
                self.meanings.setdefault(text, meaning)
        wordings: Counter[Meaning] = Counter()
        priors = []
        for meaning in self.meanings.values():
            wordings[meaning] += 1  # a meaning's first wording is its commonest
            priors.append(_PRIORS[rank(meaning, question)] - math.log(wordings[meaning]))
        self.hints = Hints(tuple(self.meanings), tuple(priors), question.wants_names)
        self._keys = set(map(grammar.spelling.key, self.meanings))

    def lists(self, text: str) -> bool:
        return self._grammar.spelling.key(text) in self._keys

    @cached_property
    def sentences(self) -> str:
        return self.with_examples(examples_for(self._question, self._grammar.lang))

    def with_examples(self, examples: Iterable[str]) -> str:
        """A line each: the phrases, and the examples, in whose slots the players, animals and so on take turns."""
        question, animals = self._question, self._grammar.animals
        words = {slot: [texts[0] for texts in each.values() if texts] for slot, each in self._grammar.lists.items()}
        words |= {"player": list(question.players), "animal": [animals[each].names[0] for each in question.animals]}
        turns = {slot: cycle(each) for slot, each in words.items() if each}
        text = "\n".join(examples).replace("{other}", "{player}").replace("{other_animal}", "{animal}")
        filled = SLOT.sub(lambda slot: next(turns[slot[1]]) if slot[1] in turns else "\n", text)
        return "\n".join([*self.meanings, filled])

    def _spoken(self, group: Group) -> Iterator[tuple[str, Meaning]]:
        for form in group.say:
            slots = SLOT.findall(form)
            for choice in product(*(self._choices(slot, form, group) for slot in slots)):
                said = [(slot, value) for slot, (_, value) in zip(slots, choice, strict=True)]
                if len(set(said)) == len(said):  # nobody ties with themselves
                    text = SLOT.sub("{}", form).format(*(words for words, _ in choice))
                    yield text, Meaning.filled(group.intent, (*group.slots.items(), *said))

    def _choices(self, slot: str, form: str, group: Group) -> list[tuple[str, Any]]:
        vocabulary, alone = self._vocabulary, SLOT.fullmatch(form)
        if slot == "player":
            handles = [(text, name) for name, hue in vocabulary.question.handles for text in vocabulary.colour(hue)[:1]]
            return [(name, name) for name in vocabulary.question.players] + handles
        if slot == "animal":
            return self._animals(every_name=group.intent == "animal", alone=bool(alone))
        choices = [(texts[0], value) for value, texts in self._grammar.lists.get(slot, {}).items() if texts]
        if slot == "number":
            # In a longer phrase, each number multiplies the list.
            return [(text, n) for text, n in choices if n <= (LARGEST_SPOKEN_NUMBER if alone else 20)]
        return choices

    def _animals(self, every_name: bool, alone: bool) -> list[tuple[str, Any]]:
        """An animal that is not in play is listed only by itself."""
        vocabulary, key = self._vocabulary, self._grammar.spelling.key
        listed = {a: names for a, names in self._grammar.animals.items() if alone or a in self._question.animals}
        spoken = [(name, name) for each in listed.values() for name in (each.names if every_name else each.names[:1])]
        spoken += [(word, word) for animal, word in vocabulary.family if animal in listed]
        if alone:
            in_play = (each for animal, each in listed.items() if animal in self._question.animals)
            spoken += [(text, _name_in(text, each.names)) for each in in_play for text in each.say]
        values = vocabulary.lexicons["animal"].values
        return [(text, values[key(name)]) for text, name in spoken if key(name) in values]


def _name_in(text: str, names: tuple[str, ...]) -> str:
    """The name that follows the article, or the first name if it is inflected ("der Rote Panda")."""
    last = [name for name in names if text.replace("'", " ", 1).split(maxsplit=1)[-1] == name]
    return (*last, *names)[0]

"""The short spoken forms of everything that may be said, for recognisers to listen for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import product
from typing import Any

from voice_host.language.grammar import SLOT, Group
from voice_host.language.lexicon import likenesses
from voice_host.language.meaning import Meaning
from voice_host.language.vocabulary import Vocabulary
from voice_host.messages.intents import LARGEST_SPOKEN_NUMBER

_LARGEST_COUNT = 20  # in a longer phrase, where each number multiplies the list
_ANSWER_HEAD_START = 12  # of 100


@dataclass(frozen=True)
class Phrase:
    text: str
    intent: str
    slots: Mapping[str, Any]


class Phrasebook:
    """The answers to the question come first, then the commands."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._grammar = grammar = vocabulary.grammar
        self._question = question = vocabulary.question
        self._answers = question.answers
        groups = [group for group in grammar.groups if group.applies(question)]
        meanings: dict[str, Meaning] = {}
        for group in sorted(groups, key=lambda group: group.intent not in self._answers):
            for text, meaning in self._spoken(group):
                meanings.setdefault(text, meaning)
        self._meanings = list(meanings.values())
        self.phrases = tuple(Phrase(text, meaning.intent, meaning.slots) for text, meaning in meanings.items())
        self._sounds = [grammar.spelling.sound(grammar.spelling.key(text)) for text in meanings]

    def most_like(self, keys: set[str], count: int) -> list[Phrase]:
        """The phrases that sound most like any of the keys, one for each meaning."""
        scores = [
            (-score - _ANSWER_HEAD_START * self._is_expected(self._meanings[index]), index)
            for key in keys
            for index, score in likenesses(self._grammar.spelling.sound(key), self._sounds)
        ]
        best: dict[Meaning, Phrase] = {}
        for _, index in sorted(scores):
            if len(best) >= count:
                break
            best.setdefault(self._meanings[index], self.phrases[index])
        return list(best.values())

    def saying(self, meaning: Meaning, key: str) -> list[Phrase]:
        """The phrase with this meaning that sounds most like the key, if there is one."""
        indexes = [index for index, other in enumerate(self._meanings) if other == meaning]
        ranked = likenesses(self._grammar.spelling.sound(key), [self._sounds[index] for index in indexes])
        return [self.phrases[indexes[best]] for best, _ in ranked[:1]]

    def _is_expected(self, meaning: Meaning) -> bool:
        if meaning.intent != "animal":
            return meaning.intent in self._answers
        animal = meaning.values[0][1]
        return (animal[0] if isinstance(animal, tuple) else animal) in self._question.animals

    def _spoken(self, group: Group) -> Iterator[tuple[str, Meaning]]:
        for form in group.say:
            slots = SLOT.findall(form)
            for choice in product(*(self._choices(slot, form, group) for slot in slots)):
                texts = {slot: text for slot, (text, _) in zip(slots, choice, strict=True)}
                values = {slot: value for slot, (_, value) in zip(slots, choice, strict=True)}
                yield form.format_map(texts), Meaning.of(group.intent, {**group.slots, **values})

    def _choices(self, slot: str, form: str, group: Group) -> list[tuple[str, Any]]:
        vocabulary, alone = self._vocabulary, SLOT.fullmatch(form)
        if slot == "player":
            handles = [(text, name) for name, hue in vocabulary.question.handles for text in vocabulary.colour(hue)[:1]]
            return [(name, name) for name in vocabulary.question.players] + handles
        if slot == "animal":
            return self._animals(every_name=group.intent == "animal", alone=bool(alone))
        choices = [(texts[0], value) for value, texts in self._grammar.lists.get(slot, {}).items() if texts]
        if slot == "number":
            return [(text, n) for text, n in choices if n <= (LARGEST_SPOKEN_NUMBER if alone else _LARGEST_COUNT)]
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

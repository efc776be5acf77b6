"""What can fill each slot under one question: animals, players, numbers and the pack's lists."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from typing import Any

from text_to_num import text2num

from voice_host.games.animals import ALL_ANIMALS
from voice_host.language.grammar import FREE_SLOTS, LISTS, Grammar
from voice_host.language.lexicon import Lexicon, Near, slips
from voice_host.language.roster import capitalised
from voice_host.language.words import Word, key_of
from voice_host.messages.questions import Question

FamilyWords = tuple[tuple[str, str], ...]  # (animal, the family's word for it)

# A parse costs 1 for each of its parts, and these on top. The cheapest wins.
NEAR_COST = 1.5
_ACROSS_A_PAUSE = 1.2
_PLAYER_COST = 0.03  # "red panda" is the animal, even if a player is called Red
_FREE_COST = 4.0

_SHORTEST_NEAR = 3
_SHORTEST_CLEAR_SOUND = 4
_SHORTEST_CLEAR_TYPO = 6
_LONGEST_FREE = 2


@dataclass(frozen=True)
class Filling:
    value: Any
    cost: float = 0.0
    sure: bool = True


class Vocabulary:
    def __init__(self, grammar: Grammar, question: Question, family: FamilyWords) -> None:
        self.grammar = grammar
        self.question = question
        self.family = family
        animals, self._doubtful_animals = _animals(grammar, self.question.animals, family)
        self.lexicons = {**_lists(grammar), "animal": animals, "player": self._players()}
        self.name_words = {word.key for name in question.players for word in grammar.spelling.words(name)}

    def _players(self) -> Lexicon:
        spelling, players = self.grammar.spelling, self.question.players
        names = {spelling.key(text): name for name, colour in self.question.handles for text in self.colour(colour)}
        parts = [(spelling.key(part), name) for name in players for part in name.split()]
        names |= {
            part: name
            for part, name in parts
            if part not in self.grammar.never_names and {name} == {other for same, other in parts if same == part}
        }
        others = [*((name, name) for name in players), *self.question.other_names]
        others += [
            (name, same) for name, other in others for same in self.grammar.same_relative.get(spelling.key(other), ())
        ]
        owners = {(spelling.key(other), name) for name, other in others}
        names |= {key: name for key, name in owners if sum(key == same for same, _ in owners) == 1}
        names |= {spelling.key(name): name for name in players}
        return Lexicon(names, spelling)

    def colour(self, colour: str) -> tuple[str, ...]:
        return self.grammar.lists["colour"].get(colour, ())

    def fill(self, slot: str, words: Sequence[Word], loosely: bool) -> Filling | None:
        if slot == "names":
            return self._several_names(words) if loosely else None
        if slot in FREE_SLOTS:
            return self._free(slot, words) if loosely else None
        key = key_of(words)
        if slot == "number" and key not in self.lexicons[slot].values and (number := self._number(words)) is not None:
            return Filling(number)
        if slot == "minutes":
            return None if (minutes := self._minutes(words)) is None else Filling(minutes)
        if slot == "player" and not words[0].may_be_a_name:
            return None
        cost = _ACROSS_A_PAUSE * any(word.pause for word in words[:-1])
        if key in self.lexicons[slot].values:
            return Filling(self.lexicons[slot].values[key], cost + _PLAYER_COST * (slot == "player"))
        if slot == "animal" and key in self._doubtful_animals:
            return Filling(self._doubtful_animals[key], cost + NEAR_COST, sure=False)
        return self._near(slot, words) if loosely and not cost else None

    def mentioned(self, slot: str, words: Sequence[Word]) -> Any:
        """What the words name in the middle of any sentence, where a homophone is more likely to mean itself."""
        key, values = key_of(words), self.lexicons[slot].values
        if any(word.pause for word in words[:-1]) or (slot == "player" and not words[0].may_be_a_name):
            return None
        if slot == "minutes":
            return self._minutes(words)
        if slot == "animal" and key in self.grammar.ordinary and key not in _usual_names(self.grammar):
            return None
        if slot == "player" and key not in values and len(words) == 1 and self.may_be_misspelt(words):
            sound = self.grammar.spelling.sound(key)
            sounds = self.lexicons[slot].sounds.items()
            key = next((name for name, like in sounds if sound == like or key == f"{name}s"), key)  # "Leos"
        return self._number(words) if slot == "number" and key not in values else values.get(key)

    def _minutes(self, words: Sequence[Word]) -> int | None:
        """A length of time that the pack lists, or any number with a unit. Seconds are rounded down."""
        if (listed := self.lexicons["minutes"].values.get(key_of(words))) is not None:
            return int(listed)
        for at in range(1, len(words)):
            seconds = self.lexicons["unit"].values.get(key_of(words[at:]))
            if seconds and (number := self.mentioned("number", words[:at])) is not None:
                return int(number * seconds // 60)
        return None

    def _number(self, words: Sequence[Word]) -> int | None:
        """Figures, or any number in words. The pack lists only those that recognisers listen for."""
        written = "".join(word.written for word in words).strip()
        if any(word.pause for word in words[:-1]) or written.isdecimal():
            return int(written) if written.isdecimal() and len(written) < 10 else None
        try:
            return int(text2num(written, self.grammar.lang)) or None  # zero is in the pack, and "oh" is no score
        except ValueError:  # no number, or a language that the library lacks
            return None

    def respelt(self, word: Word) -> str | None:
        """The player or the animal in play that a recogniser most likely heard, if it wrote one in its own way."""
        if name := self._usual_spelling(word):
            return name
        if len(word.key) < _SHORTEST_NEAR or not self.may_be_misspelt([word]):
            return None
        players, animals = self.lexicons["player"], self.lexicons["animal"]
        if (near := players.nearest(word.key)) and near.alone and not word.key.startswith(f"{near.key}s"):
            return str(players.values[near.key])
        near = animals.nearest(word.key, self.question.animals) if "animal" in self.question.answers else None
        in_play = near and near.alone and near.same_sound and animals.values[near.key] in self.question.animals
        return near.key if near and in_play else None

    def _usual_spelling(self, word: Word) -> str | None:
        """The pack knows "links" for the lynx, but the classifier would still read it as the other word."""
        animal, spelling = self.mentioned("animal", [word]), self.grammar.spelling
        if "animal" not in self.question.answers or animal not in self.question.animals or word.key in self.name_words:
            return None
        key = spelling.key(name := self.grammar.animals[animal].names[0])
        plural = word.key.removeprefix(key) in ("", *self.grammar.plural_endings)
        return name if not plural and spelling.sound(key) == spelling.sound(word.key) else None

    def looks_like_a_player(self, word: Word) -> bool:
        """Whether a word of a template is written as a player's name is: "A, penguin"."""
        name = self.lexicons["player"].values.get(word.key)
        return name is not None and (word.pause or word.written.strip() == name)

    def may_be_misspelt(self, words: Sequence[Word]) -> bool:
        """Ordinary words mean themselves, and so does a name or a number."""
        if any(word.key[-1].isdigit() for word in words):
            return False
        return any(word.key not in self.grammar.ordinary and not self._is_known(word.key) for word in words)

    def _is_known(self, key: str) -> bool:
        return key.isdecimal() or any(key in self.lexicons[slot].values for slot in ("player", "animal", "number"))

    def _near(self, slot: str, words: Sequence[Word]) -> Filling | None:
        key, lexicon = key_of(words), self.lexicons[slot]
        if len(key) < _SHORTEST_NEAR or not self.may_be_misspelt(words):
            return None
        if any(word.key in self.grammar.negations for word in words):
            return None
        near = lexicon.nearest(key, self.question.animals)
        if near is None or _names_part_of(near.key, words):
            return None
        value, sure = lexicon.values[near.key], _is_clear(slot, key, near, lexicon)
        if slot == "animal" and not sure and self._is_elsewhere(value):
            return None  # not worth a question
        return Filling(value, NEAR_COST + 1 - near.likeness, sure)

    def _is_elsewhere(self, animal: Any) -> bool:
        return self.question.one_guess and animal not in self.question.animals

    def _several_names(self, words: Sequence[Word]) -> Filling | None:
        runs: list[list[Word]] = [[]]
        for word in words:
            # Spanish repeats its preposition: "a Mía y a Zoe".
            is_and = word.key in self.grammar.conjunctions or (len(runs) > 1 and not runs[-1] and len(word.key) == 1)
            runs[-1] += [] if is_and else [word]
            runs += [[]] if is_and or word.pause else []
        names = [self._free("name", run) for run in runs if run]
        return (
            Filling(tuple(name.value for name in names if name), _FREE_COST) if len(names) > 1 and all(names) else None
        )

    def _free(self, slot: str, words: Sequence[Word]) -> Filling | None:
        written = "".join(word.written for word in words).strip()
        if len(written.split()) > _LONGEST_FREE or any(word.pause for word in words[:-1]):
            return None
        if not words[0].written.startswith(" "):
            return None
        keys = [self.grammar.spelling.key(part) for part in written.split()]
        if slot == "words":
            if self.grammar.ordinary.intersection(keys) or any(map(self._is_known, keys)):
                return None
        elif (
            self.grammar.never_names.intersection(keys)
            or not any(map(str.isalpha, written))
            or self.grammar.never_names.issuperset(word.key for word in words)
        ):
            return None
        return Filling(capitalised(written), _FREE_COST + len(words) / 10)


def _names_part_of(known: str, words: Sequence[Word]) -> bool:
    """A name with another word beside it, such as "big elephant", is no misspelling of that name."""
    keys = [word.key for word in words]
    return any(known in accumulate(keys[start:]) for start in range(len(keys)))


def _is_clear(slot: str, key: str, near: Near, lexicon: Lexicon) -> bool:
    if not near.alone:
        return False
    if slot == "player":  # "Martin" may be somebody else than Marvin
        return near.same_sound
    if near.same_sound and len(lexicon.sounds[near.key]) >= _SHORTEST_CLEAR_SOUND:
        return True
    return len(key) >= _SHORTEST_CLEAR_TYPO and key[0] == near.key[0] and slips(key, near.key) == 1


@cache
def _lists(grammar: Grammar) -> dict[str, Lexicon]:
    spelling = grammar.spelling
    return {
        slot: Lexicon({spelling.key(t): value for value, texts in grammar.lists[slot].items() for t in texts}, spelling)
        for slot in LISTS
    }


@cache
def _usual_names(grammar: Grammar) -> frozenset[str]:
    return frozenset(grammar.spelling.key(name) for each in grammar.animals.values() for name in each.names)


@cache
def _animals(grammar: Grammar, in_play: tuple[str, ...], family: FamilyWords) -> tuple[Lexicon, dict[str, Any]]:
    """The names that are sure, and those that are worth a question."""
    named = grammar.animals.items()
    own = [(a, text) for a, names in named for text in names.names[:1]]  # so a vague name lists its own animal first
    sure = _by_key(grammar, own + [(a, text) for a, names in named for text in names.names + names.also], in_play)
    sure |= _by_key(grammar, [(animal, text) for animal, text in family if animal in ALL_ANIMALS], in_play)
    plurals = {key + ending: value for key, value in sure.items() for ending in grammar.plural_endings}
    plurals = {key: value for key, value in plurals.items() if key not in grammar.ordinary}
    doubtful = _by_key(grammar, [(a, text) for a, names in named if a in in_play for text in names.maybe], in_play)
    return Lexicon(plurals | sure, grammar.spelling), doubtful


def _by_key(grammar: Grammar, names: list[tuple[str, str]], in_play: tuple[str, ...]) -> dict[str, Any]:
    """A name that fits several animals means those of the game in play."""
    fitting: dict[str, dict[str, None]] = {}
    for animal, text in names:
        fitting.setdefault(grammar.spelling.key(text), {})[animal] = None
    meant = {key: tuple(a for a in animals if a in in_play) or tuple(animals) for key, animals in fitting.items()}
    return {key: animals if len(animals) > 1 else animals[0] for key, animals in meant.items() if key}

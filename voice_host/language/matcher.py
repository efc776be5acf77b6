"""Matches a whole utterance, typed or transcribed, against the templates of the question that is open."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Literal

from voice_host import resources
from voice_host.language.classifier.examples import word_pairs
from voice_host.language.classifier.sentence import Sentence, prepare
from voice_host.language.grammar import Grammar, load_grammar
from voice_host.language.lexicon import slips
from voice_host.language.meaning import Meaning
from voice_host.language.parsing import Parsed, parse
from voice_host.language.parts import PartFinder
from voice_host.language.phrases import Phrase, Phrasebook
from voice_host.language.roster import read_roster
from voice_host.language.vocabulary import Vocabulary
from voice_host.language.words import Word, asks, key_of, without_false_starts, without_repeats
from voice_host.messages.heard import LONGEST_TYPED_LINE, Certainty, Heard
from voice_host.messages.intents import LARGEST_SPOKEN_NUMBER
from voice_host.messages.questions import Expect, Question, question_for

Completeness = Literal["whole", "open", "negated", "unknown"]

_MOST_WORDS = 48  # a hand of eight animals, with room to spare
_SMALL_PHRASES = (1, 2, 3, 4)  # how many words a call, a correction or a negation may have


class Matcher:
    """`words` holds the family's own names for animals, by id."""

    def __init__(self, lang: str, words: Mapping[str, Iterable[str]] | None = None) -> None:
        self.lang = lang
        family = tuple((animal, name) for animal, names in (words or {}).items() for name in names)
        self._vocabulary = lru_cache(32)(lambda question: Vocabulary(self._grammar, question, family))
        self.phrasebook = lru_cache(32)(lambda question: Phrasebook(self._vocabulary(question)))
        self.parse = lru_cache(32)(self._parse_text)

    @property
    def _grammar(self) -> Grammar:
        return load_grammar(resources.grammar_folder(self.lang))

    def match(self, text: str, question: Question) -> Heard:
        """What the templates alone make of it, for checking a pack. A game asks the Interpreter."""
        found = self.parse(text, question)
        if found.meaning is None:
            return Heard(Certainty.NONE, transcript=text)
        return Heard(
            Certainty.SURE if found.sure else Certainty.UNSURE, found.meaning.intent, found.meaning.slots, text
        )

    def completeness(self, text: str, question: Question) -> Completeness:
        """Whether the words so far are a whole answer, or the speaker is likely to go on."""
        if len(text) > LONGEST_TYPED_LINE or not (spoken := self._grammar.spelling.words(text)):
            return "unknown"
        grammar, vocabulary = self._grammar, self._vocabulary(question)
        found, words = self.parse(text, question), self._words(text, question)
        if not found.sure and len(words) < 4 and _ends_in(words, grammar.negations | grammar.prohibitions):
            return "negated"
        if self.is_counting(text):
            return "open"
        if not words or words[-1].key in grammar.conjunctions:
            return "whole" if found.sure and not words else "open"
        if spoken[-1].key in grammar.hesitations - vocabulary.name_words:
            return "open"
        if found.meaning is not None and found.meaning.intent != "odd_claim":
            if self._may_go_on(found.meaning, words, question):
                return "open"
            return "whole" if found.sure else "unknown"
        parts = PartFinder(vocabulary, words, loosely=False)
        if (found.understood and not found.meaning) or _ends_in(words, grammar.negations):
            return "open"
        starts = range(len(words)) if len(words) < 3 else found.starts  # the first of two may be a misheard "um"
        return "open" if any(map(parts.breaks_off, starts)) else "unknown"

    def sentence(self, text: str, question: Question) -> Sentence | None:
        """For the classifier. None if there are no words, or too many."""
        words = self._words(text, question) if len(text) <= LONGEST_TYPED_LINE else []
        return prepare(words, self._vocabulary(question), asks(text)) if 0 < len(words) <= _MOST_WORDS else None

    def respelt(self, text: str, question: Question) -> str:
        """A transcript, with the names that are in play as the table spells them: "Mya" becomes "Mia"."""

        def respell(found: re.Match[str]) -> str:
            words = self._grammar.spelling.words(found[0])
            return (len(words) == 1 and self._vocabulary(question).respelt(words[0])) or found[0]

        return text if question.wants_names else re.sub(r"\w+", respell, text)

    def halves(self, text: str) -> Iterator[tuple[str, str]]:
        """The ways to cut it in two, at an "and" or between two sentences."""
        chunks = text[:LONGEST_TYPED_LINE].split()[:_MOST_WORDS]
        for at, chunk in enumerate(chunks[1:-1], 1):
            if self._grammar.spelling.key(chunk) in self._grammar.conjunctions:
                yield " ".join(chunks[:at]), " ".join(chunks[at + 1 :])
        for at, chunk in enumerate(chunks[:-1], 1):
            if chunk.endswith((".", "!", "?")):
                yield " ".join(chunks[:at]), " ".join(chunks[at:])

    def calls_the_host(self, text: str) -> bool:
        """By its name, at the start or after a last pause."""
        words, calls = self._grammar.spelling.words(text[:LONGEST_TYPED_LINE]), self._grammar.calls
        closings = (words[-size:] for size in _SMALL_PHRASES if size < len(words) and words[-size - 1].pause)
        return _begins_with(words, calls) or any(key_of(end) in calls for end in closings)

    def same_words(self, text: str, other: str) -> bool:
        return self._grammar.spelling.key(text) == self._grammar.spelling.key(other)

    def is_hesitation(self, text: str) -> bool:
        return len(text) <= LONGEST_TYPED_LINE and not self._words(text, question_for(Expect.IDLE))

    def is_counting(self, text: str) -> bool:
        """Whether it is only a run of numbers, up or down: "one, two, three"."""
        question = question_for(Expect.IDLE)
        words = [w for w in self._words(text[:LONGEST_TYPED_LINE], question) if w.key not in self._grammar.conjunctions]
        vocabulary = self._vocabulary(question)
        if key_of(words) in vocabulary.lexicons["number"].values:  # as "dix-neuf" is
            return False
        numbers = [vocabulary.mentioned("number", [word]) for word in words]
        return None not in numbers and {after - before for before, after in pairwise(numbers)} in ({1}, {-1})

    def phrases(self, question: Question) -> list[Phrase]:
        return [Phrase(text, each.intent, each.slots) for text, each in self.phrasebook(question).meanings.items()]

    def hard_names(self, names: Iterable[str]) -> frozenset[str]:
        """Names that sound like another name, an animal or a command."""
        grammar, spelling = self._grammar, self._grammar.spelling
        sounds = {name: spelling.sound(spelling.key(name)) for name in names}
        lexicons = self._vocabulary(question_for(Expect.IDLE)).lexicons
        commands = {s for group in grammar.groups for s in group.sentences if " " not in s and "{" not in s}
        taken = {spelling.sound(spelling.key(text)) for text in commands}
        taken.update(*(lexicons[slot].sounds.values() for slot in ("animal", "colour")))
        hard = {
            name
            for name, sound in sounds.items()
            if sound in taken or (len(sound) >= 6 and any(slips(sound, other) == 1 for other in taken))
        }
        alike = (pair for pair in combinations(sounds, 2) if slips(sounds[pair[0]], sounds[pair[1]]) <= 1)
        return frozenset(hard.union(*alike))

    def _words(self, text: str, question: Question) -> list[Word]:
        hesitations = self._grammar.hesitations - self._vocabulary(question).name_words
        return without_repeats([word for word in self._spoken(text, question) if word.key not in hesitations], keep=2)

    def _spoken(self, text: str, question: Question) -> list[Word]:
        """A name that is also a word is the word, where the pack's own sentences have it before the same next one."""
        words, names = self._grammar.spelling.words(text), self._vocabulary(question).name_words
        for at, (word, after) in enumerate(pairwise(words)):
            if word.key in names & self._grammar.ordinary and not word.pause:
                words[at] = replace(word, may_be_a_name=(word.key, after.key) not in word_pairs(self.lang))
        return words

    def _parse_text(self, text: str, question: Question) -> Parsed:
        if len(text) > LONGEST_TYPED_LINE:
            return Parsed()
        spoken, words = self._spoken(text, question), self._words(text, question)
        if key_of(spoken) in self._grammar.chatter and not any(word.pause for word in spoken[:-1]):
            return Parsed()
        if self.is_counting(text):
            return Parsed(ruled_out=True)
        # A hesitation may be half of a word ("uh-huh"), and a doubled word a name ("Lu Lu") or a stammer.
        once = without_repeats(words, keep=1)
        exact = self._parse((spoken, words, once, without_false_starts(once)), question, loosely=False)
        if question.wants_names and exact.meaning is None:
            return self._read_names(text, question)
        if exact.meaning and exact.meaning.intent == "player" and _begins_with(words, self._grammar.thanks):
            return Parsed(ruled_out=True)
        animals = self._vocabulary(question).lexicons["animal"].values if "animal" in question.answers else {}
        named = [at for at, word in enumerate(words) if word.key in animals]
        between = words[named[0] : named[-1]] if named else []
        if exact.understood or any(word.key in self._grammar.alternatives for word in between):
            return replace(exact, ruled_out=bool(named) and exact.meaning is None)
        loose = self._parse((words, once), question, loosely=True)
        return loose if loose.meaning else exact

    def _read_names(self, text: str, question: Question) -> Parsed:
        loose = self._parse((self._words(text, question),), question, loosely=True)
        corrects_a_name = loose.meaning and loose.meaning.intent == "rename" and len(loose.meaning.values) > 1
        if not corrects_a_name and (roster := read_roster(text, self._grammar, question.players)):
            slots = {slot: value for slot, value in vars(roster).items() if value and slot != "fit"}
            meaning = Meaning("players", tuple(({"names": ()} | slots).items()))
            return Parsed(meaning, roster.fit, understood=True)
        return loose

    def _parse(self, attempts: Iterable[list[Word]], question: Question, loosely: bool) -> Parsed:
        found = Parsed()
        for words in dict.fromkeys(map(tuple, attempts)):
            if not found.understood and len(words) <= (20 if loosely else _MOST_WORDS):
                found = parse(PartFinder(self._vocabulary(question), words, loosely), question.intents)
        return found

    def _may_go_on(self, meaning: Meaning, words: list[Word], question: Question) -> bool:
        if meaning.intent == "player" and question.answers[0] == "player":
            names = self._vocabulary(question).lexicons["player"].values
            return any(key.startswith(words[-1].key) and key != words[-1].key for key in names)
        if meaning.intent == "number":
            numbers = self._grammar.lists["number"].items()
            spelt = (self._grammar.spelling.words(each[0]) for n, each in numbers if n <= LARGEST_SPOKEN_NUMBER)
            return any(len(number) > 1 and number[0].key == words[-1].key for number in spelt)
        if meaning.intent in ("player", "players", "animals", "missed"):
            return True
        if meaning.intent == "start":
            return meaning.get("game") is None
        # "No" may open a correction, and "wait" may be the middle of one.
        bare = len(without_repeats(words, keep=1)) == 1 and meaning.intent != "nobody"
        return meaning.intent != "no" and not bare and _ends_in(words, self._grammar.corrections)


def _begins_with(words: list[Word], phrases: frozenset[str]) -> bool:
    return any(key_of(words[:size]) in phrases for size in _SMALL_PHRASES)


def _ends_in(words: Sequence[Word], phrases: frozenset[str]) -> bool:
    return any(key_of(words[-size:]) in phrases for size in _SMALL_PHRASES)

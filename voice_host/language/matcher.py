"""Judges a whole utterance, typed or transcribed, against the question that is open."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Literal

from voice_host import resources
from voice_host.language.classifier.sentence import Sentence, prepare
from voice_host.language.grammar import Grammar, load_grammar
from voice_host.language.lexicon import likenesses, slips
from voice_host.language.meaning import Meaning
from voice_host.language.parsing import Match, parse
from voice_host.language.parts import PartFinder
from voice_host.language.phrases import Phrase, Phrasebook
from voice_host.language.roster import read_roster
from voice_host.language.vocabulary import Vocabulary
from voice_host.language.words import Word, key_of, without_false_starts, without_repeats
from voice_host.messages.heard import LONGEST_TYPED_LINE, Certainty, Heard
from voice_host.messages.intents import LARGEST_SPOKEN_NUMBER
from voice_host.messages.questions import Expect, Question, question_for

__all__ = ["Completeness", "Matcher", "Phrase"]

Completeness = Literal["whole", "open", "unknown"]

_QUESTIONS_KEPT = 32
_MOST_WORDS = 48  # a hand of eight animals, with room to spare
_MOST_WORDS_LOOSELY = 20
_LONGEST_SMALL_PHRASE = 4
_LONG_SOUND = 6
_PIECED_TOGETHER, _DOUBTFUL = 0.9, 0.5  # the probabilities of a match that is not word for word
_NOT_UNDERSTOOD = Match(None, sure=False, understood=False, starts=())


class Matcher:
    """`words` holds the family's own names for animals, by id."""

    def __init__(self, lang: str, words: Mapping[str, Iterable[str]] | None = None) -> None:
        self.lang = lang
        family = tuple((animal, name) for animal, names in (words or {}).items() for name in names)
        self._vocabulary = lru_cache(_QUESTIONS_KEPT)(lambda question: Vocabulary(self._grammar, question, family))
        self._phrasebook = lru_cache(_QUESTIONS_KEPT)(lambda question: Phrasebook(self._vocabulary(question)))

    @property
    def _grammar(self) -> Grammar:
        return load_grammar(resources.grammar_folder(self.lang))

    @property
    def claim_chance_in_noise(self) -> float:
        return self._grammar.claim_chance_in_noise

    def match(self, text: str, question: Question) -> Heard:
        found = self._judge(text, question)
        if found.meaning is None:
            return Heard(Certainty.NONE, transcript=text, probability=0.0)
        certainty = Certainty.SURE if found.sure else Certainty.UNSURE
        probability = _DOUBTFUL if not found.sure else 1.0 if found.plain else _PIECED_TOGETHER
        return Heard(certainty, found.meaning.intent, found.meaning.slots, text, probability=probability)

    def completeness(self, text: str, question: Question) -> Completeness:
        """Whether the words so far are a whole answer, or the speaker is likely to go on."""
        if len(text) > LONGEST_TYPED_LINE or not (spoken := self._grammar.spelling.words(text)):
            return "unknown"
        grammar, vocabulary = self._grammar, self._vocabulary(question)
        found, words = self._judge(text, question), self._words(text, question)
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
        return "open" if any(map(parts.breaks_off, found.starts)) else "unknown"

    def sentence(self, text: str, question: Question) -> Sentence | None:
        """For the classifier. None if there are no words, too many, or only thanks or an animal ruled out."""
        words = self._words(text, question) if len(text) <= LONGEST_TYPED_LINE else []
        if not 0 < len(words) <= _MOST_WORDS or self._only_thanks(words, question):
            return None
        sentence = prepare(words, self._vocabulary(question))
        if "animal" in question.answers and any(mention.slot == "animal" for mention in sentence.mentions):
            exact = self._parse((words,), question, loosely=False)
            return None if exact.understood and exact.meaning is None else sentence
        return sentence

    def calls_the_host(self, text: str) -> bool:
        """By its name, at the start or after a last pause."""
        words, calls = self._grammar.spelling.words(text[:LONGEST_TYPED_LINE]), self._grammar.calls
        sizes = range(1, min(len(words), _LONGEST_SMALL_PHRASE) + 1)
        closings = (words[-size:] for size in sizes if size < len(words) and words[-size - 1].pause)
        return any(key_of(end) in calls for end in (*(words[:size] for size in sizes), *closings))

    def is_hesitation(self, text: str) -> bool:
        return len(text) <= LONGEST_TYPED_LINE and not self._words(text, question_for(Expect.IDLE))

    def phrases(self, question: Question) -> Sequence[Phrase]:
        return self._phrasebook(question).phrases

    def shortlist(self, text: str, question: Question, n: int) -> list[Phrase]:
        """The n phrases that sound most like the text, one for each meaning."""
        text = text[:LONGEST_TYPED_LINE]
        words = without_repeats(self._words(text, question), keep=1)
        rare = [word for word in words if word.key not in self._grammar.ordinary]
        book = self._phrasebook(question)
        alike = book.most_like({key_of(words), key_of(rare or words)}, n)
        meant = self._judge(text, question).meaning
        first = book.saying(meant, key_of(words)) if meant else []
        others = [p for p in alike if not any((p.intent, p.slots) == (f.intent, f.slots) for f in first)]
        return (first + others)[:n]

    def likeness(self, text: str, other: str) -> float:
        """How alike two texts sound, from 0 to 1."""
        spelling = self._grammar.spelling
        sound, *others = (spelling.sound(spelling.key(each[:LONGEST_TYPED_LINE])) for each in (text, other))
        return likenesses(sound, others)[0][1] / 100

    def prompt(self, question: Question) -> str:
        """Words that Whisper should expect."""
        vocabulary = self._vocabulary(question)
        colours = [text for _, colour in question.handles for text in vocabulary.colour(colour)[:1]]
        family = [text for animal, text in vocabulary.family if animal in question.animals]
        values = {"players": ", ".join((*question.players, *colours)), "family": ", ".join(family)}
        prompt = re.sub(r"\{(players|family)\}", lambda slot: values[slot[1]], self._grammar.prompts[question.expect])
        return re.sub(r"(^|(?<=[.!?,]) )[.,]", "", prompt).strip()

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
            if sound in taken or (len(sound) >= _LONG_SOUND and any(slips(sound, other) == 1 for other in taken))
        }
        alike = (pair for pair in combinations(sounds, 2) if slips(sounds[pair[0]], sounds[pair[1]]) <= 1)
        return frozenset(hard.union(*alike))

    def _words(self, text: str, question: Question) -> list[Word]:
        hesitations = self._grammar.hesitations - self._vocabulary(question).name_words
        words = self._grammar.spelling.words(text)
        return without_repeats([word for word in words if word.key not in hesitations], keep=2)

    def _judge(self, text: str, question: Question) -> Match:
        if len(text) > LONGEST_TYPED_LINE:
            return _NOT_UNDERSTOOD
        spoken, words = self._grammar.spelling.words(text), self._words(text, question)
        if key_of(spoken) in self._grammar.chatter and not any(word.pause for word in spoken[:-1]):
            return _NOT_UNDERSTOOD
        # A hesitation may be half of a word ("uh-huh"), and a doubled word a name ("Lu Lu") or a stammer.
        once = without_repeats(words, keep=1)
        fluent = without_false_starts(once)
        exact = self._parse((spoken, words, once, fluent), question, loosely=False)
        if question.wants_names and exact.meaning is None:
            return self._read_names(text, question)
        if self._only_thanks(words, question):
            return _NOT_UNDERSTOOD
        if exact.understood:
            return exact
        loose = self._parse((words, once), question, loosely=True)
        return loose if loose.meaning else exact

    def _only_thanks(self, words: list[Word], question: Question) -> bool:
        thanks = _begins_with(words, self._grammar.thanks)
        meaning = self._parse((words,), question, loosely=False).meaning if thanks else None
        return meaning is not None and meaning.intent == "player"

    def _read_names(self, text: str, question: Question) -> Match:
        loose = self._parse((self._words(text, question),), question, loosely=True)
        corrects_a_name = loose.meaning and loose.meaning.intent == "rename" and len(loose.meaning.values) > 1
        if not corrects_a_name and (roster := read_roster(text, self._grammar, question.players)):
            slots = {slot: value for slot, value in vars(roster).items() if value and slot != "sure"}
            return Match(Meaning("players", tuple(({"names": ()} | slots).items())), roster.sure, True, ())
        return loose

    def _parse(self, attempts: Iterable[list[Word]], question: Question, loosely: bool) -> Match:
        vocabulary = self._vocabulary(question)
        found = _NOT_UNDERSTOOD
        for words in dict.fromkeys(map(tuple, attempts)):
            if not found.understood and len(words) <= (_MOST_WORDS_LOOSELY if loosely else _MOST_WORDS):
                found = parse(PartFinder(vocabulary, words, loosely), question.intents)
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
    return any(key_of(words[:size]) in phrases for size in range(1, _LONGEST_SMALL_PHRASE + 1))


def _ends_in(words: Sequence[Word], phrases: frozenset[str]) -> bool:
    return any(key_of(words[-size:]) in phrases for size in range(1, _LONGEST_SMALL_PHRASE + 1))

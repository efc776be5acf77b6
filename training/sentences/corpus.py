"""Makes the packs' examples and templates into sentences as they would be heard, each under a question."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from training.sentences.variety import Variety
from voice_host import resources
from voice_host.games.animals import ALL_ANIMALS
from voice_host.language.classifier.examples import TALK, Section, read_examples
from voice_host.language.classifier.sentence import Sentence
from voice_host.language.grammar import SLOT, Group, load_grammar
from voice_host.language.lines import lines_for
from voice_host.language.matcher import Matcher
from voice_host.messages.intents import intent_named
from voice_host.messages.lines import line
from voice_host.messages.questions import Expect, Question, every_question, question_for

_HELD_ONE_IN = 10
_DRAWS = 4  # of a question and of the placeholders, for each example
_DRAWS_FOR_THE_HEAD = 2
_FROM_A_GROUP = 40  # of its templates' sentences
_MISPLACED = 0.3  # how often an answer is also shown under a question that it does not answer, as talk
_PLAYERS = ("Nora", "Felix", "Ida")
_NEWCOMERS = (
    "Zoe", "Harper", "Theo", "Amir", "Priya", "Lucas", "Inès", "Mateo", "Finn", "Yuki", "Olivia", "Sam", "Jules",
    "Carmen", "Paul", "Greta", "Noah", "Aisha", "Ben", "Chloé", "Diego", "Lotte", "Max", "Rosie", "Kofi", "Elsa",
    "Grandpa", "Granny", "Daddy", "Papa", "Papi", "Maman", "Mamá", "Abuelo", "Oma", "Mama",
)  # fmt: skip


@dataclass(frozen=True)
class Row:
    lang: str
    source: str  # the draws of one example share it
    sentence: Sentence
    intent: str | None  # None if it only teaches the slots
    slots: dict[str, Any]
    spare: bool = False  # a late draw, which the adapter takes and the head does without
    held: bool = False  # back, to calibrate on
    natural: bool = False  # an example as it was written, under a question that it fits


def rows(lang: str) -> Iterator[Row]:
    maker = _Maker(lang)
    for section in maker.sections:
        for text in section.sentences:
            yield from maker.example(section, text)
    for group in maker.grammar.groups:
        yield from maker.templates(group)
    yield from maker.descriptions()


class _Maker:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.grammar = load_grammar(resources.grammar_folder(lang))
        self.sections = list(read_examples(lang))
        self._variety = Variety(self.grammar, self.sections)
        self._matcher = Matcher(lang)
        self._questions = [*every_question(_PLAYERS), question_for(Expect.IDLE), question_for(Expect.PLAYERS)]

    def example(self, section: Section, text: str) -> Iterator[Row]:
        chance = random.Random(text)
        held = "animal" not in section.slots and chance.randrange(_HELD_ONE_IN) == 0  # descriptions are too few
        for draw in range(_DRAWS):
            if row := self._draw(section, self._variety(text, section.intent, chance) if draw else text, chance):
                yield replace(row, source=text, spare=draw >= _DRAWS_FOR_THE_HEAD, held=held, natural=not draw)
        elsewhere = [q for q in self._questions if section.intent not in q.intents and q.expect is not Expect.PLAYERS]
        if section.intent != TALK and elsewhere and chance.random() < _MISPLACED:
            row = self._row(text, chance.choice(elsewhere), TALK, {}, chance)
            yield from [replace(row, held=held)] if row else []

    def templates(self, group: Group) -> Iterator[Row]:
        if not group.sure or not intent_named(group.intent).classified:
            return
        chance = random.Random(group.sentences[0])
        for index, text in enumerate(chance.sample(group.sentences, min(_FROM_A_GROUP, len(group.sentences)))):
            if row := self._draw(group, text, chance):
                yield replace(
                    row, source=f"{group.sentences[0]} {index // _DRAWS}", spare=index % _DRAWS >= _DRAWS_FOR_THE_HEAD
                )

    def descriptions(self) -> Iterator[Row]:
        """What the host itself says of each animal, less its name."""
        question = question_for(Expect.ANY_ANIMAL)
        for animal in ALL_ANIMALS:
            names = self.grammar.animals[animal].names
            name = re.compile("|".join(map(re.escape, names)), re.IGNORECASE)
            hint, fact = (name.sub("", lines_for(self.lang)(line(f"{kind}-{animal}"))) for kind in ("hint", "fact"))
            for index, text in enumerate(dict.fromkeys((hint, fact, *hint.split(", "), *names))):
                if sentence := self._matcher.sentence(text, question):
                    yield Row(
                        self.lang, f"{animal} {index % 2}", replace(sentence, mentions=()), None, {"animal": animal}
                    )

    def _draw(self, source: Section | Group, text: str, chance: random.Random) -> Row | None:
        intent = intent_named(source.intent)
        seated = "{player}" in text and ("name" not in intent.slots or "{name}" in text)
        questions = [each for each in self._questions if source.applies(each) and (each.players or not seated)]
        if "animal" in source.slots:
            questions = [each for each in questions if source.slots["animal"] in each.animals]
        if not questions:
            return None
        return self._row(text, chance.choice(questions), source.intent, dict(source.slots), chance)

    def _row(
        self, text: str, question: Question, intent: str, slots: dict[str, Any], chance: random.Random
    ) -> Row | None:
        values: dict[str, Any] = {"player": _PLAYERS[0], "other": _PLAYERS[1], "name": chance.choice(_NEWCOMERS)}
        if not question.players:
            values |= {"player": values["name"], "other": chance.choice(_NEWCOMERS)}
        values["animal"], values["other_animal"] = chance.sample(question.animals, 2)
        if intent in (TALK, "hint", "fact") and chance.random() < 0.5:
            values["animal"], values["other_animal"] = chance.sample(ALL_ANIMALS, 2)
        values["number"] = chance.randrange(1, 13)
        values |= {slot: chance.choice(list(self.grammar.lists[slot])) for slot in ("game", "lang", "option", "topic")}

        def words(found: re.Match[str]) -> str:
            slot, value = found[1], values[found[1]]
            if intent == "players" and slot == "name":
                return chance.choice(_NEWCOMERS)
            if slot.endswith("animal"):
                return chance.choice(self.grammar.animals[value].names[:2])
            return self.grammar.lists[slot][value][0] if slot in self.grammar.lists else str(value)

        named = {"name" if slot == "player" and not question.players else slot for slot in SLOT.findall(text)}
        slots |= {slot: values[slot] for slot in intent_named(intent).slots if slot in named}
        sentence = self._matcher.sentence(SLOT.sub(words, text), question)
        return sentence and Row(self.lang, text, sentence, intent, slots)

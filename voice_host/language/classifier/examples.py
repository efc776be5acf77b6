"""Reads the sentences that the classifier learns from, in grammars/LANG/examples/."""

import hashlib
import json
import logging
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import Any

from voice_host import resources
from voice_host.language.classifier.sentence import Sentence
from voice_host.language.grammar import SLOT
from voice_host.language.pack_files import GrammarError
from voice_host.language.spelling import spelling_for
from voice_host.language.words import asks
from voice_host.messages.intents import INTENTS, intent_named
from voice_host.messages.questions import KNOWN_VALUES, Expect, Question

TALK = "talk"  # not for the host
PLACEHOLDERS = ("player", "other", "animal", "other_animal", "name", "number", "game", "lang", "minutes")


@dataclass(frozen=True, eq=False)
class Section:
    """Sentences with one meaning."""

    intent: str
    slots: Mapping[str, Any]  # those that the words imply
    expects: frozenset[Expect]
    sentences: list[str]

    def applies(self, question: Question) -> bool:
        return question.expect in self.expects and (self.intent == TALK or self.intent in question.intents)


def read_examples(lang: str) -> Iterator[Section]:
    """Raises GrammarError at the first line that cannot be used. A pack may have no examples."""
    for path in sorted((resources.grammar_folder(lang) / "examples").glob("*.txt")):
        sections: list[Section] = []
        where = f"grammars/{lang}/examples/{path.name}"
        try:
            text = unicodedata.normalize("NFC", path.read_text(encoding="utf-8-sig"))
        except (OSError, UnicodeError) as error:
            raise GrammarError(f"{where} cannot be read ({error}). Save it as UTF-8.") from error
        for number, row in enumerate(map(str.strip, text.splitlines()), 1):
            try:
                if row.startswith("["):
                    sections.append(_section(row))
                elif row and not row.startswith("#"):
                    _add(row, sections)
            except ValueError as error:
                raise GrammarError(f"{where}, line {number}: {error}.") from error
        yield from sections


def checksum(lang: str) -> str:
    """Of what the examples say, whatever their comments and line ends."""
    said = [(each.intent, each.slots, sorted(map(str, each.expects)), each.sentences) for each in read_examples(lang)]
    return hashlib.sha256(json.dumps(said).encode()).hexdigest()[:16]


def recall(sentence: Sentence, lang: str) -> Section | None:
    """An example counts word for word as soon as it is written, before the head has been fitted to it."""
    keys = (key + "?" * sentence.asks for key in (sentence.key, "".join(sentence.tokens)))
    fitting = [section for key in keys for section in _by_key(lang).get(key, ()) if section.applies(sentence.question)]
    return min(fitting, key=lambda section: len(section.expects), default=None)


@cache
def word_pairs(lang: str) -> frozenset[tuple[str, str]]:
    """Each two words that follow each other in an example."""
    runs = (run for _, text in _usable(lang) for run in SLOT.split(text)[::2])
    return frozenset(pair for run in runs for pair in pairwise(word.key for word in spelling_for(lang).words(run)))


@cache
def _by_key(lang: str) -> dict[str, list[Section]]:
    sections: dict[str, list[Section]] = {}
    for section, text in _usable(lang):
        parts = SLOT.split(text.replace("{other}", "{player}").replace("{other_animal}", "{animal}"))
        keys = (f"{{{part}}}" if at % 2 else spelling_for(lang).key(part) for at, part in enumerate(parts))
        sections.setdefault("".join(keys) + "?" * asks(text), []).append(section)
    return sections


def examples_for(question: Question, lang: str) -> list[str]:
    """Those that may be said while it is open, table talk too."""
    return [text for section in _sections(lang) if section.applies(question) for text in section.sentences]


def _usable(lang: str) -> Iterator[tuple[Section, str]]:
    return ((section, text) for section in _sections(lang) for text in section.sentences)


@cache
def _sections(lang: str) -> list[Section]:
    sections: list[Section] = []
    try:
        sections.extend(read_examples(lang))
    except GrammarError:
        logging.getLogger(__name__).warning("The examples of %s have a fault, which check-pack names", lang)
    return sections


def _section(heading: str) -> Section:
    intent, *pairs = heading.strip("[]").split() or [""]
    if intent != TALK and not (intent in INTENTS and INTENTS[intent].classified):
        raise ValueError(f"{intent!r} is not an intent that takes examples")
    slots: dict[str, Any] = dict(pair.partition("=")[::2] for pair in pairs)
    expects = map(Expect, slots.pop("only").split(",")) if "only" in slots else Expect
    for slot, value in slots.items():
        if slot not in intent_named(intent).slots:
            raise ValueError(f"{intent} has no slot {slot!r}")
        if slot == "number":
            slots[slot] = int(value)
        elif value not in KNOWN_VALUES.get(slot, ()):
            raise ValueError(f"{value!r} is not a known {slot}")
    return Section(intent, slots, frozenset(expects), [])


def _add(sentence: str, sections: list[Section]) -> None:
    if not sections:
        raise ValueError("a heading such as [help] must come first")
    section, placeholders = sections[-1], set(SLOT.findall(sentence))
    if unknown := placeholders.difference(PLACEHOLDERS):
        raise ValueError(f"{min(unknown)!r} is not a placeholder: use {', '.join(PLACEHOLDERS)}")
    if lacking := set(intent_named(section.intent).needs) - placeholders - section.slots.keys():
        raise ValueError(f"{section.intent} needs {{{min(lacking)}}}")
    section.sentences.append(sentence)

"""Things said to the host, or near it, by people and voices that the adapter never heard, and by synthesisers."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from audio_fixtures import corpus
from training.adapter import kokoro
from training.adapter.alignment import Aligner
from training.adapter.phonemes import pronounce
from training.adapter.recordings import Recording, read_sound
from training.adapter.synthesis import synthesise, trimmed
from training.adapter.texts import Random, Texts, gather, is_held_out, pick, words_of
from training.adapter.voices import vary
from training.calibration.text import is_meant
from training.sentences.corpus import Maker
from training.sentences.talk import conversations
from voice_host import resources
from voice_host.audio.pcm import RATE, Samples
from voice_host.games.photosaphari.animals import PHOTO_ANIMALS
from voice_host.language.classifier.examples import TALK
from voice_host.language.grammar import load_grammar
from voice_host.language.matcher import Matcher
from voice_host.language.meaning import Meaning
from voice_host.messages.heard import Certainty, Heard
from voice_host.messages.questions import Expect, Question, every_question, question_for

_MOST_SENTENCES = 90  # read ones, in a language, of adults and of children
_PHRASES = {"answer": 170, "command": 50, "other": 45, "names": 35}  # in each language
_SENTENCES = 330  # the same
_GUESSES = 100  # the same
_LONGEST_GUESS = 6  # letters
_TABLES = 6  # sets of players
_SHORTEST_WORD = RATE // 4
_MARGIN = RATE // 50


@dataclass(frozen=True)
class Said:
    text: str
    source: str  # a group of the recordings, "cut" from a sentence, "phrase", "sentence" or "noise"
    asked: tuple[Expect, tuple[str, ...], str | None]  # the question, without the intents, which may be added to
    answer: str = ""  # as in a manifest, where it has one
    intent: str | None = None  # or else this, with the slots
    slots: Mapping[str, Any] = field(default_factory=dict)
    known_voice: bool = False  # the adapter was trained on it

    @property
    def question(self) -> Question:
        return question_for(*self.asked)

    def is_meant(self, meaning: Meaning | None) -> bool:
        if self.answer and meaning:
            return bool(corpus.is_answer(Heard(Certainty.SURE, meaning.intent, meaning.slots), self.answer))
        return is_meant(meaning, self.intent, self.slots)


Spoken = Iterator[tuple[Said, Samples]]


def everything_said(rng: Random, voices: Path, recordings: list[Recording], lang: str) -> Spoken:
    matcher = Matcher(lang)
    questions = [question for question in every_question(corpus.PLAYERS) if not question.wants_names]
    spoken = [recording for recording in recordings if recording.lang == lang]
    texts = gather(lang, [each.text for each in spoken])
    yield from _answers(rng, voices, matcher, questions)
    yield from _from_read_sentences(rng, [each for each in spoken if each.held_out], matcher, questions)
    yield from _phrases(rng, texts, matcher)
    yield from _sentences(rng, texts)
    yield from _guesses(rng, texts, matcher)


def asked(question: Question) -> tuple[Expect, tuple[str, ...], str | None]:
    return question.expect, question.players, question.game


def _by_the_templates(text: str, source: str, question: Question, matcher: Matcher, **more: Any) -> Said:
    found = matcher.parse(text, question)
    meaning = found.meaning if found.sure else None
    slots = {k: v[0] if k == "animal" and isinstance(v, tuple) else v for k, v in meaning.values} if meaning else {}
    return Said(text, source, asked(question), intent=meaning and meaning.intent, slots=slots, **more)


def _answers(rng: Random, voices: Path, matcher: Matcher, questions: list[Question]) -> Spoken:
    """Some are said under another question too, where most of them mean nothing."""
    for clip in corpus.read_clips(voices, matcher.lang):
        if clip.for_fitting:
            yield _by_the_templates(clip.text, clip.group, clip.question, matcher, answer=clip.answer), clip.speech()
            if clip.text and rng.random() < 0.3:
                yield _by_the_templates(clip.text, "out of turn", pick(rng, questions), matcher), clip.speech()


def _from_read_sentences(rng: Random, held_out: list[Recording], matcher: Matcher, questions: list[Question]) -> Spoken:
    """Some sentences whole, as talk. From all, each word that answers a question, and now and then another."""
    asking = {
        phrase.text.lower(): question
        for question in questions
        for phrase in matcher.phrases(question)
        if phrase.intent in question.answers and phrase.intent != "pass" and not question.unasked
    }
    aligner, lang = Aligner(), matcher.lang
    for kind in ("adult", "child"):
        for place, index in enumerate(rng.permutation(len(some := [each for each in held_out if each.kind == kind]))):
            words, samples = words_of(some[index].text), read_sound(some[index].path)
            wanted = [at for at, word in enumerate(words) if word.lower() in asking]
            if place < _MOST_SENTENCES:
                wanted += [at for at in rng.permutation(len(words)) if len(words[at]) > 3][:1]
                if place % 2 == 0:
                    yield Said(some[index].text, "chatter", asked(pick(rng, questions))), samples
            aligned = aligner.align(samples, words, pronounce(words, lang)) if wanted else None
            for word in (aligned.words[at] for at in sorted(set(wanted)) if aligned):
                if word.end - word.start >= _SHORTEST_WORD:
                    question = asking.get(word.label.lower()) or pick(rng, questions)
                    cut = samples[max(0, word.start - _MARGIN) : word.end + _MARGIN]
                    yield _by_the_templates(word.label, "cut", question, matcher), cut


def _voice(rng: Random, text: str, lang: str) -> tuple[Samples, bool]:
    """With whether the adapter knows the voice. Kokoro has no German, and a foreign accent in French and Spanish."""
    if lang in kokoro.HELD_OUT and rng.random() < (0.8 if lang == "en" else 0.5):
        samples, known = (
            trimmed(kokoro.say(rng, text if text[-1] in ".?!" else f"{text}.", lang, kokoro.HELD_OUT[lang])),
            False,
        )
    else:
        samples, known = synthesise(rng, text, lang), True
    return vary(rng, samples, highest=1.25, slowest=1.2) if rng.random() < 0.5 else samples, known


def _tables(rng: Random, texts: Texts) -> list[tuple[str, ...]]:
    return [tuple(rng.choice(texts.names, 3, replace=False).tolist()) for _ in range(_TABLES)]


def _phrases(rng: Random, texts: Texts, matcher: Matcher) -> Spoken:
    questions = [each for table in _tables(rng, texts) for each in every_question(table) if not each.wants_names]
    of_animals = [question for question in questions if "animal" in question.answers]
    for kind, count in _PHRASES.items():
        for _ in range(count):
            question = (
                question_for(Expect.PLAYERS) if kind == "names" else pick(rng, pick(rng, (questions, of_animals)))
            )
            listed = kind in ("answer", "command")
            text = _phrase(rng, matcher, question, answer=kind == "answer") if listed else texts.draw(rng, kind)
            found = matcher.parse(text, question)
            if found.sure or not found.meaning:
                samples, known = _voice(rng, text, texts.lang)
                yield _by_the_templates(text, "phrase", question, matcher, known_voice=known), samples


def _phrase(rng: Random, matcher: Matcher, question: Question, answer: bool) -> str:
    """Short phrases are said most, and so are the animals in play."""
    phrases = [phrase for phrase in matcher.phrases(question) if (phrase.intent in question.answers) == answer]
    weights = np.array([len(phrase.text.split()) ** -2.0 for phrase in phrases])
    weights[["animal" in phrase.slots and phrase.slots["animal"] not in question.animals for phrase in phrases]] /= 10
    weights[[phrase.slots.get("number", 0) > 12 for phrase in phrases]] /= 10
    return phrases[rng.choice(len(phrases), p=weights / weights.sum())].text


def _guesses(rng: Random, texts: Texts, matcher: Matcher) -> Spoken:
    """The lone animals that are said in every round, and as many short words that are none.

    To the speech detector, "owl" is not far from a cry.
    """
    question = question_for(Expect.SAFARI_ANIMAL, corpus.PLAYERS, "photosaphari")
    names = load_grammar(resources.grammar_folder(texts.lang)).animals
    others = [
        word for word in texts.others if len(word) <= _LONGEST_GUESS and not matcher.parse(word, question).meaning
    ]
    for words in ([names[animal].names[0] for animal in PHOTO_ANIMALS], others):
        for _ in range(_GUESSES * (1 + (texts.lang == "en"))):
            samples, known = _voice(rng, text := pick(rng, words), texts.lang)
            yield _by_the_templates(text, "phrase", question, matcher, known_voice=known), samples


def _sentences(rng: Random, texts: Texts) -> Spoken:
    """The written sentences that no model was taught."""
    makers, chance = [Maker(texts.lang, table) for table in _tables(rng, texts)], random.Random(texts.lang)
    held = [
        (section, text)
        for section in makers[0].sections
        for text in section.sentences
        if is_held_out(text) and "animal" not in section.slots
    ]
    rows = [chance.choice(makers).draw(section, text, chance) for section, text in held]
    chat = dict.fromkeys(text for each in conversations(texts.lang) for text in each if is_held_out(text))
    rows += [row for text in chat for row in chance.choice(makers).talk(text, "conversation", draws=1)]
    for row in chance.sample(some := list(filter(None, rows)), min(len(some), _SENTENCES * (1 + (texts.lang == "en")))):
        samples, known = _voice(rng, row.text, texts.lang)
        intent = None if row.intent == TALK else row.intent
        yield Said(row.text, "sentence", asked(row.sentence.question), "", intent, row.slots, known), samples

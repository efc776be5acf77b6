"""Things said to the host, or near it, by people whom the adapter never heard and by synthesisers."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from audio_fixtures import corpus
from training.adapter.alignment import Aligner
from training.adapter.phonemes import pronounce
from training.adapter.recordings import Recording, read_sound
from training.adapter.synthesis import synthesise
from training.adapter.texts import Random, gather, pick, words_of
from training.adapter.voices import vary
from voice_host.audio.pcm import RATE, Samples
from voice_host.language.matcher import Matcher
from voice_host.messages.heard import Certainty, Heard, same_meaning
from voice_host.messages.questions import Expect, Question, every_question, question_for

_MOST_SENTENCES = 90  # in a language, of adults and of children
_SYNTHESISED = {"answer": 130, "command": 50, "other": 40, "names": 25, "sentence": 30}  # in each language
_SHORTEST_WORD = RATE // 4
_MARGIN = RATE // 50


@dataclass(frozen=True)
class Said:
    samples: Samples
    lang: str
    question: Question
    text: str
    source: str  # a group of the recordings, "cut" from a sentence, or "synthetic"
    answer: str = ""  # as in a manifest, where it has one
    meant: Heard | None = None  # what the templates make of the text

    def is_meant(self, heard: Heard) -> bool:
        if self.answer:
            return bool(corpus.is_answer(heard, self.answer))
        return self.meant is not None and same_meaning(heard, self.meant)


def everything_said(rng: Random, voices: Path, recordings: list[Recording], lang: str) -> Iterator[Said]:
    matcher = Matcher(lang)
    questions = [question for question in every_question(corpus.PLAYERS) if not question.wants_names]
    spoken = [recording for recording in recordings if recording.lang == lang]
    for said in (
        *_answers(rng, voices, lang, questions),
        *_from_sentences(rng, [each for each in spoken if each.held_out], matcher, questions),
        *_synthesised(rng, [each.text for each in spoken], matcher, questions),
    ):
        meant = matcher.match(said.text, said.question)
        if meant.certainty is Certainty.SURE or said.source != "synthetic" or not meant.intent:
            yield replace(said, meant=meant if meant.certainty is Certainty.SURE else None)


def _answers(rng: Random, voices: Path, lang: str, questions: list[Question]) -> Iterator[Said]:
    """Some are said under another question too, where most of them mean nothing."""
    for clip in corpus.read_clips(voices, lang):
        if clip.for_fitting:
            yield Said(clip.speech(), lang, clip.question, clip.text, clip.group, clip.answer)
            if clip.text and rng.random() < 0.3:
                yield Said(clip.speech(), lang, pick(rng, questions), clip.text, "out of turn")


def _from_sentences(
    rng: Random, held_out: list[Recording], matcher: Matcher, questions: list[Question]
) -> Iterator[Said]:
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
                if place % 3 == 0:
                    yield Said(samples, lang, pick(rng, questions), some[index].text, "chatter")
            aligned = aligner.align(samples, words, pronounce(words, lang)) if wanted else None
            for word in (aligned.words[at] for at in set(wanted) if aligned):
                if word.end - word.start >= _SHORTEST_WORD:
                    question = asking.get(word.label.lower()) or pick(rng, questions)
                    yield Said(
                        samples[max(0, word.start - _MARGIN) : word.end + _MARGIN], lang, question, word.label, "cut"
                    )


def _synthesised(rng: Random, transcripts: list[str], matcher: Matcher, questions: list[Question]) -> Iterator[Said]:
    """The adapter knows these voices, but only they say every kind of phrase."""
    texts = gather(matcher.lang, transcripts)
    of_animals = [question for question in questions if "animal" in question.answers]
    for kind, count in _SYNTHESISED.items():
        for _ in range(count):
            question = pick(rng, pick(rng, (questions, of_animals)))
            if kind in ("answer", "command"):
                text = _phrase(rng, matcher, question, answer=kind == "answer")
            else:
                text = texts.draw(rng, kind)
                question = question_for(Expect.PLAYERS) if kind == "names" else question
            samples = vary(rng, synthesise(rng, text, matcher.lang), highest=1.3, slowest=1.2)
            yield Said(samples, matcher.lang, question, text, "synthetic")


def _phrase(rng: Random, matcher: Matcher, question: Question, answer: bool) -> str:
    """Short phrases are said most, and so are the animals in play."""
    phrases = [phrase for phrase in matcher.phrases(question) if (phrase.intent in question.answers) == answer]
    weights = np.array([len(phrase.text.split()) ** -2.0 for phrase in phrases])
    weights[["animal" in phrase.slots and phrase.slots["animal"] not in question.animals for phrase in phrases]] /= 10
    weights[[phrase.slots.get("number", 0) > 12 for phrase in phrases]] /= 10
    return phrases[rng.choice(len(phrases), p=weights / weights.sum())].text

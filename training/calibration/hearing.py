"""Fits how far each recogniser is believed. What is slow to make is kept in the work folder."""

import hashlib
import pickle
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache, partial
from itertools import filterfalse
from pathlib import Path

import numpy as np

from audio_fixtures import corpus
from training.adapter.corpus import kept
from training.adapter.recordings import LANGUAGES, read_manifest, read_rooms, read_sound
from training.adapter.texts import is_held_out
from training.calibration.fitting import NUISANCE, Choice, Option, fit, store
from training.calibration.speech import everything_said
from training.calibration.staging import Staged, Surroundings, false_alarms, in_rooms, outbursts
from training.calibration.text import UnseenClassifier
from training.published import published
from voice_host import models
from voice_host.audio.pcm import Samples
from voice_host.hearing.doubt import hints_after, worth_a_second_opinion
from voice_host.hearing.engines.choice import whisper_model
from voice_host.hearing.engines.parakeet.convert import convert as convert_parakeet
from voice_host.hearing.engines.parakeet.fetching import parakeet_model
from voice_host.hearing.engines.parakeet.recogniser import ParakeetRecogniser
from voice_host.hearing.engines.whisper.convert import ADAPTER_FILE, convert
from voice_host.hearing.engines.whisper.recogniser import WhisperRecogniser
from voice_host.hearing.recogniser import Recogniser
from voice_host.language.classifier.convert import sentence_model
from voice_host.language.classifier.examples import checksum, examples_for
from voice_host.language.context import Context
from voice_host.language.interpreter import Interpreter
from voice_host.language.understanding import alternatives
from voice_host.messages.questions import Question
from voice_host.messages.utterance import Hints, Hypothesis, Utterance
from voice_host.models import pins

_IMPORTANCE = {"phrase": 0.6, "out of turn": 0.5, "cut": 0.7, "other-words": 0.8}  # against a person's real answer
_TALK_IMPORTANCE = 3  # half of the sentences here are talk, and at a table most are
_HIDDEN, _DECAY = 12, 6.0  # chosen by cross-validation
_EVERY_FOR_PLAIN_WHISPER = 5  # it is slow, and gets only a weighted sum

Recognised = tuple[Hypothesis, ...]


def fit_hearing(voices: Path, recordings: Path, work: Path) -> None:
    adapted: list[Choice] = []
    plain: list[Choice] = []
    for lang in LANGUAGES:
        staged = staged_speech(voices, recordings, lang, work)
        interpreter = Interpreter(lang, {}, UnseenClassifier(sentence_model().folder))
        first = by_whisper(staged, interpreter, ADAPTER_FILE, work)
        for each, heard, second in zip(staged, first, by_parakeet(staged, first, interpreter, work), strict=True):
            # Some families have Parakeet, and some do not.
            adapted += [
                choice(interpreter, each, hypotheses) for hypotheses in (heard, heard + second)[: 1 + bool(second)]
            ]
        some = staged[::_EVERY_FOR_PLAIN_WHISPER]
        plain += map(partial(choice, interpreter), some, by_whisper(some, interpreter, None, work))
    store(fit(adapted, _HIDDEN, _DECAY) | fit(plain, decay=_DECAY / 4))


def staged_speech(voices: Path, recordings: Path, lang: str, work: Path) -> list[Staged]:
    """They do not depend on any model, so they are made once."""
    manifest = read_manifest(recordings)
    speaking, staging = (np.random.default_rng([step, LANGUAGES.index(lang)]) for step in range(2))

    def stage() -> list[Staged]:
        speech = kept(work / f"speech-{lang}.pickle", lambda: list(everything_said(speaking, voices, manifest, lang)))
        kitchens = Surroundings(*(corpus.read_surroundings(voices, group)[1::2] for group in ("room", "noise")))
        others = Surroundings(
            read_rooms(recordings), [read_sound(each.path) for each in manifest if each.kind == "noise"]
        )
        spoken = list(in_rooms(staging, iter(speech), kitchens, others))
        return [*spoken, *false_alarms(staging, kitchens, others), *outbursts(staging, others)]

    work.mkdir(parents=True, exist_ok=True)
    return kept(work / f"windows-{lang}.pickle", stage)


def by_whisper(
    staged: Sequence[Staged], interpreter: Interpreter, adapter: Path | None, work: Path
) -> list[Recognised]:
    """Heard again only if the adapter or the phrases have changed."""
    hints = {
        asked: interpreter.matcher.phrasebook(each.said.question).hints for each in staged if (asked := each.said.asked)
    }
    mark = hashlib.sha256(repr(hints).encode() + (adapter.read_bytes() if adapter else b"")).hexdigest()[:12]

    def recognise() -> Iterator[Recognised]:
        model = whisper_model() if adapter else models.Model("whisper-tiny-plain", whisper_model().build)
        build = lambda _, folder: convert(published(pins.WHISPER["tiny"]), folder, adapter)  # noqa: E731
        folder = models.Model(model.name, build, model.recipe).fetch()
        with closing(WhisperRecogniser(folder, interpreter.lang)) as recogniser:
            for index in order:
                yield _recognised(recogniser, hints[staged[index].said.asked], staged[index].window.samples)

    order = _by_question(staged)
    heard = dict(
        zip(order, kept(work / f"whisper-{interpreter.lang}-{mark}.pickle", lambda: list(recognise())), strict=True)
    )
    return [heard[index] for index in range(len(staged))]


def by_parakeet(
    staged: Sequence[Staged], first: Sequence[Recognised], interpreter: Interpreter, work: Path
) -> list[Recognised]:
    """Of the windows that it would be asked about in a game. It is not told of the examples that are held out."""

    @cache
    def sentences(question: Question) -> str:
        examples = filterfalse(is_held_out, examples_for(question, interpreter.lang))
        return interpreter.matcher.phrasebook(question).with_examples(examples)

    path = work / f"parakeet-{interpreter.lang}-{checksum(interpreter.lang)}.pickle"
    heard: dict[tuple[int, tuple[str, ...]], Recognised] = kept(path, dict)
    model = replace(parakeet_model(), build=lambda _, folder: convert_parakeet(published(pins.PARAKEET), folder))
    recogniser, second = ParakeetRecogniser(model.fetch()), {}
    for index in _by_question(staged):
        question, window = staged[index].said.question, staged[index].window
        utterance = Utterance(first[index], window.acoustics)
        if worth_a_second_opinion(utterance, interpreter.hear(utterance, question, Context())):
            hints = replace(hints_after(utterance, question, interpreter), sentences=sentences(question))
            if (index, hints.phrases) not in heard:
                heard[index, hints.phrases] = _recognised(recogniser, hints, window.samples)
            second[index] = heard[index, hints.phrases]
    path.write_bytes(pickle.dumps(heard))
    return [second.get(index, ()) for index in range(len(staged))]


def _by_question(staged: Sequence[Staged]) -> list[int]:
    """Their places, in an order that seldom changes the hints, which is slow."""
    return sorted(range(len(staged)), key=lambda index: repr(staged[index].said.asked))


def _recognised(recogniser: Recogniser, hints: Hints, samples: Samples) -> Recognised:
    recogniser.begin(hints)
    recogniser.feed(samples)
    return recogniser.recognise()


def choice(interpreter: Interpreter, staged: Staged, hypotheses: Recognised) -> Choice:
    said, question = staged.said, staged.said.question
    found = list(
        alternatives(
            Utterance(hypotheses, staged.window.acoustics), question, partial(interpreter.read, question=question)
        )
    )
    meant = {each.meaning for each in found if said.is_meant(each.meaning)}
    if said.intent == "players":  # a misspelt list is better read back, and put right, than ignored
        meant = meant or {each.meaning for each in found if each.meaning and each.meaning.intent == "players"}
    options = [
        Option(
            each.hypothesis.source,
            {**each.features, f"{NUISANCE}known voice": said.known_voice},
            each.given_the_words,
            each.meaning in (meant or {None}),
        )
        for each in found
    ]
    talk = said.source == "sentence" and said.intent is None
    importance = _TALK_IMPORTANCE if talk else _IMPORTANCE.get(said.source, 1)
    return Choice([*options, Option(None, {}, 0, not meant)], importance)

"""Fits how far each recogniser is believed. What is slow to make is kept in the work folder."""

import hashlib
import pickle
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from audio_fixtures import corpus
from training.adapter.corpus import kept
from training.adapter.recordings import LANGUAGES, read_manifest, read_rooms, read_sound
from training.calibration.fitting import NUISANCE, Choice, Option, fit, store
from training.calibration.speech import everything_said
from training.calibration.staging import Staged, Surroundings, false_alarms, in_rooms
from training.calibration.text import UnseenClassifier
from training.published import published
from voice_host import models
from voice_host.hearing.engines.choice import whisper_model
from voice_host.hearing.engines.parakeet.convert import convert as convert_parakeet
from voice_host.hearing.engines.parakeet.fetching import parakeet_model
from voice_host.hearing.engines.parakeet.recogniser import ParakeetRecogniser
from voice_host.hearing.engines.whisper.convert import ADAPTER_FILE, convert
from voice_host.hearing.engines.whisper.recogniser import WhisperRecogniser
from voice_host.language.classifier.convert import sentence_model
from voice_host.language.interpreter import Interpreter
from voice_host.language.understanding import alternatives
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
        for each, heard, second in zip(staged, first, by_parakeet(staged, first, lang, work), strict=True):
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
        return [*in_rooms(staging, iter(speech), kitchens, others), *false_alarms(staging, kitchens, others)]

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
                recogniser.begin(hints[staged[index].said.asked])
                recogniser.feed(staged[index].window.samples)
                yield recogniser.recognise()

    order = sorted(range(len(staged)), key=lambda index: repr(staged[index].said.asked))  # hints are slow to change
    heard = dict(
        zip(order, kept(work / f"whisper-{interpreter.lang}-{mark}.pickle", lambda: list(recognise())), strict=True)
    )
    return [heard[index] for index in range(len(staged))]


def by_parakeet(staged: Sequence[Staged], first: Sequence[Recognised], lang: str, work: Path) -> list[Recognised]:
    """Of the windows that it might be asked about in a game. Each is heard only once."""
    path = work / f"parakeet-{lang}.pickle"
    heard: dict[int, Recognised] = kept(path, dict)
    words = (len(Utterance(each).transcript.split()) for each in first)
    wanted = {at for at, count in enumerate(words) if count > 2 or staged[at].said.question.wants_names}
    if lacking := sorted(wanted - heard.keys()):
        model = replace(parakeet_model(), build=lambda _, folder: convert_parakeet(published(pins.PARAKEET), folder))
        recogniser = ParakeetRecogniser(model.fetch())
        for index in lacking:
            recogniser.begin(Hints((), ()))
            recogniser.feed(staged[index].window.samples)
            heard[index] = recogniser.recognise()
        path.write_bytes(pickle.dumps(heard))
    return [heard[index] if index in wanted else () for index in range(len(staged))]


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

"""Everything that examples are made from. What is slow to make is kept in the work folder."""

import logging
import pickle
import zlib
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np

from training.adapter.alignment import Aligned, Aligner
from training.adapter.phonemes import Pronunciations, pronounce
from training.adapter.recordings import LANGUAGES, Recording, TrainingError, read_sound
from training.adapter.splicing import Splicer
from training.adapter.synthesis import synthesise
from training.adapter.texts import Texts, gather, words_of
from voice_host.audio.pcm import Samples

T = TypeVar("T")

# Clips in each language.
_SYNTHESISED = {"phrase": 3000, "unfinished": 400, "sentence": 1200, "names": 600, "other": 700}
_ASKING = 0.15  # the share of phrases and words that are said as a question


class Speech(NamedTuple):
    samples: Samples
    text: str


@dataclass(frozen=True)
class Language:
    texts: Texts
    pronunciations: Pronunciations
    adults: list[Aligned]
    children: list[Aligned]
    raised: list[Aligned]
    answers: list[list[tuple[Aligned, int]]]  # for each word that is a phrase by itself, where people say it
    splicer: Splicer
    synthesised: dict[str, list[Speech]]  # by kind of text


@dataclass(frozen=True)
class Corpus:
    languages: dict[str, Language]
    noises: list[Samples]
    rooms: list[Samples]  # measured responses


def prepare(recordings: list[Recording], rooms: list[Samples], work: Path, seed: int) -> Corpus:
    """Held-out speakers are left out."""
    noises = [recording for recording in recordings if recording.kind == "noise"]
    spoken = {lang: [each for each in recordings if each.lang == lang and not each.held_out] for lang in LANGUAGES}
    lacking = [f"adults speaking {lang}" for lang in LANGUAGES if all(each.kind != "adult" for each in spoken[lang])]
    if lacking := lacking + ([] if noises else ["noise"]):
        raise TrainingError(f"The manifest has nothing to train on for: {', '.join(lacking)}. Add some recordings.")
    work.mkdir(parents=True, exist_ok=True)
    source = (seed, [(each.path.name, each.kind, each.lang, each.speaker, each.text) for each in recordings])
    if kept(work / "source.pickle", lambda: source) != source:
        raise TrainingError(f"{work} holds work on other recordings, or with another seed. Name a new folder.")
    languages = {lang: _language(spoken[lang], lang, work, seed) for lang in LANGUAGES}
    return Corpus(languages, kept(work / "noises.pickle", lambda: [read_sound(noise.path) for noise in noises]), rooms)


def _language(recordings: list[Recording], lang: str, work: Path, seed: int) -> Language:
    texts = gather(lang, [recording.text for recording in recordings if recording.kind != "raised"])
    adults, children, raised = (
        kept(work / f"aligned-{lang}-{kind}.pickle", partial(_align, [r for r in recordings if r.kind == kind], lang))
        for kind in ("adult", "child", "raised")
    )
    synthesised = {
        kind: kept(work / f"synthesised-{lang}-{kind}.pickle", partial(_synthesise, texts, kind, seed))
        for kind in _SYNTHESISED
        if kind != "sentence" or texts.sentences
    }
    everyone = adults + children
    pronunciations = pronounce(texts.words(), lang)
    answers, splicer = _answers(everyone, texts), Splicer(everyone + raised)
    return Language(texts, pronunciations, adults, children, raised, answers, splicer, synthesised)


def _answers(recordings: list[Aligned], texts: Texts) -> list[list[tuple[Aligned, int]]]:
    phrases = {phrase.lower() for phrase in texts.phrases}
    places = defaultdict(list)
    for recording in recordings:
        for index, word in enumerate(recording.words):
            if word.label.lower() in phrases:
                places[word.label.lower()].append((recording, index))
    # A word comes up more often if many people say it, though less than in proportion.
    return [found for found in places.values() for _ in range(round(min(len(found), 50) ** 0.7))]


def kept(path: Path, make: Callable[[], T]) -> T:
    if not path.exists():
        logging.getLogger(__name__).info("Making %s", path.name)
        unfinished = path.with_suffix(".part")
        unfinished.write_bytes(pickle.dumps(make()))
        unfinished.replace(path)
    made: T = pickle.loads(path.read_bytes())
    return made


def _align(recordings: list[Recording], lang: str) -> list[Aligned]:
    aligner = Aligner()
    pronunciations = pronounce((word for recording in recordings for word in words_of(recording.text)), lang)
    found = ((each, aligner.align(read_sound(each.path), words_of(each.text), pronunciations)) for each in recordings)
    return [replace(aligned, asks=each.text.endswith("?")) for each, aligned in found if aligned]


def _synthesise(texts: Texts, kind: str, seed: int) -> list[Speech]:
    rng = np.random.default_rng([seed, zlib.crc32(f"{texts.lang} {kind}".encode())])
    drawn = [texts.draw(rng, kind) for _ in range(_SYNTHESISED[kind])]
    drawn = [f"{text}?" if kind != "sentence" and rng.random() < _ASKING else text for text in drawn]
    return [Speech(synthesise(rng, text, texts.lang), text) for text in drawn]

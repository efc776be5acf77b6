"""Reads a folder of labelled recordings, this one or another, and marks what was heard in them."""

import csv
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from audio_fixtures.voices import staged
from voice_host.audio import pcm
from voice_host.games.animals import PHOTO_ANIMALS
from voice_host.messages.heard import Certainty
from voice_host.messages.questions import Expect, question_for

FOLDER = Path(__file__).parent
PLAYERS = ("Marvin", "Sheila", "Emma", "Oliver")

_SPEECH_LEVEL = 0.05
_FRAME = pcm.RATE // 50


@dataclass(frozen=True)
class Clip:
    path: Path
    group: str
    expect: Expect
    answer: str  # "slot=value" or "intent=name", with | between equally good values; empty if it must be ignored
    text: str

    @property
    def question(self):
        return question_for(self.expect, PLAYERS)

    def speech(self):
        """The recording at a speaking level, whatever its own."""
        samples = pcm.read_audio(self.path)
        power = frame_power(samples)
        return samples * np.float32(_SPEECH_LEVEL / np.sqrt(power[power > power.max() / 100].mean()))

    def in_a_quiet_room(self):
        return staged(self.speech(), before=1, after=1)


def frame_power(samples):
    """Mean power in each 20 ms."""
    return np.square(samples[: len(samples) // _FRAME * _FRAME]).reshape(-1, _FRAME).mean(axis=1)


def read_clips(folder=FOLDER, lang="en"):
    with (folder / "manifest.tsv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["lang"] == lang]
    return [Clip(folder / row["file"], row["group"], Expect(row["expect"]), row["answer"], row["text"]) for row in rows]


def mark(answer, utterances):
    """For a clip with an answer: right, asked, missed or wrong. For one without: ignored, asked or wrong."""
    answers = [heard for heard in utterances if heard.certainty != Certainty.NONE]
    if not answer:
        # An animal that is not on the table gets a free retry, so it costs nothing.
        costly = [h for h in answers if h.intent != "animal" or _values(h, "animal") & set(PHOTO_ANIMALS)]
        return "wrong" if any(h.certainty == Certainty.SURE for h in costly) else "asked" if costly else "ignored"
    if not answers:
        return "missed"
    key, _, wanted = answer.partition("=")
    fits = _values(answers[0], key) & set(wanted.split("|"))
    if answers[0].certainty == Certainty.SURE:
        return "right" if fits else "wrong"
    return "asked" if fits else "missed"


def _values(heard, key):
    value = heard.intent if key == "intent" else heard.slots.get(key)
    return set(map(str, value)) if isinstance(value, list | tuple) else {str(value)}

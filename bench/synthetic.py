"""How well the host hears the games' phrases, lists of names and free sentences, in voices kept out of training.

python -m bench.synthetic
"""

import csv
from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path

from audio_fixtures import spoken_sets
from audio_fixtures.voices import UNTRAINED, staged, synthesise
from bench import figures, listening
from voice_host import models
from voice_host.audio.pcm import RATE, resample
from voice_host.messages.heard import Certainty
from voice_host.messages.questions import Expect, question_for
from voice_host.speaking import SOUND_RATE
from voice_host.speaking.voices import piper_voice

_PIPER = "en_US-ljspeech-medium"
_CLEAR = ("flite:rms", "flite:slt", _PIPER)
_SENTENCES = Path(__file__).parents[1] / "tests/language/held_out/en.tsv"
_PLAYERS = ("Daddy", "Ruby", "Sam")
_LISTS = 60
_SECTION = """## Hearing synthetic voices

`python -m bench.synthetic`, in a quiet room. The voices are flite's rms and slt and Piper's ljspeech, none of which
was trained or fitted on; the first row adds flite's raised to a child's pitch. The sentences are half of the
classifier's held-out, model-written ones, each in one of the voices. A list is right only if every name is spelt
rightly.

{table}
"""


def main():
    models.piper_voice(_PIPER)
    interpreter = listening.interpreter("en")
    listener = listening.listener(interpreter)
    with closing(piper_voice(_PIPER)) as piper:
        say = partial(_say, piper)
        first = spoken_sets.mark_lines(listener, spoken_sets.FIRST_PHRASES, (*UNTRAINED, _PIPER), say)
        animals = spoken_sets.mark_lines(listener, spoken_sets.ZANIMATCH_NAMES, _CLEAR, say)
        rows = {
            '"Start photo safari", "who\'s winning" and the five animals': Counter(first.values()),
            "Zanimatch's animals": Counter(animals.values()),
            "Lists of two to four first names": Counter(spoken_sets.mark_lists(listener, _CLEAR, _LISTS, say).values()),
            **_sentences(listener, interpreter, say),
        }
    body = [(name, marks.total(), listening.shares(marks)) for name, marks in rows.items()]
    table = figures.table(("Said", "Clips", "Right / asked / wrong, %"), body)
    figures.publish("hearing-synthetic", _SECTION.format(table=table))


def _say(piper, text, voice):
    return resample(piper.render(text), SOUND_RATE, RATE) if voice == _PIPER else synthesise(text, voice)


def _sentences(listener, interpreter, say):
    marks = {f"{kind}, {way}": Counter() for kind in ("Sentences", "Table talk") for way in ("typed", "spoken")}
    with _SENTENCES.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
        for index, row in enumerate(rows[1::2]):  # the others chose how far a transcript is trusted
            question = question_for(
                Expect(row["expect"]), () if row["expect"] == "players" else _PLAYERS, row["game"] or None
            )
            sound = staged(say(row["text"], _CLEAR[index % len(_CLEAR)]), after=2)
            kind = "Table talk" if row["answer"] == "none" else "Sentences"
            marks[f"{kind}, typed"][_mark(row["answer"], [interpreter.match(row["text"], question)])] += 1
            marks[f"{kind}, spoken"][_mark(row["answer"], listener.hear_recording(question, [sound]))] += 1
    return marks


def _mark(answer, utterances):
    """An answer is "none", or an intent followed by slot=value pairs."""
    heard = next((each for each in utterances if each.intent), None)
    if heard is None:
        return "missed"
    intent, *pairs = answer.split()
    slots = {name: ",".join(value) if isinstance(value, list) else value for name, value in heard.slots.items()}
    correct = intent == heard.intent and set(pairs) <= {f"{name}={value}" for name, value in slots.items()}
    if heard.certainty is Certainty.SURE:
        return "right" if correct else "wrong"
    return "asked" if correct or answer == "none" else "missed"


if __name__ == "__main__":
    main()

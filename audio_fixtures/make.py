"""Writes the clips and manifest.tsv again:  python -m audio_fixtures.make"""

import csv
import re
import shutil
from itertools import cycle
from pathlib import Path

import soundfile

from audio_fixtures.voices import VOICES, synthesise
from voice_host.audio import pcm

FOLDER = Path(__file__).parent
COLUMNS = ("file", "group", "lang", "expect", "answer", "text", "speaker")
VOICES_A_LINE = 2

# What is said, under which question, and the right slot or intent.
ANSWERS = (
    ("Lynx!", "safari-animal", "animal=lynx"),
    ("Deer!", "safari-animal", "animal=deer"),
    ("Wolf!", "safari-animal", "animal=wolf"),
    ("Owl!", "safari-animal", "animal=owl"),
    ("Turtle!", "safari-animal", "animal=turtle"),
    ("Tortoise!", "safari-animal", "animal=turtle"),
    ("Is it the wolf?", "safari-animal", "animal=wolf"),
    ("I think it's the owl.", "safari-animal", "animal=owl"),
    ("Penguin!", "zanimatch-claim", "animal=penguin"),
    ("Parrot!", "zanimatch-claim", "animal=macaw"),
    ("Bunny!", "zanimatch-claim", "animal=rabbit"),
    ("Red panda!", "zanimatch-claim", "animal=red-panda"),
    ("Emma, elephant!", "zanimatch-claim", "animal=elephant"),
    ("Oliver got it.", "verdict", "player=Oliver"),
    ("Nobody.", "verdict", "intent=nobody"),
    ("Ready!", "ready", "intent=ready"),
    ("Done!", "done", "intent=done"),
    ("Yes.", "yes-no", "intent=yes"),
    ("No.", "yes-no", "intent=no"),
    ("Sheila.", "player", "player=Sheila"),
    ("Seven.", "number", "number=7"),
    ("Start photo safari.", "idle", "game=photosaphari"),
    ("Start Zanimatch.", "idle", "game=zanimatch"),
    ("Who's winning?", "safari-animal", "intent=score"),
    ("Hang on.", "done", "intent=pause"),
    ("Say it again.", "verdict", "intent=repeat"),
    ("Carry on.", "paused", "intent=resume"),
)
NEAR_MISSES = ("Towel.", "Purple.", "Golf.", "Drinks.", "Dinner.", "Table.")
CHATTER = (
    ("Can I have some more juice please?", "safari-animal"),
    ("We saw a wolf at the zoo last summer.", "safari-animal"),
    ("It is not the owl.", "safari-animal"),
    ("Grandma is coming for lunch on Sunday.", "idle"),
    ("I took a photo of the garden.", "idle"),
    ("Have you done your homework yet?", "done"),
    ("There is no milk left in the fridge.", "yes-no"),
    ("My penguin pyjamas are in the wash.", "zanimatch-claim"),
)


def main():
    lines = [
        *(("synthetic", text, expect, answer) for text, expect, answer in ANSWERS),
        *(("other-words", text, "safari-animal", "") for text in NEAR_MISSES),
        *(("chatter", text, expect, "") for text, expect in CHATTER),
    ]
    shutil.rmtree(FOLDER / "clips", ignore_errors=True)
    (FOLDER / "clips").mkdir()
    voices = cycle(VOICES)
    with (FOLDER / "manifest.tsv").open("w", encoding="utf-8", newline="") as file:
        manifest = csv.writer(file, delimiter="\t", lineterminator="\n")
        manifest.writerow(COLUMNS)
        for group, text, expect, answer in lines:
            for voice in (next(voices) for _ in range(VOICES_A_LINE)):
                name = f"clips/{_slug(text)}__{_slug(voice)}.flac"
                soundfile.write(FOLDER / name, synthesise(text, voice), pcm.RATE, "PCM_16", compression_level=1)
                manifest.writerow((name, group, "en", expect, answer, text, voice))


def _slug(text):
    return "-".join(re.findall(r"[a-z0-9]+", text.lower().replace("'", "")))


if __name__ == "__main__":
    main()

"""Checks that the speech model and the voices load and run."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import numpy as np

from voice_host import models
from voice_host.audio.pcm import RATE
from voice_host.cli.doctor.report import Finding, Verdict
from voice_host.errors import HostError
from voice_host.hearing.engines.choice import choose, open_recogniser
from voice_host.hearing.recogniser import Acoustics
from voice_host.language.lines import lines_for
from voice_host.messages.questions import Expect, question_for
from voice_host.screens import labels
from voice_host.settings import Settings
from voice_host.speaking import piper
from voice_host.speaking.voices import Voice, piper_voice, system_voice, wanted_piper_voice

TEST_ANIMAL = "wolf"


def word_for(animal: str, lang: str) -> str:
    return lines_for(lang)(labels.animal(animal)).lower()


def model(settings: Settings, lang: str) -> Finding:
    try:
        choice = choose(settings.engine, Path(settings.model) if settings.model else None, lang)
        _require_undamaged(choice.folder)
        with closing(open_recogniser(choice, lang)) as recogniser:
            recogniser.begin(question_for(Expect.YES_NO))
            recogniser.feed(np.zeros(RATE, np.float32))
            recogniser.recognise(Acoustics(1, 1, 0, distinct=False))
    except HostError as error:
        return Finding(Verdict.FAULT, "Model", str(error))
    return Finding(Verdict.OK, "Model", f"{choice.engine.title()}, in {choice.folder}")


def voices(settings: Settings, lang: str) -> Iterator[Finding]:
    try:
        _require_sound(system_voice(lang, settings.voice_name), lang)
        yield Finding(Verdict.OK, "Voice", "The system's voice speaks.")
    except HostError as error:
        yield Finding(Verdict.FAULT, "Voice", str(error))
    if name := wanted_piper_voice(settings, lang):
        yield _piper(name, lang, Verdict.FAULT if settings.voice == "piper" else Verdict.NOTE)


def _piper(name: str, lang: str, if_missing: Verdict) -> Finding:
    if not piper.installed():
        remedy = "For a natural voice, run script/run --natural-voice, or install voice-host[piper]."
        return Finding(if_missing, "Voice", f"Piper is not installed. {remedy}")
    try:
        if voice := piper_voice(name):
            _require_undamaged(models.piper(name).folder)
            _require_sound(voice, lang)
            return Finding(Verdict.OK, "Voice", f"Piper speaks as {name}.")
    except HostError as error:
        return Finding(Verdict.FAULT, "Voice", f"Piper's {name} does not speak. {error}")
    return Finding(if_missing, "Voice", f"Piper's {name} is not on disk. Run `voice-host models fetch {name}`.")


def _require_undamaged(folder: Path) -> None:
    if folder.parent == models.cache_folder() and (fault := models.damage(folder.name, thorough=True)):
        raise HostError(f"{folder} is damaged: {fault}. Run `voice-host models fetch {folder.name}`.")


def _require_sound(voice: Voice, lang: str) -> None:
    with closing(voice):
        if not len(voice.render(word_for(TEST_ANIMAL, lang))):
            raise HostError("It gives only silence. Empty `voice_name` in the settings, or install the voice again.")

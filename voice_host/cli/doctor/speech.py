"""Checks that the speech model and the voices load and run."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from voice_host import models, remedies
from voice_host.cli.doctor.report import Finding, Verdict
from voice_host.errors import HostError
from voice_host.hearing.engines import pace
from voice_host.hearing.engines.choice import (
    EngineChoice,
    choose,
    delay_of,
    parakeet_unused_because,
    time_whisper,
    whisper_model,
)
from voice_host.hearing.engines.parakeet.fetching import parakeet_model, unsuitable_because
from voice_host.hearing.engines.parakeet.recogniser import ParakeetRecogniser
from voice_host.hearing.second_opinion import PATIENCE
from voice_host.language.classifier.convert import sentence_model
from voice_host.language.classifier.encoder import Encoder
from voice_host.language.classifier.head import HEAD_FILE, Head
from voice_host.language.lines import lines_for
from voice_host.screens import labels
from voice_host.settings import Settings
from voice_host.speaking import piper
from voice_host.speaking.voices import Voice, piper_voice, system_voice, wanted_piper_voice
from voice_host.worker import Worker

TEST_ANIMAL = "wolf"

_SENTENCE_SECONDS = 120


def word_for(animal: str, lang: str) -> str:
    return lines_for(lang)(labels.animal(animal)).lower()


def recognisers(settings: Settings, lang: str) -> list[Finding]:
    """The first is a fault if the host cannot hear."""
    own, tiny = Path(settings.model) if settings.model else None, whisper_model()
    try:
        # Afresh, and before choosing, so that a machine that has changed gets the engine that suits it now.
        whisper = _whisper_delay() if tiny.on_disk and own is None else None
        choice = choose(settings.engine, own, lang)
        _require_undamaged(choice.folder)
        delay = whisper if whisper is not None and choice.folder == tiny.folder else delay_of(choice, lang)
    except HostError as error:
        return [Finding(Verdict.FAULT, "Model", str(error))]
    found = Finding(Verdict.OK, "Model", f"{choice.engine.title()}, in {choice.folder}")
    return [found, judge_speed(choice.engine, delay, whisper), _parakeet(settings, choice, lang)]


def _whisper_delay() -> float | None:
    try:
        return time_whisper()
    except HostError:  # if it is the engine in use, its fault is met again and reported
        return None


def judge_speed(engine: str, delay: float, whisper: float | None) -> Finding:
    """`delay` is the engine's, and `whisper` is tiny's if it could be timed."""
    text = f"{engine.title()} answers {delay:.2f} s after a word."
    if engine == "whisper" and delay > pace.TOO_SLOW:
        remedy = 'Run `voice-host models fetch vosk`: with `engine = "auto"`, the host then listens with Vosk.'
        return Finding(Verdict.NOTE, "Speed", f"{text} That is slow. {remedy}")
    if engine == "vosk" and whisper is not None and whisper <= pace.TOO_SLOW:
        remedy = 'Whisper is trained for children and kitchens: set `engine = "auto"` in the settings.'
        return Finding(Verdict.NOTE, "Speed", f"{text} Whisper needs {whisper:.2f} s, which is quick enough. {remedy}")
    if engine == "vosk" and whisper is not None:
        text += f" Whisper needs {whisper:.2f} s, which is too slow."
    return Finding(Verdict.OK, "Speed", text)


def _parakeet(settings: Settings, choice: EngineChoice, lang: str) -> Finding:
    model = parakeet_model()
    if why := parakeet_unused_because(settings, choice, lang) or (not model.on_disk and unsuitable_because()):
        return Finding(Verdict.OK, "Parakeet", f"Not in use: {why}.")
    if not model.on_disk:
        remedy = "For whole sentences in a noisy room, run `voice-host models fetch parakeet` (2.5 GB)."
        return Finding(Verdict.NOTE, "Parakeet", f"Not in use: it is not on disk. {remedy}")
    try:
        _require_undamaged(model.folder)
        delay = pace.delay(ParakeetRecogniser, model.folder, words=2)
    except HostError as error:
        return Finding(Verdict.NOTE, "Parakeet", f"Not in use: {error} `voice-host models fetch parakeet` mends it.")
    if delay > PATIENCE:
        remedy = "Run `voice-host models remove parakeet`."
        return Finding(Verdict.NOTE, "Parakeet", f"It needs {delay:.1f} s for a sentence, too long to wait. {remedy}")
    return Finding(
        Verdict.OK, "Parakeet", f"In use for sentences and doubtful words. A sentence takes it {delay:.2f} s."
    )


def sentences() -> Finding:
    without = "Only set phrases are understood."
    try:
        folder = sentence_model().fetch()
    except HostError as error:
        return Finding(Verdict.NOTE, "Sentences", f"{without} {error}")
    try:
        _require_undamaged(folder)
        with closing(Worker(partial, _encode_a_sentence, folder)) as worker:
            worker.call("__call__", timeout=_SENTENCE_SECONDS)
    except HostError as error:
        return Finding(Verdict.FAULT, "Sentences", f"{without} {error}")
    return Finding(Verdict.OK, "Sentences", str(folder))


def _encode_a_sentence(folder: Path) -> None:
    try:
        Head.load(HEAD_FILE)
        Encoder(folder).encode(["who", "is", "winning"])
    except Exception as error:  # the files are whole, so a library is at fault, and those raise what they like
        cause = (str(error).splitlines() or [type(error).__name__])[0]
        raise HostError(f"The sentence model does not run ({cause}). {remedies.broken_library(cause)}") from error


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
        return Finding(if_missing, "Voice", f"Piper is not installed. {remedies.natural_voice()}")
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

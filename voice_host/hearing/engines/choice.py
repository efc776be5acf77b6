"""Decides which recogniser to use, with which model, and opens it."""

import hashlib
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from voice_host import models
from voice_host.errors import HostError, UsageError
from voice_host.hearing.engines.whisper import convert
from voice_host.hearing.engines.whisper.calibration import ADAPTERS
from voice_host.hearing.recogniser import Recogniser

FamilyWords = Mapping[str, tuple[str, ...]]  # their own names for animals

_CONVERTER = models.Converter(convert.PUBLISHED_FILES, convert.convert)
_CONVERTED_FILES = ("model.bin", "config.json", "tokenizer.json")
_ADAPTED_SIZES = (models.DEFAULT_WHISPER, "base")  # the default, and that of earlier releases
_LIBRARIES = {"vosk": "vosk", "whisper": "ctranslate2"}
_BOARD_NAME = Path("/proc/device-tree/model")


@dataclass(frozen=True)
class EngineChoice:
    engine: str  # "vosk" or "whisper"
    folder: Path
    second_best: bool = False  # the better engine for this machine could not be had


def whisper_model(size: str = models.DEFAULT_WHISPER) -> models.Model:
    adapter = ADAPTERS / f"{size}.safetensors"
    if not adapter.exists():
        return models.whisper(_CONVERTER, size)
    recipe = hashlib.sha256(adapter.read_bytes() + adapter.with_suffix(".json").read_bytes()).hexdigest()
    return models.whisper(replace(_CONVERTER, run=partial(convert.convert, adapter=adapter), recipe=recipe), size)


def choose(engine: str, model_dir: Path | None, lang: str) -> EngineChoice:
    """Settle the engine, and fetch its model if need be. Only `auto` may turn to the other engine."""
    if model_dir is not None:
        own = check_model(engine, model_dir, lang)
        _require_library(own.engine)
        if own.engine == "whisper" and not (own.folder / "model.bin").exists():
            return EngineChoice("whisper", models.own_whisper(_CONVERTER, own.folder).fetch())
        return own
    if engine != "auto":
        try:
            return EngineChoice(engine, _fetch(engine, lang))
        except HostError as error:
            raise HostError(f"{error} Or try --engine {_other(engine)}, or --model DIR.") from error
    best = "vosk" if _on_a_pi() or _ready("vosk", lang) else "whisper"
    if not _ready(best, lang) and _ready(_other(best), lang):
        # With a model on disk, a game never goes to the network.
        reason = f"`voice-host models fetch {best}` gets {best.title()}, which suits this machine better."
    else:
        try:
            return EngineChoice(best, _fetch(best, lang))
        except HostError as error:
            reason = str(error)
    try:
        folder = _fetch(_other(best), lang)
    except HostError as error:
        raise HostError(f"No speech model can be had. {reason} Or give a model folder with --model DIR.") from error
    print(f"Listening with {_other(best).title()}. {reason}", file=sys.stderr)
    return EngineChoice(_other(best), folder, second_best=True)


def on_disk(model_dir: Path | None, lang: str) -> list[EngineChoice]:
    """Each engine that can listen with no download, a user's own model standing for its engine."""
    stored = _stored_whisper()
    folders = {"whisper": stored and stored.folder, "vosk": models.vosk_folder(lang, fetch=False)}
    if model_dir is not None:
        own = choose("auto", model_dir, lang)
        folders[own.engine] = own.folder
    return [
        EngineChoice(engine, folder) for engine, folder in folders.items() if folder and find_spec(_LIBRARIES[engine])
    ]


def check_model(engine: str, model_dir: Path, lang: str) -> EngineChoice:
    """What a user's folder holds. It is quick and changes nothing. Raises UsageError."""
    folder = Path(os.path.expanduser(model_dir)).absolute()  # noqa: PTH111 (Path's own raises for an unknown user)
    remedy = "Give the folder of a Vosk or Whisper model, or leave it out."
    try:
        files = {path.name for path in folder.iterdir()}
    except (OSError, ValueError) as error:
        if folder.suffix.lower() == ".zip":
            remedy = "Unpack it, and give the folder."
        cause = getattr(error, "strerror", error)
        raise UsageError(f"The model {model_dir} is not a folder that can be read ({cause}). {remedy}") from None
    if vosk := folder if models.is_vosk(folder) else models.vosk_inside(folder, lang):
        found = EngineChoice("vosk", vosk)
    elif files & {"model.bin", "model.safetensors"}:
        needed = _CONVERTED_FILES if "model.bin" in files else _CONVERTER.files
        if missing := [name for name in needed if not os.access(folder / name, os.R_OK)]:
            raise UsageError(f"The Whisper model in {model_dir} lacks {', '.join(missing)}. Copy the whole model.")
        found = EngineChoice("whisper", folder)
    else:
        raise UsageError(f"{model_dir} holds no speech model. {remedy}")
    if engine not in ("auto", found.engine):
        raise UsageError(
            f"{model_dir} holds a {found.engine.title()} model, but the engine is {engine}. "
            f"Use --engine {found.engine}, or another folder."
        )
    return found


def open_recogniser(choice: EngineChoice, lang: str, words: FamilyWords | None = None) -> Recogniser:
    """The recogniser, loading in a process of its own."""
    from voice_host.hearing.engines.remote import RemoteRecogniser

    return RemoteRecogniser(_load, choice, lang, dict(words or {}))


def _load(choice: EngineChoice, lang: str, words: FamilyWords) -> Recogniser:
    from voice_host.language.matcher import Matcher

    matcher = Matcher(lang, words)
    try:
        if choice.engine == "vosk":
            from voice_host.hearing.engines.vosk.recogniser import VoskRecogniser

            return VoskRecogniser(choice.folder, matcher)
        from voice_host.hearing.engines.whisper.recogniser import WhisperRecogniser

        return WhisperRecogniser(choice.folder, matcher)
    except HostError:
        raise
    except ImportError as error:
        raise HostError(f"{choice.engine.title()} cannot be loaded ({error}). Install voice-host again.") from error
    except Exception as error:  # the native libraries raise what they like
        ours = choice.folder.parent == models.cache_folder()
        remedy = f"`voice-host models fetch {choice.engine}` mends it." if ours else "Copy it again, or use another."
        cause = (str(error).splitlines() or [type(error).__name__])[0][:200]
        raise HostError(
            f"The {choice.engine.title()} model in {choice.folder} is broken ({cause}). {remedy}"
        ) from error


def _fetch(engine: str, lang: str) -> Path:
    _require_library(engine)
    if engine == "vosk":
        return models.vosk_folder(lang, fetch=False) or models.vosk(lang).fetch()
    stored = _stored_whisper()
    # With a model on disk a game stays offline, unless it is one that a Pi is too slow for.
    model = stored if stored and not _on_a_pi() else whisper_model()
    try:
        return model.fetch()
    except models.ModelError as error:
        if stored is None:
            raise
        print(f"Listening with {stored.name} as it is. {error}", file=sys.stderr)
        return stored.folder


def _stored_whisper() -> models.Model | None:
    return next((model for model in map(whisper_model, _ADAPTED_SIZES) if model.on_disk), None)


def _ready(engine: str, lang: str) -> bool:
    on_disk = _stored_whisper() if engine == "whisper" else models.vosk_folder(lang, fetch=False)
    return bool(on_disk and find_spec(_LIBRARIES[engine]))


def _require_library(engine: str) -> None:
    if not find_spec(_LIBRARIES[engine]):
        raise HostError(f"{engine.title()} needs a library that is missing: pip install {_LIBRARIES[engine]}.")


def _other(engine: str) -> str:
    return "whisper" if engine == "vosk" else "vosk"


def _on_a_pi() -> bool:
    with suppress(OSError):
        return b"Raspberry Pi" in _BOARD_NAME.read_bytes()
    return False

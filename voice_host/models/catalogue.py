"""Which models there are, where each comes from, and how it is made ready."""

import hashlib
import os
import re
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from voice_host import resources
from voice_host.errors import UsageError
from voice_host.models import archive, hub
from voice_host.models.store import Model, ModelError, damage
from voice_host.worker import Worker, WorkerError

WHISPER_SIZES = ("tiny", "base", "small")
DEFAULT_WHISPER = "tiny"

_CONVERSION_SECONDS = 1800
_PIPER_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w{1,40})-(x_low|low|medium|high)")


@dataclass(frozen=True)
class Converter:
    """Makes a published Whisper usable."""

    files: tuple[str, ...]  # the published files that it reads
    run: Callable[[Path, Path], None]  # from their folder, or from an unadapted conversion, into an empty one
    recipe: str = ""  # the adapter's fingerprint, if it folds one in


def whisper(converter: Converter, size: str = DEFAULT_WHISPER) -> Model:
    def build(scratch: Path, folder: Path) -> None:
        unadapted = Model(name, build)
        if unadapted.current and damage(name, thorough=True) is None:
            scratch = unadapted.folder
        else:
            for file in converter.files:
                hub.download(f"openai/whisper-{size}", file, scratch)
        _convert(converter, scratch, folder, f"openai/whisper-{size}")

    return Model(name := f"whisper-{size}", build, converter.recipe)


def own_whisper(converter: Converter, published: Path) -> Model:
    """The converted copy of a user's published Whisper folder, which is itself left alone."""
    weights = (published / "model.safetensors").stat()
    mark = hashlib.sha256(os.fsencode(f"{published.resolve()} {weights.st_size} {weights.st_mtime_ns}")).hexdigest()
    return Model(f"whisper-own-{mark[:8]}", lambda _, folder: _convert(converter, published, folder, str(published)))


def _convert(converter: Converter, published: Path, folder: Path, origin: str) -> None:
    # In a child, which gives back the memory that converting takes.
    with closing(Worker(partial, converter.run, published, folder)) as worker:
        try:
            worker.call("__call__", timeout=_CONVERSION_SECONDS)
        except WorkerError as error:
            cause = str(error).splitlines()[0].rstrip(".")
            raise ModelError(f"The Whisper model {origin} cannot be converted ({cause}). Fetch it again.") from error


def vosk(lang: str) -> Model:
    name = resources.pack(lang).get("vosk_model")
    if not name:
        raise ModelError(f"The language pack {lang} names no Vosk model. Give one with --model.")

    def build(scratch: Path, folder: Path) -> None:
        archive.unpack(hub.download("rhasspy/vosk-models", f"{lang}/{name}.zip", scratch), folder)
        if not any(folder.rglob("final.mdl")):
            raise ModelError(f"{name}.zip holds no Vosk model. Try again later.")

    return Model(name, build)


def vosk_folder(lang: str, fetch: bool = True) -> Path | None:
    """The language's Vosk model: the pack's, else one that Vosk's own tools keep, else fetched."""
    if resources.pack(lang).get("vosk_model") and vosk(lang).on_disk:
        return vosk(lang).folder
    places = [Path(place).expanduser() for place in (os.environ.get("VOSK_MODEL_PATH"), "~/.cache/vosk") if place]
    for place in places:
        # Vosk takes the variable for a folder of models; many people point it at one model.
        if is_vosk(place) and (_named_for(place, lang) or not place.name.startswith("vosk-model")):
            return place
        if found := vosk_inside(place, lang):
            return found
    return vosk(lang).fetch() if fetch else None


def vosk_inside(place: Path, lang: str) -> Path | None:
    """The language's model among a folder's Vosk models. A small one is best: only those take a grammar."""
    found = [path for path in place.glob("vosk-model*") if _named_for(path, lang) and is_vosk(path)]
    return min(found, key=lambda path: ("-small-" not in path.name, path.name), default=None)


def _named_for(folder: Path, lang: str) -> bool:
    return bool(re.match(rf"vosk-model(-small)?-{re.escape(lang)}\b", folder.name))


def is_vosk(folder: Path) -> bool:
    return any(os.access(folder / file, os.R_OK) for file in ("am/final.mdl", "final.mdl"))


def is_piper(name: str) -> bool:
    return bool(_PIPER_NAME.fullmatch(name))


def piper(name: str) -> Model:
    if not (parts := _PIPER_NAME.fullmatch(name)):
        raise UsageError(f"{name[:60]!r} is not the name of a Piper voice. They look like en_US-ljspeech-medium.")
    region, lang, speaker, quality = parts.groups()

    def build(scratch: Path, folder: Path) -> None:
        for file in (f"{name}.onnx.json", f"{name}.onnx"):
            source = f"{lang}/{region}/{speaker}/{quality}/{file}"
            hub.download("rhasspy/piper-voices", source, scratch).rename(folder / file)

    return Model(name, build)


def piper_voice(name: str, fetch: bool = True) -> Path | None:
    """The voice's .onnx file, which has its .onnx.json beside it."""
    model = piper(name)
    return model.fetch() / f"{name}.onnx" if fetch or model.on_disk else None

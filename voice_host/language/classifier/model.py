"""The sentence model: where it comes from."""

import zlib
from contextlib import closing
from functools import partial
from pathlib import Path

from voice_host import resources
from voice_host.language.classifier.convert import ADAPTER_FILE, PUBLISHED_FILES, convert
from voice_host.language.classifier.encoder import WEIGHTS_FILE
from voice_host.language.classifier.running import Classifier
from voice_host.models import Model, ModelError, hub
from voice_host.worker import Worker, WorkerError

REPOSITORY = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

_CONVERSION_SECONDS = 1800


def sentence_model() -> Model:
    """It is named for its adapter, its format and the languages that its vocabulary is trimmed to."""

    def build(scratch: Path, folder: Path) -> None:
        for file in PUBLISHED_FILES:
            hub.download(REPOSITORY, file, scratch)
        # In a child, which gives back the memory that converting takes.
        with closing(Worker(partial, convert, scratch, folder)) as worker:
            try:
                worker.call("__call__", timeout=_CONVERSION_SECONDS)
            except WorkerError as error:
                raise ModelError(f"The model {REPOSITORY} cannot be converted ({error}). Fetch it again.") from error

    mark = zlib.crc32(ADAPTER_FILE.read_bytes() + " ".join((WEIGHTS_FILE, *resources.languages())).encode())
    return Model(f"sentences-{mark:08x}", build)


def open_classifier(fetch: bool) -> Classifier:
    """Raises ModelError if the model cannot be had."""
    model = sentence_model()
    if not (fetch or model.on_disk):
        raise ModelError("The sentence model is not on disk. Get it with: voice-host models fetch sentences")
    return Classifier(model.fetch())

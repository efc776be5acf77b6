"""Whether adapting cost Whisper its sentences: python -m training.adapter.measure FOLDER"""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from huggingface_hub import snapshot_download
from rapidfuzz.distance import Levenshtein

from bench.figures import publish, table
from training.adapter import rooms
from training.adapter.plan import PLANS, SHIPPED
from training.adapter.recordings import LANGUAGES, Recording, TrainingError, read_manifest, read_sound
from training.adapter.texts import Random, words_of
from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.engines.whisper.convert import PUBLISHED_FILES, convert
from voice_host.hearing.engines.whisper.model import WhisperModel

_MOST_SENTENCES = 20  # in a row of the table
_MOST_WORDS = 16
_MOST_TOKENS = 48
_KITCHEN_DB = 10


class _Row(NamedTuple):
    title: str
    lang: str
    texts: list[str]
    sounds: list[Samples]


def _in_a_kitchen(rng: Random, samples: Samples) -> Samples:
    heard = rooms.heard_in(rooms.room_response(rng), samples)
    noise = (rooms.rushing if rng.random() < 0.5 else rooms.clatter)(rng, len(heard))
    return heard + noise * np.float32(rooms.level(heard) / noise.std() * 10 ** (-_KITCHEN_DB / 20))


def _rows(recordings: Sequence[Recording]) -> list[_Row]:
    rng, rows = np.random.default_rng(0), []
    usable = [each for each in recordings if each.held_out and len(words_of(each.text)) <= _MOST_WORDS]
    for lang in LANGUAGES:
        for kind in ("adult", "child"):
            found = [each for each in usable if (each.lang, each.kind) == (lang, kind)]
            if chosen := [found[index] for index in rng.permutation(len(found))[:_MOST_SENTENCES]]:
                texts = [each.text for each in chosen]
                quiet = [np.pad(read_sound(each.path), RATE // 10) for each in chosen]
                rows.append(_Row(f"{lang}, {kind}, quiet", lang, texts, quiet))
                rows.append(_Row(f"{lang}, {kind}, kitchen", lang, texts, [_in_a_kitchen(rng, each) for each in quiet]))
    return rows


def _word_errors(folder: Path, row: _Row) -> str:
    """No sentence counts for more errors than it has words, or one that loops would decide the figure."""
    model, errors, words = WhisperModel(folder, row.lang), 0, 0
    for text, sound in zip(row.texts, row.sounds, strict=True):
        heard = model.text(model.decode(model.encode(sound), _MOST_TOKENS).tokens)
        said = words_of(text.lower())
        errors += min(len(said), Levenshtein.distance(said, words_of(heard.lower())))
        words += len(said)
    return f"{errors / words:.0%}"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training.adapter.measure", description=__doc__)
    parser.add_argument("folder", type=Path, help="the recordings that the adapters were trained from")
    try:
        rows = _rows(read_manifest(parser.parse_args().folder))
    except TrainingError as error:
        parser.exit(1, f"{error}\n")
    columns = {"Sentences": [f"{row.title} ({len(row.texts)})" for row in rows]}
    for size in PLANS:
        published = Path(snapshot_download(f"openai/whisper-{size}", allow_patterns=list(PUBLISHED_FILES)))
        for title, adapter in ((f"Plain {size}", None), (f"Adapted {size}", SHIPPED / f"{size}.safetensors")):
            with tempfile.TemporaryDirectory() as folder:
                convert(published, Path(folder), adapter)
                columns[title] = [_word_errors(Path(folder), row) for row in rows]
    publish(
        "adapter",
        "## Whole sentences through the adapter\n\n"
        "`python -m training.adapter.measure FOLDER`: word errors in the greedy transcript of read sentences, by "
        "speakers kept out of the adapter's training. The kitchen is a simulated room like those trained in, with "
        f"noise at {_KITCHEN_DB} dB. With so few sentences, a gap under ten points means little.\n\n"
        + table(list(columns), zip(*columns.values(), strict=True)),
    )


if __name__ == "__main__":
    main()

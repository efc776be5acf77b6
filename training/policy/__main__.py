"""Fits a converted Whisper model's calibration, and writes it as JSON.

VOICES is a folder of labelled answers, as in audio_fixtures, of which only the speakers for fitting are read.
RECORDINGS is the adapter's training folder, of which only the speakers that it held out are heard.
"""

import json
import pickle
from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np

from audio_fixtures import corpus
from training.adapter.recordings import LANGUAGES, TrainingError, read_manifest, read_sound
from training.policy.fitting import fit
from training.policy.speech import everything_said
from training.policy.windows import Window, false_alarms, windows
from voice_host.hearing.engines.whisper.evidence import Evidence, Gatherer
from voice_host.hearing.engines.whisper.model import WhisperModel
from voice_host.language.matcher import Matcher

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command(help=__doc__)
@click.argument("model", type=_FOLDER)
@click.argument("voices", type=_FOLDER)
@click.argument("recordings", type=_FOLDER)
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--work", type=Path, default=Path("build/policy"), show_default=True, help="Keeps windows between runs.")
@click.option("--every", type=click.IntRange(1), default=1, metavar="N", help="Fit on only every Nth window.")
@click.option("--seed", default=0, show_default=True)
def main(model: Path, voices: Path, recordings: Path, out: Path, work: Path, every: int, seed: int) -> None:
    examples: list[tuple[Window, Evidence]] = []
    for lang in LANGUAGES:
        try:
            cut = kept_windows(voices, recordings, lang, work, seed)[::every]
        except TrainingError as error:
            raise click.ClickException(str(error)) from error
        click.echo(f"{lang}: {len(cut)} windows", err=True)
        examples += with_evidence(cut, model, lang)
    out.write_text(json.dumps(fit(examples), indent=2) + "\n", encoding="utf-8")


def kept_windows(voices: Path, recordings: Path, lang: str, work: Path, seed: int) -> list[Window]:
    """They do not depend on the model, so they are made once."""
    path = work / f"windows-{lang}-{seed}.pickle"
    if not path.exists():
        rng = np.random.default_rng([seed, LANGUAGES.index(lang)])
        speech = everything_said(rng, voices, read_manifest(recordings), lang)
        responses, noises = (corpus.read_surroundings(voices, group)[1::2] for group in ("room", "noise"))
        work.mkdir(parents=True, exist_ok=True)
        recorded = [read_sound(each.path) for each in read_manifest(recordings) if each.kind == "noise"]
        alarms = false_alarms(np.random.default_rng([seed, *lang.encode()]), lang, responses, noises + recorded)
        path.write_bytes(pickle.dumps([*windows(rng, speech, lang, responses, noises), *alarms]))
    cut: list[Window] = pickle.loads(path.read_bytes())
    return cut


def with_evidence(cut: list[Window], model: Path, lang: str) -> Iterator[tuple[Window, Evidence]]:
    gatherer = Gatherer(WhisperModel(model, lang), Matcher(lang))
    return ((window, gatherer.gather(window.samples, window.said.question)) for window in cut)


if __name__ == "__main__":
    main()

"""Fits the classifier's head to the examples as they are now. With --adapt, the encoder's adapter first."""

import tempfile
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import click

from training.sentences import corpus
from training.sentences.heads import fit_head
from training.sentences.lessons import Encoded
from training.sentences.thresholds import is_right
from voice_host import resources
from voice_host.errors import HostError
from voice_host.language.classifier.convert import ADAPTER_FILE, PUBLISHED_FILES, convert
from voice_host.language.classifier.encoder import Encoder
from voice_host.language.classifier.examples import TALK
from voice_host.language.classifier.head import HEAD_FILE
from voice_host.language.classifier.model import REPOSITORY, sentence_model
from voice_host.models import hub


@click.command(help=__doc__)
@click.option("--adapt", "passes", type=click.IntRange(1), metavar="PASSES", help="Needs PyTorch.")
def main(passes: int | None) -> None:
    try:
        rows = [row for lang in resources.languages() for row in corpus.rows(lang)]
        with tempfile.TemporaryDirectory() as scratch:
            encoder = Encoder(_adapted(rows, passes, Path(scratch)) if passes else sentence_model().fetch())
    except HostError as error:
        raise click.ClickException(str(error)) from error
    rows = [row for row in rows if not row.spare]
    head, trials = fit_head(rows, encode(encoder, (row.sentence.written for row in rows)))
    head.save(HEAD_FILE)
    click.echo(f"Wrote {HEAD_FILE}. Of the examples held back to calibrate it:")
    verdicts = Counter(
        (
            TALK if row.intent == TALK else "guessed right" if is_right(row, guess) else "guessed wrong",
            guess.certainty(head),
        )
        for row, guess in trials
    )
    for (kind, certainty), count in sorted(verdicts.items()):
        click.echo(f"{count:6} {kind}, {certainty}")


def encode(encoder: Encoder, sentences: Iterable[tuple[str, ...]]) -> Encoded:
    return {words: encoder.encode(words) for words in set(sentences)}


def _adapted(rows: list[corpus.Row], passes: int, scratch: Path) -> Path:
    from training.sentences.adapter import adapt

    for file in PUBLISHED_FILES:
        hub.download(REPOSITORY, file, scratch)
    adapt(rows, scratch, passes, ADAPTER_FILE)
    (folder := scratch / "converted").mkdir()
    convert(scratch, folder)
    return folder


if __name__ == "__main__":
    main()

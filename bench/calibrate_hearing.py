"""Fits the judge's weights to labelled recordings, and prints them for voice_host/listener/judge.py.

    python -m bench.calibrate_hearing FOLDER... [--lang en --lang fr]

Each clip is heard in a quiet room and, if the folder has noise/ and room/ recordings, in a kitchen.
"""

import zlib
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

import click
import numpy as np

from audio_fixtures import corpus
from voice_host.audio import pcm
from voice_host.cli.ears import listener_opener
from voice_host.cli.hear import utterances
from voice_host.hearing.endpointing import judge
from voice_host.hearing.engines.whisper.evidence import Evidence, letters
from voice_host.hearing.policy import Understanding
from voice_host.messages.heard import Certainty, Heard
from voice_host.settings import Settings

_NOISE_LEVEL = 0.016  # 10 dB under the speech
_SHRINKAGE = 0.5
_MISLABELLED = 0.01  # the chance that a clip is not what its label says, so that one such clip cannot bend the fit
_STEPS = 40
_STRIDES = (0.3, 1, 2.5)
_ABSENT = -1e9
# Adults far outnumber the rest, and children matter most.
_IMPORTANCE = {"adults": 0.6, "children": 1.5, "synthetic": 1.5, "other-words": 1.5}


@dataclass(frozen=True)
class Example:
    evidence: Evidence
    clip: corpus.Clip

    def truth(self):
        """Which of the readings are right, and last whether none of them is."""
        readings, answer, words = self.evidence.readings, self.clip.answer, letters(self.clip.text)
        if not answer:  # though "camel" is a true reading of "camel", which is not on the table
            harmless = (
                corpus.mark(answer, [r.heard]) == "ignored" and words in letters(r.heard.transcript) for r in readings
            )
            return [*(r.rank is None or true for r, true in zip(readings, harmless, strict=True)), True]
        right = [corpus.mark(answer, [reading.heard]) in ("right", "asked") for reading in readings]
        return [*right, False] if any(right) else [*(reading.rank is None for reading in readings), True]


def fit(examples, names=tuple(judge.WEIGHTS)):
    """Newton's method on the likelihood of a conditional logit. Gives the weights and the mean log loss."""
    rows = [judge.features(example.evidence) for example in examples]
    values = np.zeros((len(rows), max(map(len, rows)), len(names)))
    present, true = np.full((2, *values.shape[:2]), _ABSENT)
    for index, (example, choices) in enumerate(zip(examples, rows, strict=True)):
        values[index, : len(choices)] = [[choice.get(name, 0) for name in names] for choice in choices]
        present[index, : len(choices)] = 0
        true[index, : len(choices)] = np.where(example.truth(), 0, _ABSENT)
    importance = np.array([_IMPORTANCE.get(example.clip.group, 1.0) for example in examples])

    def chances_of_truth(weights):
        return (_softmax(values @ weights + present) * (true == 0)).sum(axis=1)

    def cost(weights):
        return _SHRINKAGE * weights @ weights / 2 - importance @ np.log(chances_of_truth(weights) + _MISLABELLED)

    weights = np.zeros(len(names))
    for _ in range(_STEPS):
        merits, chances = values @ weights, chances_of_truth(weights)
        trust = importance * chances / (chances + _MISLABELLED)
        believed = _softmax(merits + present)
        expected = np.einsum("ij,ijk->ik", believed, values)
        wanted = np.einsum("ij,ijk->ik", _softmax(merits + true), values)
        spread = ((values - expected[:, None]) * np.sqrt(believed * trust[:, None])[..., None]).reshape(-1, len(names))
        curvature = spread.T @ spread + _SHRINKAGE * np.eye(len(names))
        step = np.linalg.solve(curvature, trust @ (wanted - expected) - _SHRINKAGE * weights)
        weights = min((weights + stride * step for stride in _STRIDES), key=cost)
    loss = np.average(-np.log(chances_of_truth(weights) + _MISLABELLED), weights=importance)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}, loss


def _softmax(merits):
    return np.exp(merits - np.logaddexp.reduce(merits, axis=1, keepdims=True))


def _in_a_kitchen(clip, noises, rooms):
    rng = np.random.default_rng(zlib.crc32(clip.path.name.encode()))
    dry = clip.in_a_quiet_room()
    room = rooms[rng.integers(len(rooms))]
    size = len(dry) + len(room)
    wet = np.fft.irfft(np.fft.rfft(dry, size) * np.fft.rfft(room, size), size)[: len(dry)]
    noise = noises[rng.integers(len(noises))]
    noise = np.resize(np.roll(noise, rng.integers(len(noise))), len(dry))
    return (wet * dry.std() / wet.std() + noise * _NOISE_LEVEL / noise.std()).astype(np.float32)


def _examples(listener, folder, lang):
    noises, rooms = ([pcm.read_audio(path) for path in sorted(folder.glob(f"{kind}/*"))] for kind in ("noise", "room"))
    seen = []

    def note(_, evidence, utterance):
        seen.append(evidence)
        return Heard(Certainty.NONE)

    # Every utterance gets the second look, however plain it is.
    with (
        patch.object(Understanding, "_judged", note),
        patch.object(Understanding, "_is_settled", return_value=False),
    ):
        for clip in corpus.read_clips(folder, lang):
            for sound in [clip.in_a_quiet_room(), *([_in_a_kitchen(clip, noises, rooms)] if noises and rooms else [])]:
                seen.clear()
                list(utterances(listener, clip.question, sound))
                if seen:
                    longest = max(seen, key=lambda evidence: evidence.voiced)
                    yield Example(longest, clip)


@click.command(help=__doc__)
@click.argument("folders", nargs=-1, required=True, type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--lang", "langs", multiple=True, default=["en"])
def main(folders, langs):
    examples = []
    for lang in langs:
        with closing(listener_opener(Settings(engine="whisper"), lang)(lang)) as listener:
            examples += [example for folder in folders for example in _examples(listener, folder, lang)]
    if not examples:
        raise click.UsageError("No speech was found. Check the folders' manifest.tsv and --lang.")
    weights, loss = fit(examples)
    for name, weight in weights.items():
        click.echo(f'    "{name}": {weight},')
    click.echo(f"{len(examples)} utterances, log loss {loss:.3f}")


if __name__ == "__main__":
    main()

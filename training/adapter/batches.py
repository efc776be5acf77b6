"""Examples as padded tensors. They are drawn on the spare cores."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import tokenizers
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import Dataset

from training.adapter.examples import Example, Examples
from training.adapter.plan import BATCHES_A_DRAW, Plan
from training.adapter.recordings import LANGUAGES
from training.adapter.texts import Random
from voice_host.audio.pcm import RATE, Samples
from voice_host.hearing.engines.whisper.ctc import numbered, sounds_of
from voice_host.hearing.engines.whisper.spectrum import levelled, log_mel, power_spectrum
from voice_host.language.spelling import spelling_for

UNSCORED = -100  # in place of a target, for the prompt and the padding

_BANDS = 80
_WIDEST_MASK = (5, 10)  # frames, bands


class Batch(NamedTuple):
    heard: Tensor  # spectrograms, a row for each frame
    clean: Tensor  # those of every second example, without the room and the noise
    real: Tensor  # for each pair of frames, whether it is sound or padding
    tokens: Tensor
    targets: Tensor  # the token after each
    languages: Tensor
    letters: Tensor  # padded with the blank, which is 0


def spectrogram(samples: Samples) -> Tensor:
    """As the engine makes it, but with a row for each frame."""
    power = power_spectrum(levelled(samples))
    return torch.from_numpy(log_mel(power, _BANDS, len(power) // 2 * 2)).T


class Draws(Dataset[list[Batch]]):
    """Several batches at a time, so that examples of like length can go together."""

    def __init__(self, plan: Plan, examples: Examples, tokenizer: Path) -> None:
        self._plan, self._examples = plan, examples
        described: Any = tokenizers.Tokenizer.from_file(str(tokenizer))
        self._tokenizer = described.compile()
        self._spellings = {lang: spelling_for(lang) for lang in LANGUAGES}

    def __getitem__(self, number: int) -> list[Batch]:
        rng = np.random.default_rng([self._plan.seed, number])
        drawn, lacking = [], BATCHES_A_DRAW * self._plan.batch_seconds * RATE
        examples = self._examples.draw(rng)
        while lacking > 0:
            drawn.append(next(examples))
            lacking -= len(drawn[-1].heard)
        drawn.sort(key=lambda example: -len(example.heard))
        ends = np.cumsum([len(example.heard) for example in drawn])
        places = (ends - 1) * BATCHES_A_DRAW // ends[-1]
        return [
            self._batch(rng, [drawn[index] for index in np.flatnonzero(places == place)])
            for place in rng.permutation(BATCHES_A_DRAW)
        ]

    def _batch(self, rng: Random, examples: Sequence[Example]) -> Batch:
        heard = [_masked(rng, spectrogram(example.heard)) for example in examples]
        clean = [spectrogram(example.clean) for example in examples[::2]]
        prompts = [self._tokens(f"<|startoftranscript|><|{e.lang}|><|transcribe|><|notimestamps|>") for e in examples]
        pairs = list(zip(prompts, (self._tokens(f"{e.target}<|endoftext|>") for e in examples), strict=True))
        return Batch(
            pad_sequence(heard, batch_first=True).half(),
            pad_sequence(clean, batch_first=True).half(),
            _padded([[1] * (len(mel) // 2) for mel in heard]).bool(),
            _padded([[*prompt, *target[:-1]] for prompt, target in pairs]),
            _padded([[UNSCORED] * (len(prompt) - 1) + target for prompt, target in pairs], UNSCORED),
            torch.tensor([LANGUAGES.index(example.lang) for example in examples]),
            _padded([numbered(sounds_of(self._spellings[example.lang], example.target)) for example in examples]),
        )

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(text, add_special_tokens=False).ids)


def _padded(rows: Sequence[Sequence[int]], padding: int = 0) -> Tensor:
    width = max(1, *map(len, rows))
    return torch.tensor([[*row, *[padding] * (width - len(row))] for row in rows])


def _masked(rng: Random, mel: Tensor) -> Tensor:
    """A clip comes up many times, so now and then a stretch or a band is hidden (SpecAugment)."""
    for axis, widest in enumerate(_WIDEST_MASK):
        if rng.random() < 0.4:
            width = int(rng.integers(1, widest + 1))
            mel.narrow(axis, int(rng.integers(mel.shape[axis] - width)), width).fill_(mel.mean())
    return mel

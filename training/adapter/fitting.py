"""The training loop. It can be stopped at any time, and goes on from its last checkpoint."""

import logging
import math
import os
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch.utils.data import DataLoader

from training.adapter.batches import Batch, Draws
from training.adapter.examples import Examples
from training.adapter.learner import Learner
from training.adapter.plan import BATCHES_A_DRAW, Plan
from training.published import published
from voice_host.models.pins import WHISPER

_CHECKPOINT_STEPS = 10 * BATCHES_A_DRAW

_log = logging.getLogger(__name__)


def fit(plan: Plan, examples: Examples, start: Path | None, checkpoint: Path, out: Path) -> None:
    """`start` is an adapter to go on from."""
    torch.set_flush_denormal(True)
    torch.set_float32_matmul_precision("high")
    folder = published(WHISPER["tiny"])
    learner = Learner(plan, load_file(folder / "model.safetensors"))
    if checkpoint.exists():
        learner.resume(checkpoint)
    elif start:
        learner.start_from(start)
    recent = []
    for batch in batches(Draws(plan, examples, folder / "tokenizer.json"), learner.steps, plan.steps):
        recent.append(learner.learn(batch))
        if learner.steps % _CHECKPOINT_STEPS == 0:
            losses = torch.stack(recent).mean(dim=0).tolist()
            _log.info("Step %d of %d: loss %.3f, in letters %.3f, drift %.3f", learner.steps, plan.steps, *losses)
            recent.clear()
            learner.keep(checkpoint)
    learner.save(out)


def batches(draws: Draws, done: int, steps: int) -> Iterator[Batch]:
    numbers = range(done // BATCHES_A_DRAW, math.ceil(steps / BATCHES_A_DRAW))
    loader = DataLoader(draws, batch_size=None, sampler=numbers, num_workers=(os.cpu_count() or 2) - 1)
    return islice(chain.from_iterable(loader), max(0, steps - done))

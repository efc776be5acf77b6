"""The training loop. It can be stopped at any time, and goes on from its last checkpoint."""

import logging
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor
from torch.nn import functional

from training.adapter.examples import Example, Examples
from training.adapter.network import Whisper
from training.adapter.plan import Plan
from training.adapter.transcriber import Transcriber, spectrogram
from voice_host.audio.pcm import RATE

_BATCH_SECONDS = 18
_DECODER_PACE = 0.5  # it has less to learn, and would sooner learn the texts by heart
_DRIFT_WEIGHT = 2.0
_CHECKPOINT_STEPS = 50


def fit(plan: Plan, examples: Examples, checkpoint: Path, out: Path) -> None:
    torch.set_flush_denormal(True)
    torch.manual_seed(plan.seed)
    transcriber = Transcriber(plan.size, plan.encoder_rank, plan.decoder_rank)
    network = transcriber.network
    published = Transcriber(plan.size, 1, 1).network
    optimiser = _optimiser(network)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    recent = []
    for step in range(done + 1, plan.steps + 1):
        for group in optimiser.param_groups:
            group["lr"] = plan.rate(step) * group["pace"]
        batch = _batch(examples, np.random.default_rng([plan.seed, step]))
        states = network.encode([spectrogram(example.heard) for example in batch])
        loss = torch.cat(list(transcriber.losses(batch, states))).mean()
        optimiser.zero_grad()
        (loss + _DRIFT_WEIGHT * _drift(published, batch[::2], states[::2])).backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0, foreach=True)
        optimiser.step()
        recent.append(loss.item())
        if step % _CHECKPOINT_STEPS == 0 or step == plan.steps:
            logging.getLogger(__name__).info("Step %d of %d: loss %.3f", step, plan.steps, np.mean(recent))
            recent.clear()
            unfinished = checkpoint.with_suffix(".part")
            torch.save({"network": network.state_dict(), "optimiser": optimiser.state_dict(), "step": step}, unfinished)
            unfinished.replace(checkpoint)
    save(network, out)


def save(network: Whisper, out: Path) -> None:
    out.parent.mkdir(parents=True, exist_ok=True)
    save_file({name: change.detach().half() for name, change in network.changes().items()}, out)


def _optimiser(network: Whisper) -> torch.optim.AdamW:
    decoder = list(network.decoder.parameters())
    rest = [each for name, each in network.named_parameters() if not name.startswith("decoder.")]
    groups = [{"params": rest, "pace": 1.0}, {"params": decoder, "pace": _DECODER_PACE}]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)


def _drift(published: Whisper, batch: Sequence[Example], states: Sequence[Tensor]) -> Tensor:
    """How far the states are from the published encoder's for the clean sound. This keeps what Whisper knew."""
    with torch.no_grad():
        wanted = torch.cat(list(published.encode([spectrogram(example.clean) for example in batch])))
    return functional.mse_loss(torch.cat(list(states)), wanted)


def _batch(examples: Examples, rng: np.random.Generator) -> list[Example]:
    batch: list[Example] = []
    while sum(len(example.heard) for example in batch) < _BATCH_SECONDS * RATE:
        batch.append(examples.draw(rng))
    return batch

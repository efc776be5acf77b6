"""The adapter as it learns: its losses, its optimiser and its file."""

from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.nn import functional

from training.adapter.batches import UNSCORED, Batch
from training.adapter.ctc import CtcHead
from training.adapter.layers import Published
from training.adapter.network import Whisper
from training.adapter.plan import Plan

_CTC_PACE = 3.0  # it has no published weights to stay near
_LETTERS_WEIGHT = 0.4
_LIKELY_TOKENS = 2500  # in the softmax of a batch, beside its targets


class Learner:
    def __init__(self, plan: Plan, published: Published) -> None:
        torch.manual_seed(plan.seed)
        self._plan, self.steps = plan, 0
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._unadapted = Whisper(published, 1, 1).to(self._device)
        self._network = Whisper(published, plan.encoder_rank, plan.decoder_rank)
        self._ctc = CtcHead(self._network.embeddings.shape[1], plan.letters_width)
        self._trained = nn.ModuleList([self._network, self._ctc]).to(self._device)
        rest = [each for name, each in self._network.named_parameters() if not name.startswith("decoder.")]
        paces = (
            (rest, 1.0),
            (self._network.decoder.parameters(), plan.decoder_pace),
            (self._ctc.parameters(), _CTC_PACE),
        )
        groups = [{"params": parameters, "pace": pace} for parameters, pace in paces]
        self._optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=0.02, fused=True)

    def learn(self, batch: Batch) -> Tensor:
        """One step. Gives the losses in tokens, in letters, and from the published encoder's states."""
        self.steps += 1
        for group in self._optimiser.param_groups:
            group["lr"] = self._plan.rate(self.steps) * group["pace"]
        tokens, letters, drift = losses = self._losses(batch)
        self._optimiser.zero_grad()
        (tokens + _LETTERS_WEIGHT * letters + self._plan.drift_weight * drift).backward()
        nn.utils.clip_grad_norm_([each for group in self._optimiser.param_groups for each in group["params"]], 1.0)
        self._optimiser.step()
        return torch.stack(losses).detach()

    def _losses(self, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        lengths = (batch.real.sum(dim=1) // 2).tolist(), batch.letters.count_nonzero(dim=1).tolist()
        scored = (batch.targets.flatten() != UNSCORED).nonzero()[:, 0].to(self._device)
        heard, clean, real, tokens, targets, languages, letters = (each.to(self._device) for each in batch)
        states = self._network.encode(heard.float(), real)
        predicting = self._network.decode(states, real, tokens).flatten(0, 1)[scored]
        spelt = self._ctc(states, real, languages).transpose(0, 1)
        with torch.no_grad():  # staying near what it made of the clean sound keeps what Whisper knew
            known = self._unadapted.encode(clean.float(), real[::2])
        return (
            self._token_loss(predicting.bfloat16(), targets.flatten()[scored]),
            functional.ctc_loss(spelt, letters, *lengths, reduction="sum", zero_infinity=True) / len(scored),
            ((states[::2] - known).square().mean(dim=2) * real[::2]).sum() / real[::2].sum(),
        )

    def _token_loss(self, rows: Tensor, wanted: Tensor) -> Tensor:
        """A pass with no gradients finds the few tokens of the 51,865 that are worth one."""
        embeddings = self._network.embeddings
        rough = embeddings @ rows.detach().T
        likely = rough.sub_(rough.amax(dim=0)).amax(dim=1).topk(_LIKELY_TOKENS, sorted=False).indices
        kept, places = torch.cat([wanted, likely]).unique(return_inverse=True)
        return functional.cross_entropy(rows.float() @ embeddings[kept].float().T, places[: len(wanted)])

    def keep(self, checkpoint: Path) -> None:
        state = {"trained": self._trained.state_dict(), "optimiser": self._optimiser.state_dict(), "steps": self.steps}
        torch.save(state, unfinished := checkpoint.with_suffix(".part"))
        unfinished.replace(checkpoint)

    def resume(self, checkpoint: Path) -> None:
        state = torch.load(checkpoint, map_location=self._device)
        self._trained.load_state_dict(state["trained"])
        self._optimiser.load_state_dict(state["optimiser"])
        self.steps = state["steps"]

    def start_from(self, adapter: Path) -> None:
        """Go on from what a file of the same sizes has learnt."""
        arrays = load_file(adapter)
        for name, array in self._arrays().items():
            array.detach().copy_(arrays[name])

    def _arrays(self) -> dict[str, Tensor]:
        return self._network.changes() | self._ctc.state_dict(prefix="speller.")

    def save(self, out: Path) -> None:
        out.parent.mkdir(parents=True, exist_ok=True)
        save_file({name: array.detach().half().cpu() for name, array in self._arrays().items()}, out)

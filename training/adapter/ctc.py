"""The CTC head, which spells what the encoder heard."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.adapter.recordings import LANGUAGES
from voice_host.hearing.engines.whisper.ctc import ALPHABET, REACHES

_DROPOUT = 0.1


class CtcHead(nn.Module):
    def __init__(self, state_width: int, width: int) -> None:
        super().__init__()
        self.entry = nn.Linear(2 * state_width, width)
        self.layers = nn.ModuleList(nn.Linear(3 * width, width) for _ in REACHES)
        self.output = nn.Linear(width, len(ALPHABET))
        self.accents = nn.ParameterDict({lang: torch.zeros(len(ALPHABET), width) for lang in LANGUAGES})

    def forward(self, states: Tensor, real: Tensor, languages: Tensor) -> Tensor:
        """The letters' log-probabilities for every two states. `languages` are places in LANGUAGES."""
        whole = real[:, 1::2, None]
        rows = self.entry(states[:, : 2 * whole.shape[1]].unflatten(1, (-1, 2)).flatten(2)).relu()
        for layer, reach in zip(self.layers, REACHES, strict=True):
            padded = functional.pad(functional.dropout(rows * whole, _DROPOUT, self.training), (0, 0, reach, reach))
            around = padded[:, : -2 * reach], padded[:, reach:-reach], padded[:, 2 * reach :]
            rows = rows + layer(torch.cat(around, dim=2)).relu()
        accents = torch.stack([self.accents[lang] for lang in LANGUAGES])[languages]
        return (self.output(rows) + rows @ accents.mT).log_softmax(dim=2)

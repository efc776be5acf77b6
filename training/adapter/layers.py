"""Frozen layers of Whisper, each with a small trained change (LoRA). They multiply in bfloat16."""

import torch
from torch import Tensor, nn
from torch.nn import functional

Published = dict[str, Tensor]


class Linear(nn.Module):
    """The named layers, which read the same input, side by side. A convolution is one, once its input is unfolded."""

    def __init__(self, published: Published, rank: int, *names: str) -> None:
        super().__init__()
        weight = torch.cat([published[f"{name}.weight"].flatten(1) for name in names])
        none = torch.zeros(len(weight) // len(names))
        self._names = names
        self._weight = nn.Buffer(weight.bfloat16(), persistent=False)
        self._bias = nn.Buffer(torch.cat([published.get(f"{name}.bias", none) for name in names]), persistent=False)
        self.down = nn.Parameter(torch.randn(rank, weight.shape[1]) / weight.shape[1] ** 0.5)
        self.up = nn.Parameter(torch.zeros(len(weight), rank))
        self.shift = nn.Parameter(torch.zeros(len(weight)))

    def forward(self, rows: Tensor) -> Tensor:
        flat = rows.flatten(0, -2).bfloat16()
        frozen = functional.linear(flat, self._weight, (self._bias + self.shift).bfloat16())
        changed = frozen.addmm_(flat @ self.down.T.bfloat16(), self.up.T.bfloat16())
        return changed.unflatten(0, rows.shape[:-1])

    def changes(self) -> dict[str, Tensor]:
        changes: dict[str, Tensor] = {}
        parts = len(self._names)
        for name, up, shift in zip(self._names, self.up.chunk(parts), self.shift.chunk(parts), strict=True):
            changes |= {f"{name}.weight.down": self.down, f"{name}.weight.up": up}
            if not name.endswith("k_proj"):  # keys have no bias, since attention would not notice one
                changes[f"{name}.bias.add"] = shift
        return changes


class Norm(nn.Module):
    def __init__(self, published: Published, name: str) -> None:
        super().__init__()
        self.name = name
        self._gain = nn.Buffer(published[f"{name}.weight"], persistent=False)
        self._bias = nn.Buffer(published[f"{name}.bias"], persistent=False)
        self.gain = nn.Parameter(torch.zeros_like(self._gain))
        self.shift = nn.Parameter(torch.zeros_like(self._bias))

    def forward(self, rows: Tensor) -> Tensor:
        return functional.layer_norm(rows, self._gain.shape, self._gain + self.gain, self._bias + self.shift)

    def changes(self) -> dict[str, Tensor]:
        return {f"{self.name}.weight.add": self.gain, f"{self.name}.bias.add": self.shift}

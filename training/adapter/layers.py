"""Frozen layers of Whisper, each with a small trained change (LoRA)."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

Published = dict[str, Tensor]


def _quantised(rows: Tensor) -> tuple[Tensor, Tensor]:
    scale = rows.abs().amax(dim=1, keepdim=True) / 127 + 1e-20
    return (rows / scale).round().to(torch.int8), scale


def _rescaled(sums: Tensor, row_scale: Tensor, column_scale: Tensor, extra: Tensor) -> Tensor:
    return sums * row_scale * column_scale + extra


_quantise = torch.compile(_quantised, dynamic=True)
_rescale = torch.compile(_rescaled, dynamic=True)


class Frozen:
    """A matrix that multiplies in eight bits, as it will in a game, which is also quicker."""

    def __init__(self, matrix: Tensor) -> None:
        numbers, scale = _quantised(matrix)
        self._numbers, self._scale = numbers.contiguous().T, scale.flatten()

    def times(self, rows: Tensor, extra: Tensor) -> Tensor:
        """rows @ matrix.T + extra"""
        numbers, scale = _quantise(rows.detach().contiguous())
        return _rescale(torch._int_mm(numbers, self._numbers), scale, self._scale, extra.detach())


class _Adapted(torch.autograd.Function):
    """rows @ (frozen + up @ down).T + bias, with the frozen part in eight bits both ways."""

    @staticmethod
    def forward(
        context: Any, rows: Tensor, down: Tensor, up: Tensor, bias: Tensor, forwards: Frozen, backwards: Frozen
    ) -> Tensor:
        narrow = rows @ down.T
        context.save_for_backward(rows, narrow, down, up)
        context.backwards = backwards
        return forwards.times(rows, torch.addmm(bias, narrow, up.T))

    @staticmethod
    def backward(context: Any, slope: Tensor) -> tuple[Tensor | None, ...]:
        rows, narrow, down, up = context.saved_tensors
        narrow_slope = slope @ up
        rows_slope = context.backwards.times(slope, narrow_slope @ down) if context.needs_input_grad[0] else None
        return rows_slope, narrow_slope.T @ rows, slope.T @ narrow, slope.sum(dim=0), None, None


class Linear(nn.Module):
    """The named layers, which read the same input, side by side. A convolution is one, once its input is unfolded."""

    def __init__(self, published: Published, rank: int, *names: str) -> None:
        super().__init__()
        weight = torch.cat([published[f"{name}.weight"].flatten(1) for name in names])
        none = torch.zeros(len(weight) // len(names))
        self._names = names
        self._forwards, self._backwards = Frozen(weight), Frozen(weight.T)
        self._bias = torch.cat([published.get(f"{name}.bias", none) for name in names])
        self.down = nn.Parameter(torch.randn(rank, weight.shape[1]) / weight.shape[1] ** 0.5)
        self.up = nn.Parameter(torch.zeros(len(weight), rank))
        self.shift = nn.Parameter(torch.zeros(len(weight)))

    def forward(self, rows: Tensor) -> Tensor:
        return _Adapted.apply(rows, self.down, self.up, self._bias + self.shift, self._forwards, self._backwards)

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
        self._gain, self._bias = published[f"{name}.weight"], published[f"{name}.bias"]
        self.gain = nn.Parameter(torch.zeros_like(self._gain))
        self.shift = nn.Parameter(torch.zeros_like(self._bias))

    def forward(self, rows: Tensor) -> Tensor:
        return functional.layer_norm(rows, self._gain.shape, self._gain + self.gain, self._bias + self.shift)

    def changes(self) -> dict[str, Tensor]:
        return {f"{self.name}.weight.add": self.gain, f"{self.name}.bias.add": self.shift}

"""Whisper in PyTorch, for windows shorter than its own. A batch is padded, and `real` says which states are not."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from training.adapter.layers import Linear, Norm, Published
from voice_host.hearing.engines.whisper.spectrum import SILENT_MEL

_HEAD = 64
_FULL_WINDOW = 3000
_ENDING = slice(-40, None, 4)


def _attend(queries: Tensor, keys: Tensor, values: Tensor, real: Tensor | None) -> Tensor:
    """Without `real`, each row sees those before it."""
    heads = [part.float().unflatten(2, (-1, _HEAD)).transpose(1, 2) for part in (queries, keys, values)]
    mask = None if real is None else real[:, None, None]
    attended = functional.scaled_dot_product_attention(*heads, attn_mask=mask, is_causal=real is None)
    return attended.transpose(1, 2).flatten(2)


class _SelfAttention(nn.Module):
    def __init__(self, published: Published, name: str, rank: int) -> None:
        super().__init__()
        self.norm = Norm(published, f"{name}_layer_norm")
        self.inward = Linear(published, rank, f"{name}.q_proj", f"{name}.k_proj", f"{name}.v_proj")
        self.outward = Linear(published, rank, f"{name}.out_proj")

    def forward(self, rows: Tensor, real: Tensor | None) -> Tensor:
        queries, keys, values = self.inward(self.norm(rows)).chunk(3, dim=2)
        return self.outward(_attend(queries, keys, values, real))


class _CrossAttention(nn.Module):
    def __init__(self, published: Published, name: str, rank: int) -> None:
        super().__init__()
        self.norm = Norm(published, f"{name}_layer_norm")
        self.query = Linear(published, rank, f"{name}.q_proj")
        self.inward = Linear(published, rank, f"{name}.k_proj", f"{name}.v_proj")
        self.outward = Linear(published, rank, f"{name}.out_proj")

    def forward(self, rows: Tensor, states: Tensor, real: Tensor) -> Tensor:
        keys, values = self.inward(states).chunk(2, dim=2)
        return self.outward(_attend(self.query(self.norm(rows)), keys, values, real))


class _Block(nn.Module):
    def __init__(self, published: Published, name: str, rank: int) -> None:
        super().__init__()
        self.own = _SelfAttention(published, f"{name}.self_attn", rank)
        if ".decoder." in name:
            self.cross = _CrossAttention(published, f"{name}.encoder_attn", rank)
        self.norm = Norm(published, f"{name}.final_layer_norm")
        self.widen, self.narrow = Linear(published, rank, f"{name}.fc1"), Linear(published, rank, f"{name}.fc2")

    def forward(self, rows: Tensor, real: Tensor, states: Tensor | None) -> Tensor:
        rows = rows + self.own(rows, real if states is None else None)
        if states is not None:
            rows = rows + self.cross(rows, states, real)
        return rows + self.narrow(functional.gelu(self.widen(self.norm(rows))))


class _Stack(nn.Module):
    """What the encoder and the decoder have in common."""

    def __init__(self, published: Published, name: str, rank: int) -> None:
        super().__init__()
        depth = sum(key.startswith(name) and key.endswith("fc1.weight") for key in published)
        self._positions = nn.Buffer(published[f"{name}.embed_positions.weight"], persistent=False)
        self.blocks = nn.ModuleList(_Block(published, f"{name}.layers.{index}", rank) for index in range(depth))
        self.norm = Norm(published, f"{name}.layer_norm")

    def forward(self, rows: Tensor, real: Tensor, states: Tensor | None = None) -> Tensor:
        rows = rows + self._positions[: rows.shape[1]]
        for block in self.blocks:
            rows = block(rows, real, states)
        return self.norm(rows)


def _unfolded(rows: Tensor, stride: int) -> Tensor:
    """Each row beside its two neighbours, in the order of a convolution's weights."""
    return functional.pad(rows, (0, 0, 1, 1)).unfold(1, 3, stride).flatten(2)


class Whisper(nn.Module):
    def __init__(self, published: Published, encoder_rank: int, decoder_rank: int) -> None:
        super().__init__()
        self.embeddings = nn.Buffer(published["model.decoder.embed_tokens.weight"].bfloat16(), persistent=False)
        self.conv1, self.conv2 = (Linear(published, encoder_rank, f"model.encoder.conv{n}") for n in (1, 2))
        self.encoder = _Stack(published, "model.encoder", encoder_rank)
        self.decoder = _Stack(published, "model.decoder", decoder_rank)
        # The decoder knows that speech is over by seeing the far end of a full window, so the ending starts as that.
        silence = torch.full((1, _FULL_WINDOW, published["model.encoder.conv1.weight"].shape[1]), SILENT_MEL)
        with torch.no_grad():
            states = self.encode(silence, torch.ones(1, _FULL_WINDOW // 2, dtype=torch.bool))
        self.ending = nn.Parameter(states[0, _ENDING].clone())

    def encode(self, mels: Tensor, real: Tensor) -> Tensor:
        """A state for every two frames. Padding is zeros, as a convolution's is."""
        rows = functional.gelu(self.conv1(_unfolded(mels, 1)))
        return self.encoder(functional.gelu(self.conv2(_unfolded(rows, 2))), real)

    def decode(self, states: Tensor, real: Tensor, tokens: Tensor) -> Tensor:
        """For each token, the row whose product with the embeddings is the logits of the next."""
        audio = torch.cat([states, self.ending.expand(len(states), -1, -1)], dim=1)
        return self.decoder(self.embeddings[tokens], functional.pad(real, (0, len(self.ending)), value=True), audio)

    def changes(self) -> dict[str, Tensor]:
        """The adapter, by the names that it has in its file."""
        layers = (module for module in self.modules() if isinstance(module, Linear | Norm))
        return {"ending": self.ending} | {name: change for layer in layers for name, change in layer.changes().items()}

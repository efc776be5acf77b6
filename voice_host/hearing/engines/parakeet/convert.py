"""Converts Parakeet as it is published to eight-bit ONNX, without PyTorch."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from voice_host.hearing.engines.parakeet.search import MEMORY
from voice_host.models.onnx import Floats, Graph

ENCODER_FILE, DECODER_FILE, PIECES_FILE = "encoder.onnx", "decoder.onnx", "pieces.json"
LONGEST_SECONDS = 25  # relative positions are worked out beforehand, up to this

_MOST_STATES = LONGEST_SECONDS * 100 // 8 + 1
_LAYERS, _WIDTH, _HEADS, _BANDS, _DECODER_WIDTH = 24, 1024, 8, 128, 640

_CREDIT = """Parakeet TDT 0.6B v3, by NVIDIA: https://huggingface.co/nvidia/parakeet-tdt-0.6b-v3
Licensed under CC BY 4.0: https://creativecommons.org/licenses/by/4.0/
Voice Host changed it, by converting it to ONNX with eight-bit weights.
"""

_Tensors = Callable[[str], Floats]


def convert(published: Path, folder: Path) -> None:
    from safetensors import safe_open

    def tensor(name: str) -> Floats:
        # Opened for each, or all that had been read of the 2.5 GB would stay mapped.
        with safe_open(published / "model.safetensors", framework="numpy") as file:
            return np.asarray(file.get_tensor(name))

    (folder / "CREDIT.txt").write_text(_CREDIT, encoding="utf-8")
    tokenizer = json.loads((published / "tokenizer.json").read_bytes())
    tokens = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    pieces = [tokens[number].replace("▁", " ") for number in range(len(tensor("decoder.embedding.weight")) - 1)]
    (folder / PIECES_FILE).write_text(json.dumps(["" if each.startswith("<") else each for each in pieces]), "ascii")
    with Graph(folder / ENCODER_FILE) as graph:
        _Encoder(graph, tensor).write()
    with Graph(folder / DECODER_FILE) as graph:
        _write_decoder(graph, tensor)


class _Encoder:
    """A FastConformer, for one utterance at a time: its states are a matrix with a row for each 80 ms."""

    def __init__(self, graph: Graph, tensor: _Tensors) -> None:
        self._graph, self._tensor = graph, tensor

    def write(self) -> None:
        graph = self._graph
        states = self._subsampled(graph.input("bands", np.float32, 1, _BANDS, "frames"))
        count = graph("Shape", states, end=1)
        steps = graph("Range", 0, graph("Squeeze", count), 1)
        # The rows of the table of positions that are needed, and where among them each pair of states has its own.
        self._positions = graph("Sub", [_MOST_STATES], count), graph("Add", [_MOST_STATES - 1], count)
        pairs = graph("Add", graph("Sub", steps, graph("Unsqueeze", steps, [1])), graph("Sub", count, [1]))
        self._pairs = graph("Expand", pairs, [_HEADS, 1, 1])
        for at in (f"encoder.layers.{index}" for index in range(_LAYERS)):
            for name, block in (
                ("feed_forward1", self._half_feed_forward),
                ("self_attn", self._attention),
                ("conv", self._convolution),
                ("feed_forward2", self._half_feed_forward),
            ):
                normed = self._norm(states, f"{at}.norm_{name.replace('attn', 'att')}")
                states = graph("Add", states, block(normed, f"{at}.{name}"))
            states = self._norm(states, f"{at}.norm_out")
        graph.output("states", graph.linear(states, *self._with_bias("encoder_projector")))

    def _subsampled(self, bands: str) -> str:
        graph = self._graph
        image = graph("Unsqueeze", graph("Transpose", bands, perm=[0, 2, 1]), [1])
        for index in (0, 2, 3, 5, 6):
            weight, bias = self._with_bias(f"encoder.subsampling.layers.{index}")
            halving: dict[str, Any] = {"strides": [2, 2], "pads": [1] * 4, "group": len(weight) if index else 1}
            image = graph("Conv", image, weight, bias, **(halving if weight.shape[-1] > 1 else {}))
            image = image if index in (2, 5) else graph("Relu", image)
        rows = graph("Flatten", graph("Transpose", image, perm=[2, 0, 1, 3]))
        return graph.linear(rows, *self._with_bias("encoder.subsampling.linear"))

    def _half_feed_forward(self, rows: str, name: str) -> str:
        widened = self._silu(self._graph.linear(rows, self._tensor(f"{name}.linear1.weight")))
        return self._graph.linear(widened, self._tensor(f"{name}.linear2.weight") * np.float32(0.5))

    def _attention(self, rows: str, name: str) -> str:
        graph, tensor = self._graph, self._tensor

        def by_head(values: str, *order: int) -> str:
            return graph("Transpose", graph("Reshape", values, [0, _HEADS, -1]), perm=order)

        queries, keys, values = (
            by_head(graph.linear(rows, tensor(f"{name}.{part}_proj.weight")), *order)
            for part, order in (("q", (1, 0, 2)), ("k", (1, 2, 0)), ("v", (1, 0, 2)))
        )
        table = (_position_codes() @ tensor(f"{name}.relative_k_proj.weight").T).astype(np.float16)
        positions = by_head(graph("Cast", graph("Slice", table, *self._positions), to=1), 1, 2, 0)
        by_content, by_position = (
            graph("MatMul", graph("Add", queries, tensor(f"{name}.{bias}")[:, None]), against)
            for bias, against in (("bias_u", keys), ("bias_v", positions))
        )
        merits = graph("Add", by_content, graph("GatherElements", by_position, self._pairs, axis=2))
        attended = graph("MatMul", graph("Softmax", graph("Mul", merits, (_WIDTH / _HEADS) ** -0.5)), values)
        joined = graph("Reshape", graph("Transpose", attended, perm=[1, 0, 2]), [0, -1])
        return graph.linear(joined, tensor(f"{name}.o_proj.weight"))

    def _convolution(self, rows: str, name: str) -> str:
        graph, tensor = self._graph, self._tensor
        both = graph.linear(rows, tensor(f"{name}.pointwise_conv1.weight")[..., 0])
        values, gates = graph.several(2, "Split", both, axis=1, num_outputs=2)
        gated = graph("Unsqueeze", graph("Transpose", graph("Mul", values, graph("Sigmoid", gates))), [0])
        # The batch norm is folded into the weights.
        gain = tensor(f"{name}.norm.weight") / np.sqrt(tensor(f"{name}.norm.running_var") + 1e-5)
        bias = tensor(f"{name}.norm.bias") - gain * tensor(f"{name}.norm.running_mean")
        weight = tensor(f"{name}.depthwise_conv.weight") * gain[:, None, None]
        mixed = graph("Conv", gated, weight, bias, group=_WIDTH, pads=[weight.shape[-1] // 2] * 2)
        mixed = self._silu(graph("Transpose", graph("Squeeze", mixed, [0])))
        return graph.linear(mixed, tensor(f"{name}.pointwise_conv2.weight")[..., 0])

    def _silu(self, rows: str) -> str:
        return self._graph("Mul", rows, self._graph("Sigmoid", rows))

    def _norm(self, rows: str, name: str) -> str:
        return self._graph("LayerNormalization", rows, *self._with_bias(name))

    def _with_bias(self, name: str) -> tuple[Floats, Floats]:
        return self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias")


def _position_codes() -> Floats:
    """Sines and cosines in turn, from the furthest position ahead to the furthest behind."""
    angles = np.outer(np.arange(_MOST_STATES - 1, -_MOST_STATES, -1), 10000 ** (-np.arange(0, _WIDTH, 2) / _WIDTH))
    return np.stack([np.sin(angles), np.cos(angles)], axis=2).reshape(-1, _WIDTH).astype(np.float32)


def _write_decoder(graph: Graph, tensor: _Tensors) -> None:
    """One step for several texts: two LSTM layers on each one's last token, joined with one of the encoder's states."""
    heard, tokens = graph.input("state", np.float32, _DECODER_WIDTH), graph.input("tokens", np.int64, "texts")
    memory = graph.several(4, "Split", graph.input("memories", np.float32, "texts", MEMORY), axis=1, num_outputs=4)
    hiddens, cells = memory[:2], memory[2:]
    row = graph("Cast", graph("Gather", tensor("decoder.embedding.weight").astype(np.float16), tokens), to=1)
    for layer in range(2):
        from_input, from_state = (
            graph.linear(rows, *(tensor(f"decoder.lstm.{part}_{name}_l{layer}") for part in ("weight", "bias")))
            for rows, name in ((row, "ih"), (hiddens[layer], "hh"))
        )
        admit, keep, new, emit = graph.several(4, "Split", graph("Add", from_input, from_state), axis=1, num_outputs=4)
        kept = graph("Mul", graph("Sigmoid", keep), cells[layer])
        cells[layer] = graph("Add", kept, graph("Mul", graph("Sigmoid", admit), graph("Tanh", new)))
        row = hiddens[layer] = graph("Mul", graph("Sigmoid", emit), graph("Tanh", cells[layer]))
    expected = graph.linear(row, tensor("decoder.decoder_projector.weight"), tensor("decoder.decoder_projector.bias"))
    joint = graph("Relu", graph("Add", heard, expected))
    graph.output("logits", graph.linear(joint, tensor("joint.head.weight"), tensor("joint.head.bias")))
    graph.output("later_memories", graph("Concat", *hiddens, *cells, axis=1))

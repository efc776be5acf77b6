"""Writes a published network as an ONNX graph with eight-bit weights, and opens one."""

from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_RUNTIME_OPERATORS = ("DynamicQuantizeMatMul", "DynamicQuantizeLSTM", "QuickGelu")
_PAGE = 1 << 16  # weights that begin on one can be mapped into memory, on every system
_LEAST_STORED_APART = 4096  # bytes


class Graph(AbstractContextManager["Graph"]):
    """Large weights go straight to a file beside the graph, so that converting needs little memory."""

    def __init__(self, path: Path) -> None:
        self._path, self._weights_path = path, path.with_name(f"{path.name}.data")
        self._weights = self._weights_path.open("wb")
        self._nodes: list[Any] = []
        self._constants: list[Any] = []
        self._inputs: list[Any] = []
        self._outputs: list[Any] = []

    def input(self, name: str, kind: type, *shape: int | str) -> str:
        self._inputs.append(_described(name, kind, shape))
        return name

    def output(self, name: str, value: str, kind: type = np.float32) -> None:
        from onnx import helper

        self._nodes.append(helper.make_node("Identity", [value], [name]))
        self._outputs.append(_described(name, kind, None))

    def __call__(self, operator: str, *inputs: Any, **attributes: Any) -> str:
        """An input is the name of a value, or else a constant."""
        return self.several(1, operator, *inputs, **attributes)[0]

    def several(self, count: int, operator: str, *inputs: Any, **attributes: Any) -> list[str]:
        from onnx import helper

        names = [each if isinstance(each, str) else self._constant(np.asarray(each)) for each in inputs]
        outputs = [f"value{len(self._nodes)}.{index}" for index in range(count)]
        domain = "com.microsoft" if operator in _RUNTIME_OPERATORS else ""
        self._nodes.append(helper.make_node(operator, names, outputs, domain=domain, **attributes))
        return outputs

    def linear(self, rows: str, weight: Floats, bias: Floats | None = None) -> str:
        """rows @ weight.T + bias"""
        scale = np.abs(weight).max(axis=1) / 127 + np.float32(1e-12)
        numbers = (weight / scale[:, None]).round().astype(np.int8).T
        return self("DynamicQuantizeMatMul", rows, numbers, scale, "", *([] if bias is None else [bias]))

    def __exit__(self, failure: object, *_: object) -> None:
        from onnx import helper

        self._weights.close()
        if not failure:
            graph = helper.make_graph(self._nodes, self._path.stem, self._inputs, self._outputs, self._constants)
            sets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
            self._path.write_bytes(helper.make_model(graph, opset_imports=sets, ir_version=9).SerializeToString())

    def _constant(self, values: NDArray[Any]) -> str:
        from onnx import external_data_helper, numpy_helper

        tensor = numpy_helper.from_array(values.astype(np.float32) if values.dtype == float else values)
        tensor.name = f"constant{len(self._constants)}"
        if values.nbytes >= _LEAST_STORED_APART:
            self._weights.write(bytes(-self._weights.tell() % (_PAGE if values.nbytes >= _PAGE else 64)))
            where = self._weights_path.name, self._weights.tell(), len(tensor.raw_data)
            self._weights.write(tensor.raw_data)
            external_data_helper.set_external_data(tensor, *where)
            tensor.ClearField("raw_data")
            tensor = type(tensor).FromString(tensor.SerializeToString())  # protobuf frees only a whole message
        self._constants.append(tensor)
        return str(tensor.name)


def session_options(threads: int) -> Any:
    import onnxruntime

    onnxruntime.disable_telemetry_events()  # its older Windows builds have only this switch
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_cpu_mem_arena = False  # it would keep what the longest sentence needed
    options.log_severity_level = 4  # its errors are raised too
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.x64quantprecision", "1")  # eight-bit sums overflow on older processors
    return options


def open_session(path: Path, threads: int = 1) -> Any:
    import onnxruntime

    return onnxruntime.InferenceSession(path, session_options(threads), providers=["CPUExecutionProvider"])


def _described(name: str, kind: type, shape: tuple[int | str, ...] | None) -> Any:
    from onnx import helper

    return helper.make_tensor_value_info(name, helper.np_dtype_to_tensor_dtype(np.dtype(kind)), shape)

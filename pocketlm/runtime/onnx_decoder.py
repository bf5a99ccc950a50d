"""An ONNX folder on plain onnxruntime and tokenizers."""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from pocketlm.core.hardware import Device, gpu_hidden, usable_cores
from pocketlm.core.onnx_layout import FIRST_LOGIT, GRAPHS, READ, STEP, cache_names
from pocketlm.core.prompt import Prompt
from pocketlm.runtime.backend import TooLong
from pocketlm.runtime.graph_backends import Graph, GraphBackend, graph_backend
from pocketlm.runtime.tokenizer_text import TokenizerText

_CPU, _CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"
_ERRORS_ONLY = 3


def tried_device() -> Device:
    """A build may offer CUDA and still lack its libraries, which only a session shows."""
    from onnxruntime.datasets import get_example

    return "gpu" if _gpu_session(get_example("sigmoid.onnx")) else "cpu"


def _session(graph: Path, provider: str, **settings: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = usable_cores(), _ERRORS_ONLY
    options.add_session_config_entry("session.force_spinning_stop", "1")  # idle threads would keep every core busy
    session = onnxruntime.InferenceSession(graph, options, [(provider, settings)])
    session.disable_fallback()
    return session


def _gpu_session(graph: Path) -> onnxruntime.InferenceSession | None:
    """None where onnxruntime would run on the CPU instead."""
    if gpu_hidden() or _CUDA not in onnxruntime.get_available_providers():
        return None
    with redirect_stdout(sys.stderr):  # it prints its troubles, among the results
        onnxruntime.preload_dlls()
        session = _session(graph, _CUDA, arena_extend_strategy="kSameAsRequested")
    return session if session.get_providers()[0] == _CUDA else None


def onnx_graphs(folder: Path, prompt: Prompt) -> GraphBackend:
    """A family with an encoder, always on the CPU."""

    def graph(session: onnxruntime.InferenceSession) -> Graph:
        names = [each.name for each in session.get_inputs()]
        return lambda inputs: session.run(None, dict(zip(names, inputs, strict=True)))

    graphs = {name: graph(_session(folder / name, _CPU)) for name in (READ, STEP) if (folder / name).exists()}
    return graph_backend("onnx", "cpu", graphs, Tokenizer.from_file(str(folder / "tokenizer.json")), prompt)


class OnnxDecoder(TokenizerText):
    def __init__(self, folder: Path, context: int, gpu: bool = False) -> None:
        super().__init__(Tokenizer.from_file(str(folder / "tokenizer.json")))
        on_gpu = gpu and _gpu_session(folder / GRAPHS["gpu"])
        self.device: Device = "gpu" if on_gpu else "cpu"
        self._session = on_gpu or _session(folder / GRAPHS["cpu"], _CPU)
        self._binding = self._session.io_binding()
        self._binding.bind_output("logits")
        caches = self._session.get_inputs()[2:]
        _, heads, _, head_dim = caches[0].shape
        kind = np.float16 if "16" in caches[0].type else np.float32
        # One buffer is both past and present, so no step copies the cache and rewinding only moves a count.
        self._buffers = []
        for past, present in (pair for layer in range(len(caches) // 2) for pair in cache_names(layer)):
            empty = np.zeros((1, heads, context, head_dim), kind)
            self._buffers.append(onnxruntime.OrtValue.ortvalue_from_numpy(empty, "cuda" if on_gpu else "cpu"))
            self._binding.bind_ortvalue_input(past, self._buffers[-1])
            self._binding.bind_ortvalue_output(present, self._buffers[-1])
        self._capacity, self._length = context, 0

    def extend(self, tokens: Sequence[int], wanted: int) -> np.ndarray:
        length = self._length + len(tokens)
        if length > self._capacity:
            raise TooLong(self._capacity)
        if not tokens:
            return np.empty((0, 0))
        inputs = {
            "input_ids": np.array([tokens], np.int64),
            "attention_mask": np.ones((1, length), np.int64),
            FIRST_LOGIT: np.array([len(tokens) - max(wanted, 1)], np.int64),
        }
        for name, values in inputs.items():
            self._binding.bind_ortvalue_input(name, onnxruntime.OrtValue.ortvalue_from_numpy(values))
        self._binding.bind_output("logits")  # afresh, since its shape changes
        self._session.run_with_iobinding(self._binding)
        self._length = length
        logits: np.ndarray = self._binding.get_outputs_as_ortvaluevector()[0].numpy()[0]
        return logits[:wanted]

    def rewind(self, length: int) -> None:
        self._length = length

    def fork(self, branches: Sequence[Sequence[int]], columns: Sequence[int]) -> np.ndarray:
        """In turn: the attention kernel takes several new tokens after a cache only for one sequence."""
        shared, rows = self._length, []
        for branch in branches:
            rows.append(self.extend(branch, 1)[0, columns])
            self.rewind(shared)
        return np.array(rows)

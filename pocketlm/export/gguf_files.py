"""Work on a finished GGUF file: packing it with llama.cpp, measuring it, and moving a row of its output head."""

import ctypes
from collections.abc import Mapping
from pathlib import Path

import gguf
import numpy as np

from pocketlm.core.errors import PocketlmError
from pocketlm.core.hardware import usable_cores
from pocketlm.core.llama_library import llama


def pack_gguf(
    source: Path, target: Path, precision: str, importance: Mapping[str, np.ndarray], stock: bool = False
) -> None:
    """Quantize an F16 file with llama.cpp, weighting each column's error by `importance`.

    The embeddings stay at 8 bits, unless `stock` leaves their type to llama.cpp.
    """
    settings = llama.llama_model_quantize_default_params()
    settings.ftype = gguf.LlamaFileType[f"MOSTLY_{precision}"]
    settings.nthread = usable_cores()
    if not stock:
        settings.output_tensor_type = settings.token_embedding_type = gguf.GGMLQuantizationType.Q8_0
    floats = ctypes.POINTER(ctypes.c_float)
    entries = [(name.encode(), values.ctypes.data_as(floats), len(values)) for name, values in importance.items()]
    if entries:  # the array ends with an empty entry
        settings.imatrix = (llama.llama_model_imatrix_data * (len(entries) + 1))(*entries)
    llama.llama_backend_init()
    if llama.llama_model_quantize(str(source).encode(), str(target).encode(), ctypes.byref(settings)):
        raise PocketlmError(f"llama.cpp could not write {precision} to {target}")


def bits_per_weight(path: Path) -> float:
    """As stored, whatever the type's name promises: K-quants grow on rows that are no multiple of 256."""
    tensors = gguf.GGUFReader(path).tensors
    return 8 * sum(int(tensor.n_bytes) for tensor in tensors) / sum(int(tensor.n_elements) for tensor in tensors)


class OutputRow:
    """One token's row of a file's output head, editable in place."""

    def __init__(self, path: Path, token: int) -> None:
        self._reader = gguf.GGUFReader(path, "r+")
        tensors = {tensor.name: tensor for tensor in self._reader.tensors}
        head = tensors.get("output.weight", tensors["token_embd.weight"])
        self._stored, self._kind = head.data[token], head.tensor_type
        self._original = gguf.dequantize(self._stored, self._kind).copy()

    def shift(self, change: np.ndarray) -> None:
        """Store the original row plus `change`."""
        self._stored[:] = gguf.quantize((self._original + change).astype(np.float32), self._kind)
        self._reader.data.flush()

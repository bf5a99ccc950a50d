"""llama.cpp through its low-level API, since `llama_cpp.Llama` has only one sequence."""

import ctypes
import weakref
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from pocketlm.core.errors import InputError, PocketlmError
from pocketlm.core.hardware import CPU_HINT, Device, gpu_hidden, usable_cores
from pocketlm.core.llama_library import llama

_BRANCHES = 32
_TOKENS_PER_PASS = 256
_NO_DEVICES = ctypes.c_void_p()  # as a list, only its end


def available_device() -> Device:
    llama.llama_backend_init()
    # A build with RPC claims that it can offload whether or not there is a GPU.
    return "gpu" if llama.llama_supports_gpu_offload() and not (llama.llama_supports_rpc() or gpu_hidden()) else "cpu"


class LlamaDecoder:
    def __init__(self, path: Path, context: int, gpu: bool = False) -> None:
        offered = available_device()
        self.device: Device = offered if gpu else "cpu"
        placement = llama.llama_model_default_params()
        placement.n_gpu_layers = -1 if self.device == "gpu" else 0
        # GCC 12 drops the set-up of the AMX kernels, which then kill the process. They come with the repacked weights.
        placement.use_extra_bufts = b"AMX" not in llama.llama_print_system_info()
        if self.device == "cpu":  # or a CUDA build would use other kernels than a laptop's
            placement.devices = ctypes.addressof(_NO_DEVICES)
        hint = f". The GPU may be full. {CPU_HINT}" * (self.device == "gpu")
        self._model = llama.llama_model_load_from_file(str(path).encode(), placement)
        if not self._model:
            raise InputError(f"llama.cpp cannot load {path}{hint}")
        settings = llama.llama_context_default_params()
        settings.n_ctx = settings.n_batch = context
        settings.n_ubatch = _TOKENS_PER_PASS
        settings.n_seq_max, settings.kv_unified = 1 + _BRANCHES, True
        settings.n_threads = settings.n_threads_batch = usable_cores()
        settings.op_offload = self.device == "gpu"
        self._context = llama.llama_init_from_model(self._model, settings)
        if not self._context:
            raise PocketlmError(f"llama.cpp has no memory for a context of {context} tokens{hint}")
        self._batch = llama.llama_batch_init(context, 0, 1)
        weakref.finalize(self, _free, self._batch, self._context, self._model)
        self._vocabulary = vocabulary = llama.llama_model_get_vocab(self._model)
        self._width = llama.llama_vocab_n_tokens(vocabulary)
        self._memory = llama.llama_get_memory(self._context)
        self._piece = cache(lambda token: _piece(vocabulary, token))
        self._capacity, self._length = context, 0

    def encode(self, text: str) -> list[int]:
        raw = text.encode()
        tokens = (llama.llama_token * (len(raw) + 1))()
        return tokens[: llama.llama_tokenize(self._vocabulary, raw, len(raw), tokens, len(tokens), False, True)]

    def decode(self, tokens: Sequence[int]) -> str:
        return b"".join(map(self._piece, tokens)).decode(errors="replace")

    def extend(self, tokens: Sequence[int], wanted: int) -> np.ndarray:
        logits = self._run({0: tokens}, wanted) if tokens else np.empty((0, self._width))
        self._length += len(tokens)
        return logits

    def rewind(self, length: int) -> None:
        llama.llama_memory_seq_rm(self._memory, 0, length, -1)
        self._length = length

    def fork(self, branches: Sequence[Sequence[int]], columns: Sequence[int]) -> np.ndarray:
        rows = []
        for group in self._passes(branches):
            for sequence in group:
                llama.llama_memory_seq_cp(self._memory, 0, sequence, -1, -1)
            try:
                rows.append(self._run(group, 1)[:, columns])
            finally:
                for sequence in group:
                    llama.llama_memory_seq_rm(self._memory, sequence, -1, -1)
        return np.concatenate(rows)

    def _passes(self, branches: Sequence[Sequence[int]]) -> Iterator[dict[int, Sequence[int]]]:
        room = min(_TOKENS_PER_PASS, self._capacity - self._length)
        group: dict[int, Sequence[int]] = {}
        for branch in branches:
            if group and (len(group) == _BRANCHES or sum(map(len, group.values())) + len(branch) > room):
                yield group
                group = {}
            group[len(group) + 1] = branch
        yield group

    def _run(self, sequences: dict[int, Sequence[int]], wanted: int) -> np.ndarray:
        batch, slot = self._batch, 0
        if self._length + sum(map(len, sequences.values())) > self._capacity:
            raise InputError(f"The text is longer than the model's context of {self._capacity} tokens")
        ids, positions, counts, owners, outputs = batch.token, batch.pos, batch.n_seq_id, batch.seq_id, batch.logits
        for sequence, tokens in sequences.items():
            for offset, token in enumerate(tokens):
                ids[slot], positions[slot], counts[slot], owners[slot][0] = token, self._length + offset, 1, sequence
                outputs[slot] = offset >= len(tokens) - wanted
                slot += 1
        batch.n_tokens = slot
        if status := llama.llama_decode(self._context, batch):
            raise PocketlmError(f"llama.cpp failed to decode (status {status})")
        if not wanted:
            return np.empty((0, self._width))
        return np.ctypeslib.as_array(llama.llama_get_logits(self._context), (wanted * len(sequences), self._width))


def _piece(vocabulary: Any, token: int) -> bytes:
    buffer = ctypes.create_string_buffer(1024)
    length = llama.llama_token_to_piece(vocabulary, token, buffer, len(buffer), 0, False)
    return buffer.raw[:length]


def _free(batch: Any, context: Any, model: Any) -> None:
    llama.llama_batch_free(batch)
    llama.llama_free(context)
    llama.llama_model_free(model)

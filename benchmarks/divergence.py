"""How far quantized files are from their float model, measured in llama.cpp."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from pocketlm.bench.report import Table
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.export.gguf_files import pack_gguf
from pocketlm.export.gguf_writer import write_gguf
from pocketlm.pipeline.quantizing import GGUF, gguf_importance
from pocketlm.pipeline.shipping import Built
from pocketlm.runtime.decoding import LocalBackend
from pocketlm.runtime.llama_decoder import LlamaDecoder
from pocketlm.runtime.torch_decoder import torch_backend
from pocketlm.tasks.base import Case
from pocketlm.tasks.task import Task

_ANSWERS = 300
_STOCK_TYPES = ("IQ3_M", "Q3_K_M", "Q3_K_L", "IQ4_XS", "IQ4_NL", "Q4_0", "Q4_1", "Q4_K_S", "Q4_K_M")


@dataclass(frozen=True)
class Divergence:
    bytes: int
    by_case: np.ndarray  # mean KL over each answer's tokens that are not scaffolding
    same_level: float

    HEADER = ("MB", "KL, with its 95% interval", "levels unchanged")

    def cells(self) -> list[str]:
        margin = 1.96 * self.by_case.std() / len(self.by_case) ** 0.5
        return [f"{self.bytes / 1e6:.2f}", f"{self.by_case.mean():.5f} ± {margin:.5f}", f"{self.same_level:.1%}"]


class FloatReference:
    """The float model's predictions along the reference answers, and its levels."""

    def __init__(self, checkpoint: Checkpoint, task: Task, cases: Sequence[Case]) -> None:
        self._prompt, self._texts, backend = checkpoint.prompt, [case.text for case in cases], torch_backend(checkpoint)
        self._levels = self._levels_of(backend)
        self._expected = []
        for case in cases[:_ANSWERS]:
            answer = task.reference(case)
            fixed = [(answer.find(part), len(part)) for part in task.scaffolding if part in answer]
            encoded = checkpoint.tokenizer.encode(answer, add_special_tokens=False)
            free = [not any(at <= start < at + length for at, length in fixed) for start, _ in encoded.offsets]
            tokens = backend.decoder.encode(self._prompt.render(case.text)) + encoded.ids[:-1]
            self._expected.append((tokens, free, _log_probabilities(backend, tokens, free)))

    def divergence(self, gguf: Path) -> Divergence:
        backend = LocalBackend("gguf", LlamaDecoder(gguf, self._prompt.context), self._prompt)
        by_case = [
            float((logs.exp() * (logs - _log_probabilities(backend, tokens, free))).sum(dim=1).mean())
            for tokens, free, logs in self._expected
        ]
        same = float(np.mean(self._levels_of(backend) == self._levels))
        return Divergence(gguf.stat().st_size, np.array(by_case), same)

    def _levels_of(self, backend: LocalBackend) -> np.ndarray:
        return np.array([-1 if logits is None else logits.argmax() for logits in backend.score(self._texts)])


def compare_quantization(built: Built, cases: Sequence[Case]) -> Table:
    """Our file, before its offset, against each of llama.cpp's types with an importance matrix that is no larger."""
    checkpoint = Checkpoint.load(built.main.merged.folder)
    reference, importance = FloatReference(checkpoint, built.job.task, cases), gguf_importance(built.job, checkpoint)
    ours, others = reference.divergence(built.main.quantized.folder / GGUF), {}
    with tempfile.TemporaryDirectory() as scratch:
        whole, packed = Path(scratch, "f16.gguf"), Path(scratch, GGUF)
        write_gguf(checkpoint, whole, built.job.recipe.name)
        for kind in _STOCK_TYPES:
            pack_gguf(whole, packed, kind, importance, stock=True)
            if packed.stat().st_size <= ours.bytes:
                others[f"llama.cpp's {kind}"] = reference.divergence(packed)
    best = min(other.by_case.mean() for other in others.values())
    rows = [[name, *each.cells()] for name, each in {"pocketlm": ours, **others}.items()]
    note = f"Our KL is {ours.by_case.mean() / best:.2f} of the best of those."
    return Table("Divergence from the float model", ["file", *Divergence.HEADER], rows, note)


def _log_probabilities(backend: LocalBackend, tokens: list[int], free: list[bool]) -> torch.Tensor:
    return torch.from_numpy(backend.logits(tokens, len(free))[free]).log_softmax(dim=1)

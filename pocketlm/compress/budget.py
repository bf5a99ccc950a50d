"""From a budget to a shape: of those that fit, the one that keeps the most importance. Nothing here loads a model."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from pocketlm.compress.plan import MOST_ADDED_BY_8_BITS, SUPER_BLOCK, Pruning, head_layouts, pruned_shape
from pocketlm.core.errors import InputError
from pocketlm.core.families import Shape

_WIDTH_STEP = 64  # whole blocks, and whole groups of rows for the kernels that interleave them
_VOCABULARIES = (4096, 8192, 16384, 32768, 65536)
_FEWEST_LAYERS = 2  # one cannot copy from its input
# At most, since llama.cpp's mixes raise some matrices: on rows that are a multiple of 256, and on others.
_BITS = {"Q4_0": (4.5, 4.5), "IQ4_NL": (4.75, 4.75), "Q4_K_M": (5.2, 6.5), "Q8_0": (8.5, 8.5), "F16": (16, 16)}
_TOKEN_BYTES, _LAYER_BYTES, _HEADER_BYTES = 44, 2048, 8192


def layer_weights(shape: Shape) -> int:
    return shape.layers * shape.hidden * (2 * (shape.heads + shape.kv_heads) * shape.head_dim + 3 * shape.ffn)


def most_bytes(shape: Shape, precision: str) -> int:
    """An upper bound on the GGUF's size."""
    ragged = any(width % SUPER_BLOCK for width in (shape.hidden, shape.ffn, shape.heads * shape.head_dim))
    tables = shape.vocabulary * shape.hidden * (1 if shape.tied else 2)
    bits = layer_weights(shape) * _BITS[precision][ragged] + tables * (16 if precision == "F16" else 8.5)
    vectors = 4 * (2 * shape.hidden + (shape.heads + 2 * shape.kv_heads) * shape.head_dim)
    rest = shape.layers * (vectors + _LAYER_BYTES) + shape.vocabulary * _TOKEN_BYTES + _HEADER_BYTES
    return math.ceil(bits / 8 * (1 + MOST_ADDED_BY_8_BITS * (precision == "Q4_0")) + rest)


def kept_shares(importance: np.ndarray) -> list[float]:
    """By count, the share that the best so many hold in each row. Square roots keep a few outliers from ruling it."""
    totals = np.sort(np.sqrt(np.atleast_2d(importance)))[:, ::-1].sum(axis=0).cumsum()
    return [0.0, *(totals / totals[-1]).tolist()]


@dataclass(frozen=True)
class Worth:
    """`kept_shares` of each dimension."""

    layers: Sequence[float]
    heads: Sequence[float]
    ffn: Sequence[float]
    hidden: Sequence[float]
    vocabulary: Sequence[float]

    def of(self, shape: Shape) -> float:
        """Attention and FFN stand side by side in a layer, so they add. The rest multiply."""
        layer = (self.heads[shape.heads] + self.ffn[shape.ffn]) / 2
        return self.layers[shape.layers] * layer * self.hidden[shape.hidden] * self.vocabulary[shape.vocabulary]


class Planner:
    """Chooses among the shapes within what the plan's own `remove` and `vocabulary` leave."""

    def __init__(self, parent: Shape, plan: Pruning, precision: str) -> None:
        self._parent, self._plan, self._precision = parent, plan, precision
        self._largest = largest = pruned_shape(parent, plan)
        self._ffns, self._hiddens = (self._widths(width) for width in (largest.ffn, largest.hidden))
        smallest = min(self._frames(), key=self.bytes)
        if plan.max_size and self.bytes(smallest) > plan.max_size:
            raise InputError(
                f"prune.max_size: the smallest shape that this recipe allows ({smallest}) "
                f"takes {math.ceil(self.bytes(smallest) / 1e5) / 10} MB in {precision}"
            )

    def bytes(self, shape: Shape) -> int:
        return most_bytes(shape, self._precision)

    def choose(self, worth: Worth, seconds: Callable[[Shape], float], slack: float = 1) -> Shape | None:
        """The best shape in `slack` times the budget. `seconds` is what an answer takes."""
        most_size = slack * (self._plan.max_size or math.inf)
        most_seconds = slack * seconds(self._parent) / self._plan.speedup if self._plan.speedup else math.inf

        def widest(frame: Shape) -> Iterator[Shape]:
            def too_wide(ffn: int) -> bool:
                shape = replace(frame, ffn=ffn)
                return self.bytes(shape) > most_size or seconds(shape) > most_seconds

            if fitting := bisect_left(self._ffns, True, key=too_wide):
                yield replace(frame, ffn=self._ffns[fitting - 1])

        return max((shape for frame in self._frames() for shape in widest(frame)), key=worth.of, default=None)

    def best_speedup(self, seconds: Callable[[Shape], float]) -> float:
        return seconds(self._parent) / min(map(seconds, self._frames()))

    def _frames(self) -> Iterator[Shape]:
        """Every shape with the narrowest FFN."""
        largest = self._largest
        layers = range(min(max(_FEWEST_LAYERS, len(set(self._plan.keep_layers))), largest.layers), largest.layers + 1)
        vocabularies = [*(size for size in _VOCABULARIES if size < largest.vocabulary), largest.vocabulary]
        for hidden in self._hiddens:
            layouts = [pair for pair in head_layouts(self._parent, hidden).items() if pair[0] <= largest.heads]
            for count, (heads, kv_heads), vocabulary in product(layers, layouts, vocabularies):
                sizes = {"layers": count, "heads": heads, "kv_heads": kv_heads, "vocabulary": vocabulary}
                yield replace(largest, hidden=hidden, ffn=self._ffns[0], **sizes)  # type: ignore[arg-type]

    def _widths(self, width: int) -> list[int]:
        step = SUPER_BLOCK if self._precision == "Q4_K_M" and width % SUPER_BLOCK == 0 else _WIDTH_STEP
        return [*range(step, width, step), width]

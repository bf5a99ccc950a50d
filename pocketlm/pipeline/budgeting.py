"""Measuring what a budget's planner needs: each part's importance, and what shapes cost in llama.cpp here."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.optimize import nnls
from transformers import AutoConfig, AutoModelForCausalLM

from pocketlm.bench.report import Table
from pocketlm.compress.budget import Planner, Worth, kept_shares, layer_weights
from pocketlm.compress.importance import Losses, taylor_importance
from pocketlm.compress.vocabulary import token_counts, trim_tokenizer
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.errors import InputError
from pocketlm.core.families import Shape
from pocketlm.export.gguf_writer import WRITABLE, write_gguf
from pocketlm.pipeline.job import Job
from pocketlm.runtime.llama_decoder import LlamaDecoder

_SLACKS = (0.25, 0.5, 1, 2, 4)
_CASE_TOKENS, _ANSWER_TOKENS, _REPEATS = 48, 24, 5
_UNSEEN_COUNT = 0.05  # users write words that training never saw
_FEW_TOKENS, _MANY_TOKENS = 1024, 32768


def budgeted_shape(
    job: Job, checkpoint: Checkpoint, losses: Losses, texts: Sequence[str], scratch: Path
) -> tuple[Shape, Table]:
    """The shape for the recipe's budget, and the trade-off around it."""
    parent, precision = job.origin.shape, job.recipe.quantize.precision
    planner, scores = Planner(parent, job.recipe.prune, precision), taylor_importance(checkpoint.model, losses)
    counts = np.full(parent.vocabulary, _UNSEEN_COUNT)
    for token, count in token_counts(checkpoint.tokenizer, texts).items():
        counts[token] = count
    parts = (scores.layers.numpy(), scores.heads.numpy(), scores.ffn.numpy(), scores.hidden.numpy(), counts)
    worth = Worth(*map(kept_shares, parts))
    seconds = _measured_cost(checkpoint, parent, precision if precision in WRITABLE else "Q4_0", scratch / "probe.gguf")
    shapes = {slack: planner.choose(worth, seconds, slack) for slack in _SLACKS}
    if not (chosen := shapes[1]):
        raise InputError(f"prune.speedup: this recipe's shapes reach {planner.best_speedup(seconds):.1f} at most")
    rows = [
        [
            "chosen" if slack == 1 else f"{slack:g}×",
            str(shape),
            f"{planner.bytes(shape) / 1e6:.1f}",
            f"{seconds(parent) / seconds(shape):.1f}×",
            f"{worth.of(shape):.1%}",
        ]
        for slack, shape in shapes.items()
        if shape
    ]
    header = ["budget", "shape", "MB at most", "speed-up", "importance kept"]
    return chosen, Table("What other budgets would buy", header, rows, "Importance ranks shapes. It is not accuracy.")


def random_checkpoint(shape: Shape, like: Checkpoint) -> Checkpoint:
    """Random weights have a shape's true size and speed."""
    config = AutoConfig.for_model(
        shape.family,
        num_hidden_layers=shape.layers,
        num_attention_heads=shape.heads,
        num_key_value_heads=shape.kv_heads,
        head_dim=shape.head_dim,
        hidden_size=shape.hidden,
        intermediate_size=shape.ffn,
        vocab_size=shape.vocabulary,
        tie_word_embeddings=shape.tied,
    )
    return replace(like, model=AutoModelForCausalLM.from_config(config).eval())


def answer_seconds(decoder: LlamaDecoder, case_tokens: int, answer_tokens: int) -> float:
    decoder.rewind(0)
    started = time.perf_counter()
    token = int(decoder.extend(range(case_tokens), 1).argmax())
    for _ in range(answer_tokens - 1):
        token = int(decoder.extend([token], 1).argmax())
    return time.perf_counter() - started


def _measured_cost(checkpoint: Checkpoint, parent: Shape, precision: str, path: Path) -> Callable[[Shape], float]:
    """An answer's seconds as a sum over a shape's parts, fitted to a few small probes."""
    like = replace(checkpoint, tokenizer=trim_tokenizer(checkpoint.tokenizer, [], _FEW_TOKENS)[0])
    wide = replace(parent, vocabulary=_FEW_TOKENS, tied=True)
    narrow = replace(wide, heads=1, kv_heads=1, hidden=64, ffn=64)
    probes = [replace(shape, layers=layers) for shape in (wide, narrow) for layers in (1, 4)]
    probes.append(replace(wide, layers=1, vocabulary=_MANY_TOKENS))

    def parts(shape: Shape) -> list[float]:
        return [1, shape.layers, layer_weights(shape) / 1e6, shape.vocabulary * shape.hidden / 1e6]

    def measure(shape: Shape) -> float:
        write_gguf(random_checkpoint(shape, like), path, "probe", precision)
        decoder = LlamaDecoder(path, _CASE_TOKENS + _ANSWER_TOKENS)
        return min(answer_seconds(decoder, _CASE_TOKENS, _ANSWER_TOKENS) for _ in range(_REPEATS))

    prices = nnls([*map(parts, probes)], [*map(measure, probes)])[0].tolist()
    return lambda shape: sum(price * part for price, part in zip(prices, parts(shape), strict=True))

"""Quantizing with the task's data: Q4_0 blocks fitted to it, and the importance matrix for llama.cpp's own types."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import gguf
import numpy as np
import torch
from torch.nn.utils import parametrize

from pocketlm.compress.importance import Losses
from pocketlm.compress.plan import BLOCK, MOST_ADDED_BY_8_BITS
from pocketlm.compress.q4_0 import Q4Blocks
from pocketlm.core.progress import track

# A matrix stays at 8 bits where its share of the error is this many times the share that it adds to the file.
_WORTH_8_BITS = 10
_COVARIANCE_NUMBERS = 2**28  # held at once; a large model takes several passes


def _projections(model: Any) -> dict[str, torch.nn.Linear]:
    """By the name of their weight."""
    head = model.get_output_embeddings()
    linears = ((name, part) for name, part in model.named_modules() if isinstance(part, torch.nn.Linear))
    return {f"{name}.weight": part for name, part in linears if part is not head and part.in_features % BLOCK == 0}


@contextmanager
def _summing_inputs(
    projections: Mapping[str, Any], measure: Callable[[torch.Tensor], torch.Tensor]
) -> Iterator[dict[str, Any]]:
    sums: dict[str, Any] = {}

    def add(name: str, _: Any, inputs: tuple[torch.Tensor]) -> None:
        with torch.autocast(inputs[0].device.type, enabled=False):
            sums[name] = sums.get(name, 0) + measure(inputs[0].detach().float().flatten(0, -2))

    with ExitStack() as hooks:
        for name, linear in projections.items():
            hooks.enter_context(linear.register_forward_pre_hook(partial(add, name)))
        yield sums


@torch.no_grad()
def importance_matrix(model: Any, losses: Losses) -> dict[str, np.ndarray]:
    """For each projection's weight, the relative mean square of its inputs on the task's data."""
    with _summing_inputs(_projections(model), lambda rows: rows.square().sum(dim=0)) as sums:
        for _ in losses(model):
            pass
    return {name: (total / total.mean()).cpu().numpy() for name, total in sums.items()}


def fit_q4_0(model: Any, losses: Losses) -> dict[str, Q4Blocks]:
    """Blocks for each projection's weight, but for those that are worth 8 bits."""
    projections = _projections(model)
    blocks: dict[str, Q4Blocks] = {}
    errors = {}
    for name, covariance, outputs in track(_statistics(model, losses), "rounding", len(projections)):
        weight = projections[name].weight.detach()
        blocks[name] = Q4Blocks.fitted(weight, covariance)
        change = blocks[name]().detach() - weight
        errors[name] = float(((change @ covariance) * change).sum(dim=1) @ outputs)
    sizes = {name: linear.weight.numel() for name, linear in projections.items()}
    file_bits = 8.5 * model.num_parameters() - 4 * sum(sizes.values())
    for name in _worth_8_bits(errors, {name: 4 * size / file_bits for name, size in sizes.items()}):
        del blocks[name]
    return blocks


def _statistics(model: Any, losses: Losses) -> Iterator[tuple[str, torch.Tensor, torch.Tensor]]:
    """For each projection, K-FAC's two halves: its inputs' covariance, and the mean square gradient of each output."""
    projections = [*_projections(model).items()]
    numbers = sum(linear.in_features**2 for _, linear in projections)
    at_once = max(1, len(projections) * _COVARIANCE_NUMBERS // max(numbers, 1))
    for start in range(0, len(projections), at_once):
        yield from _one_pass(model, dict(projections[start : start + at_once]), losses)


def _one_pass(model: Any, projections: Mapping[str, Any], losses: Losses) -> Iterable[Any]:
    outputs: dict[str, Any] = {}

    def add(name: str, gradient: torch.Tensor) -> None:
        outputs[name] = outputs.get(name, 0) + gradient.float().square().flatten(0, -2).sum(dim=0)

    def watch(name: str, _: Any, __: Any, output: torch.Tensor) -> None:
        output.requires_grad_().register_hook(partial(add, name))

    model.requires_grad_(False)
    with ExitStack() as hooks, _summing_inputs(projections, lambda rows: rows.T @ rows) as inputs:
        for name, linear in projections.items():
            hooks.enter_context(linear.register_forward_hook(partial(watch, name)))
        for loss in losses(model):
            loss.backward()
    model.requires_grad_(True)
    return [(name, inputs[name], outputs[name]) for name in inputs]


def _worth_8_bits(errors: Mapping[str, float], growths: Mapping[str, float]) -> Iterator[str]:
    total, added = sum(errors.values()), 0.0
    for name in sorted(errors, key=lambda name: -errors[name] / growths[name]):
        if errors[name] > _WORTH_8_BITS * growths[name] * total and added + growths[name] <= MOST_ADDED_BY_8_BITS:
            added += growths[name]
            yield name


@contextmanager
def as_q4_0(model: Any, blocks: Mapping[str, Q4Blocks]) -> Iterator[None]:
    """Within this, the model computes with its file's very values. Only the blocks' scales and its vectors learn."""
    projections, finer = _projections(model), gguf.GGMLQuantizationType.Q8_0
    for name, weight in model.named_parameters():
        weight.requires_grad_(weight.ndim == 1)
        if weight.ndim == 2 and name not in blocks and weight.shape[1] % BLOCK == 0:
            weight.copy_(torch.from_numpy(gguf.dequantize(gguf.quantize(weight.cpu().numpy(), finer), finer)))
    for name, matrix in blocks.items():
        parametrize.register_parametrization(projections[name], "weight", matrix)
    try:
        yield
    finally:
        for name in blocks:
            parametrize.remove_parametrizations(projections[name], "weight")

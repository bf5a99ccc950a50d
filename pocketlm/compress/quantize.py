"""Quantizing with the task's data: Q4_0 blocks fitted to it, and the importance matrix for llama.cpp's own types."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.nn.utils import parametrize

from pocketlm.compress.importance import Losses
from pocketlm.compress.plan import BLOCK, MOST_ADDED_BY_8_BITS
from pocketlm.compress.q4_0 import Q4Blocks
from pocketlm.core.progress import track

# A matrix stays at 8 bits where its share of the error is this many times the share that it adds to the file.
_WORTH_8_BITS = 10


def _projections(model: Any) -> dict[str, torch.nn.Linear]:
    """By the name of their weight."""
    head = model.get_output_embeddings()
    linears = ((name, part) for name, part in model.named_modules() if isinstance(part, torch.nn.Linear))
    return {f"{name}.weight": part for name, part in linears if part is not head and part.in_features % BLOCK == 0}


@contextmanager
def _summing_inputs(model: Any, measure: Callable[[torch.Tensor], torch.Tensor]) -> Iterator[dict[str, Any]]:
    sums: dict[str, Any] = {}

    def add(name: str, _: Any, inputs: tuple[torch.Tensor]) -> None:
        with torch.autocast(model.device.type, enabled=False):
            sums[name] = sums.get(name, 0) + measure(inputs[0].detach().float().flatten(0, -2))

    with ExitStack() as hooks:
        for name, linear in _projections(model).items():
            hooks.enter_context(linear.register_forward_pre_hook(partial(add, name)))
        yield sums


@torch.no_grad()
def importance_matrix(model: Any, losses: Losses) -> dict[str, np.ndarray]:
    """For each projection's weight, the relative mean square of its inputs on the task's data."""
    with _summing_inputs(model, lambda rows: rows.square().sum(dim=0)) as sums:
        for _ in losses(model):
            pass
    return {name: (total / total.mean()).cpu().numpy() for name, total in sums.items()}


def fit_q4_0(model: Any, losses: Losses) -> dict[str, Q4Blocks]:
    """Blocks for each projection's weight, but for those that are worth 8 bits."""
    projections = _projections(model)
    weights = {name: linear.weight.detach() for name, linear in projections.items()}
    covariances = _weighted_covariances(model, losses)
    blocks, errors = {}, {}
    for name in track(weights, "rounding", len(weights)):
        covariance, outputs = covariances.pop(name)
        blocks[name] = Q4Blocks.fitted(weights[name], covariance)
        change = blocks[name]().detach() - weights[name]
        errors[name] = float(((change @ covariance) * change).sum(dim=1) @ outputs)
    sizes = {name: weight.numel() for name, weight in weights.items()}
    file_bits = 8.5 * model.num_parameters() - 4 * sum(sizes.values())
    for name in _worth_8_bits(errors, {name: 4 * size / file_bits for name, size in sizes.items()}):
        del blocks[name]
    return blocks


def _weighted_covariances(model: Any, losses: Losses) -> dict[str, tuple[torch.Tensor, torch.Tensor]]:
    """For each projection, K-FAC's two halves: its inputs' covariance, and the mean square gradient of each output."""
    outputs: dict[str, Any] = {}

    def add(name: str, gradient: torch.Tensor) -> None:
        outputs[name] = outputs.get(name, 0) + gradient.float().square().flatten(0, -2).sum(dim=0)

    def watch(name: str, _: Any, __: Any, output: torch.Tensor) -> None:
        output.requires_grad_().register_hook(partial(add, name))

    model.requires_grad_(False)
    with ExitStack() as hooks, _summing_inputs(model, lambda rows: rows.T @ rows) as inputs:
        for name, linear in _projections(model).items():
            hooks.enter_context(linear.register_forward_hook(partial(watch, name)))
        for loss in losses(model):
            loss.backward()
    model.requires_grad_(True)
    return {name: (inputs[name], outputs[name]) for name in inputs}


def _worth_8_bits(errors: Mapping[str, float], growths: Mapping[str, float]) -> Iterator[str]:
    total, added = sum(errors.values()), 0.0
    for name in sorted(errors, key=lambda name: -errors[name] / growths[name]):
        if errors[name] > _WORTH_8_BITS * growths[name] * total and added + growths[name] <= MOST_ADDED_BY_8_BITS:
            added += growths[name]
            yield name


@contextmanager
def as_q4_0(model: Any, blocks: Mapping[str, Q4Blocks]) -> Iterator[None]:
    """Within this, the model computes with the blocks' very values. Only their scales and its vectors can learn."""
    projections = _projections(model)
    for weight in model.parameters():
        weight.requires_grad_(weight.ndim == 1)
    for name, matrix in blocks.items():
        parametrize.register_parametrization(projections[name], "weight", matrix)
    try:
        yield
    finally:
        for name in blocks:
            parametrize.remove_parametrizations(projections[name], "weight")

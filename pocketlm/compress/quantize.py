"""Training against Q4_0's exact values, and the importance matrix for the types that llama.cpp packs."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

import numpy as np
import torch
from torch.nn.utils import parametrize

from pocketlm.compress.importance import Losses
from pocketlm.compress.plan import BLOCK


def round_to_q4_0(weight: torch.Tensor) -> torch.Tensor:
    """The values that a GGUF's Q4_0 blocks hold for these weights, bit for bit."""
    blocks = weight.reshape(-1, BLOCK)
    scale = blocks.gather(1, blocks.abs().argmax(dim=1, keepdim=True)) / -8
    levels = (blocks * scale.reciprocal().nan_to_num_(posinf=0, neginf=0)).add_(8.5).floor_().clamp_(0, 15)
    return levels.sub_(8).mul_(scale.half().float()).view_as(weight)


class _StraightThrough(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, weight: torch.Tensor) -> torch.Tensor:
        return round_to_q4_0(weight)

    @staticmethod
    def backward(_: Any, gradient: torch.Tensor) -> torch.Tensor:
        return gradient


class _Q4_0(torch.nn.Module):
    def forward(self, weight: torch.Tensor) -> Any:
        return _StraightThrough.apply(weight)


def _projections(model: Any) -> dict[str, torch.nn.Linear]:
    head = model.get_output_embeddings()
    return {
        name: part for name, part in model.named_modules() if isinstance(part, torch.nn.Linear) and part is not head
    }


@contextmanager
def as_q4_0(model: Any) -> Iterator[None]:
    """Within this, projections compute with their Q4_0 values while gradients reach the float weights.

    Packing the float weights afterwards gives the very values that were trained.
    """
    projections = _projections(model).values()
    for linear in projections:
        parametrize.register_parametrization(linear, "weight", _Q4_0())
    try:
        yield
    finally:
        for linear in projections:
            parametrize.remove_parametrizations(linear, "weight", leave_parametrized=False)


@torch.no_grad()
def importance_matrix(model: Any, losses: Losses) -> dict[str, np.ndarray]:
    """For each projection's weight, the relative mean square of its inputs on the task's data."""
    projections = _projections(model)
    sums = {name: torch.zeros(linear.in_features, device=model.device) for name, linear in projections.items()}

    def add(total: torch.Tensor, _: Any, inputs: tuple[torch.Tensor]) -> None:
        total += inputs[0].float().square().flatten(0, -2).sum(dim=0)

    with ExitStack() as hooks:
        for name, linear in projections.items():
            hooks.enter_context(linear.register_forward_pre_hook(partial(add, sums[name])))
        for _ in losses(model):
            pass
    return {f"{name}.weight": (total / total.mean()).cpu().numpy() for name, total in sums.items()}

"""Momentum in whitened input coordinates: the input half of K-FAC (Martens and Grosse, 2015).

A projection's inputs are dominated by a few directions that every token shares. Undoing that lets a
step act on what tells tokens apart, so a deeply cut model recovers in far fewer steps than under AdamW.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import torch

from pocketlm.core.devices import training_precision

_MOMENTUM, _COVARIANCE_DECAY, _DAMPING = 0.9, 0.8, 0.1
_REFRESH_STEPS = 25
_ADAMW_STEP_SIZE = 0.2  # the RMS of a typical AdamW update, so that a learning rate means about the same


def trained_matrix(linear: torch.nn.Linear) -> torch.Tensor:
    """Not always `linear.weight`, which under quantization is computed from it."""
    return next(weight for weight in linear.parameters() if weight.ndim == 2)


class WhitenedMomentum(torch.optim.Optimizer):
    def __init__(self, projections: Sequence[torch.nn.Linear], learning_rate: float) -> None:
        super().__init__([trained_matrix(linear) for linear in projections], {"lr": learning_rate})
        self._projections = projections

    @contextmanager
    def watching(self, step: int) -> Iterator[None]:
        """Around each step's forward passes, from step 1. Now and then it measures their inputs."""
        due = self._projections if step % _REFRESH_STEPS == 1 else ()
        inputs: dict[Any, torch.Tensor] = {}

        def measure(linear: Any, arguments: tuple[torch.Tensor]) -> None:
            rows = torch.nn.functional.normalize(arguments[0].detach().flatten(0, -2).float())
            with torch.autocast(rows.device.type, enabled=False):
                inputs[linear] = inputs.get(linear, 0) + rows.T @ rows

        with ExitStack() as hooks:
            for linear in due:
                hooks.enter_context(linear.register_forward_pre_hook(measure))
            yield
        for linear, total in inputs.items():
            state, latest = self.state[trained_matrix(linear)], total / total.diagonal().mean()
            state["covariance"] = latest.lerp(state.get("covariance", latest), _COVARIANCE_DECAY)
            damped = state["covariance"] + _DAMPING * torch.eye(len(latest), device=latest.device)
            state["inverse"] = torch.cholesky_inverse(torch.linalg.cholesky(damped))

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        [group] = self.param_groups
        for weight in group["params"]:
            state = self.state[weight]
            if "momentum" not in state:
                state["momentum"] = torch.zeros_like(weight)
            state["momentum"].lerp_(weight.grad, 1 - _MOMENTUM)
            with training_precision(weight.device):
                update = (state["momentum"] @ state["inverse"]).float()
            lengths = update.norm(dim=1, keepdim=True).clamp_min_(1e-20)
            weight.addcdiv_(update, lengths, value=-group["lr"] * _ADAMW_STEP_SIZE * weight.shape[1] ** 0.5)

"""Momentum in whitened input coordinates: the input half of K-FAC (Martens and Grosse, 2015).

A projection's inputs are dominated by a few directions that every token shares. Undoing that lets a
step act on what tells tokens apart, so a deeply cut model recovers in far fewer steps than under AdamW.
"""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

import torch

from pocketlm.core.devices import training_precision
from pocketlm.core.ranks import rank_count

_MOMENTUM, _COVARIANCE_DECAY, _DAMPING = 0.9, 0.8, 0.1
_REFRESH_STEPS = 25
_ADAMW_STEP_SIZE = 0.2  # the RMS of a typical AdamW update, so that a learning rate means about the same


class WhitenedMomentum(torch.optim.Optimizer):
    def __init__(self, projections: Sequence[torch.nn.Linear], learning_rate: float) -> None:
        super().__init__([linear.weight for linear in projections], {"lr": learning_rate})
        self._projections = projections

    def is_due(self, step: int) -> bool:
        """Whether this step, counted from 1, has to be watched."""
        return step % _REFRESH_STEPS == 1

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Measures the inputs of the forward passes within it."""
        inputs: dict[Any, torch.Tensor] = {}

        def measure(linear: Any, arguments: tuple[torch.Tensor]) -> None:
            rows = torch.nn.functional.normalize(arguments[0].detach().flatten(0, -2).float())
            with torch.autocast(rows.device.type, enabled=False):
                inputs[linear] = inputs.get(linear, 0) + rows.T @ rows

        with ExitStack() as hooks:
            for linear in self._projections:
                hooks.enter_context(linear.register_forward_pre_hook(measure))
            yield
        for linear, total in inputs.items():
            if rank_count() > 1:
                torch.distributed.all_reduce(total)
            state, latest = self.state[linear.weight], total / total.diagonal().mean()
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

"""Cross-entropy through the output head, a few targets at a time, so that the whole table of logits never exists."""

from typing import Any

import torch

_CPU_LOGITS, _GPU_LOGITS = 2**21, 2**27  # at once
_FEWEST_TARGETS = 48


def head_loss(
    states: torch.Tensor,
    head: torch.Tensor,
    ids: torch.Tensor,
    weights: torch.Tensor,
    learning: tuple[torch.Tensor, torch.Tensor] | None = None,
) -> torch.Tensor:
    """Summed over the weighted targets: with a teacher's, this is KL but for a constant.

    `states` is [targets, hidden], `ids` and `weights` are [targets, choices]. Of `head`, only the rows in
    `learning` (their indices and their values) get a gradient.
    """
    rows, values = learning or (ids.new_empty(0, device=states.device), head.detach()[:0])
    arguments = (head.detach(), rows, ids.to(states.device), weights.to(states.device), torch.is_grad_enabled())
    return _HeadLoss.apply(states, values, *arguments)


class _HeadLoss(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, states: torch.Tensor, _: torch.Tensor, *arguments: Any) -> torch.Tensor:
        head, rows, ids, weights, with_gradient = arguments
        if torch.is_autocast_enabled(states.device.type):
            head = head.bfloat16()
        loss, to_states = states.new_zeros((), dtype=torch.float32), torch.zeros_like(states)
        to_rows = torch.zeros(len(rows), head.shape[1], device=head.device)
        at_once = max(_FEWEST_TARGETS, (_GPU_LOGITS if head.is_cuda else _CPU_LOGITS) // len(head))
        for part in (slice(start, start + at_once) for start in range(0, len(states), at_once)):
            logs = (states[part] @ head.T).log_softmax(dim=1, dtype=torch.float32)
            loss -= (logs.gather(1, ids[part]) * weights[part]).sum()
            if with_gradient:
                errors = logs.exp_().mul_(weights[part].sum(dim=1, keepdim=True))
                errors.scatter_add_(1, ids[part], -weights[part])
                to_states[part] = errors @ head
                to_rows += errors[:, rows].T @ states[part]
        context.save_for_backward(to_states, to_rows)
        return loss

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        return *(saved * gradient for saved in context.saved_tensors), None, None, None, None, None

"""GGUF's Q4_0: blocks of 32 weights, each an integer from -8 to 7 times the block's fp16 scale."""

import torch

from pocketlm.compress.plan import BLOCK

_LOWEST, _HIGHEST = -8, 7
_DAMPING = 0.01
_EXTREME_AT = (-8.0, -8.4, -8.8, -9.3, -7.6, -7.2, 7.0, 7.4)  # the level that a block's largest weight is scaled to


def _levels(weight: torch.Tensor, scales: torch.Tensor) -> torch.Tensor:
    return (weight / scales).nan_to_num_(0, 0, 0).round_().clamp_(_LOWEST, _HIGHEST)


def _best_scales(weight: torch.Tensor, importance: torch.Tensor) -> torch.Tensor:
    """[rows, blocks]. Clipping a block's largest weight often pays for a finer grid."""
    blocks, importance = weight.unflatten(1, (-1, BLOCK)), importance.view(-1, BLOCK)
    extreme = blocks.gather(2, blocks.abs().argmax(dim=2, keepdim=True))
    tried = torch.stack([(extreme / level).half().float() for level in _EXTREME_AT])
    errors = torch.stack([((_levels(blocks, s) * s - blocks).square() * importance).sum(2, True) for s in tried])
    return tried.gather(0, errors.argmin(dim=0, keepdim=True))[0, :, :, 0]


class Q4Blocks(torch.nn.Module):
    """A matrix as its blocks. As a parametrization it stands in for the weight, and training moves the scales."""

    def __init__(self, levels: torch.Tensor, scales: torch.Tensor) -> None:
        super().__init__()
        self.levels, self._first_scales = levels.unflatten(1, (-1, BLOCK)).to(torch.int8), scales.flatten()
        self.growth = torch.nn.Parameter(torch.zeros_like(self._first_scales))  # relative, so one rate suits all

    @classmethod
    def fitted(cls, weight: torch.Tensor, covariance: torch.Tensor) -> Q4Blocks:
        """GPTQ (Frantar et al., 2023): the columns still to be rounded make up for each one's error.

        `covariance` is that of the matrix's inputs. A narrow task's inputs span few directions, so this gains a lot.
        """
        importance = covariance.diagonal()
        scales, order = _best_scales(weight, importance), importance.argsort(descending=True, stable=True)
        damped = covariance[order][:, order].double()
        damped.diagonal().add_(_DAMPING * importance.mean() + 1e-12)
        spread = torch.linalg.cholesky(torch.cholesky_inverse(torch.linalg.cholesky(damped)), upper=True).float()
        columns, column_scales = weight.T[order].contiguous(), scales.T[order // BLOCK].contiguous()
        levels, errors = torch.empty_like(columns), torch.empty_like(columns)
        for start in range(0, len(columns), BLOCK):  # later columns catch up a block at a time, in one product
            end = start + BLOCK
            for at in range(start, end):
                levels[at] = _levels(columns[at], column_scales[at])
                errors[at] = (columns[at] - levels[at] * column_scales[at]) / spread[at, at]
                columns[at:end].addr_(spread[at, at:end], errors[at], alpha=-1)
            columns[end:].addmm_(spread[start:end, end:].T, errors[start:end], alpha=-1)
        return cls(levels[order.argsort()].T.contiguous(), scales)

    def _scales(self) -> torch.Tensor:
        """[rows, blocks, 1], rounded to fp16 with the gradient passing straight through."""
        exact = (self._first_scales * (1 + self.growth)).view(len(self.levels), -1, 1)
        return exact.detach().half().float() + (exact - exact.detach())

    def forward(self, _: torch.Tensor | None = None) -> torch.Tensor:
        return (self.levels * self._scales()).flatten(1)

    def packed(self) -> torch.Tensor:
        """[rows, bytes], as in the file: the scale, then each weight of the first half under one of the second."""
        low, high = (self.levels - _LOWEST).to(torch.uint8).chunk(2, dim=2)
        return torch.cat([self._scales().detach().half().view(torch.uint8), low | high << 4], dim=2).flatten(1)

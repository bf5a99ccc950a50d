"""One objective on every rank: as it is, under DDP, or under FSDP."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from copy import deepcopy
from typing import Any

import torch
from torch.distributed.fsdp import fully_shard
from torch.distributed.tensor import DTensor, distribute_tensor
from torch.nn.parallel import DistributedDataParallel
from torch.utils._pytree import tree_map_only

from pocketlm.build.objective import Objective
from pocketlm.core.devices import training_precision
from pocketlm.core.progress import say
from pocketlm.core.ranks import from_each_rank, rank, rank_count, shards_weights


class Replicas:
    def __init__(self, objective: Objective, whole_matrices: bool = False) -> None:
        self._given, self.device = objective, objective.model.device
        self.objective = objective
        self._wrapped: Any = objective
        shards = rank_count() > 1 and shards_weights()
        if shards and (whole_matrices or getattr(objective.model, "is_loaded_in_4bit", False)):
            say("  NF4, the whitened optimizer and keep_best: score need whole matrices, so this run uses DDP.")
            shards = False
        if shards:
            # Sharding cannot be undone, so it happens to a copy.
            self.objective = self._wrapped = deepcopy(objective.cpu())
            for module in (*self.objective.layers, self.objective):
                fully_shard(module)
        elif rank_count() > 1:
            self._wrapped = DistributedDataParallel(objective)
        self.weights = {name: weight for name, weight in self.objective.named_parameters() if weight.requires_grad}

    def add_gradients(self, examples: Sequence[Any], scale: float) -> None:
        """Of the loss summed over all the examples, each rank taking its share of them."""
        mine = examples[rank() :: rank_count()]
        passes = [(batch, scale * rank_count()) for batch in (self.objective.passes(mine) if mine else ())]
        # The ranks wait for each other in every pass, so one that has run out makes passes that count for nothing.
        passes += [
            (next(self.objective.passes(examples[:1])), 0) for _ in range(len(passes), max(from_each_rank(len(passes))))
        ]
        for number, (batch, weight) in enumerate(passes, 1):
            with getattr(self._wrapped, "no_sync", nullcontext)() if number < len(passes) else nullcontext():
                with training_precision(self.device):
                    loss = self._wrapped(batch) * weight
                loss.backward()

    @torch.no_grad()
    def mean_loss(self, examples: Sequence[Any]) -> float:
        self.objective.eval()
        with training_precision(self.device):
            total = sum(self.objective(batch, held_out=True).item() for batch in self.objective.passes(examples))
        if self.objective is not self._given:
            self._wrapped.reshard()
        return float(from_each_rank(total)[0] / len(examples))

    @torch.no_grad()
    def restore(self, weights: Mapping[str, torch.Tensor], optimizers: Sequence[Any]) -> None:
        """From whole tensors, as the optimizers have just loaded theirs."""
        for name, weight in self.weights.items():
            weight.copy_(_like(weight, weights[name]))
        for weight, state in (item for optimizer in optimizers for item in optimizer.state.items()):
            state |= {key: _like(weight, value) for key, value in state.items() if value.shape == weight.shape}

    def finish(self, weights: Mapping[str, torch.Tensor]) -> None:
        """Leave the objective that was given with these weights, whole."""
        if self.objective is not self._given:
            self._given.to(self.device)
        self._given.load_state_dict(weights, strict=False)
        self._given.eval()


def gathered(tensors: Any) -> Any:
    """With every sharded tensor made whole, on the CPU. All ranks have to call this."""
    return tree_map_only(DTensor, lambda shard: shard.full_tensor().cpu(), tensors)


def _like(weight: torch.Tensor, whole: torch.Tensor) -> torch.Tensor:
    return distribute_tensor(whole, weight.device_mesh, weight.placements) if isinstance(weight, DTensor) else whole

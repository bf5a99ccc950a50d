"""Pruning the families with an encoder, by their rows in `core.families`: whole layers, and then FFN channels."""

from collections.abc import Sequence
from typing import Any

import torch

from pocketlm.compress.importance import Losses, input_importance
from pocketlm.compress.plan import Pruning
from pocketlm.compress.prune import keep_channels, outer_layers, top
from pocketlm.core.errors import InputError
from pocketlm.core.families import FAMILIES, Shape, Stack


def prune_stacks(model: Any, plan: Pruning, shape: Shape, losses: Losses) -> list[list[int]]:
    """Cut the model down to `shape`. Returns the layers that each stack keeps."""
    family, kept = FAMILIES[shape.family], []
    for stack, count, named in zip(
        family.stacks, (shape.layers, shape.decoder_layers), (plan.keep_layers, []), strict=False
    ):
        layers, pinned = list(model.base_model.get_submodule(stack.path)), sorted({*named, *[0] * stack.needs_first})
        if len(pinned) > count:
            raise InputError(f"prune.keep_layers must include layer 0 of a {shape.family} model")
        if plan.which_layers == "middle" or len(pinned) == count:
            kept.append(outer_layers(len(layers), count, pinned))
        else:
            kept.append(_most_missed(model, stack, layers, count, pinned, losses))
        _use(model, stack, [layers[index] for index in kept[-1]])
    if shape.ffn < getattr(model.config, family.ffn):
        blocks = [(stack, layer) for stack in family.stacks for layer in model.base_model.get_submodule(stack.path)]
        readers = [layer.get_submodule(stack.ffn_output) for stack, layer in blocks]
        for (stack, layer), reader, scores in zip(
            blocks, readers, input_importance(model, readers, losses), strict=True
        ):
            writers = [module for name, module in layer.named_modules() if name in stack.ffn_inputs]
            keep_channels(top(scores, shape.ffn), writers, [reader])
        setattr(model.config, family.ffn, shape.ffn)
    return kept


def _use(model: Any, stack: Stack, layers: Sequence[Any]) -> None:
    model.base_model.set_submodule(stack.path, torch.nn.ModuleList(layers))
    setattr(model.config, stack.count, len(layers))


@torch.no_grad()
def _most_missed(
    model: Any, stack: Stack, layers: Sequence[Any], count: int, pinned: Sequence[int], losses: Losses
) -> list[int]:
    """One layer goes at a time: the one that the loss misses least."""
    kept = list(range(len(layers)))

    def loss_without(gone: int) -> float:
        _use(model, stack, [layers[index] for index in kept if index != gone])
        return sum(loss.item() for loss in losses(model))

    while len(kept) > count:
        kept.remove(min((index for index in kept if index not in pinned), key=loss_without))
    return kept

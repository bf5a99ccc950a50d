"""First-order Taylor importance (Molchanov et al., 2019): how far the loss would move if a part's output were zero."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

import torch

from pocketlm.core.progress import track

# Yields a model's loss on each batch of the task's examples.
Losses = Callable[[Any], Iterator[torch.Tensor]]

_SHORTLIST = 5


@dataclass
class Importance:
    layers: torch.Tensor  # [layers]
    heads: torch.Tensor  # [layers, heads]
    ffn: torch.Tensor  # [layers, ffn]
    hidden: torch.Tensor  # [hidden]


def taylor_importance(model: Any, losses: Losses) -> Importance:
    """Activation times gradient, summed within each row of a batch and in absolute value across rows."""
    config, layers = model.config, model.get_decoder().layers
    heads, ffn = (torch.zeros(len(layers), size) for size in (config.num_attention_heads, config.intermediate_size))
    scores = Importance(torch.zeros(len(layers)), heads, ffn, torch.zeros(config.hidden_size))

    def watch_layer(layer: Any, total: torch.Tensor) -> Any:
        def hook(_: Any, inputs: Any, output: torch.Tensor) -> None:
            _watch(output, output - inputs[0], total)
            _watch(output, output, scores.hidden)

        return layer.register_forward_hook(hook)

    with ExitStack() as hooks:
        for index, layer in enumerate(layers):
            hooks.enter_context(_watch_input(layer.self_attn.o_proj, scores.heads[index]))
            hooks.enter_context(_watch_input(layer.mlp.down_proj, scores.ffn[index]))
            hooks.enter_context(watch_layer(layer, scores.layers[index]))
        _backward(model, losses)
    return scores


def input_importance(model: Any, projections: Sequence[Any], losses: Losses) -> list[torch.Tensor]:
    """Of each projection's input channels, in a model of any family."""
    totals = [torch.zeros(projection.in_features) for projection in projections]
    with ExitStack() as hooks:
        for projection, total in zip(projections, totals, strict=True):
            hooks.enter_context(_watch_input(projection, total))
        _backward(model, losses)
    return totals


def _watch(tensor: torch.Tensor, removed: torch.Tensor, total: torch.Tensor) -> None:
    removed = removed.detach()  # or the hook and the graph would keep each other alive for good

    def add(gradient: torch.Tensor) -> None:
        change = (removed.float() * gradient).sum(dim=1).view(len(gradient), total.numel(), -1).sum(dim=2)
        total.add_(change.abs().sum(dim=0).view(total.shape).cpu())

    tensor.register_hook(add)


def _watch_input(module: Any, total: torch.Tensor) -> Any:
    return module.register_forward_pre_hook(lambda _, inputs: _watch(inputs[0], inputs[0], total))


def _backward(model: Any, losses: Losses) -> None:
    model.requires_grad_(False)  # gradients of activations are enough, at half the cost
    with ExitStack() as hooks:
        for table in (module for module in model.modules() if isinstance(module, torch.nn.Embedding)):
            hooks.enter_context(table.register_forward_hook(lambda *call: call[2].requires_grad_()))
        for loss in losses(model):
            loss.backward()
    model.requires_grad_(True)


def important_layers(model: Any, losses: Losses, count: int, pinned: Sequence[int]) -> list[int]:
    """The layers to keep. One goes at a time: of those least important by Taylor, the one that the loss misses least.

    A first-order estimate alone misjudges a step as large as a whole layer, and layers that each
    look spare often cannot go together.
    """
    kept = list(range(model.config.num_hidden_layers))

    @torch.no_grad()
    def loss_without(layer: int) -> float:
        with _only(model, [index for index in kept if index != layer]):
            return sum(loss.item() for loss in losses(model))

    for _ in track(range(len(kept) - count), "choosing layers", len(kept) - count):
        with _only(model, kept):
            ranked = taylor_importance(model, losses).layers.argsort().tolist()
        candidates = [kept[place] for place in ranked if kept[place] not in pinned]
        kept.remove(min(candidates[:_SHORTLIST], key=loss_without))
    return kept


@contextmanager
def _only(model: Any, kept: Sequence[int]) -> Iterator[None]:
    decoder = model.get_decoder()
    everything = decoder.layers
    decoder.layers = torch.nn.ModuleList(everything[index] for index in kept)
    try:
        yield
    finally:
        decoder.layers = everything

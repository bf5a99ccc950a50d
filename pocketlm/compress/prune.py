"""Structural pruning, block by block with torch-pruning: the tensors and the config both shrink."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import torch
import torch_pruning as tp

from pocketlm.compress.importance import Importance, Losses, important_layers, taylor_importance
from pocketlm.compress.plan import Pruning
from pocketlm.core.families import Shape


@dataclass
class Kept:
    """What survived, by its index in the unpruned model."""

    layers: list[int]
    heads: list[list[int]]
    ffn: list[list[int]]
    hidden: list[int]


def prune(model: Any, plan: Pruning, shape: Shape, losses: Losses) -> tuple[Kept, Importance]:
    """Cut the model down to `shape`, but for its vocabulary. Widths are judged on the layers that stay."""
    layers = _choose_layers(model, plan, shape.layers, losses)
    _keep_layers(model, layers)
    importance = taylor_importance(model, losses)
    config = model.config
    kept = Kept(
        layers,
        [_choose_heads(scores.view(config.num_key_value_heads, -1), shape) for scores in importance.heads],
        [top(scores, shape.ffn) for scores in importance.ffn],
        top(importance.hidden, shape.hidden),
    )
    for layer, heads, channels in zip(model.get_decoder().layers, kept.heads, kept.ffn, strict=True):
        _keep_heads(layer.self_attn, heads, config.num_attention_heads // config.num_key_value_heads, shape)
        keep_channels(channels, [layer.mlp.gate_proj, layer.mlp.up_proj], [layer.mlp.down_proj])
    if shape.hidden < config.hidden_size:
        _keep_hidden(model, kept.hidden)
    config.update(
        {
            "num_attention_heads": shape.heads,
            "num_key_value_heads": shape.kv_heads,
            "head_dim": shape.head_dim,
            "intermediate_size": shape.ffn,
            "hidden_size": shape.hidden,
        }
    )
    return kept, importance


def _choose_layers(model: Any, plan: Pruning, count: int, losses: Losses) -> list[int]:
    total = model.config.num_hidden_layers
    if len(set(plan.keep_layers)) == count:
        return sorted(set(plan.keep_layers))
    if plan.which_layers == "least_important":
        return important_layers(model, losses, count, plan.keep_layers)
    return outer_layers(total, count, plan.keep_layers)


def outer_layers(total: int, count: int, pinned: Sequence[int]) -> list[int]:
    return sorted(sorted(range(total), key=lambda index: (index not in pinned, min(index, total - 1 - index)))[:count])


def top(scores: torch.Tensor, count: int) -> list[int]:
    return sorted(scores.topk(count).indices.tolist())


def _choose_heads(scores: torch.Tensor, shape: Shape) -> list[int]:
    """The best query heads of the best key/value groups. `scores` is [groups, heads in a group]."""
    size = shape.heads // shape.kv_heads
    groups = top(scores.topk(size, dim=1).values.sum(dim=1), shape.kv_heads)
    return [group * scores.shape[1] + head for group in groups for head in top(scores[group], size)]


def keep_channels(channels: Sequence[int], writers: Sequence[Any], readers: Sequence[Any] = ()) -> None:
    gone = sorted(set(range(writers[0].out_features)) - set(channels))
    for linear in writers:
        tp.prune_linear_out_channels(linear, gone)
    for linear in readers:
        tp.prune_linear_in_channels(linear, gone)


def _keep_layers(model: Any, kept: Sequence[int]) -> None:
    decoder, config = model.get_decoder(), model.config
    decoder.layers = torch.nn.ModuleList(decoder.layers[index] for index in kept)
    for index, layer in enumerate(decoder.layers):
        layer.self_attn.layer_idx = index
    config.num_hidden_layers = len(kept)
    if getattr(config, "layer_types", None):
        config.layer_types = [config.layer_types[index] for index in kept]
    if hasattr(config, "max_window_layers"):
        config.max_window_layers = sum(index < config.max_window_layers for index in kept)


def _keep_heads(attention: Any, heads: Sequence[int], group_size: int, shape: Shape) -> None:
    def channels(chosen: Sequence[int]) -> list[int]:
        return [head * shape.head_dim + offset for head in chosen for offset in range(shape.head_dim)]

    keep_channels(channels(heads), [attention.q_proj], [attention.o_proj])
    keep_channels(channels([head // group_size for head in heads]), [attention.k_proj, attention.v_proj])
    attention.num_key_value_groups = shape.heads // shape.kv_heads


def _keep_hidden(model: Any, channels: list[int]) -> None:
    decoder, head = model.get_decoder(), model.get_output_embeddings()
    ratio = model.config.hidden_size / len(channels)
    norms = [decoder.norm]
    for layer in decoder.layers:
        attention, mlp = layer.self_attn, layer.mlp
        readers = [attention.q_proj, attention.k_proj, attention.v_proj, mlp.gate_proj, mlp.up_proj]
        keep_channels(channels, [attention.o_proj, mlp.down_proj], readers)
        norms += [layer.input_layernorm, layer.post_attention_layernorm]
    # RMS is now a mean over fewer channels. Rescaling keeps it what it was with the others at zero.
    model.config.rms_norm_eps *= ratio
    for module in model.modules():
        if hasattr(module, "variance_epsilon"):
            module.variance_epsilon = model.config.rms_norm_eps
    for norm in norms:
        norm.weight = torch.nn.Parameter(norm.weight[channels] * ratio**0.5)
    gone = sorted(set(range(model.config.hidden_size)) - set(channels))
    tp.prune_embedding_out_channels(decoder.embed_tokens, gone)
    tp.prune_linear_in_channels(head, gone)
    if model.config.tie_word_embeddings:
        head.weight = decoder.embed_tokens.weight

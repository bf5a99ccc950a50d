"""The families with an encoder as ONNX: traced by torch's exporter, and quantized by onnxruntime."""

import logging
import warnings
from pathlib import Path
from typing import Any

import onnx
import torch
from onnxruntime.quantization.matmul_nbits_quantizer import DefaultWeightOnlyQuantConfig, MatMulNBitsQuantizer
from transformers.models.t5.modeling_t5 import T5LayerNorm

from pocketlm.core.checkpoints import Checkpoint, write_text_side
from pocketlm.core.families import FAMILIES
from pocketlm.core.onnx_layout import READ, STEP
from pocketlm.runtime.torch_graphs import parts_of

_BLOCKS = {4: 32, 8: 128}  # weights that share a scale, by their bits
_INT8_KERNELS = 4
_OPSET = 23  # the first with RMSNormalization
_FEWEST_OUTPUTS = 32  # a task's own head stays in fp32

for _name in ("", "torch.onnx", "onnxscript"):  # importing the quantizer makes every library talkative
    logging.getLogger(_name).setLevel(logging.ERROR)


class _Product(torch.nn.Module):
    """A linear layer that exports as a MatMul with a constant, which is all that the quantizer knows."""

    def __init__(self, linear: torch.nn.Linear) -> None:
        super().__init__()
        self.weight, self.bias = torch.nn.Parameter(linear.weight.T.contiguous()), linear.bias

    def forward(self, inputs: torch.Tensor) -> torch.Tensor:
        return inputs @ self.weight if self.bias is None else inputs @ self.weight + self.bias


class _Int8Table(torch.nn.Module):
    """With a scale for each row: a few of T5's are a hundred times the others."""

    def __init__(self, table: torch.nn.Embedding) -> None:
        super().__init__()
        self.scales = torch.nn.Buffer(table.weight.abs().amax(dim=1, keepdim=True).clamp_min(1e-12) / 127)
        self.rows = torch.nn.Buffer((table.weight / self.scales).round().to(torch.int8))

    def forward(self, ids: torch.Tensor) -> torch.Tensor:
        return torch.nn.functional.embedding(ids, self.rows).float() * torch.nn.functional.embedding(ids, self.scales)


@torch.no_grad()
def write_onnx_parts(checkpoint: Checkpoint, folder: Path, bits: int | None) -> None:
    """None keeps the weights in fp32. The checkpoint's model is used up."""
    model = checkpoint.model.cpu()
    model.set_attn_implementation("eager")
    vocabulary = len(model.get_input_embeddings().weight)
    for name, module in list(model.named_modules()):
        if isinstance(module, torch.nn.Linear) and module.out_features >= _FEWEST_OUTPUTS:
            model.set_submodule(name, _Product(module))
        elif isinstance(module, T5LayerNorm):
            model.set_submodule(name, _one_operator(module))
        elif bits and isinstance(module, torch.nn.Embedding) and len(module.weight) == vocabulary:
            model.set_submodule(name, _Int8Table(module))
    _skip_unread_tokens(model)
    parts, any_size = parts_of(checkpoint), torch.export.Dim.DYNAMIC
    tokens = torch.full((1, 5), 7)
    graphs = {READ: _traced(parts[READ], {"input_ids": tokens}, ({1: any_size},))}
    if STEP in parts:
        memory = {f"text.{index}": each.contiguous() for index, each in enumerate(parts[READ](tokens))}
        heads, _, width = memory["text.1"].shape
        past = {f"past.{index}": torch.zeros(2, heads, 3, width) for index in range(len(memory))}
        sizes = (*[{0: any_size, 2: any_size}] * len(past), *[{2: any_size}, {1: any_size}] * (len(memory) // 2))
        graphs[STEP] = _traced(parts[STEP], {"latest": torch.tensor([7, 8]), **past, **memory}, ({0: any_size}, sizes))
    for name, graph in graphs.items():
        onnx.save(_quantized(graph, bits) if bits else graph, folder / name)
    write_text_side(folder, checkpoint.tokenizer, checkpoint.prompt)


def _one_operator(norm: T5LayerNorm) -> torch.nn.RMSNorm:
    """T5's own norm exports as seven, which onnxruntime does not fuse."""
    fused = torch.nn.RMSNorm(norm.weight.shape, norm.variance_epsilon)
    fused.weight = norm.weight
    return fused


def _skip_unread_tokens(model: Any) -> None:
    """An encoder's head reads the first token alone, so the last layer's FFN need see no other."""
    if (stack := FAMILIES[model.config.model_type].stacks[0]).attended:
        last = model.base_model.get_submodule(stack.path)[-1].get_submodule(stack.attended)
        last.register_forward_hook(lambda _module, _inputs, states: states[:, :1])


def _traced(part: torch.nn.Module, inputs: dict[str, torch.Tensor], sizes: Any) -> onnx.ModelProto:
    with warnings.catch_warnings(action="ignore"):
        program = torch.onnx.export(
            part, (*inputs.values(),), input_names=[*inputs], dynamic_shapes=sizes, opset_version=_OPSET, verbose=False
        )
    assert program
    graph = program.model_proto
    for node in graph.graph.node:
        del node.metadata_props[:]  # stack traces, with this machine's paths
    return graph


def _quantized(graph: onnx.ModelProto, bits: int) -> onnx.ModelProto:
    """The output head stays at 8 bits, since at 4 it makes a model repeat itself."""
    heads = [node.name for node in graph.graph.node if any("lm_head" in name for name in node.input)]
    for width, excluded in {bits: heads, 8: []}.items():
        config = DefaultWeightOnlyQuantConfig(
            _BLOCKS[width], is_symmetric=True, accuracy_level=_INT8_KERNELS, bits=width
        )
        quantizer = MatMulNBitsQuantizer(graph, nodes_to_exclude=excluded, algo_config=config)
        quantizer.process()
        graph = quantizer.model.model
    return graph

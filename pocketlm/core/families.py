"""Model families as rows of data, and a model's shape as its config.json states it."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pocketlm.core.errors import InputError

Layout = Literal["decoder", "encoder-decoder", "encoder"]


@dataclass(frozen=True)
class Stack:
    """Where a family with an encoder keeps one list of layers."""

    path: str  # in the base model
    count: str  # its length's key in the config
    ffn_inputs: tuple[str, ...]  # in a layer; those that a model lacks are passed over
    ffn_output: str
    needs_first: bool = False  # that layer holds what the others share
    attended: str = ""  # in a layer: its output is all that the rest of the layer reads, a token at a time


@dataclass(frozen=True)
class Family:
    name: str  # transformers' model_type, which for a decoder is also llama.cpp's architecture
    layout: Layout = "decoder"
    heads_divide_hidden: bool = False  # its config class refuses any other head count
    interleaved_rope: bool = False  # llama.cpp wants the query and key rows permuted
    stacks: tuple[Stack, ...] = ()  # the encoder's, and then any decoder's
    heads: str = "num_attention_heads"  # this and the next two are keys in the config
    hidden: str = "hidden_size"
    ffn: str = "intermediate_size"
    unused_positions: int = 0  # of those that the config states


def _t5_stack(side: str, count: str, sublayer: int) -> Stack:
    ffn = f"layer.{sublayer}.DenseReluDense"
    return Stack(f"{side}.block", count, (f"{ffn}.wi", f"{ffn}.wi_0", f"{ffn}.wi_1"), f"{ffn}.wo", needs_first=True)


_BERT = (
    Stack("encoder.layer", "num_hidden_layers", ("intermediate.dense",), "output.dense", attended="attention.output"),
)
_DISTILBERT = (Stack("transformer.layer", "n_layers", ("ffn.lin1",), "ffn.lin2", attended="sa_layer_norm"),)
_T5 = (_t5_stack("encoder", "num_layers", 1), _t5_stack("decoder", "num_decoder_layers", 2))
FAMILIES = {
    family.name: family
    for family in (
        Family("llama", heads_divide_hidden=True, interleaved_rope=True),
        Family("qwen2"),
        Family("qwen3"),
        Family("t5", "encoder-decoder", stacks=_T5, heads="num_heads", hidden="d_model", ffn="d_ff"),
        Family("bert", "encoder", stacks=_BERT),
        Family("roberta", "encoder", stacks=_BERT, unused_positions=2),
        Family("distilbert", "encoder", stacks=_DISTILBERT, heads="n_heads", hidden="dim", ffn="hidden_dim"),
    )
}


def layout_of(model_type: str) -> Layout:
    """A teacher may be a decoder of any family."""
    return FAMILIES[model_type].layout if model_type in FAMILIES else "decoder"


@dataclass(frozen=True)
class Shape:
    family: str
    layers: int
    heads: int
    kv_heads: int
    head_dim: int
    hidden: int
    ffn: int
    vocabulary: int
    tied: bool = True  # one table serves as embedding and output head
    decoder_layers: int = 0  # of an encoder-decoder, whose `layers` are its encoder's

    def __str__(self) -> str:
        layers = f"{self.layers}+{self.decoder_layers}" if self.decoder_layers else self.layers
        return f"{layers} layers, {self.heads} heads, width {self.hidden}, FFN {self.ffn}, vocabulary {self.vocabulary}"


def read_shape(folder: Path) -> Shape:
    path = folder / "config.json"
    try:
        config = json.loads(path.read_bytes())
        if config["model_type"] not in FAMILIES:
            raise InputError(f"{path}: {config['model_type']} models are not supported, only {', '.join(FAMILIES)}")
        if config.get("quantization_config"):
            raise InputError(f"{path}: this checkpoint is already quantized; name its float weights instead")
        family = FAMILIES[config["model_type"]]
        heads, hidden = config[family.heads], config[family.hidden]
        layers = config[family.stacks[0].count if family.stacks else "num_hidden_layers"]
        return Shape(
            family=config["model_type"],
            layers=layers,
            decoder_layers=sum(config.get(stack.count) or layers for stack in family.stacks[1:]),
            heads=heads,
            kv_heads=config.get("num_key_value_heads") or heads,
            head_dim=config.get("head_dim") or hidden // heads,
            hidden=hidden,
            ffn=config[family.ffn],
            vocabulary=config["vocab_size"],
            tied=config.get("tie_word_embeddings", False),
        )
    except (OSError, ValueError, KeyError) as error:
        raise InputError(f"{path} is not a readable transformers config: {error!r}") from error

"""Model families as rows of data, and a model's shape as its config.json states it."""

import json
from dataclasses import dataclass
from pathlib import Path

from pocketlm.core.errors import InputError


@dataclass(frozen=True)
class Family:
    name: str  # transformers' model_type, which is also llama.cpp's architecture
    heads_divide_hidden: bool = False  # its config class refuses any other head count
    interleaved_rope: bool = False  # llama.cpp wants the query and key rows permuted


FAMILIES = {
    family.name: family
    for family in (Family("llama", heads_divide_hidden=True, interleaved_rope=True), Family("qwen2"), Family("qwen3"))
}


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

    def __str__(self) -> str:
        return (
            f"{self.layers} layers, {self.heads} heads, width {self.hidden}, "
            f"FFN {self.ffn}, vocabulary {self.vocabulary}"
        )


def read_shape(folder: Path) -> Shape:
    path = folder / "config.json"
    try:
        config = json.loads(path.read_bytes())
        if config["model_type"] not in FAMILIES:
            raise InputError(f"{path}: {config['model_type']} models are not supported, only {', '.join(FAMILIES)}")
        if config.get("quantization_config"):
            raise InputError(f"{path}: this checkpoint is already quantized; name its float weights instead")
        heads, hidden = config["num_attention_heads"], config["hidden_size"]
        return Shape(
            family=config["model_type"],
            layers=config["num_hidden_layers"],
            heads=heads,
            kv_heads=config.get("num_key_value_heads") or heads,
            head_dim=config.get("head_dim") or hidden // heads,
            hidden=hidden,
            ffn=config["intermediate_size"],
            vocabulary=config["vocab_size"],
            tied=config.get("tie_word_embeddings", False),
        )
    except (OSError, ValueError, KeyError) as error:
        raise InputError(f"{path} is not a readable transformers config: {error!r}") from error

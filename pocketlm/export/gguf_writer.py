"""A checkpoint as a GGUF file, written with the `gguf` package alone."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import torch
from gguf import GGMLQuantizationType as Type

from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.errors import InputError
from pocketlm.core.families import FAMILIES, Family
from pocketlm.export.gguf_tokenizer import add_tokenizer

WRITABLE = ("F16", "Q8_0", "Q4_0")
_TABLES = ("token_embd.weight", "output.weight")


def write_gguf(
    checkpoint: Checkpoint,
    path: Path,
    name: str,
    precision: str = "F16",
    packed: Mapping[str, torch.Tensor] | None = None,
) -> None:
    """Write one of WRITABLE. Embeddings stay at 8 bits or more: a 4-bit output head makes a model repeat itself.

    `packed` holds Q4_0 rows by the name of their weight. With it, every other matrix stays at 8 bits too.
    """
    model = checkpoint.model
    family = _written_as(model.config)
    writer = gguf.GGUFWriter(path, family.name)
    writer.add_name(name)
    writer.add_file_type(gguf.LlamaFileType[f"MOSTLY_{precision}"])
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    _add_shape(writer, model.config, checkpoint.prompt.context)
    add_tokenizer(writer, checkpoint.tokenizer, checkpoint.prompt.chat, model.config.vocab_size)
    for tensor, values in _tensors(model, family, packed or {}):
        if values.dtype == np.uint8:
            writer.add_tensor(tensor, values, raw_dtype=Type.Q4_0)
            continue
        kind = Type.Q8_0 if (packed or tensor in _TABLES) and precision == "Q4_0" else Type[precision]
        if values.ndim == 1:
            kind = Type.F32
        elif values.shape[1] % gguf.GGML_QUANT_SIZES[kind][0]:
            kind = Type.F16
        writer.add_tensor(tensor, gguf.quantize(values, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def tensor_names(config: Any) -> dict[str, str]:
    """GGUF's name for each of transformers' modules."""
    architecture = gguf.MODEL_ARCH[_written_as(config).name.upper()]
    mapping = gguf.get_tensor_name_map(architecture, config.num_hidden_layers).mapping
    return {
        f"{module}.{part}": f"{name}.{part}" for module, (_, name) in mapping.items() for part in ("weight", "bias")
    }


def _head_dim(config: Any) -> int:
    return int(getattr(config, "head_dim", None) or config.hidden_size // config.num_attention_heads)


def _written_as(config: Any) -> Family:
    # llama.cpp's qwen2 loader assumes that the heads fill the hidden width. Its llama loader takes the same tensors.
    if config.model_type == "qwen2" and config.num_attention_heads * _head_dim(config) != config.hidden_size:
        return FAMILIES["llama"]
    return FAMILIES[config.model_type]


def _add_shape(writer: gguf.GGUFWriter, config: Any, context: int) -> None:
    writer.add_context_length(context)
    writer.add_vocab_size(config.vocab_size)
    writer.add_block_count(config.num_hidden_layers)
    writer.add_embedding_length(config.hidden_size)
    writer.add_feed_forward_length(config.intermediate_size)
    writer.add_head_count(config.num_attention_heads)
    writer.add_head_count_kv(config.num_key_value_heads)
    writer.add_key_length(_head_dim(config))
    writer.add_value_length(_head_dim(config))
    writer.add_rope_dimension_count(_head_dim(config))
    writer.add_rope_freq_base(config.rope_parameters["rope_theta"])
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)


def _tensors(model: Any, family: Family, packed: Mapping[str, torch.Tensor]) -> Iterator[tuple[str, np.ndarray]]:
    config, names = model.config, tensor_names(model.config)
    head_dim = _head_dim(config)
    for name, weight in model.named_parameters():  # a tied head is listed once
        weight = packed[name] if name in packed else weight.detach().float()
        if family.interleaved_rope and (".q_proj." in name or ".k_proj." in name):
            weight = weight.unflatten(0, (-1, 2, head_dim // 2)).transpose(1, 2).flatten(0, 2)
        yield names[name], weight.cpu().numpy()
    rope = config.rope_parameters
    if rope["rope_type"] != "default":
        if family.name != "llama" or rope["rope_type"] not in ("llama3", "linear"):
            raise InputError(f"{rope['rope_type']} RoPE scaling cannot be exported for {config.model_type}")
        unscaled = rope["rope_theta"] ** -(torch.arange(0, head_dim, 2) / head_dim)
        yield "rope_freqs.weight", (unscaled / model.get_decoder().rotary_emb.inv_freq.cpu()).numpy()

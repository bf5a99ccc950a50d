"""Folding a LoRA adapter into float weights."""

import shutil
from pathlib import Path
from pickle import UnpicklingError
from typing import Any

import torch
from peft import PeftConfig, get_peft_model, get_peft_model_state_dict, set_peft_model_state_dict
from safetensors import SafetensorError
from safetensors.torch import load_file, save_file

from pocketlm.core.errors import InputError
from pocketlm.core.families import layout_of

_CONFIG, _WEIGHTS = "adapter_config.json", "adapter_model.safetensors"


def copy_adapter(source: Path, target: Path) -> None:
    """Older peft saved a pickle. It becomes safetensors here, so that no bundle holds one."""
    target.mkdir()
    shutil.copyfile(source / _CONFIG, target / _CONFIG)
    if (source / _WEIGHTS).exists():
        shutil.copyfile(source / _WEIGHTS, target / _WEIGHTS)
        return
    try:  # peft's own reader would look for a missing file on the hub, under the folder's name
        weights = torch.load(source / "adapter_model.bin", "cpu", weights_only=True)
    except (OSError, RuntimeError, EOFError, UnpicklingError) as error:
        raise InputError(f"{source} has no {_WEIGHTS}, nor a .bin that can be read: {str(error)[:400]}") from error
    save_file({name: weight.contiguous().clone() for name, weight in weights.items()}, target / _WEIGHTS)


def attach_adapter(model: Any, adapter: Path) -> Any:
    """The model with the adapter on it. peft alone would load an adapter for another model in part, and carry on."""
    try:
        weights = load_file(adapter / _WEIGHTS, str(model.device))
        rows = {len(weight) for name, weight in weights.items() if name.endswith("embed_tokens.weight")}
        if rows and rows != {model.config.vocab_size}:  # it was trained with tokens of its own
            model.resize_token_embeddings(rows.pop(), mean_resizing=False)
        config = PeftConfig.from_pretrained(adapter)
        config.base_model_name_or_path = None  # peft would warn that the base now has another path
        adapted = get_peft_model(model, config)
        missing = set(get_peft_model_state_dict(adapted, save_embedding_layers=False)) - set(weights)
        unexpected = set_peft_model_state_dict(adapted, weights).unexpected_keys
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise InputError(f"The adapter in {adapter} does not fit its base model: {str(error)[:400]}") from error
    if missing or unexpected:
        raise InputError(f"The adapter in {adapter} does not fit its base model: {min([*missing, *unexpected])}")
    return adapted.eval()


def merge_adapter(model: Any, adapter: Path) -> Any:
    adapted = attach_adapter(model, adapter)
    if layout_of(model.config.model_type) != "decoder":
        return adapted.merge_and_unload(safe_merge=True).requires_grad_(True)
    if any(hasattr(table, "base_layer") for table in (adapted.get_input_embeddings(), adapted.get_output_embeddings())):
        # Untied, so that an adapter on one of the pair leaves the other alone.
        head = getattr(adapted.get_output_embeddings(), "base_layer", adapted.get_output_embeddings())
        head.weight = torch.nn.Parameter(head.weight.detach().clone())
    merged = adapted.merge_and_unload(safe_merge=True).requires_grad_(True)
    embedding, head = merged.get_input_embeddings(), merged.get_output_embeddings()
    merged.config.tie_word_embeddings = torch.equal(embedding.weight, head.weight)
    if merged.config.tie_word_embeddings:
        head.weight = embedding.weight
    return merged


@torch.no_grad()
def round_to_nf4(model: Any) -> Any:
    """Set a float model's projections to the values that they take in NF4.

    A QLoRA adapter has learnt to correct those very values, so they are what it is merged into.
    """
    from bitsandbytes.functional import dequantize_4bit, quantize_4bit

    for module in model.get_decoder().layers.modules():
        if isinstance(module, torch.nn.Linear):
            module.weight.copy_(dequantize_4bit(*quantize_4bit(module.weight.data, quant_type="nf4")))
    return model

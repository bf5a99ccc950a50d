"""LoRA adapters (Hu et al., 2021), through peft."""

from typing import Any

import torch
from peft import LoraConfig, get_peft_model

from pocketlm.build.settings import Lora
from pocketlm.core.devices import has_bf16


def lora_config(settings: Lora) -> LoraConfig:
    return LoraConfig(
        task_type="CAUSAL_LM",
        r=settings.rank,
        lora_alpha=settings.alpha,
        lora_dropout=settings.dropout,
        target_modules=settings.targets,
    )


def add_adapter(model: Any, settings: Lora, seed: int) -> Any:
    """The model with a new adapter, fit to run under `training_precision` only."""
    torch.manual_seed(seed)
    adapted = get_peft_model(model, lora_config(settings))
    if has_bf16(model.device):  # saves converting the frozen weights, and each layer's input, at every step
        for module in adapted.get_decoder().layers.modules():
            if type(module) is torch.nn.Linear and not module.weight.requires_grad:
                module.bfloat16()
            elif hasattr(module, "cast_input_dtype_enabled"):
                module.cast_input_dtype_enabled = False
    return adapted

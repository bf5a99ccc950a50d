"""LoRA adapters (Hu et al., 2021), through peft."""

from typing import Any

import torch
from peft import LoraConfig, get_peft_model

from pocketlm.build.settings import Lora
from pocketlm.core.devices import has_bf16
from pocketlm.core.families import layout_of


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
    if (layout := layout_of(model.config.model_type)) != "decoder":
        config = lora_config(settings)
        config.task_type, config.target_modules = "SEQ_CLS" if layout == "encoder" else "SEQ_2_SEQ_LM", "all-linear"
        return get_peft_model(model, config)
    return frozen_in_bf16(get_peft_model(model, lora_config(settings)))


def frozen_in_bf16(model: Any) -> Any:
    """Saves converting the frozen projections, and each layer's input, at every pass under `training_precision`."""
    if has_bf16(model.device):
        for module in model.get_decoder().modules():
            if type(module) is torch.nn.Linear and not module.weight.requires_grad:
                module.bfloat16()
            elif hasattr(module, "cast_input_dtype_enabled"):
                module.cast_input_dtype_enabled = False
    return model

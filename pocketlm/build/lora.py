"""LoRA adapters (Hu et al., 2021), through peft."""

from typing import Any

import torch
from peft import LoraConfig, get_peft_model

from pocketlm.build.settings import Lora


def add_adapter(model: Any, settings: Lora, seed: int) -> Any:
    torch.manual_seed(seed)
    config = LoraConfig(
        task_type="CAUSAL_LM",
        r=settings.rank,
        lora_alpha=settings.alpha,
        lora_dropout=settings.dropout,
        target_modules=settings.targets,
    )
    return get_peft_model(model, config)

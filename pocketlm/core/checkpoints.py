"""Transformers checkpoints: the form in which a model passes from one stage to the next."""

import json
import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors import SafetensorError
from tokenizers import Tokenizer
from transformers import AutoModelForCausalLM, BitsAndBytesConfig, GenerationConfig, PreTrainedTokenizerFast

from pocketlm.core.devices import pick_device
from pocketlm.core.errors import InputError
from pocketlm.core.prompt import PROMPT_FILE, Prompt

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()
logging.getLogger("bitsandbytes").setLevel(logging.ERROR)  # it warns of optional kernels that we never use


@dataclass
class Checkpoint:
    model: Any
    tokenizer: Tokenizer
    prompt: Prompt

    @classmethod
    def load(cls, folder: Path) -> "Checkpoint":
        return cls(load_model(folder), *read_text_side(folder))

    def save(self, folder: Path) -> None:
        stop = self.tokenizer.token_to_id(self.prompt.chat.stop)
        self.model.config.update({"bos_token_id": None, "eos_token_id": stop, "pad_token_id": None})
        self.model.generation_config = GenerationConfig(
            eos_token_id=stop, pad_token_id=stop, max_new_tokens=self.prompt.max_answer_tokens
        )
        self.model.save_pretrained(folder)
        write_text_side(folder, self.tokenizer, self.prompt)
        # transformers 4, which optimum needs, would take a default RoPE base without a word, and find no tokenizer.
        rope = self.model.config.rope_parameters
        scaling = {} if rope["rope_type"] == "default" else {"rope_scaling": rope}
        _add_keys(folder / "config.json", {"rope_theta": rope["rope_theta"], **scaling})
        _add_keys(folder / "tokenizer_config.json", {"tokenizer_class": "PreTrainedTokenizerFast"})


def _add_keys(path: Path, keys: dict[str, Any]) -> None:
    path.write_text(json.dumps(json.loads(path.read_bytes()) | keys, indent=2), encoding="utf-8")


def read_text_side(folder: Path) -> tuple[Tokenizer, Prompt]:
    return Tokenizer.from_file(str(folder / "tokenizer.json")), Prompt.read(folder / PROMPT_FILE)


def write_text_side(folder: Path, tokenizer: Tokenizer, prompt: Prompt) -> None:
    stop = prompt.chat.stop
    PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token=stop, pad_token=stop, chat_template=prompt.chat.jinja()
    ).save_pretrained(folder)
    prompt.write(folder / PROMPT_FILE)


def load_model(folder: Path, nf4: bool = False) -> Any:
    """The model in fp32, or with its projections in NF4. Tensors that disagree with the config are refused."""
    device = pick_device()
    quantization = BitsAndBytesConfig(
        load_in_4bit=True,
        bnb_4bit_quant_type="nf4",
        bnb_4bit_compute_dtype=torch.bfloat16 if device.type == "cuda" else torch.float32,
    )
    try:
        model, loading = AutoModelForCausalLM.from_pretrained(
            folder,
            dtype=torch.float32,
            device_map={"": device},
            # On short rows the CPU's fused attention is several times slower than plain products.
            attn_implementation="sdpa" if device.type == "cuda" else "eager",
            use_safetensors=True,
            ignore_mismatched_sizes=True,
            output_loading_info=True,
            **({"quantization_config": quantization} if nf4 else {}),
        )
    except (OSError, ValueError, SafetensorError) as error:
        raise InputError(f"Cannot load the model in {folder}: {error}") from error
    problems = [
        *(f"{name} is {list(found)}, not {list(wanted)}" for name, found, wanted in sorted(loading["mismatched_keys"])),
        *(f"{name} is missing" for name in sorted(loading["missing_keys"])),
        *(f"{name} is not in the config" for name in sorted(loading["unexpected_keys"])),
    ]
    if problems:
        raise InputError(
            f"The tensors in {folder} disagree with its config.json ({len(problems)} in all): {'; '.join(problems[:3])}"
        )
    for module in model.modules():
        # bitsandbytes would repack the weights at the first evaluation, into a form that is for inference only.
        if hasattr(module, "support_avx512bf16_for_cpu"):
            module.support_avx512bf16_for_cpu = False
    return model.eval()

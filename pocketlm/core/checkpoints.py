"""Transformers checkpoints: the form in which a model passes from one stage to the next."""

import json
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
import transformers
from safetensors import SafetensorError
from tokenizers import Tokenizer
from transformers import (
    AutoModelForCausalLM,
    AutoModelForSeq2SeqLM,
    AutoModelForSequenceClassification,
    AutoTokenizer,
    BitsAndBytesConfig,
    GenerationConfig,
    PreTrainedTokenizerFast,
)
from transformers.activations import NewGELUActivation

from pocketlm.core.devices import has_bf16, pick_device
from pocketlm.core.errors import InputError
from pocketlm.core.families import layout_of
from pocketlm.core.prompt import PROMPT_FILE, Prompt

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()
logging.getLogger("bitsandbytes").setLevel(logging.ERROR)  # it warns of optional kernels that we never use
_PRETRAINING_HEADS = r"cls\.|lm_head\.|vocab_|\S*pooler\.\S+ is not in|\S+position_ids"  # which no task uses
_NEW_HEAD = r"\w*classifier\.|\S*pooler\."
_CLASSES = {
    "decoder": AutoModelForCausalLM,
    "encoder-decoder": AutoModelForSeq2SeqLM,
    "encoder": AutoModelForSequenceClassification,
}


@dataclass
class Checkpoint:
    model: Any
    tokenizer: Tokenizer
    prompt: Prompt

    @classmethod
    def load(cls, folder: Path, nf4: bool = False) -> Checkpoint:
        return cls(load_model(folder, nf4), *read_text_side(folder))

    def save(self, folder: Path) -> None:
        if self.prompt.layout != "decoder":
            self.model.save_pretrained(folder)
            write_text_side(folder, self.tokenizer, self.prompt)
            return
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


def wrapped_tokenizer(tokenizer: Tokenizer, prompt: Prompt) -> Any:
    """As transformers and TRL want it."""
    stop = prompt.chat.stop
    return PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token=stop, pad_token=stop, chat_template=prompt.chat.jinja()
    )


def write_text_side(folder: Path, tokenizer: Tokenizer, prompt: Prompt) -> None:
    wrapped_tokenizer(tokenizer, prompt).save_pretrained(folder)
    prompt.write(folder / PROMPT_FILE)


@contextmanager
def _naming_a_failed_load(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError, SafetensorError) as error:
        raise InputError(f"Cannot load the model in {folder}: {error}") from error


def load_encoder(folder: Path, kind: Any, **options: Any) -> tuple[Any, Any]:
    """A BERT-style model through one of transformers' Auto classes, with its tokenizer."""
    with _naming_a_failed_load(folder):
        model = kind.from_pretrained(folder, dtype=torch.float32, trust_remote_code=False, **options)
        tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    tokenizer.model_max_length = min(tokenizer.model_max_length, model.config.max_position_embeddings)
    return model.to(pick_device()).eval(), tokenizer


def load_model(folder: Path, nf4: bool = False, allow_bin: bool = False, new_outputs: int | None = None) -> Any:
    """The model in fp32, or with its projections in NF4. Tensors that disagree with the config are refused.

    Some teachers are published only as .bin files, of which transformers reads the tensors and runs nothing.
    With `new_outputs`, an encoder that has no head of that size gets a new one.
    """
    if (stray := folder / "adapter_config.json").exists():  # transformers would attach it, even from a pickle
        raise InputError(f"{stray} is no part of the model as it was built: take it out")
    device = pick_device()
    quantization = BitsAndBytesConfig(
        load_in_4bit=True,
        bnb_4bit_quant_type="nf4",
        bnb_4bit_compute_dtype=torch.bfloat16 if device.type == "cuda" and has_bf16(device) else torch.float32,
    )
    with _naming_a_failed_load(folder):
        layout = layout_of(json.loads((folder / "config.json").read_bytes()).get("model_type"))
        model, loading = _CLASSES[layout].from_pretrained(
            folder,
            dtype=torch.float32,
            device_map={"": device},
            # On short rows the CPU's fused attention is several times slower than plain products.
            attn_implementation="sdpa" if device.type == "cuda" else "eager",
            use_safetensors=None if allow_bin else True,
            trust_remote_code=False,
            ignore_mismatched_sizes=True,
            output_loading_info=True,
            **({"quantization_config": quantization} if nf4 else {}),
            **({"num_labels": new_outputs} if new_outputs else {}),
        )
    problems = [
        *(f"{name} is {list(found)}, not {list(wanted)}" for name, found, wanted in sorted(loading["mismatched_keys"])),
        *(f"{name} is missing" for name in sorted(loading["missing_keys"])),
        *(f"{name} is not in the config" for name in sorted(loading["unexpected_keys"])),
    ]
    if layout == "encoder":
        harmless = f"{_PRETRAINING_HEADS}|{_NEW_HEAD}" if new_outputs else _PRETRAINING_HEADS
        problems = [problem for problem in problems if not re.match(harmless, problem)]
    if problems:
        raise InputError(
            f"The tensors in {folder} disagree with its config.json ({len(problems)} in all): {'; '.join(problems[:3])}"
        )
    for name, module in list(model.named_modules()):
        if isinstance(module, NewGELUActivation):  # T5's, which takes eight passes for the same function
            model.set_submodule(name, torch.nn.GELU("tanh"))
        # bitsandbytes would repack the weights at the first evaluation, into a form that is for inference only.
        if hasattr(module, "support_avx512bf16_for_cpu"):
            module.support_avx512bf16_for_cpu = False
    return model.eval()

"""Small random models of each family, on real tokenizers."""

import json
import random
import re
from functools import cache
from pathlib import Path

import pytest
import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from pocketlm.bench.gates import Gates
from pocketlm.compress.vocabulary import trim_embeddings, trim_tokenizer
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.tokenization import make_prompt, read_chat_format, read_tokenizer
from pocketlm.pipeline.origin import download
from pocketlm.runtime.llama_decoder import LlamaDecoder
from pocketlm.runtime.onnx_decoder import OnnxDecoder
from pocketlm.tasks.catalog import get_task
from pocketlm.tasks.triage.answer import write_answer

SMOLLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
SHARED = Path(__file__).parents[2] / "shared" / "data"
FAMILIES = ("llama", "qwen2", "qwen3")
TASK = get_task("triage")
OPENINGS = {outcome: TASK.opening(outcome) for outcome in TASK.labels.outcomes}
LEARNS_THE_EASY_ROWS = {
    "lora": None, "epochs": 7, "batch_size": 6, "learning_rate": 0.005, "optimizer": "whitened", "answer_weight": 0.5,
}  # fmt: skip
PHRASES = [*OPENINGS.values(), *TASK.scaffolding]


@cache
def cases():
    return TASK.generate(300, seed=1).cases


def tokenizer_folder(family):
    if family == "llama":
        return download(SMOLLM, ["*.json", "merges.txt"])
    if not (SHARED / "qwen3-0.6b").exists():
        pytest.skip("Qwen3's tokenizer is not in ../shared/data")
    return SHARED / "qwen3-0.6b"


@cache
def parent_tokenizer(family):
    return read_tokenizer(tokenizer_folder(family))


@cache
def trimmed_tokenizer(family, phrases=False):
    texts = [case.text + case.answer for case in cases()]
    return trim_tokenizer(parent_tokenizer(family), texts, 2048, PHRASES if phrases else ())


def random_model(family, **changes):
    torch.manual_seed(0)
    shape = {
        "vocab_size": 49152 if family == "llama" else 151936,
        "hidden_size": 96,
        "intermediate_size": 192,
        "num_hidden_layers": 4,
        "num_attention_heads": 6,
        "num_key_value_heads": 3,
        "head_dim": 16 if family == "qwen2" else 32,  # elsewhere the heads are wider than the model, as in Qwen3
        "tie_word_embeddings": True,
        "initializer_range": 0.1,
        "rope_parameters": {"rope_type": "default", "rope_theta": 123456.0},
    }
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model(family, **shape | changes)).eval()
    with torch.no_grad():
        for weight in model.parameters():
            if weight.ndim == 1:  # norms of one and biases of zero would hide a mix-up
                weight += 0.1 * torch.randn_like(weight)
    return model


def tiny_checkpoint(family, phrases=False, system=None, **changes):
    model = random_model(family, **changes)
    tokenizer, origins = trimmed_tokenizer(family, phrases)
    trim_embeddings(model, origins)
    chat = read_chat_format(tokenizer_folder(family), system)
    return Checkpoint(model, tokenizer, make_prompt(tokenizer, chat, OPENINGS, context=640, max_answer_tokens=128))


def save_base(family, folder, **changes):
    """A folder as the hub would hold it."""
    random_model(family, **changes).save_pretrained(folder)
    AutoTokenizer.from_pretrained(tokenizer_folder(family)).save_pretrained(folder)
    return folder


def token_ids(length=48, rows=2):
    return torch.randint(2048, (rows, length), generator=torch.Generator().manual_seed(1))


def logits_of(path, length=48):
    """Of a GGUF, or of an ONNX folder."""
    decoder = (OnnxDecoder if path.is_dir() else LlamaDecoder)(path, 640)
    return decoder.extend(token_ids(length)[0].tolist(), length).copy()


def language_losses(model):
    ids = token_ids()
    yield model(ids, labels=ids, use_cache=False).loss


EASY = {"EMERGENCY": "crushing chest pain", "URGENT": "swollen wrist", "ROUTINE": "itchy elbow"}
# For recipes on tiny models, which show that a stage runs and nothing about quality.
UNGATED = ["calibrate.enabled=false", "export.ollama=false", *(f"gates.{gate}=null" for gate in Gates.model_fields)]


def save_small_base(family, folder, template=True):
    """As `save_base`, with 2,048 tokens."""
    checkpoint = tiny_checkpoint(family, num_hidden_layers=2)
    checkpoint.save(folder)
    for name in ["prompt.json"] + ["chat_template.jinja"] * (not template):
        (folder / name).unlink()
    if template:
        original = AutoTokenizer.from_pretrained(tokenizer_folder(family)).chat_template
        (folder / "chat_template.jinja").write_text(original, encoding="utf-8")
    return folder


def write_easy_rows(path, count=150, seed=0):
    """Cases that one phrase decides, so that a tiny model learns them in seconds."""
    rng = random.Random(seed)
    words = re.findall(r"\w+", "today again since lunch after work at home on the bus this morning last night")
    with path.open("w", encoding="utf-8") as file:
        for number in range(count):
            label, phrase = list(EASY.items())[number % 3]
            text = " ".join([*rng.sample(words, 2), phrase, *rng.sample(words, 4)])
            answer = write_answer(label, [phrase], "Seen.", "It matters.")
            file.write(json.dumps({"symptom_description": text, "raw_output": answer}) + "\n")
    return path

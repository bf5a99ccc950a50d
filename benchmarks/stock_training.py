"""The stock recipe's training: TRL's SFTTrainer with a PEFT LoRA, merged and packed as llama.cpp's Q4_K_M."""

import math
import tempfile
import time
from collections.abc import Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random
from typing import Any

import datasets
import torch
from transformers import AutoModelForCausalLM, AutoTokenizer, PrinterCallback, TrainerCallback
from trl import SFTConfig, SFTTrainer

from pocketlm.build.lora import lora_config
from pocketlm.build.settings import Lora
from pocketlm.core.checkpoints import Checkpoint, read_text_side
from pocketlm.core.devices import has_bf16, pick_device
from pocketlm.core.errors import InputError
from pocketlm.core.manifest import Calibration
from pocketlm.core.progress import say
from pocketlm.core.prompt import PROMPT_FILE, Prompt
from pocketlm.export.gguf_files import pack_gguf
from pocketlm.export.gguf_writer import write_gguf
from pocketlm.pipeline.cache import StageCache, Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.shipping import Built
from pocketlm.runtime.loading import file_backend
from pocketlm.runtime.predictor import Predictor
from pocketlm.tasks.base import Case

_VERSION = 1  # raise it when a change here changes the peer
BATCH_SIZE = 8  # TRL's default
_MOST_EXAMPLES_A_SECOND = 200  # only bounds how many rows are tokenized

datasets.disable_progress_bars()


def stock_trainer(built: Built, cases: Sequence[Case], scratch: Path, epochs: float = 1) -> Any:
    """With the recipe's own LoRA and rate, and without the gradient checkpointing that TRL would slow itself by."""
    job, (tokenizer, prompt), device = built.job, read_text_side(built.tuned.folder), pick_device()
    rows = []
    for case in cases:
        texts = (prompt.render(case.text), job.task.reference(case) + prompt.chat.stop)
        question, answer = (tokenizer.encode(text, add_special_tokens=False).ids for text in texts)
        rows.append({"input_ids": question + answer, "completion_mask": [0] * len(question) + [1] * len(answer)})
    trainer = SFTTrainer(
        AutoModelForCausalLM.from_pretrained(job.origin.base, dtype=torch.float32),
        SFTConfig(
            str(scratch),
            per_device_train_batch_size=BATCH_SIZE,
            learning_rate=job.recipe.train.learning_rate,
            num_train_epochs=epochs,
            completion_only_loss=True,
            max_length=prompt.context,
            bf16=has_bf16(device),
            use_cpu=device.type == "cpu",
            activation_checkpointing=False,
            save_strategy="no",
            report_to="none",
            disable_tqdm=True,
        ),
        train_dataset=datasets.Dataset.from_list(rows),
        processing_class=AutoTokenizer.from_pretrained(job.origin.base),
        peft_config=lora_config(job.recipe.train.lora or Lora()),
    )
    trainer.remove_callback(PrinterCallback)
    return trainer


class _ByTheClock(TrainerCallback):
    """A warm-up and a cosine over `seconds`, since nobody knows beforehand how many steps they hold."""

    def __init__(self, seconds: float, rate: float) -> None:
        self._seconds, self._rate, self._started = seconds, rate, time.monotonic()

    def on_pre_optimizer_step(self, _: Any, state: Any, control: Any, optimizer: Any, **__: Any) -> None:
        done = min(1, (time.monotonic() - self._started) / self._seconds)
        for group in optimizer.param_groups:
            group["lr"] = self._rate * min(1, done / 0.05) * (1 + math.cos(math.pi * done)) / 2
        control.should_training_stop = done == 1
        if state.global_step % 50 == 49:
            say(f"  step {state.global_step + 1}, {(1 - done) * self._seconds:.0f} s left")


def training_seconds(built: Built) -> float:
    """Of every stage that shapes our weights."""
    stages = [*built.history.values(), built.main.quantized]
    if resumed := next((stage for stage in stages if stage.info.get("resumed")), None):
        raise InputError(
            f"The time of a resumed stage is not known, so the peer cannot match it: delete {resumed.folder}"
        )
    return float(sum(stage.info["seconds"] for stage in stages))


def training_mix(job: Job, count: int) -> list[Case]:
    """Training rows in random order, each source as often as the recipe's weight says."""
    mix: list[Case] = []
    for name, cases in sorted(job.data.split("train").items()):
        mix += islice(cycle(cases), round(job.curriculum.weight(name) * len(cases)))
    return Random(job.recipe.seed).sample(mix, min(count, len(mix)))


def stock_model(built: Built) -> tuple[Path, dict[str, Any]]:
    """The folder of the peer, trained for as long as the build was, and what it saw in that time."""
    job, seconds = built.job, training_seconds(built)

    def train(work: Workspace) -> dict[str, Any]:
        cases = training_mix(job, int(seconds * _MOST_EXAMPLES_A_SECOND))
        with tempfile.TemporaryDirectory() as scratch:
            trainer = stock_trainer(built, cases, Path(scratch), epochs=1000)
            trainer.add_callback(_ByTheClock(seconds, job.recipe.train.learning_rate))
            trainer.train()
        merged = Checkpoint(trainer.model.merge_and_unload(), *read_text_side(built.tuned.folder))
        merged.save(work.out)
        write_gguf(merged, work.scratch / "f16.gguf", "stock")
        pack_gguf(work.scratch / "f16.gguf", work.out / "model.gguf", "Q4_K_M", {}, stock=True)
        return {"examples": trainer.state.global_step * BATCH_SIZE, "training_seconds": seconds}

    recipe = [job.recipe.train.lora, job.recipe.train.learning_rate, job.recipe.data.sources, job.recipe.seed]
    stage = StageCache().run("peer", [_VERSION, built.tuned, job.data.stage, recipe, round(seconds / 60)], train)
    return stage.folder, stage.info


def stock_predictor(job: Job, folder: Path) -> Predictor:
    """For scoring only: the peer's file behind our harness."""
    return Predictor(job.task, file_backend(folder / "model.gguf", Prompt.read(folder / PROMPT_FILE)), Calibration())

"""DPO (Rafailov et al., 2023) and GRPO (Shao et al., 2024) through TRL. Each returns the model with a new adapter."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

from datasets import Dataset
from huggingface_hub import constants
from tokenizers import Tokenizer
from transformers import PrinterCallback
from trl import DPOConfig, DPOTrainer, GRPOConfig, GRPOTrainer

from pocketlm.build.lora import lora_config
from pocketlm.build.settings import Alignment, Dpo, Grpo
from pocketlm.core.checkpoints import Checkpoint, wrapped_tokenizer
from pocketlm.core.devices import has_bf16
from pocketlm.core.errors import InputError
from pocketlm.core.ranks import rank_count
from pocketlm.tasks.base import Case, is_quoted
from pocketlm.tasks.task import Task

constants.HF_HUB_DISABLE_TELEMETRY = True  # TRL would report each run to the hub


class _LabelDpo(DPOTrainer):
    def _prepare_dataset(self, dataset: Dataset, *_: Any) -> Dataset:
        """TRL would end each side with the stop token, and so teach the model to stop after its label."""
        return dataset


def preference_pairs(student: Checkpoint, task: Task, cases: Sequence[Case], seed: int) -> list[dict[str, list[int]]]:
    """The right label against a lower one. The lowest stands against a higher one, or higher would always win."""
    rng, names, prompt = Random(seed), task.labels.names, student.prompt
    return [
        {
            "prompt_ids": student.tokenizer.encode(
                prompt.render(case.text) + prompt.primer, add_special_tokens=False
            ).ids,
            "chosen_ids": [prompt.label_tokens[str(case.label)].id],
            "rejected_ids": [prompt.label_tokens[rng.choice(names[names.index(case.label) + 1 :] or names[:-1])].id],
        }
        for case in cases
    ]


def run_dpo(student: Checkpoint, task: Task, cases: Sequence[Case], settings: Dpo, seed: int, scratch: Path) -> Any:
    config = DPOConfig(
        beta=settings.beta,
        loss_type=["sigmoid", "sft"],
        loss_weights=[1, settings.likelihood_weight],
        max_length=None,
        per_device_train_batch_size=_on_each_rank(settings),
        **_shared(student, settings, seed, scratch),
    )
    return _trained(_LabelDpo, student, preference_pairs(student, task, cases, seed), settings, config)


def reward(task: Task, case: Case, label: str | None, answer: str | None, under_penalty: float) -> float:
    """1 for the right label, 0 for a higher one and a penalty for each step lower, no label being lowest of all.

    A whole answer earns a half more for the exact format, and up to another half for quoting the case.
    """
    names = task.labels.names
    steps_down = (names.index(label) if label in names else len(names)) - names.index(case.label)
    earned = (steps_down == 0) - under_penalty * max(steps_down, 0)
    if answer is None:
        return earned
    parsed = task.parse(answer)
    quoted = [is_quoted(phrase, case.text) for phrase in {*parsed.evidence}]
    return earned + (parsed.problem is None) / 2 + sum(quoted) / max(len(quoted), 1) / 2


def run_grpo(student: Checkpoint, task: Task, cases: Sequence[Case], settings: Grpo, seed: int, scratch: Path) -> Any:
    prompt = student.prompt
    labels = {token.id: label for label, token in prompt.label_tokens.items()}

    def rules(completions: list[str], completion_ids: list[list[int]], row: list[int], **_: Any) -> list[float]:
        answers = (prompt.primer + text if settings.whole_answers else None for text in completions)
        return [
            reward(task, cases[place], labels.get(ids[0]), answer, settings.under_penalty)
            for place, ids, answer in zip(row, completion_ids, answers, strict=True)
        ]

    config = GRPOConfig(
        beta=settings.beta,
        num_generations=settings.group,
        temperature=settings.temperature,
        scale_rewards="none",  # scaling each group would make a miss cost no more than a false alarm
        max_completion_length=prompt.max_answer_tokens if settings.whole_answers else 1,
        per_device_train_batch_size=_on_each_rank(settings) * settings.group,
        **_shared(student, settings, seed, scratch),
    )
    rows = [{"prompt": prompt.render(case.text) + prompt.primer, "row": row} for row, case in enumerate(cases)]
    return _trained(GRPOTrainer, student, rows, settings, config, reward_funcs=rules)


def _on_each_rank(settings: Alignment) -> int:
    if settings.batch_size % rank_count():
        raise InputError(f"The batch_size of dpo and grpo must be a multiple of the {rank_count()} processes")
    return settings.batch_size // rank_count()


def _shared(student: Checkpoint, settings: Alignment, seed: int, scratch: Path) -> dict[str, Any]:
    on_cpu = student.model.device.type == "cpu"
    return {
        "output_dir": str(scratch),
        "seed": seed,
        "num_train_epochs": 1,
        "learning_rate": settings.learning_rate,
        "use_cpu": on_cpu,
        "bf16": has_bf16(student.model.device),
        "activation_checkpointing": not on_cpu,
        "ddp_find_unused_parameters": False,
        "save_steps": 0.25,
        "logging_strategy": "no",
        "disable_tqdm": True,
        "report_to": "none",
    }


def _trained(kind: Any, student: Checkpoint, rows: list[Any], settings: Alignment, config: Any, **more: Any) -> Any:
    tokenizer = Tokenizer.from_str(student.tokenizer.to_str())
    tokenizer.post_processor = None  # the prompt spells any BOS itself
    config._n_gpu = min(config.n_gpu, 1)  # one process with several GPUs would use DataParallel, which TRL refuses
    trainer = kind(
        student.model,
        args=config,
        train_dataset=Dataset.from_list(rows),
        processing_class=wrapped_tokenizer(tokenizer, student.prompt),
        peft_config=lora_config(settings.lora),
        **more,
    )
    trainer.remove_callback(PrinterCallback)
    # That file is the last of a checkpoint to be written.
    finished = [file.parent for file in Path(config.output_dir).glob("checkpoint-*/trainer_state.json")]
    latest = max(finished, key=lambda folder: int(folder.name.rpartition("-")[2]), default=None)
    trainer.train(resume_from_checkpoint=latest and str(latest))
    return trainer.accelerator.unwrap_model(trainer.model, keep_fp32_wrapper=False)

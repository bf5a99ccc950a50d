"""The optional stages between merge and quantize. Each trains an adapter on a float model, and folds it in."""

from typing import Any

from pocketlm.build.lora import add_adapter
from pocketlm.build.settings import Alignment
from pocketlm.compress.merge import merge_adapter
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.errors import PocketlmError
from pocketlm.core.manifest import ADAPTER
from pocketlm.core.ranks import rank
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.training import fit


def finetune_stage(job: Job, merged: Stage, work: Workspace) -> dict[str, Any]:
    settings, student = job.recipe.finetune, Checkpoint.load(merged.folder)
    student.model = add_adapter(student.model, settings.lora, job.recipe.seed)
    info = fit(job, student, settings, "finetune", work)
    return info | _folded(student.model, merged, work)


def dpo_stage(job: Job, merged: Stage, work: Workspace) -> dict[str, Any]:
    from pocketlm.build.alignment import run_dpo

    return _aligned(job, merged, work, "dpo", run_dpo)


def grpo_stage(job: Job, merged: Stage, work: Workspace) -> dict[str, Any]:
    from pocketlm.build.alignment import run_grpo

    return _aligned(job, merged, work, "grpo", run_grpo)


def _aligned(job: Job, merged: Stage, work: Workspace, name: str, run: Any) -> dict[str, Any]:
    settings: Alignment = getattr(job.recipe, name)
    student = Checkpoint.load(merged.folder)
    prompt = student.prompt
    cases = [
        case
        for case in job.curriculum.drawn(settings.max_examples, name)
        if case.label in job.task.labels.names
        and len(student.tokenizer.encode(prompt.render(case.text) + prompt.primer)) <= prompt.room
    ]
    adapted = run(student, job.task, cases, settings, job.recipe.seed, work.scratch)
    weights = [weight for weight in adapted.parameters() if weight.requires_grad]
    if not all(weight.isfinite().all() for weight in weights):
        raise PocketlmError(f"The weights are not finite: lower {name}.learning_rate")
    info = {"examples": len(cases), "trainable_weights": sum(weight.numel() for weight in weights)}
    return info | _folded(adapted, merged, work)


def _folded(adapted: Any, merged: Stage, work: Workspace) -> dict[str, Any]:
    """Into a fresh copy, since training may have rounded the frozen weights to bf16."""
    if not rank():
        adapted.save_pretrained(work.scratch / ADAPTER, save_embedding_layers=False)
        checkpoint = Checkpoint.load(merged.folder)
        checkpoint.model = merge_adapter(checkpoint.model, work.scratch / ADAPTER)
        checkpoint.save(work.out)
    return {key: merged.info[key] for key in ("weights", "pruned")}

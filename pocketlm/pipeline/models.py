"""Loading what the stages have made, and examining a model before it may teach."""

from dataclasses import replace
from typing import Any

import torch

from pocketlm.bench.baselines import Baselines
from pocketlm.bench.harness import Run
from pocketlm.bench.metrics import HEADLINES
from pocketlm.build.lora import frozen_in_bf16
from pocketlm.compress.merge import attach_adapter, merge_adapter, round_to_nf4
from pocketlm.core.checkpoints import Checkpoint, load_model, read_text_side
from pocketlm.core.errors import InputError
from pocketlm.core.manifest import ADAPTER
from pocketlm.core.progress import say
from pocketlm.pipeline.cache import Stage
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.teachers import LocalTeacher
from pocketlm.runtime.kinds import for_task
from pocketlm.runtime.predictor import Predictor
from pocketlm.runtime.torch_decoder import float_backend

_TEACHER_MARGIN = 0.1  # of accuracy, over the majority class's


def load_base(job: Job, nf4: bool = False) -> Any:
    origin, names = job.origin, job.task.labels.names or [*job.task.aspects]
    if origin.layout != "encoder":
        return load_model(origin.base, nf4, allow_bin=origin.is_teacher)
    torch.manual_seed(job.recipe.seed)  # so that each stage draws the same new head
    is_new = origin.adapter or not job.recipe.imports
    model = load_model(origin.base, new_outputs=len(names) if is_new else None)
    if model.config.num_labels != len(names):
        raise InputError(f"{origin.name} has {model.config.num_labels} outputs, and the task {len(names)}")
    if is_new:
        model.config.id2label, model.config.label2id = (
            dict(enumerate(names)),
            {name: at for at, name in enumerate(names)},
        )
    return model


def load_tuned(job: Job, tuned: Stage) -> Checkpoint:
    """The unpruned tuned model, in float weights with any adapter folded in."""
    if (tuned.folder / "config.json").exists():
        return Checkpoint.load(tuned.folder)
    model = load_base(job)
    if (tuned.folder / ADAPTER).exists():
        model = merge_adapter(round_to_nf4(model) if tuned.info["nf4"] else model, tuned.folder / ADAPTER)
    return Checkpoint(model, *read_text_side(tuned.folder))


def load_teacher(teacher: LocalTeacher) -> Checkpoint:
    """Fit to run under `training_precision` only. One in NF4 keeps its adapter apart, since it cannot take it in."""
    job, tuned = teacher.trained.job, teacher.trained.tuned
    if teacher.merged:
        checkpoint = Checkpoint.load(teacher.merged.folder, job.recipe.train.nf4)
    elif job.recipe.train.nf4:
        model, adapter = load_base(job, nf4=True), tuned.folder / ADAPTER
        checkpoint = Checkpoint(
            attach_adapter(model, adapter) if adapter.exists() else model, *read_text_side(tuned.folder)
        )
    else:
        checkpoint = load_tuned(job, tuned)
    frozen_in_bf16(checkpoint.model.requires_grad_(False))
    return checkpoint


def float_predictor(job: Job, checkpoint: Checkpoint) -> Predictor:
    backend = float_backend(replace(checkpoint, prompt=job.searching(checkpoint.prompt)))
    return job.predictor(for_task(job.task, backend))


def examine(job: Job, teacher: Predictor, rows: int) -> dict[str, Any]:
    """A teacher that is no better than the majority class would teach one level for everything."""
    cases = job.data.split("validation")[job.site][:rows]
    scores = Run.of(teacher, cases).scores()
    if job.task.kind == "classify":
        key, title, rival = "accuracy", "accuracy", "the majority class's"
        to_beat = max(map(sum, scores.confusion)) / scores.rows
        trusted = scores.metrics[key].value >= to_beat + _TEACHER_MARGIN
    else:
        (key, title), rival = HEADLINES[job.task.kind], "that of the best fixed rule"
        to_beat = max((each.metrics[key].value for each in Baselines(job.task, []).scores(cases).values()), default=0)
        trusted = scores.metrics[key].value > to_beat
    verdict = (
        f"The teacher's {title} on {scores.rows} validation rows of {job.site} is {scores.value(key):.2f}, "
        f"and {rival} {to_beat:.2f}."
    )
    say(f"  {verdict}")
    return {"scores": scores, "verdict": verdict, "trusted": trusted}

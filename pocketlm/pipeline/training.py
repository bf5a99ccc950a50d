"""Running the training loop for a stage, and the recover and merge stages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import torch

from pocketlm.bench.harness import LIKELIEST, Run
from pocketlm.build.batches import pack
from pocketlm.build.distill import distill
from pocketlm.build.drills import with_drills
from pocketlm.build.examples import Example, Lesson, encode
from pocketlm.build.loop import train
from pocketlm.build.lora import add_adapter
from pocketlm.build.settings import Training
from pocketlm.compress.importance import Losses
from pocketlm.compress.merge import merge_adapter, round_to_nf4
from pocketlm.core.checkpoints import Checkpoint, load_model, read_text_side
from pocketlm.core.devices import training_precision
from pocketlm.core.errors import InputError
from pocketlm.core.manifest import Calibration
from pocketlm.core.progress import say
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.job import Job
from pocketlm.runtime.predictor import Predictor
from pocketlm.runtime.torch_decoder import torch_backend

ADAPTER = "adapter"
_TEACHER_ROWS, _TEACHER_MARGIN = 64, 0.1


def examples_for(
    checkpoint: Checkpoint, lessons: Sequence[Lesson], answer_weight: float
) -> tuple[list[Lesson], list[Example]]:
    """The lessons that fit, and their examples.

    An answer that is too long teaches its label only: cutting it would teach the model to stop mid-word.
    """
    view = partial(encode, tokenizer=checkpoint.tokenizer, prompt=checkpoint.prompt, answer_weight=answer_weight)
    pairs = []
    for lesson, example in zip(lessons, view(lessons), strict=True):
        shown = lesson if example else replace(lesson, whole=False)
        if fitting := example or next(view([shown])):
            pairs.append((shown, fitting))
    if not pairs:
        raise InputError("No example fits in model.context: raise it")
    if len(pairs) < len(lessons):
        say(f"  {len(lessons) - len(pairs)} of {len(lessons)} cases exceed model.context, and are left out")
    return [lesson for lesson, _ in pairs], [example for _, example in pairs]


def task_losses(job: Job, checkpoint: Checkpoint, count: int, stage: str) -> Losses:
    _, examples = examples_for(checkpoint, job.curriculum.sample(count, stage), job.recipe.train.answer_weight)
    batches = list(pack(examples, job.recipe.train.tokens_per_pass))

    def losses(model: Any) -> Iterator[torch.Tensor]:
        for batch in batches:
            with training_precision(model.device):
                loss = batch.loss(model)
            yield loss

    return losses


def fit(
    job: Job,
    student: Checkpoint,
    settings: Training,
    stage: str,
    work: Workspace,
    teach: Any = None,
    may_keep_start: bool = False,
) -> dict[str, Any]:
    """Run the loop on the stage's lessons. `teach(lessons, examples, held_out)` may first change their targets."""
    both = []
    for held_out, lessons in enumerate(
        (job.curriculum.lessons(settings, stage), job.curriculum.validation(settings.validation_examples))
    ):
        lessons, examples = examples_for(student, lessons, settings.answer_weight)
        if teach:
            teach(lessons, examples, bool(held_out))
        both.append(examples)
    examples = with_drills(both[0], settings.copy_drills, student.tokenizer, student.prompt, job.recipe.seed)
    return train(student, examples, both[1], settings, job.recipe.seed, work.scratch / f"{stage}.pt", may_keep_start)


def load_tuned(job: Job, tuned: Stage) -> Checkpoint:
    """The unpruned tuned model, in float weights with its adapter folded in."""
    model = load_model(job.origin.base)
    if (tuned.folder / ADAPTER).exists():
        model = merge_adapter(round_to_nf4(model) if tuned.info["nf4"] else model, tuned.folder / ADAPTER)
    return Checkpoint(model, *read_text_side(tuned.folder))


def float_predictor(job: Job, checkpoint: Checkpoint) -> Predictor:
    return Predictor(job.task, torch_backend(checkpoint), Calibration())


def _beats_majority(job: Job, teacher: Checkpoint) -> bool:
    """A teacher that does not would teach one level for everything."""
    run = Run.of(float_predictor(job, teacher), job.data.split("validation")[job.site][:_TEACHER_ROWS])
    scores = run.scores(LIKELIEST)
    accuracy, majority = scores.metrics["accuracy"].value, max(map(sum, scores.confusion)) / scores.rows
    if accuracy < majority + _TEACHER_MARGIN:
        say(
            f"  The teacher's accuracy is {accuracy:.2f}, the majority class's {majority:.2f}: it teaches wording only."
        )
    return accuracy >= majority + _TEACHER_MARGIN


def recover_stage(job: Job, tuned: Stage, pruned: Stage, work: Workspace) -> dict[str, Any]:
    settings, student = job.recipe.recover, Checkpoint.load(pruned.folder)
    if settings.lora:
        student.model = add_adapter(student.model, settings.lora, job.recipe.seed)

    def teach(lessons: list[Lesson], examples: list[Example], held_out: bool) -> None:
        first = slice(settings.distill_examples)
        if settings.distill and not held_out:
            teacher = load_tuned(job, tuned)
            trusted = _beats_majority(job, teacher)
            distill(teacher, lessons[first], examples[first], student.tokenizer, settings.distill, labels=trusted)

    info = fit(job, student, settings, "recover", work, teach)
    if settings.polish and settings.polish.enabled:
        info["polish"] = fit(job, student, settings.polish, "polish", work)
    if settings.lora:
        student.model.save_pretrained(work.out / ADAPTER, save_embedding_layers=False)
    else:
        student.save(work.out)
    return info


def merge_stage(
    job: Job, tuned: Stage, pruned: Stage | None, recovered: Stage | None, work: Workspace
) -> dict[str, Any]:
    if pruned and recovered and (recovered.folder / ADAPTER).exists():
        checkpoint = Checkpoint.load(pruned.folder)
        checkpoint.model = merge_adapter(checkpoint.model, recovered.folder / ADAPTER)
    else:
        latest = recovered or pruned
        checkpoint = Checkpoint.load(latest.folder) if latest else load_tuned(job, tuned)
    checkpoint.save(work.out)
    return {"weights": checkpoint.model.num_parameters(), "pruned": pruned is not None}

"""Running the training loop for a stage."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from typing import Any

import torch
from safetensors.torch import load_file

from pocketlm.bench.harness import Run
from pocketlm.build.batches import pack
from pocketlm.build.distill import mix, translation
from pocketlm.build.drills import with_drills
from pocketlm.build.encoder import Pair, Parent
from pocketlm.build.examples import Example, Lesson, encode
from pocketlm.build.loop import train
from pocketlm.build.objective import AnswerObjective
from pocketlm.build.settings import Distillation, Training
from pocketlm.build.teacher_losses import TeacherLosses
from pocketlm.build.token_cache import lesson_key, read_tokens
from pocketlm.compress.importance import Losses
from pocketlm.core.checkpoints import Checkpoint, read_text_side
from pocketlm.core.devices import training_precision
from pocketlm.core.errors import InputError
from pocketlm.core.progress import say
from pocketlm.pipeline.cache import Workspace
from pocketlm.pipeline.encoder_training import objective_for, pairs_for
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.models import float_predictor
from pocketlm.pipeline.recipe import Taught
from pocketlm.pipeline.teachers import OPINIONS, TEXTS, TOKENS, Teaching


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
    lessons, settings = job.curriculum.sample(count, stage), job.recipe.train
    passes: list[Callable[[Any], torch.Tensor]]
    if checkpoint.prompt.layout == "decoder":
        examples = examples_for(checkpoint, lessons, settings.answer_weight)[1]
        passes = [batch.loss for batch in pack(examples, settings.tokens_per_pass)]
    else:
        batches = objective_for(job.task, None, settings).passes(pairs_for(job.task, checkpoint, lessons))
        passes = [partial(_encoder_loss, job, batch) for batch in batches]

    def losses(model: Any) -> Iterator[torch.Tensor]:
        for one_pass in passes:
            with training_precision(model.device):
                loss = one_pass(model)
            yield loss

    return losses


def _encoder_loss(job: Job, batch: Sequence[Pair], model: Any) -> torch.Tensor:
    loss: torch.Tensor = objective_for(job.task, model, job.recipe.train)(batch, held_out=True)
    return loss


def fit(
    job: Job,
    student: Checkpoint,
    settings: Training,
    stage: str,
    work: Workspace,
    teach: Callable[[list[Lesson], list[Example], bool], None] | None = None,
    may_keep_start: bool = False,
    teaching: Teaching | None = None,
    parent: Parent | None = None,
) -> dict[str, Any]:
    """Run the loop on the stage's lessons. `teach(lessons, examples, held_out)` may first change a decoder's targets.

    A family with an encoder asks its `parent` as it goes.
    """
    wanted = settings.from_teacher if isinstance(settings, Taught) else Distillation()
    lessons = job.curriculum.lessons(settings, stage, teaching.answers if teaching and wanted.reasoning else None)
    validation = job.curriculum.validation(settings.validation_examples)

    def score() -> float:
        cases = job.data.split("validation")[job.site][: settings.validation_examples]
        with training_precision(student.model.device) if student.prompt.layout == "decoder" else nullcontext():
            return Run.of(float_predictor(job, student), cases).headline()

    run = partial(
        train,
        settings=settings,
        seed=job.recipe.seed,
        checkpoint=work.scratch / f"{stage}.pt",
        may_keep_start=may_keep_start,
        score=score if settings.keep_best == "score" else None,
    )
    if student.prompt.layout != "decoder":
        objective = objective_for(job.task, student.model, settings, parent)
        return run(objective, pairs_for(job.task, student, lessons), pairs_for(job.task, student, validation))
    lessons, examples = examples_for(student, lessons, settings.answer_weight)
    # A student that takes up its teacher's wording would only seem worse at the references'.
    held_out = examples_for(
        student, [replace(x, whole=not wanted.reasoning) for x in validation], settings.answer_weight
    )
    losses = _teacher_losses(teaching, wanted, student, lessons, examples) if teaching else None
    if teach:
        teach(lessons, examples, False)
        teach(*held_out, True)
    examples = with_drills(examples, settings.copy_drills, student.tokenizer, student.prompt, job.recipe.seed)
    return run(AnswerObjective(student, settings, losses), examples, held_out[1])


def _teacher_losses(
    teaching: Teaching, wanted: Distillation, student: Checkpoint, lessons: list[Lesson], examples: list[Example]
) -> TeacherLosses | None:
    """The teacher's top tokens become part of the examples' targets. Its other outputs need losses of their own."""
    if teaching.tokens and teaching.teacher:
        cache = read_tokens(teaching.tokens.folder / TOKENS)
        student_ids = translation(read_text_side(teaching.teacher.folder)[0], student.tokenizer)
        for lesson, example in zip(lessons, examples, strict=True):
            if lesson.whole and (prediction := cache.get(lesson_key(lesson))):
                mix(example, prediction, student_ids, wanted.tokens)
    if not (teaching.opinions and (wanted.classes or wanted.hidden)):
        return None
    cached, width = load_file(teaching.opinions.folder / OPINIONS), student.model.config.hidden_size
    texts = json.loads((teaching.opinions.folder / TEXTS).read_bytes())
    losses = TeacherLosses(wanted, cached["logits"], cached["states"].float(), width).to(student.model.device)
    losses.attach(lessons, examples, {text: row for row, text in enumerate(texts)})
    return losses

"""The recover stage, which trains a pruned model, and the merge stage, which writes the float one."""

from typing import Any

from pocketlm.build.distill import distill
from pocketlm.build.encoder import Parent
from pocketlm.build.examples import Example, Lesson
from pocketlm.build.lora import add_adapter
from pocketlm.compress.merge import merge_adapter
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.manifest import ADAPTER
from pocketlm.core.progress import say
from pocketlm.core.ranks import on_first_rank, rank
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.models import examine, float_predictor, load_tuned
from pocketlm.pipeline.teachers import Teaching
from pocketlm.pipeline.training import fit

_EXAMINED_ROWS = 64


def recover_stage(job: Job, tuned: Stage, pruned: Stage, teaching: Teaching | None, work: Workspace) -> dict[str, Any]:
    settings, student = job.recipe.recover, Checkpoint.load(pruned.folder)
    if settings.lora:
        student.model = add_adapter(student.model, settings.lora, job.recipe.seed)

    def examined_parent() -> tuple[Checkpoint, bool]:
        parent = load_tuned(job, tuned)
        return parent, on_first_rank(lambda: examine(job, float_predictor(job, parent), _EXAMINED_ROWS))["trusted"]

    def teach(lessons: list[Lesson], examples: list[Example], held_out: bool) -> None:
        first = slice(settings.distill_examples)
        if settings.distill and not held_out:
            parent, trusted = examined_parent()
            if not trusted:
                say("  So the unpruned model teaches wording only.")
            distill(parent, lessons[first], examples[first], student.tokenizer, settings.distill, labels=trusted)

    asked = None
    if settings.distill and student.prompt.layout != "decoder":
        parent, trusted = examined_parent()
        asked = Parent(parent.model, settings.distill) if trusted else None
        say(f"  So the unpruned model {'teaches' if trusted else 'does not teach'}.")
    info = fit(job, student, settings, "recover", work, teach, teaching=teaching, parent=asked)
    if settings.polish and settings.polish.enabled:
        info["polish"] = fit(job, student, settings.polish, "polish", work)
    if rank():
        return info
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

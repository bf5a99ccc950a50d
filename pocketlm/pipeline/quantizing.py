"""The quantize stage: from the float model to a GGUF, or to ONNX where the family has none."""

from typing import Any

from pocketlm.build.distill import distill
from pocketlm.build.examples import Example, Lesson
from pocketlm.compress.q4_0 import Q4Blocks
from pocketlm.compress.quantize import as_q4_0, fit_q4_0, importance_matrix
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.devices import in_fp32
from pocketlm.export.gguf_files import pack_gguf
from pocketlm.export.gguf_writer import WRITABLE, tensor_names, write_gguf
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.recipe import ONNX_BLOCKS, Quantization
from pocketlm.pipeline.training import fit, task_losses

GGUF = "model.gguf"
_TOP_TOKENS = 256  # with fewer, the teacher's missing tail does more harm than the rounding


def quantize_stage(job: Job, merged: Stage, settings: Quantization, work: Workspace) -> dict[str, Any]:
    checkpoint, info = Checkpoint.load(merged.folder), {}
    name, precision, target = job.recipe.name, settings.precision, work.out / GGUF
    if checkpoint.prompt.layout != "decoder":
        from pocketlm.export.onnx_parts import write_onnx_parts

        write_onnx_parts(checkpoint, work.out, bits=4 if precision == ONNX_BLOCKS["int4"] else 8)
    elif precision == "Q4_0" and (settings.importance_examples or settings.aware.enabled):
        examples = settings.importance_examples or settings.aware.batch_size
        blocks = fit_q4_0(checkpoint.model, task_losses(job, checkpoint, examples, "quantize"))
        if settings.aware.enabled:
            info = _train_as_q4_0(job, merged, checkpoint, blocks, work)
        write_gguf(checkpoint, target, name, precision, {key: matrix.packed() for key, matrix in blocks.items()})
    elif precision in WRITABLE:
        write_gguf(checkpoint, target, name, precision)
    else:
        write_gguf(checkpoint, work.scratch / GGUF, name)
        pack_gguf(work.scratch / GGUF, target, precision, gguf_importance(job, checkpoint))
    return info


def gguf_importance(job: Job, checkpoint: Checkpoint) -> dict[str, Any]:
    """The importance matrix on the task's data, under GGUF's names."""
    if not (examples := job.recipe.quantize.importance_examples):
        return {}
    names, losses = tensor_names(checkpoint.model.config), task_losses(job, checkpoint, examples, "quantize")
    return {names[key]: values for key, values in importance_matrix(checkpoint.model, losses).items()}


def _train_as_q4_0(
    job: Job, merged: Stage, student: Checkpoint, blocks: dict[str, Q4Blocks], work: Workspace
) -> dict[str, Any]:
    settings = job.recipe.quantize.aware
    teacher = Checkpoint.load(merged.folder) if settings.distill else None

    def teach(lessons: list[Lesson], examples: list[Example], _: bool) -> None:
        if teacher:
            distill(teacher, lessons, examples, student.tokenizer, settings.distill, top_tokens=_TOP_TOKENS)

    with in_fp32(), as_q4_0(student.model, blocks):  # bf16 would round the values a second time
        return fit(job, student, settings, "quantize", work, teach, may_keep_start=True)

"""The export stage: the quantized model as a GGUF or an ONNX folder, calibrated, with its table of drafts."""

import shutil
from pathlib import Path
from typing import Any

from pocketlm.bench.harness import Run
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.manifest import Artifact, Calibration
from pocketlm.core.onnx_layout import GRAPHS, WEIGHTS
from pocketlm.export.gguf_files import bits_per_weight
from pocketlm.export.onnx_writer import write_onnx
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.calibrating import calibrate_file, calibration_cases, calibration_for
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.models import float_predictor
from pocketlm.pipeline.quantizing import GGUF
from pocketlm.pipeline.recipe import OnnxType, Precision
from pocketlm.runtime.drafts import DRAFTS, learn_drafts, write_drafts
from pocketlm.runtime.loading import file_backend
from pocketlm.tasks.task import SYNTHETIC

_DRAFT_ANSWERS = 3000


def export_stage(
    job: Job, merged: Stage, quantized: Stage, precision: Precision, onnx: OnnxType | None, work: Workspace
) -> dict[str, Any]:
    """The file with its operating point in its weights. ONNX is converted from a GGUF that is then dropped."""
    if onnx and job.only_onnx:
        return _export_graphs(job, merged, quantized, onnx, work)
    checkpoint, blocks = Checkpoint.load(merged.folder), (work.scratch if onnx else work.out) / GGUF
    shutil.copyfile(quantized.folder / GGUF, blocks)

    def written() -> Path:
        if onnx:
            write_onnx(blocks, merged.folder, work.out)
        return work.out if onnx else blocks

    calibration = Calibration()
    if job.calibrates:
        calibration = calibrate_file(job, blocks, checkpoint, lambda: file_backend(written(), checkpoint.prompt))
    _write_drafts(job, checkpoint, work.out / DRAFTS)
    file = Artifact(
        path=written().relative_to(work.out).as_posix(),
        format="onnx" if onnx else "gguf",
        precision=onnx or precision,
        bytes=sum((work.out / name).stat().st_size for name in ((GRAPHS["cpu"], WEIGHTS) if onnx else (GGUF,))),
        bits_per_weight=round(bits_per_weight(blocks), 2),
        prompt=checkpoint.prompt,
        calibration=calibration,
        drafts=DRAFTS,
    )
    return {"file": file} if onnx else {"file": file, "hf": _float_artifact(job, checkpoint, merged)}


def _export_graphs(job: Job, merged: Stage, quantized: Stage, onnx: OnnxType, work: Workspace) -> dict[str, Any]:
    shutil.copytree(quantized.folder, work.out, ignore=shutil.ignore_patterns(".*"), dirs_exist_ok=True)
    checkpoint = Checkpoint.load(merged.folder)
    checkpoint.prompt, calibration = job.searching(checkpoint.prompt), Calibration()
    if job.calibrates:
        predictor = job.predictor(file_backend(work.out, checkpoint.prompt))
        calibration = calibration_for(job, Run.of(predictor, calibration_cases(job)))
    size = sum(graph.stat().st_size for graph in work.out.glob("*.onnx"))
    file = Artifact(
        path=".",
        format="onnx",
        precision=onnx,
        bytes=size,
        bits_per_weight=round(8 * size / merged.info["weights"], 2),
        prompt=checkpoint.prompt,
        calibration=calibration,
    )
    return {"file": file, "hf": _float_artifact(job, checkpoint, merged)}


def _write_drafts(job: Job, checkpoint: Checkpoint, path: Path) -> None:
    """Only generated answers go into the table, since it ships and must hold no patient's words."""
    answers = (case.answer or "" for case in job.data.split("train").get(SYNTHETIC, [])[:_DRAFT_ANSWERS])
    encoded = (checkpoint.tokenizer.encode(answer, add_special_tokens=False).ids for answer in answers)
    write_drafts(learn_drafts(encoded), path)


def _float_artifact(job: Job, checkpoint: Checkpoint, merged: Stage) -> Artifact:
    calibration = Calibration()
    if job.calibrates:
        calibration = calibration_for(job, Run.of(float_predictor(job, checkpoint), calibration_cases(job)))
    return Artifact(
        path="hf",
        format="hf",
        precision="F32",
        bytes=sum(file.stat().st_size for file in merged.folder.glob("*.safetensors")),
        bits_per_weight=32,
        prompt=checkpoint.prompt,
        calibration=calibration,
        drafts=None if job.only_onnx else DRAFTS,
    )

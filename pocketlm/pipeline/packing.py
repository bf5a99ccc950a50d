"""The export stage: the quantized file, calibrated, with its table of drafts."""

import shutil
from typing import Any

from pocketlm.bench.harness import Run
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.manifest import Artifact, Calibration
from pocketlm.export.gguf_files import bits_per_weight
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.calibrating import calibrate_file, calibration_for
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.quantizing import GGUF
from pocketlm.pipeline.training import float_predictor
from pocketlm.runtime.drafts import learn_drafts, write_drafts
from pocketlm.tasks.task import SYNTHETIC

DRAFTS = "drafts.json"
_DRAFT_ANSWERS = 3000


def export_stage(job: Job, merged: Stage, quantized: Stage, work: Workspace) -> dict[str, Any]:
    """The file with its operating point in its weights, and the operating point of its float model."""
    checkpoint, path = Checkpoint.load(merged.folder), work.out / GGUF
    shutil.copyfile(quantized.folder / GGUF, path)
    calibrations = Calibration(), Calibration()
    if job.recipe.calibrate.enabled:
        cases = job.data.split("validation")[job.site][: job.recipe.calibrate.rows]
        float_run = Run.of(float_predictor(job, checkpoint), cases)
        calibrations = calibrate_file(job, path, checkpoint, float_run), calibration_for(job, float_run)
    # Only generated answers go into the table, since it ships and must hold no patient's words.
    answers = (case.answer or "" for case in job.data.split("train").get(SYNTHETIC, [])[:_DRAFT_ANSWERS])
    write_drafts(
        learn_drafts(checkpoint.tokenizer.encode(answer, add_special_tokens=False).ids for answer in answers),
        work.out / DRAFTS,
    )
    shared: dict[str, Any] = {"prompt": checkpoint.prompt, "drafts": DRAFTS}
    return {
        "gguf": Artifact(
            path=GGUF,
            format="gguf",
            precision=job.recipe.quantize.precision,
            bytes=path.stat().st_size,
            bits_per_weight=round(bits_per_weight(path), 2),
            calibration=calibrations[0],
            **shared,
        ),
        "hf": Artifact(
            path="hf",
            format="hf",
            precision="F32",
            bytes=sum(file.stat().st_size for file in merged.folder.glob("*.safetensors")),
            bits_per_weight=32,
            calibration=calibrations[1],
            **shared,
        ),
    }

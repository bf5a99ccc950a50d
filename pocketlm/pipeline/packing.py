"""The export stage: the quantized file, calibrated, with its table of drafts."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np

from pocketlm.bench.calibration import bias_direction, fit_temperature, shortfall
from pocketlm.bench.harness import Run
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.errors import GateError
from pocketlm.core.manifest import Artifact, Calibration
from pocketlm.core.progress import say
from pocketlm.core.prompt import Prompt
from pocketlm.export.gguf_files import OutputRow, bits_per_weight
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.quantizing import GGUF
from pocketlm.pipeline.training import float_predictor
from pocketlm.runtime.decoding import LocalBackend
from pocketlm.runtime.drafts import DraftTable, learn_drafts, write_drafts
from pocketlm.runtime.llama_decoder import LlamaDecoder
from pocketlm.runtime.predictor import Predictor
from pocketlm.runtime.torch_decoder import TorchDecoder
from pocketlm.tasks.task import SYNTHETIC

DRAFTS = "drafts.json"
_DRAFT_ANSWERS, _STATE_ROWS, _SHIFT_ATTEMPTS = 3000, 400, 8


def gguf_predictor(
    job: Job, path: Path, prompt: Prompt, calibration: Calibration, drafts: DraftTable | None = None
) -> Predictor:
    return Predictor(job.task, LocalBackend("gguf", LlamaDecoder(path, prompt.context), prompt, drafts), calibration)


def export_stage(job: Job, merged: Stage, quantized: Stage, work: Workspace) -> dict[str, Any]:
    """The file with its operating point in its weights, and the operating point of its float model."""
    checkpoint, path = Checkpoint.load(merged.folder), work.out / GGUF
    shutil.copyfile(quantized.folder / GGUF, path)
    calibrations = Calibration(), Calibration()
    if job.recipe.calibrate.enabled:
        cases = job.data.split("validation")[job.site][: job.recipe.calibrate.rows]
        float_run = Run.of(float_predictor(job, checkpoint), cases)
        calibrations = _calibrate_file(job, path, checkpoint, float_run), _calibration(job, float_run)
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


def _truth(job: Job, run: Run) -> np.ndarray:
    return np.array([job.task.labels.names.index(str(case.label)) for case in run.cases])


def _shortfall(job: Job, run: Run) -> float:
    critical = run.logits[_truth(job, run) == 0]
    try:
        missing = shortfall(critical, job.recall_target(job.site))
    except ValueError as error:
        raise GateError(f"Cannot calibrate on {job.site}: {error}; raise calibrate.rows") from error
    if missing > run.DECLINED / 2:
        raise GateError(f"Cannot calibrate on {job.site}: too many of its critical rows are unreadable or too long")
    return missing


def _calibration(job: Job, run: Run) -> Calibration:
    """The offset only ever favours the critical label."""
    truth = _truth(job, run)
    return Calibration(
        offsets={job.task.labels.critical: max(0.0, _shortfall(job, run))},
        temperature=fit_temperature(run.logits[:, :-1], truth),
        source=job.site,
        recall=job.recall_target(job.site),
        critical_rows=int((truth == 0).sum()),
    )


def _calibrate_file(job: Job, path: Path, checkpoint: Checkpoint, float_run: Run) -> Calibration:
    """Measure the file, shift the critical label's row, and measure again until the bound holds in the file itself."""
    prompt, critical = checkpoint.prompt, job.task.labels.critical

    def measure() -> Run:
        return Run.of(gguf_predictor(job, path, prompt, Calibration()), float_run.cases)

    before = measure()
    calibration = _calibration(job, before).model_copy(update={"in_weights": True})
    offset = calibration.offsets[critical]
    if offset:
        # Every source's rows, so that the shift is the same for any kind of input.
        decoder = TorchDecoder(checkpoint)
        texts = [case.text for cases in job.data.split("validation").values() for case in cases[:_STATE_ROWS]]
        prompts = [decoder.encode(prompt.render(text) + prompt.primer)[-prompt.context :] for text in texts]
        direction = bias_direction(decoder.last_states(prompts))
        row = OutputRow(path, prompt.label_tokens[critical].id)
        for _ in range(_SHIFT_ATTEMPTS):
            row.shift(offset * direction)
            after = measure()
            if (missing := _shortfall(job, after)) <= 0:
                break
            offset += missing + 0.02
        else:
            raise GateError(f"Shifting the {critical} row did not bring the file to the recall in calibrate.recall")
        calibration.offsets[critical] = float(np.median(after.logits[:, 0] - before.logits[:, 0]))
    say(
        f"  {critical} offset {calibration.offsets[critical]:+.2f} for {calibration.recall:.0%} recall, from "
        f"{calibration.critical_rows} validation rows of {job.site}; temperature {calibration.temperature:.2f}"
    )
    return calibration

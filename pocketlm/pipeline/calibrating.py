"""Setting an artifact's operating point on validation rows, and writing it into its weights."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

from pocketlm.bench.calibration import bias_direction, fit_temperature, shortfall
from pocketlm.bench.harness import Run
from pocketlm.build.batches import pack
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.errors import GateError
from pocketlm.core.manifest import Calibration
from pocketlm.core.progress import say
from pocketlm.export.gguf_files import OutputRow
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.training import examples_for
from pocketlm.runtime.backend import Backend
from pocketlm.runtime.torch_decoder import TorchDecoder
from pocketlm.tasks.base import Case

_STATE_ROWS, _STATE_ANSWERS, _SHIFT_ATTEMPTS = 400, 128, 8


def _truth(job: Job, run: Run) -> np.ndarray:
    return np.array([job.task.labels.names.index(str(case.label)) for case in run.cases])


def _shortfall(job: Job, run: Run, abstain_offset: float = 0) -> float:
    critical = run.logits[_truth(job, run) == 0]
    critical[:, -1] += abstain_offset
    try:
        missing = shortfall(critical, job.recall_target(job.site))
    except ValueError as error:
        raise GateError(f"Cannot calibrate on {job.site}: {error}; raise calibrate.rows") from error
    if missing > run.DECLINED / 2:
        raise GateError(f"Cannot calibrate on {job.site}: too many of its critical rows are unreadable or too long")
    return missing


def calibration_for(job: Job, run: Run) -> Calibration:
    """The offset only ever favours the critical label, and makes up for any lean towards declining."""
    truth, labels, lean = _truth(job, run), job.task.labels, job.recipe.calibrate.abstain_offset
    temperature = fit_temperature(run.logits[:, :-1], truth)
    if not labels.by_severity:
        # A few validation rows that are all right would make it surer than it should be.
        return Calibration(temperature=max(temperature, 1), source=job.site)
    return Calibration(
        offsets={labels.critical: max(0.0, _shortfall(job, run, lean))} | ({labels.abstain: lean} if lean else {}),
        temperature=temperature,
        source=job.site,
        recall=job.recall_target(job.site),
        critical_rows=int((truth == 0).sum()),
    )


def calibration_cases(job: Job) -> list[Case]:
    return job.data.split("validation")[job.site][: job.recipe.calibrate.rows]


def calibrate_file(job: Job, path: Path, checkpoint: Checkpoint, reopened: Callable[[], Backend]) -> Calibration:
    """Measure, shift the GGUF's label rows, and measure again until the bound holds in the shipped file itself.

    `reopened` runs that file as it follows from the GGUF's present weights.
    """
    cases = [case for case in calibration_cases(job) if case.label in job.task.labels.names]
    prompt, labels = checkpoint.prompt, job.task.labels

    def measure() -> Run:
        return Run.of(job.predictor(reopened()), cases)

    if penalty := job.recipe.calibrate.space_penalty:
        [space] = checkpoint.tokenizer.encode(" ", add_special_tokens=False).ids
        OutputRow(path, space).shift(-penalty * bias_direction(_answer_states(job, checkpoint)))
    before = measure()
    if not labels.by_severity:
        return calibration_for(job, before)
    calibration = calibration_for(job, before).model_copy(update={"in_weights": True})
    offsets = calibration.offsets
    if rows := {name: OutputRow(path, prompt.label_tokens[name].id) for name in offsets if any(offsets.values())}:
        direction = bias_direction(_label_states(job, checkpoint))
        for _ in range(_SHIFT_ATTEMPTS):
            for name, row in rows.items():
                row.shift(offsets[name] * direction)
            after = measure()
            if (missing := _shortfall(job, after)) <= 0:
                break
            offsets[labels.critical] += missing + 0.02
        else:
            raise GateError(f"Shifting the {labels.critical} row did not bring the file to calibrate.recall")
        moved = dict(zip(labels.outcomes, np.median(after.logits - before.logits, axis=0).tolist(), strict=True))
        offsets |= {name: moved[name] for name in rows}
    say(
        f"  {labels.critical} offset {offsets[labels.critical]:+.2f} for {calibration.recall:.0%} recall, from "
        f"{calibration.critical_rows} validation rows of {job.site}; temperature {calibration.temperature:.2f}"
    )
    return calibration


def _label_states(job: Job, checkpoint: Checkpoint) -> np.ndarray:
    """Of every source's rows, so that a shift is the same for any kind of input."""
    prompt, decoder = checkpoint.prompt, TorchDecoder(checkpoint)
    texts = [case.text for cases in job.data.split("validation").values() for case in cases[:_STATE_ROWS]]
    return decoder.last_states([decoder.encode(prompt.render(t) + prompt.primer)[-prompt.context :] for t in texts])


@torch.no_grad()
def _answer_states(job: Job, checkpoint: Checkpoint) -> np.ndarray:
    _, examples = examples_for(checkpoint, job.curriculum.validation(_STATE_ANSWERS), answer_weight=1)
    batches = pack(examples, job.recipe.train.tokens_per_pass)
    return torch.cat([batch.states(checkpoint.model)[batch.targets] for batch in batches]).cpu().numpy()

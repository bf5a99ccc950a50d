"""The check stage: the exported file, reopened in its runtime, beside the float models and the baselines."""

from functools import cache
from typing import Any

from pocketlm.bench.baselines import Baselines
from pocketlm.bench.gates import gather_evidence
from pocketlm.bench.harness import LIKELIEST, Run
from pocketlm.bench.plots import draw_sweeps
from pocketlm.bench.report import Report
from pocketlm.bench.scores import Scores
from pocketlm.core.checkpoints import Checkpoint
from pocketlm.core.manifest import Artifact
from pocketlm.pipeline.cache import Stage, Workspace
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.models import float_predictor, load_tuned
from pocketlm.runtime.drafts import read_drafts
from pocketlm.runtime.loading import file_backend
from pocketlm.tasks.base import Case
from pocketlm.tasks.task import SYNTHETIC

SWEEP_PLOT = "threshold.png"


def _test_sets(job: Job) -> dict[str, list[Case]]:
    sets = {name: cases[: job.recipe.check.rows] for name, cases in sorted(job.data.split("test").items())}
    return _with_real_cases(job, {**sets, "hard cases": job.task.hard_cases()[: job.recipe.check.rows]})


def _with_real_cases(job: Job, sets: dict[str, list[Case]]) -> dict[str, list[Case]]:
    return {name: cases for name, cases in sets.items() if any(map(job.task.has_target, cases))}


def baselines_stage(job: Job, _: Workspace) -> dict[str, Any]:
    """Each test set's baselines learn from its own source's training rows, or else from all the real ones."""
    train = job.data.split("train")
    real = tuple(name for name in sorted(train) if name != SYNTHETIC)
    fitted = cache(lambda sources: Baselines(job.task, [case for name in sources for case in train[name]]))
    scores = {}
    for name, cases in _test_sets(job).items():
        others = real if SYNTHETIC not in train or (real and name in job.data.sources) else (SYNTHETIC,)
        scores[name] = fitted((name,) if name in train else others).scores(cases)
    return {"scores": scores}


def check_stage(
    job: Job, tuned: Stage, merged: Stage, exported: Stage, baselines: Stage, work: Workspace
) -> dict[str, Any]:
    settings, artifact = job.recipe.check, Artifact(**exported.info["file"])
    drafts = read_drafts(exported.folder / artifact.drafts) if artifact.drafts else None
    backend = file_backend(exported.folder / artifact.path, artifact.prompt, drafts)
    shipped = job.predictor(backend, artifact.calibration)
    floats = {"float": float_predictor(job, Checkpoint.load(merged.folder))}
    if merged.info["pruned"] and (job.recipe.train.enabled or job.recipe.imports):
        floats["float, unpruned"] = float_predictor(job, load_tuned(job, tuned))

    report = Report()
    for name, cases in _test_sets(job).items():
        run = Run.of(shipped, cases)
        sample = run.first(settings.reference_rows)
        beside = (
            {f"{artifact.precision}, on the float models' rows": sample.scores(LIKELIEST)}
            if len(sample.cases) < len(run.cases)
            else {}
        )
        beside |= {model: Run.of(predictor, sample.cases).scores(LIKELIEST) for model, predictor in floats.items()}
        beside |= {model: Scores(**scores) for model, scores in baselines.info["scores"][name].items()}
        report.sets[name] = run.report(artifact.precision, beside)
        if answers := run.first(settings.answers).answers():
            report.answers[name] = answers
    if critical := job.task.info.critical:
        offset = artifact.calibration.offsets.get(critical, 0)
        sweeps = {name: (result.sweep, offset) for name, result in report.sets.items()}
        draw_sweeps(sweeps, critical).savefig(work.out / SWEEP_PLOT, dpi=100)
    # Gates read validation rows, so that no test row decides what ships.
    validation = sorted(_with_real_cases(job, job.data.split("validation")).items())
    runs = {name: Run.of(shipped, cases[: job.recipe.calibrate.rows]) for name, cases in validation}
    evidence = gather_evidence(runs, job.site, list(floats.values()), settings.reference_rows * 2, settings.answers)
    if evidence.hard_answers:
        report.answers["hard cases"] = evidence.hard_answers
    return {"report": report, "evidence": evidence}

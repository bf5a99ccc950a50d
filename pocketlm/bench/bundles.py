"""Scoring a finished bundle on the user's files, or on generated cases."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pocketlm.bench.baselines import Baselines
from pocketlm.bench.harness import Run
from pocketlm.bench.report import Report
from pocketlm.core.errors import InputError
from pocketlm.core.manifest import Manifest, read_manifest
from pocketlm.core.progress import say
from pocketlm.runtime.loading import open_bundle
from pocketlm.tasks.base import Case
from pocketlm.tasks.leaks import drop_leaks
from pocketlm.tasks.splits import assign_splits

_GENERATED_CASES, _ANSWERS = 5100, 100


def score_bundle(
    bundle: Path, paths: Sequence[Path], columns: Mapping[str, str], backend: str | None
) -> tuple[Manifest, Report]:
    """A source that the bundle was built from is scored on its test rows only; any other, on all of its rows."""
    manifest, predictor = read_manifest(bundle), open_bundle(bundle, backend)
    task, seed, report = predictor.task, manifest.recipe["seed"], Report()
    if not paths:
        say("No --data: scoring generated cases in wordings that training never saw.")
    sources = (
        task.read_sources(paths, {**predictor.columns, **columns}) if paths else [task.generate(_GENERATED_CASES, seed)]
    )
    built_from = {info.fingerprint: info for info in manifest.data.values()}
    for source in sources:
        cases, known = assign_splits(source, seed), built_from.get(source.fingerprint)
        if known and not known.rows["test"]:
            raise InputError(f"{bundle} was trained or calibrated on every row of {source.name}")
        train: list[Case] = []
        split_itself = any(case.split == "test" for case in source.cases)
        if not split_itself and not (known and (known.rows["train"] or known.rows["validation"])):
            if source.name in manifest.data and not known:
                say(f"Warning: {bundle} was built from another version of {source.name}. Rows in both flatter it.")
            test = source.cases
        else:
            test = [case for case in cases if case.split == "test"]
            train, _ = drop_leaks([case for case in cases if case.split == "train"], test)
        run = Run.of(predictor, test)
        report.sets[source.name] = run.report(predictor.backend.name, Baselines(task, train).scores(test))
        report.answers[source.name] = run.first(_ANSWERS).answers()
    return manifest, report

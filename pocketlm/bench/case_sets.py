"""The cases on which a finished bundle may be scored: the user's files, or generated ones."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from pocketlm.bench.baselines import Baselines
from pocketlm.bench.scores import Scores
from pocketlm.core.errors import InputError
from pocketlm.core.manifest import Manifest
from pocketlm.core.progress import say
from pocketlm.tasks.base import Case, Source
from pocketlm.tasks.catalog import get_task
from pocketlm.tasks.leaks import drop_leaks
from pocketlm.tasks.splits import assign_splits
from pocketlm.tasks.task import SYNTHETIC

_GENERATED_CASES = 5100
_GENERATED = "No --data was given, so these are synthetic cases, in wordings that training never saw."


@dataclass(frozen=True)
class CaseSet:
    name: str
    cases: list[Case]
    baselines: dict[str, Scores]
    note: str


def case_sets(manifest: Manifest, paths: Sequence[Path], columns: Mapping[str, str], most: int) -> Iterator[CaseSet]:
    """A source that the bundle was built from gives its test rows only; any other, all of its rows."""
    task, seed, own_columns = get_task(manifest.recipe["task"]), manifest.data_seed, manifest.recipe["data"]["columns"]
    sources = task.read_sources(paths, {**own_columns, **columns}) if paths else [task.generate(_GENERATED_CASES, seed)]
    seen = task.read_sources(_training_files(manifest), own_columns)
    parts = {source.name: _train_and_test(source, manifest, generated=not paths) for source in sources}
    for name, (train, test) in parts.items():
        test, dropped = drop_leaks(test, [case for source in seen for case in source.cases])
        if dropped:
            say(f"{name}: {sum(dropped.values())} rows that the model was trained on are left out.")
        test = [case for case in test if case.target]
        sample = Random(0).sample(test, min(most, len(test)))  # shuffled too: the first ones are timed
        if not any(map(task.has_target, sample)):
            raise InputError(f"{name} has no row to score that is labelled {', '.join(task.labels.names)}".strip())
        # With no training rows of its own, the baselines learn from the other files', or from generated ones.
        train = train or [case for others, _ in parts.values() for case in others]
        if not train and task.generates_cases:
            train = [case for case in task.generate(_GENERATED_CASES, seed).cases if case.split == "train"]
        notes = [_GENERATED * (not paths), f"They are a sample of {len(test):,}: see --rows." * (len(test) > most)]
        baselines = Baselines(task, drop_leaks(train, test)[0]).scores(sample)
        yield CaseSet(name, sample, baselines, " ".join(filter(None, notes)))


def _training_files(manifest: Manifest) -> list[Path]:
    """An imported model's declared training files, of which a copied bundle may have left some behind."""
    declared = [*map(Path, manifest.recipe["model"]["training_files"])]
    for path in declared:
        if not path.exists():
            say(f"Warning: {path}, which the model was trained on, is not here. Any of its rows flatter the scores.")
    return [path for path in declared if path.exists()]


def _train_and_test(source: Source, manifest: Manifest, generated: bool) -> tuple[list[Case], list[Case]]:
    known = next((info for info in manifest.data.values() if info.fingerprint == source.fingerprint), None)
    if known and not known.rows["test"]:
        raise InputError(f"The model was trained or calibrated on every row of {source.name}")
    learnt = [name for name, info in manifest.data.items() if name != SYNTHETIC and info.rows["train"]]
    if learnt and not known and not generated:
        say(f"Warning: {source.name} is taken as unseen. Rows that it shares with {', '.join(learnt)} flatter it.")
    was_split = known and (known.rows["train"] or known.rows["validation"])
    if not was_split and not any(case.split == "test" for case in source.cases):
        return [], source.cases
    cases = assign_splits(source, manifest.data_seed)
    return [case for case in cases if case.split == "train"], [case for case in cases if case.split == "test"]

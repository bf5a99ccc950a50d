"""The data stage: read, split, check for leaks, and store the rows that every later stage uses."""

import json
import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from pydantic_core import to_json

from pocketlm.core.errors import GateError, InputError
from pocketlm.core.manifest import SourceInfo
from pocketlm.core.progress import say
from pocketlm.pipeline.cache import Stage
from pocketlm.pipeline.recipe import Recipe, SourceSettings
from pocketlm.tasks.base import Case, Source, Split
from pocketlm.tasks.leaks import drop_leaks, label_giveaway
from pocketlm.tasks.splits import SPLITS, assign_splits
from pocketlm.tasks.task import SYNTHETIC, Task


class Dataset:
    """The data stage's output. Each source's rows are in random order, so any first few are a fair sample."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.sources = {name: SourceInfo(**info) for name, info in stage.info["sources"].items()}

    @cached_property
    def _cases(self) -> list[Case]:
        with (self.stage.folder / "cases.jsonl").open("rb") as file:
            return [Case(**{**row, "notes": tuple(row["notes"])}) for row in map(json.loads, file)]

    def split(self, split: Split) -> dict[str, list[Case]]:
        """The split's cases by source."""
        cases: dict[str, list[Case]] = {}
        for case in self._cases:
            if case.split == split:
                cases.setdefault(case.source, []).append(case)
        return cases

    @property
    def studies_only(self) -> bool:
        """Rows that are only tested on leave no trace in the weights."""
        return any(
            info.studies_only and (info.rows["train"] or info.rows["validation"]) for info in self.sources.values()
        )


def prepare_data(recipe: Recipe, task: Task, out: Path) -> dict[str, Any]:
    settings = recipe.data
    sources = task.read_sources(settings.paths, settings.columns)
    if any(source.name == SYNTHETIC for source in sources):
        raise InputError(f"A data file or folder is named {SYNTHETIC}, like the generated cases: rename it")
    if settings.synthetic and task.generates_cases:
        sources.insert(0, task.generate(settings.synthetic, recipe.data_seed))
    _check_sources(recipe, task, sources)
    cases = [
        case for source in sources for case in _placed(source, settings.sources.get(source.name), recipe.data_seed)
    ]
    cases, dropped = _without_leaks(cases, task, recipe)
    cases = [case for case in cases if case.split == "train" or case.target]
    random.Random(recipe.data_seed).shuffle(cases)
    cases = list(_limited(cases, settings.sources))
    with (out / "cases.jsonl").open("wb") as file:
        file.writelines(to_json(asdict(replace(case, answer=task.reference(case)))) + b"\n" for case in cases)
    counts = Counter((case.source, case.split) for case in cases)
    critical = Counter(c.source for c in cases if c.split == "validation" and c.label in task.labels.names[:1])
    described = {
        source.name: SourceInfo(
            terms=source.terms,
            studies_only=source.studies_only,
            fingerprint=source.fingerprint,
            rows={split: counts[source.name, split] for split in SPLITS},
            skipped=len(source.skipped),
            leaks_dropped=dropped[source.name],
        )
        for source in sources
    }
    for name, info in described.items():
        extras = {
            f"without {'a label' if task.labels.names else 'a usable target'}": info.skipped,
            **{f"dropped ({why})": n for why, n in info.leaks_dropped.items()},
        }
        say(f"  {name}: " + ", ".join(f"{count:,} {what}" for what, count in {**info.rows, **extras}.items() if count))
    supplied = [source.name for source in sources if source.name != SYNTHETIC and any(c.answer for c in source.cases)]
    given = [source.name for source in sources if any(case.split == "validation" for case in source.cases)]
    return {
        "sources": described,
        "critical_validation_rows": critical,
        "supplied_answers": supplied,
        "given_validation": given,
    }


def _check_sources(recipe: Recipe, task: Task, sources: Sequence[Source]) -> None:
    names = [source.name for source in sources]
    if not sources:
        why = "data.synthetic is 0" if task.generates_cases else f"The task {task.name} has no rows of its own"
        raise InputError(f"{why}, so the build needs --data (DATA= with make)")
    for name in set(recipe.data.sources) - {*names, *task.public_sources, SYNTHETIC}:
        raise InputError(f"data.sources.{name}: there is no such source, only {', '.join(names)}")
    for source in sources:
        if source.name != SYNTHETIC and (giveaway := label_giveaway(source.cases, task.labels, task.label_spellings)):
            if task.labels.by_severity:
                raise GateError(f"Leak in {source.name}: {giveaway}")
            # A request for a refund may well say "refund".
            say(f"  Check {source.name}: {giveaway}. If new texts will not do so, the scores are too high.")


def _placed(source: Source, settings: SourceSettings | None, seed: int) -> list[Case]:
    if settings is None or settings.role == "split":
        return assign_splits(source, seed)
    return [replace(case, split=settings.role) for case in source.cases]


def _limited(cases: Sequence[Case], sources: Mapping[str, SourceSettings]) -> Iterator[Case]:
    limits, taken = {name: source.max_rows for name, source in sources.items()}, Counter[str]()
    for case in cases:
        taken[case.source] += case.split == "train"
        if case.split != "train" or taken[case.source] <= (limits.get(case.source) or len(cases)):
            yield case


def _without_leaks(cases: list[Case], task: Task, recipe: Recipe) -> tuple[list[Case], dict[str, Counter[str]]]:
    """Test rows come first, then validation rows: whichever of two overlapping rows would shape the model goes."""
    dropped: dict[str, Counter[str]] = {case.source: Counter() for case in cases}

    def apart(split: Split, others: Sequence[Case], among: Sequence[Case]) -> list[Case]:
        kept = []
        for name, counts in dropped.items():
            rows, reasons = drop_leaks([c for c in among if c.split == split and c.source == name], others)
            counts.update({f"{split}, {reason}": count for reason, count in reasons.items()})
            kept += rows
        return kept

    seen = [c for source in task.read_sources(recipe.model.training_files, recipe.data.columns) for c in source.cases]
    if seen:  # an imported model's training cannot be undone, so here the held-out rows go
        unseen = [*apart("test", seen, cases), *apart("validation", seen, cases)]
        for name in {case.source for case in cases if case.split == "test"} - {
            c.source for c in unseen if c.split == "test"
        }:
            raise GateError(f"Leak: the model was trained on every test row of {name} (model.training_files)")
        cases = [*unseen, *(case for case in cases if case.split == "train")]
    test = [case for case in cases if case.split == "test"]
    probes = [case for rows in task.probes().values() for case in rows]
    validation = apart("validation", test, cases)
    return [*apart("train", [*test, *validation, *task.hard_cases(), *probes], cases), *validation, *test], dropped

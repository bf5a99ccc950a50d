"""A study's outcomes as flat rows, and as means over seeds with paired intervals."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pocketlm.bench.metrics import HEADLINES, main_metrics
from pocketlm.bench.scores import Estimate, Resampled, mean_difference
from pocketlm.core.task_info import TaskInfo
from pocketlm.study.records import Outcome, Trial


def metric_names(task: TaskInfo) -> dict[str, str]:
    """Each reported metric's key in the results, by its key in the harness."""
    renamed = {f"recall_{task.critical}": f"{task.critical}_recall".lower()}
    return {key: renamed.get(key, key) for key in main_metrics(task)}


def compared_metrics(task: TaskInfo) -> dict[str, str]:
    """Those whose differences are shown, with their titles."""
    key, title = HEADLINES[task.kind]
    return {key: title} | ({f"recall_{task.critical}": f"{task.critical} recall"} if task.critical else {})


@dataclass
class Seeds:
    """The finished cells of one row of the tables."""

    outcomes: list[Outcome]

    @property
    def name(self) -> str:
        return self.outcomes[0].cell.name

    @property
    def trials(self) -> list[Trial]:
        return [outcome.trial for outcome in self.outcomes if outcome.trial]

    def scores(self, dataset: str) -> dict[str, Estimate]:
        return mean_difference(self._tuned(dataset))

    def untuned(self, dataset: str) -> dict[str, Estimate]:
        return mean_difference(before) if (before := self._untuned(dataset)) else {}

    def gains(self, dataset: str) -> dict[str, Estimate]:
        before = self._untuned(dataset)
        return mean_difference(self._tuned(dataset), before) if before else {}

    def over(self, other: Seeds, dataset: str) -> tuple[int, dict[str, Estimate]]:
        """The number of seeds that both have on the very same rows, and the difference in those."""
        theirs = {o.cell.recipe.seed: o.trial.sets.get(dataset) for o in other.outcomes if o.trial}
        pairs = [
            (mine, match)
            for outcome, mine in zip(self.outcomes, self._tuned(dataset), strict=True)
            if (match := theirs.get(outcome.cell.recipe.seed)) and match.cases == mine.cases
        ]
        return len(pairs), mean_difference(*zip(*pairs, strict=True)) if pairs else {}

    def _tuned(self, dataset: str) -> list[Resampled]:
        return [trial.sets[dataset] for trial in self.trials]

    def _untuned(self, dataset: str) -> list[Resampled]:
        return [outcome.untuned.sets[dataset] for outcome in self.outcomes if outcome.untuned]


def by_method(outcomes: Sequence[Outcome]) -> list[Seeds]:
    groups: dict[tuple[str, str | None], list[Outcome]] = {}
    for outcome in outcomes:
        if outcome.trial:
            groups.setdefault((outcome.cell.name, outcome.cell.only_source), []).append(outcome)
    return [Seeds(group) for group in groups.values()]


def flat_rows(task: TaskInfo, outcome: Outcome) -> Iterator[dict[str, Any]]:
    """One for each test set, or a single one with the error."""
    cell, trial, one = outcome.cell, outcome.trial, Seeds([outcome])
    start = {"method": cell.name, "seed": cell.recipe.seed} | (
        {"trained_on": cell.only_source} if cell.only_source else {}
    )
    if not trial:
        yield start | {"dataset": None, HEADLINES[task.kind][0]: None, "error": outcome.error}
        return
    measured = trial.model_dump(include={"runtime", "file_bytes", "latency_ms"}) | outcome.costs
    measured |= {key: getattr(trial.answers, key, None) for key in ("well_formed", "grounded")}
    for dataset, calls in trial.sets.items():
        row = start | {"dataset": dataset, "rows": calls.rows, "untuned_is": outcome.untuned_is}
        views = {"{}": one.scores(dataset), "untuned_{}": one.untuned(dataset), "{}_gain": one.gains(dataset)}
        for metric, name in metric_names(task).items():
            for pattern, found in views.items():
                value, *interval = found.get(metric, (None,))
                row |= {pattern.format(name): value, f"{pattern.format(name)}_interval": interval or None}
        yield row | measured | {"collapsed": bool(trial.collapse), "warning": outcome.warning, "error": None}

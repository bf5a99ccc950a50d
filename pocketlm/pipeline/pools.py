"""Each source's training rows with their targets, softened and multiplied as the recipe asks."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice

import numpy as np

from pocketlm.pipeline.recipe import Recipe, SourceSettings
from pocketlm.tasks.base import Case
from pocketlm.tasks.own import Score
from pocketlm.tasks.task import Task

Draw = tuple[int, Callable[[], float]]  # a row, and a draw of how far into the run it comes
_TEACHERS_TOLERANCE = 1e-3  # looser than a baseline's: the recipes' shares of soft labels are tuned to this fit


@dataclass
class Pool:
    """One source's training rows, each with its target by outcome."""

    cases: list[Case]
    targets: np.ndarray
    weight: float
    answer_share: float | None
    level_weights: np.ndarray
    starts_at: float

    def draw(self, count: int, upsample: Mapping[str, int], rng: random.Random) -> Iterator[Draw]:
        def when(place: int) -> float:
            return self.starts_at + (1 - self.starts_at) * (place + rng.random()) / count

        rows = [row for row, case in enumerate(self.cases) for _ in range(upsample.get(str(case.label), 1))]
        passes = (row for _ in range(count) for row in rng.sample(rows, len(rows)))
        return ((row, partial(when, place)) for place, row in enumerate(islice(passes, count)))


def one_hot(task: Task, cases: Sequence[Case]) -> np.ndarray:
    return np.array([[case.label == outcome for outcome in task.labels.outcomes] for case in cases], dtype=float)


def source_pools(
    recipe: Recipe, task: Task, name: str, cases: list[Case], weight: float, supplies_answers: bool
) -> list[Pool]:
    """Any recombined rows are a second pool."""
    settings = recipe.data.sources.get(name, SourceSettings())
    share = 1.0 if settings.answer_share is None and supplies_answers else settings.answer_share
    if recipe.data.soft_scores and isinstance(task, Score):
        from pocketlm.pipeline.soft_scores import with_soft_scores

        cases = with_soft_scores(task, cases, recipe.data.soft_scores)
    counts = Counter(case.label for case in cases)
    shares = np.array([counts[outcome] / len(cases) for outcome in task.labels.outcomes])
    level_weights = np.where(shares > 0, shares, 1) ** -settings.balance
    level_weights /= level_weights @ shares
    pool = Pool(cases, one_hot(task, cases), weight, share, level_weights, settings.starts_at)
    softened = settings.soft_labels or settings.recombine
    return _with_soft_labels(task, pool, settings, recipe.data_seed) if softened else [pool]


def _with_soft_labels(task: Task, pool: Pool, settings: SourceSettings, seed: int) -> list[Pool]:
    from pocketlm.bench.baselines import BoostedTrees, TextModel, can_fit

    real = [row for row, case in enumerate(pool.cases) if case.label in task.labels.names]
    cases = [pool.cases[row] for row in real]
    if not can_fit(task, cases):
        return [pool]
    made = _recombined(task, [case for case in cases if task.text_field in case.fields], settings.recombine, seed)
    teachers = (model(task, cases, tolerance=_TEACHERS_TOLERANCE) for model in (TextModel, BoostedTrees))
    opinions = sum(teacher.probabilities(cases + made) for teacher in teachers) / 2
    opinions = np.pad(opinions, ((0, 0), (0, 1)))
    pool.targets[real] += settings.soft_labels * (opinions[: len(cases)] - pool.targets[real])
    targets = opinions[len(cases) :]
    made = [replace(case, label=task.labels.names[t.argmax()]) for case, t in zip(made, targets, strict=True)]
    return [pool, replace(pool, cases=made, targets=targets, weight=min(1, pool.weight))]


def _recombined(task: Task, cases: Sequence[Case], count: int, seed: int) -> list[Case]:
    rng, field = random.Random(seed), task.text_field
    pairs = (rng.sample(cases, 2) for _ in range(count if len(cases) > 1 else 0))
    return [task.record(one.id, {**other.fields, field: one.fields[field]}) for one, other in pairs]

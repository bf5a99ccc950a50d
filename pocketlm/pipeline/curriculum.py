"""What a model is shown, and in what order: the sources mixed by weight, with their soft labels."""

import math
import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

import numpy as np

from pocketlm.build.drills import WORD, looping, quoting_exactly, scrambled
from pocketlm.build.examples import Lesson
from pocketlm.build.settings import Training
from pocketlm.core.errors import InputError
from pocketlm.pipeline.dataset import Dataset
from pocketlm.pipeline.recipe import Recipe, SourceSettings
from pocketlm.tasks.base import Case
from pocketlm.tasks.task import Task

_SMALL_SOURCE_SHARE, _MOST_SHOWINGS = 0.25, 6
# Rules and the operating point overrule the likeliest label, so the model also learns to explain another one.
_OVERRULED_SHARE = 0.08


@dataclass
class Pool:
    """One source's training rows, each with its target by outcome."""

    cases: list[Case]
    targets: np.ndarray
    weight: float
    answer_share: float | None
    level_weights: np.ndarray
    starts_at: float


class Curriculum:
    def __init__(self, recipe: Recipe, task: Task, data: Dataset) -> None:
        self._recipe, self._task, self._data = recipe, task, data

    def lessons(self, training: Training, stage: str) -> list[Lesson]:
        rng = random.Random(f"{self._recipe.seed} {stage}")
        counts = [training.epochs * pool.weight * len(pool.cases) for pool in self._pools]
        if not sum(counts):
            raise InputError("There are no rows to train on: see data.sources, and the leaks that were dropped")
        scale = min(1.0, (training.max_examples or sum(counts)) / sum(counts))
        timed = []
        for pool, wanted in zip(self._pools, counts, strict=True):
            count, rows = math.ceil(wanted * scale - 1e-6), range(len(pool.cases))
            passes = (row for _ in range(count) for row in rng.sample(rows, len(rows)))
            share = training.answer_share if pool.answer_share is None else pool.answer_share
            for place, row in enumerate(islice(passes, count)):
                lesson = self._lesson(pool, row, rng.random() < share, rng)
                lesson = self._varied(lesson, pool.cases[row], training, rng)
                timed.append((pool.starts_at + (1 - pool.starts_at) * (place + rng.random()) / count, lesson))
        return [lesson for _, lesson in sorted(timed, key=lambda pair: pair[0])]

    def weight(self, source: str) -> float:
        """Showings of each of its rows in an epoch."""
        rows = {name: info.rows["train"] for name, info in self._data.sources.items()}
        given = self._recipe.data.sources.get(source, SourceSettings()).weight
        usual = min(max(1, _SMALL_SOURCE_SHARE * sum(rows.values()) / rows[source]), _MOST_SHOWINGS)
        return usual if given is None else given

    def sample(self, count: int, stage: str) -> list[Lesson]:
        """Whole answers to training rows, on which to measure importance."""
        return self.lessons(Training(epochs=count, max_examples=count), stage)

    def validation(self, count: int) -> list[Lesson]:
        sources = list(self._data.split("validation").values())
        cases = [case for rows in sources for case in rows[: -(-count // len(sources))]]
        lessons = (Lesson(case.text, self._answer(case), True, tuple(self._one_hot([case])[0])) for case in cases)
        return [self._quoting_exactly(lesson) for lesson in lessons]

    def _lesson(self, pool: Pool, row: int, whole: bool, rng: random.Random) -> Lesson:
        task, case, target = self._task, pool.cases[row], pool.targets[row]
        outcomes = tuple((target * pool.level_weights).tolist())
        if not whole:
            return Lesson(case.text, task.opening(str(case.label)), False, outcomes)
        answer = self._answer(case)
        if case.label in task.labels.names and case.source not in self._data.stage.info["supplied_answers"]:
            label = str(case.label)
            if rng.random() < _OVERRULED_SHARE:
                label = rng.choice([name for name in task.labels.names[:-1] if name != label] or [label])
                answer = task.with_label(answer, label)
            answer = task.with_confidence(answer, target[task.labels.names.index(label)])
        return Lesson(case.text, answer, True, outcomes)

    def _varied(self, lesson: Lesson, case: Case, training: Training, rng: random.Random) -> Lesson:
        if not lesson.whole:
            return replace(lesson, text=case.gist) if case.gist and rng.random() < training.gist_share else lesson
        if rng.random() < training.scrambled_share:
            lesson = scrambled(lesson, self._task.parse(lesson.answer).evidence, self._words, rng)
        lesson = self._quoting_exactly(lesson)
        if training.looping_share and rng.random() < training.looping_share:
            lesson = looping(lesson, self._task.parse(lesson.answer).evidence, rng)
        return lesson

    def _quoting_exactly(self, lesson: Lesson) -> Lesson:
        return quoting_exactly(lesson, self._task.parse(lesson.answer).evidence)

    def _answer(self, case: Case) -> str:
        """The label is read at the answer's start, so an answer that puts it elsewhere gets that line first."""
        answer, opening = self._task.reference(case).strip(), self._task.opening(str(case.label))
        if answer.startswith(opening):
            return answer
        first, _, rest = answer.partition("\n")
        only_the_label = re.findall(r"\w+", first.casefold()) == re.findall(r"\w+", opening.casefold())
        return f"{opening}\n{rest if only_the_label else answer}"

    def _one_hot(self, cases: Sequence[Case]) -> np.ndarray:
        outcomes = self._task.labels.outcomes
        return np.eye(len(outcomes))[[outcomes.index(str(case.label)) for case in cases]]

    @cached_property
    def _words(self) -> list[str]:
        return sorted({word for pool in self._pools for case in pool.cases for word in WORD.findall(case.text)})

    @cached_property
    def _pools(self) -> list[Pool]:
        sources = self._data.split("train")
        return [pool for name in sorted(sources) for pool in self._source_pools(name, sources[name])]

    def _source_pools(self, name: str, cases: list[Case]) -> list[Pool]:
        settings, weight = self._recipe.data.sources.get(name, SourceSettings()), self.weight(name)
        share = (
            1.0
            if settings.answer_share is None and name in self._data.stage.info["supplied_answers"]
            else settings.answer_share
        )
        counts = Counter(case.label for case in cases)
        shares = np.array([counts[outcome] / len(cases) for outcome in self._task.labels.outcomes])
        level_weights = np.where(shares > 0, shares, 1) ** -settings.balance
        level_weights /= level_weights @ shares
        pool = Pool(cases, self._one_hot(cases), weight, share, level_weights, settings.starts_at)
        return self._with_soft_labels(pool, settings) if settings.soft_labels or settings.recombine else [pool]

    def _with_soft_labels(self, pool: Pool, settings: SourceSettings) -> list[Pool]:
        from pocketlm.bench.baselines import BoostedTrees, TextModel, can_fit

        task = self._task
        real = [row for row, case in enumerate(pool.cases) if case.label in task.labels.names]
        cases = [pool.cases[row] for row in real]
        if not can_fit(task, cases):
            return [pool]
        made = self._recombined([case for case in cases if task.text_field in case.fields], settings.recombine)
        opinions = sum(model(task, cases).probabilities(cases + made) for model in (TextModel, BoostedTrees)) / 2
        opinions = np.pad(opinions, ((0, 0), (0, 1)))
        pool.targets[real] += settings.soft_labels * (opinions[: len(cases)] - pool.targets[real])
        targets = opinions[len(cases) :]
        made = [replace(case, label=task.labels.names[t.argmax()]) for case, t in zip(made, targets, strict=True)]
        return [pool, replace(pool, cases=made, targets=targets, weight=min(1, pool.weight))]

    def _recombined(self, cases: Sequence[Case], count: int) -> list[Case]:
        rng, field = random.Random(self._recipe.seed), self._task.text_field
        pairs = (rng.sample(cases, 2) for _ in range(count if len(cases) > 1 else 0))
        return [self._task.record(one.id, {**other.fields, field: one.fields[field]}) for one, other in pairs]

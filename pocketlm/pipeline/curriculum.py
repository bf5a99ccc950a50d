"""What a model is shown, and in what order: the sources mixed by weight, as lessons."""

import math
import random
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from pocketlm.build.drills import WORD, looping, quoting_exactly, scrambled
from pocketlm.build.examples import Lesson
from pocketlm.build.settings import Training
from pocketlm.core.errors import InputError
from pocketlm.pipeline.dataset import Dataset
from pocketlm.pipeline.pools import Draw, Pool, one_hot, source_pools
from pocketlm.pipeline.recipe import Recipe, SourceSettings
from pocketlm.tasks.base import Case
from pocketlm.tasks.task import Task

if TYPE_CHECKING:
    from pocketlm.runtime.retrieval import CaseIndex

_SMALL_SOURCE_SHARE, _MOST_SHOWINGS = 0.25, 6
# Rules and the operating point overrule the likeliest label, so the model also learns to explain another one.
_OVERRULED_SHARE = 0.08
_MOST_WHOLE_WITH_RETRIEVAL = 0.5  # since only the other lessons show similar cases


class Curriculum:
    def __init__(self, recipe: Recipe, task: Task, data: Dataset) -> None:
        self._recipe, self._task, self._data = recipe, task, data

    def lessons(self, training: Training, stage: str, answers: Mapping[str, str] | None = None) -> list[Lesson]:
        """`answers` are a teacher's, by their case's text."""
        rng, timed = random.Random(f"{self._recipe.seed} {stage}"), []
        for pool, rows in self._draws(training, rng, answers or {}):
            share = training.answer_share if pool.answer_share is None else pool.answer_share
            share = min(share, _MOST_WHOLE_WITH_RETRIEVAL) if self.index else share
            weights = pool.level_weights * [training.class_weights.get(name, 1) for name in self._task.labels.outcomes]
            taught = {row: answers[c.text] for row, c in enumerate(pool.cases) if c.text in answers} if answers else {}
            # As many whole answers as without a teacher: its own as far as they go, and references for the rest.
            wanted, others = share * len(pool.cases), max(len(pool.cases) - len(taught), 1)
            for row, when in rows:
                case, chance = pool.cases[row], share
                if taught and case.label in self._task.labels.names:
                    chance = wanted / len(taught) if row in taught else (wanted - len(taught)) / others
                whole = rng.random() < chance or not self._task.labels.names
                lesson = self._lesson(case, pool.targets[row], weights, whole, taught.get(row), rng)
                lesson = self._varied(lesson, case, training, rng)
                timed.append((when(), lesson, case))
        timed.sort(key=lambda item: item[0])
        return self._with_neighbours([lesson for _, lesson, _ in timed], [case for _, _, case in timed])

    def drawn(self, count: int, stage: str) -> list[Case]:
        """Training rows in the sources' mix."""
        draws = self._draws(
            Training(epochs=count, max_examples=count), random.Random(f"{self._recipe.seed} {stage}"), {}
        )
        timed = [(when(), pool.cases[row]) for pool, rows in draws for row, when in rows]
        return [case for _, case in sorted(timed, key=lambda pair: pair[0])]

    @property
    def cases(self) -> list[Case]:
        """Every row that a lesson may show."""
        return [case for pool in self._pools if pool.weight for case in pool.cases]

    @property
    def real_cases(self) -> list[Case]:
        """Without the non-cases, and without recombined rows."""
        sources = (cases for name, cases in sorted(self._data.split("train").items()) if self.weight(name))
        return [case for cases in sources for case in cases if case.label in self._task.labels.names]

    def emphasis(self, case: Case) -> float:
        """How much one of the `real_cases` counts in an epoch."""
        pool = next(pool for pool in self._pools if pool.cases and pool.cases[0].source == case.source)
        return float(pool.weight * pool.level_weights[self._task.labels.outcomes.index(str(case.label))])

    @cached_property
    def index(self) -> CaseIndex | None:
        if not self._recipe.retrieval.enabled:
            return None
        from pocketlm.runtime.retrieval import CaseIndex

        return CaseIndex(self.real_cases, self._recipe.retrieval.cases)

    def weight(self, source: str) -> float:
        """Showings of each of its rows in an epoch."""
        rows = {name: info.rows["train"] for name, info in self._data.sources.items()}
        given = self._recipe.data.sources.get(source, SourceSettings()).weight
        usual = min(max(1, _SMALL_SOURCE_SHARE * sum(rows.values()) / rows[source]), _MOST_SHOWINGS)
        return usual if given is None else given

    def sample(self, count: int, stage: str) -> list[Lesson]:
        """Whole answers to training rows, on which to measure importance. Validation rows stand in for blank ones."""
        if not (self._task.labels.names or any(case.answer for case in self.cases)):
            return self.validation(count)
        return self.lessons(Training(epochs=count, max_examples=count), stage)

    def validation(self, count: int) -> list[Lesson]:
        sources = list(self._data.split("validation").values())
        cases = [case for rows in sources for case in rows[: -(-count // len(sources))]]
        lessons = (self._whole(case.text, self._answer(case), tuple(one_hot(self._task, [case])[0])) for case in cases)
        return [self._quoting_exactly(lesson) for lesson in lessons]

    def _draws(
        self, training: Training, rng: random.Random, answers: Mapping[str, str]
    ) -> Iterator[tuple[Pool, Iterator[Draw]]]:
        """Each pool's rows as they are to be shown."""
        pools = [self._teachable(pool, answers) for pool in self._pools]
        counts = [training.epochs * pool.weight * len(pool.cases) for pool in pools]
        if not sum(counts):
            raise InputError("There are no rows to train on: see data.sources, and the leaks that were dropped")
        scale = min(1.0, (training.max_examples or sum(counts)) / sum(counts))
        for pool, wanted in zip(pools, counts, strict=True):
            yield pool, pool.draw(math.ceil(wanted * scale - 1e-6), training.upsample, rng)

    def _teachable(self, pool: Pool, answers: Mapping[str, str]) -> Pool:
        """Where the answer is all there is to learn, a row needs a sound one: its own, or a teacher's."""
        if self._task.labels.names:
            return pool
        cases = [c for c in pool.cases if c.text in answers or not self._task.fault(c.answer or "", c.text)]
        return replace(pool, cases=cases, targets=one_hot(self._task, cases))

    def _lesson(
        self, case: Case, target: np.ndarray, weights: np.ndarray, whole: bool, taught: str | None, rng: random.Random
    ) -> Lesson:
        task, outcomes = self._task, tuple((target * weights).tolist())
        if not whole:
            return Lesson(case.text, task.opening(str(case.label)), False, outcomes)
        answer = taught if taught and task.parse(taught).label == case.label else self._answer(case)  # texts may recur
        if (
            task.explains
            and case.label in task.labels.names
            and case.source not in self._data.stage.info["supplied_answers"]
        ):
            label = str(case.label)
            if rng.random() < _OVERRULED_SHARE:
                label = rng.choice([name for name in task.labels.names[:-1] if name != label] or [label])
                answer = task.with_label(answer, label)
            answer = task.with_confidence(answer, target[task.labels.names.index(label)])
        return self._whole(case.text, answer, outcomes)

    def _with_neighbours(self, lessons: list[Lesson], cases: Sequence[Case]) -> list[Lesson]:
        """As in use, similar cases are shown for the label and never for a whole answer."""
        if self.index:
            places = [place for place, lesson in enumerate(lessons) if not lesson.whole]
            shown = self.index.neighbours([lessons[place].text for place in places], [cases[place] for place in places])
            for place, neighbours in zip(places, shown, strict=True):
                lessons[place] = replace(lessons[place], neighbours=neighbours)
        return lessons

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
        return quoting_exactly(lesson, self._task.parse(lesson.answer).evidence) if self._task.explains else lesson

    def _whole(self, text: str, answer: str, outcomes: tuple[float, ...]) -> Lesson:
        if self._task.kind == "generate":  # it must be possible to write the answer from what is shown
            text = self._task.shown(text)
            answer = self._task.settled(answer, text)
        return Lesson(text, answer, True, outcomes)

    def _answer(self, case: Case) -> str:
        """The label is read at the answer's start, so an answer that puts it elsewhere gets that line first."""
        answer, opening = self._task.reference(case).strip(), self._task.opening(case.label)
        if answer.startswith(opening):
            return answer
        first, _, rest = answer.partition("\n")
        only_the_label = re.findall(r"\w+", first.casefold()) == re.findall(r"\w+", opening.casefold())
        return f"{opening}\n{rest if only_the_label else answer}"

    @cached_property
    def _words(self) -> list[str]:
        return sorted({word for pool in self._pools for case in pool.cases for word in WORD.findall(case.text)})

    @cached_property
    def _pools(self) -> list[Pool]:
        supplied = self._data.stage.info["supplied_answers"]
        return [
            pool
            for name, cases in sorted(self._data.split("train").items())
            for pool in source_pools(self._recipe, self._task, name, cases, self.weight(name), name in supplied)
        ]

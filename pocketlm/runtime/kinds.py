"""The predictors of tasks that generate and that score."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from pocketlm.core.hardware import Device
from pocketlm.runtime.backend import Backend, Generation, TooLong
from pocketlm.runtime.predictor import TOO_LONG, Assessment, Prediction, Predictor
from pocketlm.tasks.base import BadRow, Case, Review
from pocketlm.tasks.task import Task


class _Writer(Predictor):
    def assess(self, rows: Iterable[Case | BadRow], at_once: int = 1) -> Iterator[Assessment]:
        """Answers are written one at a time, so none need wait for the next."""
        return super().assess(rows, 1)

    def _score(self, texts: list[str]) -> Sequence[Generation | None]:
        return [_unless_too_long(self._best, text) for text in texts]

    def _best(self, text: str) -> Generation:
        """The best answer in which the task finds no fault, or else the best one."""
        faulty = []
        for written in self.backend.search(self.task.shown(text), self.task.may_start):
            settled = replace(written, text=self.task.settled(written.text, text))
            if not self.task.fault(settled.text, text):
                return settled
            faulty.append(settled)
        return faulty[0]

    def _decide(self, case_id: str, review: Review, written: Generation | None) -> Assessment:
        if written is None:
            return _unread(case_id, review)
        answer = written.text
        fault = self.task.fault(answer, review.text) if written.stopped else "cut off at model.max_answer_tokens"
        notes = (*review.notes, f"the answer is faulty: {fault}") if fault else review.notes
        prediction = Prediction(case_id, decided_by="model", answer=answer, notes=notes, cut_off=not written.stopped)
        return Assessment(prediction, review.text, generation=written)

    def explain(self, assessment: Assessment) -> Iterator[Prediction]:
        yield assessment.prediction


class _Scorer(Predictor):
    def _decide(self, case_id: str, review: Review, outputs: np.ndarray | None) -> Assessment:
        if outputs is None:
            return _unread(case_id, review)
        scores = {
            name: min(max(output, aspect.low), aspect.high)
            for (name, aspect), output in zip(self.task.aspects.items(), outputs.tolist(), strict=True)
        }
        return Assessment(Prediction(case_id, decided_by="model", scores=scores, notes=review.notes), review.text)

    def explain(self, assessment: Assessment) -> Iterator[Prediction]:
        yield replace(assessment.prediction, answer="\n".join(assessment.prediction.score_lines) or None)


class _WrittenScores(Backend):
    """A language model scores by writing the numbers out."""

    writes = False

    def __init__(self, task: Task, writer: Backend) -> None:
        self.name, self._task, self._writer = writer.name, task, writer

    @property
    def device(self) -> Device:
        return self._writer.device

    def score(self, texts: Sequence[str]) -> list[np.ndarray | None]:
        return [np.array(numbers) if (numbers := self._numbers(text)) else None for text in texts]

    def _numbers(self, text: str) -> list[float] | None:
        written = _unless_too_long(self._writer.generate, text)
        return self._task.numbers(written.text) if written else None


def for_task(task: Task, backend: Backend) -> Backend:
    return _WrittenScores(task, backend) if task.aspects and backend.writes else backend


def _unless_too_long(write: Callable[[str], Generation], text: str) -> Generation | None:
    try:
        return write(text)
    except TooLong:
        return None


def _unread(case_id: str, review: Review) -> Assessment:
    return Assessment(Prediction(case_id, notes=review.notes, error=None if review.unreadable else TOO_LONG))


def predictor_for(task: Task, *arguments: Any, **options: Any) -> Predictor:
    """It takes what `Predictor` does."""
    return {"classify": Predictor, "generate": _Writer, "score": _Scorer}[task.kind](task, *arguments, **options)

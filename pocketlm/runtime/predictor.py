"""One case in, one decision out: the task's rules around a backend's scores."""

import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import batched
from typing import TYPE_CHECKING, Any, Literal

import numpy as np

from pocketlm.core.manifest import Calibration
from pocketlm.core.task_info import Kind
from pocketlm.runtime.backend import Backend, Generation
from pocketlm.runtime.decision import plain_and_shifted, softmax
from pocketlm.tasks.base import BadRow, Case, Review
from pocketlm.tasks.task import Task

if TYPE_CHECKING:
    from pocketlm.runtime.retrieval import CaseIndex

MAX_CASE_CHARACTERS = 20_000
_ROWS_AT_ONCE = 128
_BY_KIND = {"classify": (), "generate": ("answer",), "score": ("scores",)}
_NEVER = -1e3  # the logit for declining, of a model that cannot
_CUT = "the text is longer than the model's context, so only its start was read"
TOO_LONG = "the case is too long for the model's context and was not assessed by it: shorten it"


@dataclass(frozen=True)
class Prediction:
    id: str
    label: str | None = None  # None where the row cannot be assessed
    probabilities: dict[str, float] | None = None
    decided_by: Literal["model", "rule"] | None = None
    answer: str | None = None
    red_flags: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    error: str | None = None
    scores: dict[str, float] | None = None
    cut_off: bool = False  # the answer did not come to its own end

    @property
    def score_lines(self) -> list[str]:
        return [f"{name}: {value:.2f}" for name, value in (self.scores or {}).items()]

    def as_json(self, explain: bool, kind: Kind = "classify") -> dict[str, Any]:
        """Without the optional keys that are empty."""
        always = ("id", "label", "probabilities", "decided_by", *_BY_KIND[kind], *["answer"] * explain)
        return {key: value for key, value in vars(self).items() if value or key in always}


@dataclass(frozen=True)
class Assessment:
    """A prediction, with what the model alone made of the case."""

    prediction: Prediction
    text: str = ""
    logits: np.ndarray | None = None  # by outcome, without the offsets
    model_outcome: str | None = None
    generation: Generation | None = None  # of a task that generates


class Predictor:
    """It classifies. Those for the other kinds of task replace `_score`, `_decide` and `explain`."""

    def __init__(
        self,
        task: Task,
        backend: Backend,
        calibration: Calibration,
        columns: Mapping[str, str] | None = None,
        index: CaseIndex | None = None,
    ) -> None:
        self.columns = columns or {}  # the recipe's names for the columns of the user's files
        self.task, self.backend, self.calibration, self._index = task, backend, calibration, index
        self._backend_lock = threading.Lock()

    def predict(self, text: str, explain: bool = False) -> Prediction:
        return next(self.predict_rows([Case("1", text)], explain))

    def predict_rows(self, rows: Iterable[Case | BadRow], explain: bool = False) -> Iterator[Prediction]:
        """One prediction a row, in order and in constant memory."""
        for assessment in self.assess(rows, 1 if explain else _ROWS_AT_ONCE):
            yield deque(self.explain(assessment), maxlen=1)[0] if explain else assessment.prediction

    def stream(self, case: Case) -> Generator[Prediction]:
        """The level as soon as it is known, and again as its answer grows."""
        yield from self.replies(*self.assess([case]))

    def replies(self, assessment: Assessment) -> Generator[Prediction]:
        yield assessment.prediction
        yield from self.explain(assessment)

    def assess(self, rows: Iterable[Case | BadRow], at_once: int = _ROWS_AT_ONCE) -> Iterator[Assessment]:
        for chunk in batched(map(self._within_the_limit, rows), at_once, strict=False):
            reviews = {
                index: self._review(row)
                for index, row in enumerate(chunk)
                if isinstance(row, Case) and len(row.text) <= MAX_CASE_CHARACTERS
            }
            readable = {index: review.text for index, review in reviews.items() if not review.unreadable}
            with self._backend_lock:
                logits = dict(zip(readable, self._score(list(readable.values())), strict=True))
            for index, row in enumerate(chunk):
                if index in reviews:
                    yield self._decide(row.id, reviews[index], logits.get(index))
                elif isinstance(row, BadRow):
                    yield Assessment(Prediction(row.id, error=f"row {row.row}: {row.reason}"))
                else:
                    error = f"the case is too long: the limit is {MAX_CASE_CHARACTERS:,} characters"
                    yield Assessment(Prediction(row.id, error=error))

    def _within_the_limit(self, row: Case | BadRow) -> Case | BadRow:
        """A model that reads only a text's start can take any length."""
        if isinstance(row, Case) and len(row.text) > MAX_CASE_CHARACTERS:
            start = row.text[:MAX_CASE_CHARACTERS]
            return replace(row, text=start) if self.backend.cuts(start) else row
        return row

    def _review(self, case: Case) -> Review:
        review = self.task.review(case)
        return replace(review, notes=(*review.notes, _CUT)) if self.backend.cuts(review.text) else review

    def _score(self, texts: list[str]) -> Sequence[Any]:
        """Similar cases are shown for the level only, so that no answer can quote another patient."""
        if not self._index or not texts:
            return self.backend.score(texts)
        shown = [before + text for before, text in zip(self._index.neighbours(texts), texts, strict=True)]
        scored = zip(texts, self.backend.score(shown), strict=True)
        return [self.backend.score([text])[0] if logits is None else logits for text, logits in scored]

    def _decide(self, case_id: str, review: Review, logits: Any) -> Assessment:
        labels = self.task.labels
        plain, outcome, probabilities = None, labels.abstain, None
        if logits is not None:
            logits = logits if len(logits) == len(labels.outcomes) else np.append(logits, _NEVER)
            plain, shifted = plain_and_shifted(logits, self.calibration, labels.outcomes)
            outcome = labels.outcomes[shifted.argmax()]
            shares = softmax(plain[: len(labels.names)] / self.calibration.temperature)
            probabilities = dict(zip(labels.names, shares.tolist(), strict=True))
        error = TOO_LONG if logits is None and not review.unreadable else None
        prediction = Prediction(case_id, red_flags=review.flags, notes=review.notes, error=error)
        # Outcomes run from the most severe to the abstention, so a rule can only move one up.
        if review.floor and labels.outcomes.index(review.floor) < labels.outcomes.index(outcome):
            prediction = replace(prediction, label=review.floor, probabilities=probabilities, decided_by="rule")
        elif outcome != labels.abstain:
            prediction = replace(prediction, label=outcome, probabilities=probabilities, decided_by="model")
        return Assessment(prediction, review.text, plain, outcome)

    def explain(self, assessment: Assessment) -> Iterator[Prediction]:
        """The prediction, each time that its answer has grown by whole lines. No line is taken back."""
        prediction, label = assessment.prediction, assessment.prediction.label
        if label is None or not self.task.explains:
            yield prediction if prediction.error else replace(prediction, answer=label or self.task.decline or None)
            return

        def corrected(answer: str) -> str:
            if self.calibration.source or not prediction.probabilities:
                answer = self.task.with_confidence(answer, (prediction.probabilities or {}).get(label, 0))
            return self.task.with_advice(answer, label)

        # Where the model could not read the case, the red flags are all there is to explain.
        text = assessment.text if prediction.probabilities else ", ".join(prediction.red_flags)
        answer, finished, shown = self.task.opening(label), False, 0
        for grown in self._growing(text, answer):
            answer, finished = grown
            if answer.count("\n") > shown:
                shown = answer.count("\n")
                yield replace(prediction, answer="\n".join(corrected(answer).split("\n")[:shown]))
        yield replace(prediction, answer=corrected(answer), cut_off=not finished)

    def _growing(self, text: str, start: str) -> Iterator[tuple[str, bool]]:
        """The answer so far, and whether that is all of it. Where it runs away, it goes on from where the task says."""
        with closing(self.backend.stream(text, start)) as steps:
            while True:
                with self._backend_lock:  # a step at a time, so that a reader who leaves holds nobody up
                    step = next(steps, None)
                if step is None:
                    return
                if repair := self.task.repair(step.text):
                    break
                yield step.text, step.stopped
        yield repair.text, repair.finished
        if not repair.finished:
            yield from self._growing(text, repair.text)

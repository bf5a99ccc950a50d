"""The one harness: any predictor, on any backend, over labelled cases."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256

import numpy as np

from pocketlm.bench.answers import AnswerScores, score_answers
from pocketlm.bench.metrics import HEADLINES
from pocketlm.bench.number_scores import number_samples
from pocketlm.bench.scores import Samples, Scores, estimates, label_samples, score
from pocketlm.bench.text_scores import text_samples
from pocketlm.core.progress import track
from pocketlm.core.strict import Strict
from pocketlm.runtime.backend import Generation
from pocketlm.runtime.decision import softmax
from pocketlm.runtime.predictor import Assessment, Predictor
from pocketlm.tasks.base import Case
from pocketlm.tasks.task import Task

LIKELIEST, MODEL_ALONE, DEFAULT = "likeliest level", "offset, no rules", "default decision"
_SWEPT_OFFSETS = np.arange(-2, 6.25, 0.5)


class SweepPoint(Strict):
    offset: float
    recall: float
    false_alarms: float
    accuracy: float


class SetReport(Strict):
    """Everything measured on one source's rows of one split."""

    models: dict[str, Scores]
    unassessed: dict[str, int]  # real cases that got no label, by reason
    non_cases: dict[str, int]  # what input that describes no case was called
    sweep: list[SweepPoint]


@dataclass
class Run:
    """One predictor's pass over some cases."""

    predictor: Predictor
    cases: list[Case]
    assessments: list[Assessment]
    non_cases: Counter[str]

    DECLINED = 1e3  # the abstention's logit for a case that the model never read

    @classmethod
    def of(cls, predictor: Predictor, cases: Sequence[Case]) -> Run:
        abstain = predictor.task.labels.abstain
        pairs = list(zip(cases, track(predictor.assess(cases), "scoring", len(cases)), strict=True))
        real = [(case, result) for case, result in pairs if case.label != abstain]
        non_cases = Counter(result.prediction.label or abstain for case, result in pairs if case.label == abstain)
        return cls(predictor, [case for case, _ in real], [result for _, result in real], non_cases)

    @classmethod
    def joined(cls, runs: Sequence[Run]) -> Run:
        cases, results = [c for run in runs for c in run.cases], [a for run in runs for a in run.assessments]
        return cls(runs[0].predictor, cases, results, sum((run.non_cases for run in runs), Counter()))

    def first(self, count: int) -> Run:
        return Run(self.predictor, self.cases[:count], self.assessments[:count], Counter())

    @property
    def task(self) -> Task:
        return self.predictor.task

    @property
    def _truth(self) -> list[str | None]:
        return [case.label for case in self.cases]

    @property
    def logits(self) -> np.ndarray:
        """[cases, outcomes], without offsets."""
        declined = np.zeros(len(self.task.labels.outcomes))
        declined[-1] = self.DECLINED
        return np.array([declined if result.logits is None else result.logits for result in self.assessments])

    @property
    def probabilities(self) -> np.ndarray:
        return softmax(self.logits[:, :-1] / self.predictor.calibration.temperature)

    @property
    def numbers(self) -> np.ndarray:
        """[cases, aspects]. A case that was not scored counts as the middle of each scale."""
        middles = {name: (aspect.low + aspect.high) / 2 for name, aspect in self.task.aspects.items()}
        return np.array([[*(result.prediction.scores or middles).values()] for result in self.assessments])

    def calls(self, view: str) -> list[str | None]:
        """Answers and scores become digests, which can be compared and stored."""
        if self.task.kind != "classify":
            said = (
                r.prediction.answer or np.round(list((r.prediction.scores or {}).values()), 1) for r in self.assessments
            )
            return [sha256(ascii(each).encode()).hexdigest()[:8] for each in said]
        if view == LIKELIEST:
            return [self.task.labels.outcomes[index] for index in self.logits.argmax(axis=1)]
        return [result.model_outcome if view == MODEL_ALONE else result.prediction.label for result in self.assessments]

    def samples(self) -> Samples:
        match self.task.kind:
            case "generate":
                return text_samples(self.cases, [result.prediction.answer or "" for result in self.assessments])
            case "score":
                return number_samples(self.task, self.cases, self.numbers)
        return label_samples(self.task.labels, self._truth, self.calls(LIKELIEST), self.probabilities)[0]

    def scores(self, view: str = LIKELIEST) -> Scores:
        if self.task.kind != "classify":
            return Scores(rows=len(self.cases), metrics=estimates(self.samples()))
        return score(self.task.labels, self._truth, self.calls(view), self.probabilities if view == LIKELIEST else None)

    def headline(self) -> float:
        return self.scores().metrics[HEADLINES[self.task.kind][0]].value

    def report(self, name: str, beside: dict[str, Scores]) -> SetReport:
        """Only labels by severity have an offset and rules, and so more than one view."""
        results, graded = (result.prediction for result in self.assessments), self.task.labels.by_severity
        views = {f"{name}, {view}": view for view in (LIKELIEST, MODEL_ALONE, DEFAULT)} if graded else {name: LIKELIEST}
        return SetReport(
            models={title: self.scores(view) for title, view in views.items()} | beside,
            unassessed=Counter("too long" if each.error else "declined" for each in results if not each.decided_by),
            non_cases=self.non_cases,
            sweep=self._sweep() if graded else [],
        )

    def answers(self) -> AnswerScores | None:
        """After a label: free generation, with nothing primed or corrected, as a bare `ollama run` prints it."""
        if not self.predictor.backend.writes:
            return None
        pairs = zip(self.cases, self.assessments, strict=True)
        read = [(replace(case, text=r.text), r) for case, r in pairs if r.logits is not None or r.generation]
        answers = [
            r.generation or self.predictor.backend.generate(r.text) for _, r in track(read, "answering", len(read))
        ]
        return score_answers(self.task, [case for case, _ in read], answers, [r.model_outcome for _, r in read])

    def reference_answers(self) -> AnswerScores:
        answers = [Generation(self.task.reference(case), stopped=True, tokens=0) for case in self.cases]
        return score_answers(self.task, self.cases, answers, self._truth)

    def _sweep(self) -> list[SweepPoint]:
        names, logits = self.task.labels.names, self.logits
        true = np.array([names.index(str(case.label)) for case in self.cases])
        if len(set(true == 0)) < 2:
            return []
        calls = {offset: (logits + offset * np.eye(logits.shape[1])[0]).argmax(axis=1) for offset in _SWEPT_OFFSETS}
        return [
            SweepPoint(
                offset=offset,
                recall=np.mean(called[true == 0] == 0),
                false_alarms=np.mean(called[true != 0] == 0),
                accuracy=np.mean(called == true),
            )
            for offset, called in calls.items()
        ]

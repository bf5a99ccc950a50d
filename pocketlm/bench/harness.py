"""The one harness: any predictor, on any backend, over labelled cases."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pocketlm.bench.answers import AnswerScores, score_answers
from pocketlm.bench.scores import Scores, score
from pocketlm.core.progress import track
from pocketlm.core.strict import Strict
from pocketlm.runtime.backend import Generation
from pocketlm.runtime.decision import softmax
from pocketlm.runtime.predictor import Assessment, Predictor
from pocketlm.tasks.base import Case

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
    def of(cls, predictor: Predictor, cases: Sequence[Case]) -> "Run":
        abstain = predictor.task.labels.abstain
        pairs = list(zip(cases, track(predictor.assess(cases), "scoring", len(cases)), strict=True))
        real = [(case, result) for case, result in pairs if case.label != abstain]
        non_cases = Counter(result.prediction.label or abstain for case, result in pairs if case.label == abstain)
        return cls(predictor, [case for case, _ in real], [result for _, result in real], non_cases)

    @classmethod
    def joined(cls, runs: Sequence["Run"]) -> "Run":
        cases, results = [c for run in runs for c in run.cases], [a for run in runs for a in run.assessments]
        return cls(runs[0].predictor, cases, results, sum((run.non_cases for run in runs), Counter()))

    def first(self, count: int) -> "Run":
        return Run(self.predictor, self.cases[:count], self.assessments[:count], Counter())

    @property
    def logits(self) -> np.ndarray:
        """[cases, outcomes], without offsets."""
        declined = np.zeros(len(self.predictor.task.labels.outcomes))
        declined[-1] = self.DECLINED
        return np.array([declined if result.logits is None else result.logits for result in self.assessments])

    @property
    def probabilities(self) -> np.ndarray:
        return softmax(self.logits[:, :-1] / self.predictor.calibration.temperature)

    def calls(self, view: str) -> list[str | None]:
        if view == LIKELIEST:
            return [self.predictor.task.labels.outcomes[index] for index in self.logits.argmax(axis=1)]
        return [result.model_outcome if view == MODEL_ALONE else result.prediction.label for result in self.assessments]

    def scores(self, view: str) -> Scores:
        truth = [case.label for case in self.cases]
        return score(
            self.predictor.task.labels, truth, self.calls(view), self.probabilities if view == LIKELIEST else None
        )

    def report(self, name: str, beside: dict[str, Scores]) -> SetReport:
        results = (result.prediction for result in self.assessments)
        return SetReport(
            models={**{f"{name}, {view}": self.scores(view) for view in (LIKELIEST, MODEL_ALONE, DEFAULT)}, **beside},
            unassessed=Counter("too long" if result.error else "declined" for result in results if not result.label),
            non_cases=self.non_cases,
            sweep=self._sweep(),
        )

    def answers(self) -> AnswerScores:
        """Free generation, with nothing primed or corrected: what a bare `ollama run` prints."""
        read = [pair for pair in zip(self.cases, self.assessments, strict=True) if pair[1].logits is not None]
        cases = [replace(case, text=result.text) for case, result in read]
        answers = [self.predictor.backend.generate(case.text) for case in track(cases, "answering", len(cases))]
        return score_answers(self.predictor.task, cases, answers, [result.model_outcome for _, result in read])

    def reference_answers(self) -> AnswerScores:
        task = self.predictor.task
        answers = [Generation(task.reference(case), stopped=True, tokens=0) for case in self.cases]
        return score_answers(task, self.cases, answers, [case.label for case in self.cases])

    def _sweep(self) -> list[SweepPoint]:
        names, logits = self.predictor.task.labels.names, self.logits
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

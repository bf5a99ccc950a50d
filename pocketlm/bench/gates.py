"""What an exported file must show, on validation rows, before it is shipped."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

import numpy as np
from pydantic import Field

from pocketlm.bench.answers import AnswerScores
from pocketlm.bench.harness import DEFAULT, MODEL_ALONE, Run
from pocketlm.bench.metrics import HEADLINES
from pocketlm.bench.number_scores import true_numbers
from pocketlm.core.strict import Strict
from pocketlm.core.task_info import TaskInfo
from pocketlm.runtime.predictor import Predictor

Share = Annotated[float, Field(ge=0, le=1)] | None  # None switches one gate off
_Reading = tuple[str, float | None, str]  # a gate, its value, and what that means


class Gates(Strict):
    max_one_level: Share = 0.9
    min_probability_spread: Share = 0.03
    min_score_spread: Share = 0.05
    max_same_answer: Share = 0.25
    max_looping: Share = 0.03
    min_well_formed: Share = 0.97  # this and the next are shares of what the reference answers reach
    min_grounded: Share = 0.9
    min_same_level: Share = 0.97
    max_non_cases_lowest: Share = 0.05
    min_score_kept: Share = 0.95
    min_recall: Share = 0.95
    max_false_alarms: Share = 0.6


class Evidence(Strict):
    """The measurements that the gates read. Those that a kind of task lacks are None."""

    task: TaskInfo
    score: float  # the kind's headline
    float_score: float  # the best float model's, on the same rows
    answers: AnswerScores | None
    reference_answers: AnswerScores | None
    hard_answers: AnswerScores | None = None  # to a generating task's hard cases, which have no references
    one_level: float | None = None  # the share of the most frequent call
    probability_spread: float | None = None  # the standard deviation across cases, of the label that moves most
    score_spread: float | None = None  # that of the aspect that moves least, as a share of the true scores'
    non_cases_lowest: float | None = None  # of the input that describes no case, what gets the least severe label
    recall: float | None = None  # of the model alone, on the site's rows
    false_alarms: float | None = None  # on those rows, with the rules


def gather_evidence(
    runs: Mapping[str, Run], site: str, floats: Sequence[Predictor], compared_rows: int, answers: int
) -> Evidence:
    """`runs` are the shipped file's, by source. Samples draw on every source alike."""

    def pooled(count: int) -> Run:
        return Run.joined([run.first(-(-count // len(runs))) for run in runs.values()])

    at_site, compared, answered = runs[site], pooled(compared_rows), pooled(answers)
    task, written = at_site.task, answered.answers()
    evidence = Evidence(
        task=task.info,
        score=compared.headline(),
        float_score=max((Run.of(predictor, compared.cases).headline() for predictor in floats), default=0),
        answers=written,
        reference_answers=written and answered.reference_answers(),
    )
    if task.kind == "generate" and (hard := task.hard_cases()):
        evidence.hard_answers = Run.of(at_site.predictor, hard).answers()
    if task.kind == "score":
        true = true_numbers(task, at_site.cases).std(axis=0)
        scored = [[*each.prediction.scores.values()] for each in at_site.assessments if each.prediction.scores]
        spread = np.std(scored or at_site.numbers, axis=0)
        evidence.score_spread = float(min(spread[true > 0] / true[true > 0], default=0))
    if task.kind == "classify":
        evidence.probability_spread = float(at_site.probabilities.std(axis=0).max())
        evidence.one_level = _commonest(at_site.calls(MODEL_ALONE))
    if task.labels.by_severity:
        non_cases = Run.joined(list(runs.values())).non_cases
        evidence.non_cases_lowest = non_cases[task.labels.names[-1]] / max(non_cases.total(), 1)
        evidence.recall = at_site.scores(MODEL_ALONE).value(f"recall_{task.labels.critical}")
        evidence.false_alarms = at_site.scores(DEFAULT).value("false_alarms")
    elif evidence.one_level:  # where most rows do share a label, only the rest can show a collapse
        true_share = _commonest([case.label for case in at_site.cases])
        evidence.one_level = max(evidence.one_level - true_share, 0) / (1 - true_share or 1)
    return evidence


def failed_gates(gates: Gates, evidence: Evidence) -> list[str]:
    failures = []
    for key, value, meaning in _readings(evidence):
        limit = getattr(gates, key)
        if limit is None:
            continue
        if value is None:
            failures.append(f"gates.{key}: the validation rows cannot show {meaning}")
        elif value < limit if key.startswith("min") else value > limit:
            failures.append(f"gates.{key}: {meaning} is {value:.3f}, and the limit is {limit:g}")
    return failures


def collapses(evidence: Evidence) -> list[str]:
    watched = {"max_one_level", "min_probability_spread", "min_score_spread", "max_same_answer"}
    return failed_gates(Gates(**dict.fromkeys(Gates.model_fields.keys() - watched)), evidence)


def _readings(evidence: Evidence) -> Iterator[_Reading]:
    kind, critical = evidence.task.kind, evidence.task.critical
    if kind == "classify":
        yield "max_one_level", evidence.one_level, "the share of cases that get one and the same level (collapse)"
        yield "min_probability_spread", evidence.probability_spread, "the spread of probabilities over cases (collapse)"
    if kind == "score":
        yield "min_score_spread", evidence.score_spread, "the spread of a score, as a share of the true one (collapse)"
    if evidence.answers and evidence.reference_answers:
        references = evidence.reference_answers
        if kind == "generate":  # a reference that breaks the format, such as a long title, is no excuse
            references = references.model_copy(update={"well_formed": 1})
        yield from _answer_readings(evidence.answers, references)
    if hard := evidence.hard_answers:
        yield "max_same_answer", hard.commonest, "the share of one answer to the hard cases (collapse)"
    learnt = evidence.float_score > 0 or kind != "score"  # a correlation of zero or less leaves nothing to keep
    kept = _kept(evidence.score, evidence.float_score) if learnt else None
    yield "min_score_kept", kept, f"the share of the float {HEADLINES[kind][1]} kept"
    if critical:
        yield (
            "max_non_cases_lowest",
            evidence.non_cases_lowest,
            "the share of non-cases that get the least severe level",
        )
        yield "min_recall", evidence.recall, f"{critical} recall"
        yield "max_false_alarms", evidence.false_alarms, f"the share of other cases called {critical}"


def _answer_readings(answers: AnswerScores, references: AnswerScores) -> Iterator[_Reading]:
    problems = "".join(f" ({problem}: {count})" for problem, count in answers.problems.items())
    # Cases that really share an answer are no collapse.
    same = answers.commonest - references.commonest
    yield "max_same_answer", same, "the share of one answer to unlike cases (collapse)"
    yield "max_looping", answers.looping, "the share of answers that repeat themselves"
    # References in a format of the user's own are never well formed, but they do have a level and an end.
    formed = min(_kept(answers.well_formed, references.well_formed), _kept(answers.finished, references.finished))
    yield "min_well_formed", formed, f"format compliance{problems}"
    yield "min_same_level", answers.same_level, "the share of answers that state the level read from the logits"
    yield "min_grounded", _kept(answers.grounded, references.grounded), "the share of quotes that are in the case"


def _commonest(calls: Sequence[str | None]) -> float:
    return max(Counter(calls).values()) / len(calls)


def _kept(value: float, reference: float) -> float:
    return value / reference if reference > 0 else 1.0

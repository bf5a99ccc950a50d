"""How well generated answers keep to the format and to their case."""

import re
from collections import Counter
from collections.abc import Sequence

from pocketlm.core.strict import Strict
from pocketlm.runtime.backend import Generation
from pocketlm.tasks.base import Case, is_quoted
from pocketlm.tasks.task import Task

_LOOP = re.compile(r"([^\W_].{1,40}?)\1{3,}", re.DOTALL)


class AnswerScores(Strict):
    rows: int
    well_formed: float  # in the exact format, and stopped by itself
    finished: float  # with a level, in whatever format, and stopped by itself
    accuracy: float  # of the level in the answer; one with none is wrong
    grounded: float  # of each answer's distinct quotes, those that stand in the case; `looping` counts repeats
    same_level: float  # as the one read from the logits
    commonest: float  # the share of the one most frequent answer
    looping: float
    distinct: float
    problems: dict[str, int]
    mean_tokens: float
    draft_acceptance: float | None
    copied: float = 0  # the share that stand in their case word for word


def score_answers(
    task: Task, cases: Sequence[Case], answers: Sequence[Generation], levels: Sequence[str | None]
) -> AnswerScores:
    parsed = [task.parse(answer.text) for answer in answers]
    problems = Counter(p.problem if a.stopped else "did not stop" for p, a in zip(parsed, answers, strict=True))
    quotes = [task.is_grounded(phrase, c.text) for p, c in zip(parsed, cases, strict=True) for phrase in {*p.evidence}]
    variety = Counter(answer.text for answer in answers)
    rows, drafted = max(len(answers), 1), sum(answer.drafted for answer in answers)
    return AnswerScores(
        rows=len(answers),
        well_formed=problems[None] / rows,
        finished=sum(
            a.stopped and (p.label is not None or not task.labels.names) for p, a in zip(parsed, answers, strict=True)
        )
        / rows,
        accuracy=sum(p.label == case.label for p, case in zip(parsed, cases, strict=True)) / rows,
        grounded=sum(quotes) / len(quotes) if quotes else float(not task.explains),
        copied=sum(bool(a.text) and is_quoted(a.text, c.text) for a, c in zip(answers, cases, strict=True)) / rows,
        same_level=sum(p.label == level for p, level in zip(parsed, levels, strict=True)) / rows,
        commonest=max(variety.values(), default=0) / rows,
        looping=sum(bool(_LOOP.search(answer.text)) for answer in answers) / rows,
        distinct=len(variety) / rows,
        problems={problem: count for problem, count in problems.items() if problem},
        mean_tokens=sum(answer.tokens for answer in answers) / rows,
        draft_acceptance=sum(answer.accepted for answer in answers) / drafted if drafted else None,
    )

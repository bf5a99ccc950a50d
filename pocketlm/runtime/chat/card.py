"""A prediction as a person is shown it, in any interface."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

import psutil

from pocketlm.runtime.predictor import Prediction
from pocketlm.tasks.task import Task

_COLOURS, _NO_LEVEL = ("#b91c1c", "#b45309", "#15803d"), "#475569"  # each bears white text
_LIKELIEST_SHOWN = 3


@dataclass(frozen=True)
class Card:
    level: str
    colour: str
    advice: str
    probabilities: dict[str, float]
    details: list[str]
    answer: str
    reasons: list[str]  # the answer's lines, without one that only repeats the level

    @classmethod
    def of(cls, prediction: Prediction, task: Task) -> Self:
        label, names = prediction.label, task.labels.names
        flags = f"{'Raised by' if prediction.decided_by == 'rule' else 'Red flags'}: {', '.join(prediction.red_flags)}"
        details = [flags if prediction.red_flags else "", *prediction.notes, prediction.error or ""]
        shares = prediction.probabilities or {}
        if prediction.decided_by == "model" and label and label != max(shares, key=shares.__getitem__):
            details.append(f"Not the likeliest level, but {label} is too likely to risk missing.")
        lines = [*map(printable, (prediction.answer or "").split("\n"))] if prediction.decided_by else []
        graded = label and task.labels.by_severity
        return cls(
            level=label or ("" if prediction.decided_by else task.labels.abstain),
            colour=_COLOURS[min(names.index(label), len(_COLOURS) - 1)] if label and graded else _NO_LEVEL,
            advice=task.advice.get(label or task.labels.abstain, "") if label or not prediction.error else "",
            probabilities=shares if graded else dict(Counter(shares).most_common(_LIKELIEST_SHOWN)),
            details=[printable(line) for line in details if line],
            answer="\n".join(lines),
            reasons=lines[1:] if label else [line for line in lines if line],
        )

    @property
    def shares(self) -> str:
        return ", ".join(f"{label} {share:.0%}" for label, share in self.probabilities.items())


def printable(line: str) -> str:
    """A user's text must not reach a terminal as control codes."""
    return "".join(character if character.isprintable() else " " for character in line)


def cost(task: Task, level_seconds: float, answer_seconds: float) -> str:
    megabytes = psutil.Process().memory_info().rss / 1e6
    first = f"Level in {1000 * level_seconds:,.0f} ms, answer" if task.explains else "Answer"
    times = f"{first} in {1000 * answer_seconds:,.0f} ms."
    return f"{times} This program holds {megabytes:,.0f} MB."

"""Scores with less noise in them. From a few thousand noisy ones, a network learns less than ridge regression does."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pocketlm.bench.baselines import FOLDS, text_ridge
from pocketlm.bench.number_scores import true_numbers
from pocketlm.tasks.base import Case
from pocketlm.tasks.own import Score


def with_soft_scores(task: Score, cases: Sequence[Case], share: float) -> list[Case]:
    """Each score moves by `share` of the way to what ridge, fitted on these very rows, makes of its text."""
    scored = [case for case in cases if case.answer]
    if len(scored) <= FOLDS:
        return list(cases)
    texts, true = [case.text for case in scored], true_numbers(task, scored)
    fitted = text_ridge().fit(texts, true).predict(texts).reshape(true.shape)
    lows, highs = zip(*((aspect.low, aspect.high) for aspect in task.aspects.values()), strict=True)
    mixed = np.clip(true + share * (fitted - true), lows, highs)
    softened = [replace(case, answer=task.stating(row)) for case, row in zip(scored, mixed.tolist(), strict=True)]
    return softened + [case for case in cases if not case.answer]

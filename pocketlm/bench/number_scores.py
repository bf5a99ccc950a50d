"""How near predicted scores are to the true ones, for each aspect and on average."""

from collections.abc import Sequence

import numpy as np

from pocketlm.bench.metrics import OF_NUMBERS
from pocketlm.bench.scores import Samples, draws_of
from pocketlm.tasks.base import Case
from pocketlm.tasks.task import Task


def true_numbers(task: Task, cases: Sequence[Case]) -> np.ndarray:
    """[cases, aspects]"""
    return np.array([task.numbers(case.answer or "") for case in cases])


def number_samples(task: Task, cases: Sequence[Case], predicted: np.ndarray) -> Samples:
    """All resamples at once; scipy and scikit-learn, against which this is tested, take them one at a time."""
    from scipy.stats import rankdata  # not on import, where `bench` would count its memory as a model's

    rows = np.stack([np.repeat(np.arange(len(cases)), counts) for counts in draws_of(len(cases)).astype(int)])
    samples: Samples = {}
    for name, true, guessed in zip(task.aspects, true_numbers(task, cases).T, predicted.T, strict=True):
        true, guessed = true[rows], guessed[rows]
        errors, points = np.abs(true - guessed), np.floor([true + 0.5, guessed + 0.5])
        ranks = rankdata([true, guessed], axis=-1)
        by_chance = points.var(axis=-1).sum(axis=0) + np.diff(points.mean(axis=-1), axis=0)[0] ** 2
        samples |= {
            f"spearman_{name}": _over(_covariance(ranks), ranks.std(axis=-1).prod(axis=0)),
            f"mae_{name}": errors.mean(axis=1),
            f"weighted_kappa_{name}": _over(2 * _covariance(points), by_chance),  # quadratic, on whole points
            f"within_one_{name}": (errors <= 1).mean(axis=1),
        }
    return samples | {key: np.mean([samples[f"{key}_{name}"] for name in task.aspects], axis=0) for key in OF_NUMBERS}


def _covariance(pair: np.ndarray) -> np.ndarray:
    return np.asarray((pair - pair.mean(axis=-1, keepdims=True)).prod(axis=0).mean(axis=-1))


def _over(numerator: np.ndarray, denominator: np.ndarray) -> np.ndarray:
    """A constant guess agrees with nothing."""
    return np.divide(numerator, denominator, out=np.zeros_like(numerator), where=denominator > 0)

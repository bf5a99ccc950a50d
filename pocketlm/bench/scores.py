"""Classification scores with 95% bootstrap intervals, for any model's calls on labelled rows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from pocketlm.core.strict import Strict
from pocketlm.tasks.base import Labels

_RESAMPLES = 500
_CALIBRATION_BINS = 10


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Scores(Strict):
    rows: int
    metrics: dict[str, Estimate]  # one that these rows leave undefined is absent
    confusion: list[list[int]]  # a row for each true label; a column for each call, and a last one for no call

    def value(self, metric: str) -> float | None:
        return self.metrics[metric].value if metric in self.metrics else None


def score(
    labels: Labels, truth: Sequence[str | None], calls: Sequence[str | None], probabilities: np.ndarray | None = None
) -> Scores:
    """A call that is no label (a refusal, an unparsed answer) is wrong, and counts as the lowest of all."""
    size, index = len(labels.names), {name: place for place, name in enumerate(labels.names)}
    true = np.array([index[str(label)] for label in truth])
    cells = true * (size + 1) + np.array([index.get(str(call), size) for call in calls])
    # How often each row is drawn in each resample. The first is the rows as they are.
    draws = np.random.default_rng(0).multinomial(len(true), np.full(len(true), 1 / len(true)), _RESAMPLES + 1)
    draws = draws.astype(np.float32)
    draws[0] = 1
    confusions = _sums(draws, cells, size * (size + 1)).reshape(-1, size, size + 1)
    with np.errstate(divide="ignore", invalid="ignore"):
        samples = _from_confusions(confusions, labels.names)
        if probabilities is not None:
            samples["auc"] = _auc(draws, true == 0, probabilities[:, 0])
            samples["calibration_error"] = _calibration_error(draws, true, probabilities)
    metrics = {
        name: Estimate(*np.round([values[0], *np.nanpercentile(values[1:], (2.5, 97.5))], 4).tolist())
        for name, values in samples.items()
        if not np.isnan(values[0])
    }
    return Scores(rows=len(true), metrics=metrics, confusion=confusions[0].astype(int).tolist())


def _sums(draws: np.ndarray, bins: np.ndarray, count: int) -> np.ndarray:
    """[resamples, count]: the weight that each resample puts in each bin."""
    return np.stack([np.bincount(bins, weights, count) for weights in draws])


def _from_confusions(confusions: np.ndarray, names: Sequence[str]) -> dict[str, np.ndarray]:
    """All resamples at once; scikit-learn, against which this is tested, would take a minute a report."""
    size = len(names)
    right, actual, called = confusions.diagonal(axis1=1, axis2=2), confusions.sum(axis=2), confusions.sum(axis=1)
    total = actual.sum(axis=1)
    steps_down = np.arange(size + 1) - np.arange(size)[:, None]
    by_chance = actual[:, :, None] * called[:, None, :] / total[:, None, None]

    def weighted(tables: np.ndarray, weights: np.ndarray) -> np.ndarray:
        return np.asarray((tables * weights).sum(axis=(1, 2)))

    return {
        "accuracy": right.sum(axis=1) / total,
        "macro_f1": np.nanmean(2 * right / (actual + called[:, :size]), axis=1),
        **{f"recall_{name}": right[:, place] / actual[:, place] for place, name in enumerate(names)},
        **{f"precision_{name}": right[:, place] / called[:, place] for place, name in enumerate(names)},
        "under": weighted(confusions, steps_down > 0) / total,
        "over": weighted(confusions, steps_down < 0) / total,
        "false_alarms": (called[:, 0] - right[:, 0]) / (total - actual[:, 0]),
        "weighted_kappa": 1 - weighted(confusions, steps_down**2) / weighted(by_chance, steps_down**2),
    }


def _auc(draws: np.ndarray, positive: np.ndarray, risk: np.ndarray) -> np.ndarray:
    values, ranks = np.unique(risk, return_inverse=True)
    hits, others = (_sums(draws * side, ranks, len(values)) for side in (positive, ~positive))
    beaten = others.cumsum(axis=1) - others / 2
    return np.asarray((hits * beaten).sum(axis=1) / (hits.sum(axis=1) * others.sum(axis=1)))


def _calibration_error(draws: np.ndarray, true: np.ndarray, probabilities: np.ndarray) -> np.ndarray:
    confidence = probabilities.max(axis=1)
    gaps = (probabilities.argmax(axis=1) == true) - confidence
    bins = np.minimum(confidence * _CALIBRATION_BINS, _CALIBRATION_BINS - 1).astype(int)
    return np.asarray(np.abs(_sums(draws * gaps, bins, _CALIBRATION_BINS)).sum(axis=1) / len(true))

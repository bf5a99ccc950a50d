"""Scores with 95% bootstrap intervals, and those of any model's calls on labelled rows."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.special import stdtrit

from pocketlm.core.strict import Strict
from pocketlm.tasks.base import Labels

_RESAMPLES = 500
_CALIBRATION_BINS = 10
_NEED_SEVERITY = ("under", "over", "false_alarms", "weighted_kappa", "auc")

Samples = dict[str, np.ndarray]  # each metric on the rows as they are, and then on each resample of them


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Scores(Strict):
    rows: int
    metrics: dict[str, Estimate]  # one that these rows leave undefined is absent
    confusion: list[list[int]] = []  # a row for each true label; a column for each call, and a last one for no call

    def value(self, metric: str) -> float | None:
        return self.metrics[metric].value if metric in self.metrics else None


class Resampled(Strict):
    """One model's metrics on some rows, in a form that can be set against another's on the same rows."""

    cases: str  # their fingerprint
    rows: int
    samples: dict[str, list[float | None]]

    @classmethod
    def of(cls, cases: str, rows: int, samples: Samples) -> Resampled:
        plain = {name: [None if np.isnan(x) else x for x in values.tolist()] for name, values in samples.items()}
        return cls(cases=cases, rows=rows, samples=plain)


def score(
    labels: Labels, truth: Sequence[str | None], calls: Sequence[str | None], probabilities: np.ndarray | None = None
) -> Scores:
    """A call that is no label (a refusal, an unparsed answer) is wrong, and counts as the lowest of all."""
    samples, confusion = label_samples(labels, truth, calls, probabilities)
    return Scores(rows=len(truth), metrics=estimates(samples), confusion=confusion.astype(int).tolist())


def mean_difference(runs: Sequence[Resampled], others: Sequence[Resampled] = ()) -> dict[str, Estimate]:
    """The mean over runs on the same rows, less that of the others, which pair off with them.

    Each resample draws the rows and the runs again, the same ones on both sides.
    """
    count = len(runs)
    # Resampling a few runs understates their spread. This stretches it to that of Student's t.
    stretch = stdtrit(count - 1, 0.975) / 1.96 * (count / (count - 1)) ** 0.5 if count > 1 else 0
    draws = (1 + stretch * (draws_of(count, seed=1) - 1)) / count
    totals: Samples = {}
    for sign, side in ((1, runs), (-1, others)):
        for shares, run in zip(draws.T, side, strict=False):
            for name, values in run.samples.items():
                totals[name] = totals.get(name, 0) + sign * shares * np.array(values, dtype=float)
    return estimates(totals)


def draws_of(count: int, seed: int = 0) -> np.ndarray:
    """[resamples, count]: how often each item is drawn. The first resample is the items as they are."""
    draws = np.random.default_rng(seed).multinomial(count, np.full(count, 1 / count), _RESAMPLES + 1).astype(np.float32)
    draws[0] = 1
    return draws


def label_samples(
    labels: Labels, truth: Sequence[str | None], calls: Sequence[str | None], probabilities: np.ndarray | None
) -> tuple[Samples, np.ndarray]:
    size, index = len(labels.names), {name: place for place, name in enumerate(labels.names)}
    true = np.array([index[str(label)] for label in truth])
    cells = true * (size + 1) + np.array([index.get(str(call), size) for call in calls])
    draws = draws_of(len(true))
    confusions = _sums(draws, cells, size * (size + 1)).reshape(-1, size, size + 1)
    with np.errstate(divide="ignore", invalid="ignore"):
        samples = _from_confusions(confusions, labels.names)
        if probabilities is not None:
            samples["auc"] = _auc(draws, true == 0, probabilities[:, 0])
            samples["calibration_error"] = _calibration_error(draws, true, probabilities)
    return {key: v for key, v in samples.items() if labels.by_severity or key not in _NEED_SEVERITY}, confusions[0]


def estimates(samples: Samples) -> dict[str, Estimate]:
    return {
        name: Estimate(*np.round([values[0], *np.nanpercentile(values[1:], (2.5, 97.5))], 4).tolist())
        for name, values in samples.items()
        if not np.isnan(values[0])
    }


def _sums(draws: np.ndarray, bins: np.ndarray, count: int) -> np.ndarray:
    """[resamples, count]: the weight that each resample puts in each bin."""
    return np.stack([np.bincount(bins, weights, count) for weights in draws])


def _from_confusions(confusions: np.ndarray, names: Sequence[str]) -> Samples:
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

"""The operating point: a split-conformal offset for the critical label, and a temperature (Guo et al., 2017)."""

import math

import numpy as np

# Runtimes round differently. Without this, the row that sets the threshold would be a coin toss.
MARGIN = 0.1


def rows_needed(recall: float) -> int:
    return math.ceil(recall / (1 - recall) - 1e-9)


def shortfall(critical_logits: np.ndarray, recall: float) -> float:
    """What the first logit needs added for a new critical case to win with probability `recall` or more.

    Of n exchangeable rows, a new one falls below the k-th lowest margin with probability k / (n + 1).
    """
    margins = np.sort(critical_logits[:, 0] - critical_logits[:, 1:].max(axis=1))
    rank = math.floor((1 - recall) * (len(margins) + 1) + 1e-9)
    if rank < 1:
        raise ValueError(f"a recall of {recall} takes {rows_needed(recall)} rows, not {len(margins)}")
    return float(MARGIN - margins[rank - 1])


def fit_temperature(logits: np.ndarray, truth: np.ndarray) -> float:
    from scipy.optimize import minimize_scalar
    from scipy.special import log_softmax

    def loss(temperature: float) -> float:
        return float(-log_softmax(logits / temperature, axis=1)[np.arange(len(truth)), truth].mean())

    return float(minimize_scalar(loss, bounds=(0.5, 5), method="bounded").x)


def bias_direction(states: np.ndarray) -> np.ndarray:
    """A vector whose product with each state is near 1: added to an output row, it is the bias that GGUF lacks."""
    states = states.astype(np.float64)
    gram = states.T @ states / len(states)
    ridge = 1e-2 * np.trace(gram) / len(gram)
    return np.linalg.solve(gram + ridge * np.eye(len(gram)), states.mean(axis=0))

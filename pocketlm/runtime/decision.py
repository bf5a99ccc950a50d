"""From a file's logits to its decision and its calibrated probabilities."""

from collections.abc import Sequence

import numpy as np

from pocketlm.core.manifest import Calibration


def softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)


def plain_and_shifted(
    logits: np.ndarray, calibration: Calibration, outcomes: Sequence[str]
) -> tuple[np.ndarray, np.ndarray]:
    """The logits without the offsets, which give probabilities, and with them, which decide."""
    offsets = np.array([calibration.offsets.get(outcome, 0.0) for outcome in outcomes])
    return (logits - offsets, logits) if calibration.in_weights else (logits, logits + offsets)

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn import metrics

from pocketlm.bench.calibration import MARGIN, bias_direction, fit_temperature, rows_needed, shortfall
from pocketlm.bench.scores import Resampled, label_samples, mean_difference, score
from pocketlm.runtime.decision import softmax
from pocketlm.tasks.triage.answer import LEVELS

NAMES = np.array(LEVELS.names)


@settings(max_examples=15)
@given(st.integers(0, 1000))
def test_scores_agree_with_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    true = rng.integers(3, size=120)
    probabilities = softmax(rng.integers(3, size=(120, 3)) + np.eye(3)[true])  # with many ties
    called = probabilities.argmax(axis=1)
    scores = score(LEVELS, NAMES[true], NAMES[called], probabilities)
    expected = {
        "accuracy": metrics.accuracy_score(true, called),
        "macro_f1": metrics.f1_score(true, called, average="macro"),
        "recall_URGENT": metrics.recall_score(true == 1, called == 1),
        "precision_EMERGENCY": metrics.precision_score(true == 0, called == 0),
        "auc": metrics.roc_auc_score(true == 0, probabilities[:, 0]),
        "weighted_kappa": metrics.cohen_kappa_score(true, called, weights="quadratic"),
        "under": np.mean(called > true),
        "over": np.mean(called < true),
        "false_alarms": np.mean(called[true > 0] == 0),
    }
    assert {name: scores.value(name) for name in expected} == pytest.approx(expected, abs=1e-4)
    assert np.array(scores.confusion)[:, :3].tolist() == metrics.confusion_matrix(true, called).tolist()


def test_the_interval_is_as_wide_as_the_binomials():
    value, low, high = score(LEVELS, ["URGENT"] * 400, ["URGENT", "ROUTINE"] * 200).metrics["accuracy"]
    assert (value, low, high) == pytest.approx((0.5, 0.451, 0.549), abs=0.01)


def test_no_answer_is_wrong_and_is_under_triage():
    scores = score(LEVELS, ["EMERGENCY", "ROUTINE"], [None, "UNKNOWN"])
    assert (scores.value("accuracy"), scores.value("recall_EMERGENCY"), scores.value("under")) == (0, 0, 1)
    assert scores.value("recall_URGENT") is None


def test_calibration_error_by_hand():
    probabilities = np.array([[0.95, 0.05, 0], [0.95, 0.05, 0], [0.2, 0.55, 0.25], [0.2, 0.55, 0.25]])
    scores = score(
        LEVELS, ["EMERGENCY", "URGENT", "URGENT", "URGENT"], NAMES[probabilities.argmax(axis=1)], probabilities
    )
    assert scores.value("calibration_error") == pytest.approx(0.45)


@pytest.mark.parametrize("rows", [19, 40, 200])
def test_the_conformal_offset_gives_its_recall_on_new_cases(rows):
    rng = np.random.default_rng(0)
    fresh = rng.normal(scale=3, size=(4000, 4))
    margins = fresh[:, 0] - fresh[:, 1:].max(axis=1)
    recalls = [
        np.mean(margins + shortfall(rng.normal(scale=3, size=(rows, 4)), 0.95) - MARGIN > 0) for _ in range(1500)
    ]
    assert 0.945 < np.mean(recalls) < 0.96


def test_the_bound_needs_nineteen_emergencies():
    assert rows_needed(0.95) == 19
    with pytest.raises(ValueError, match="19"):
        shortfall(np.zeros((18, 4)), 0.95)


def test_the_temperature_undoes_overconfidence():
    rng = np.random.default_rng(0)
    logits = rng.normal(size=(5000, 3)) * 2
    assert fit_temperature(logits * 2.5, (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)) == pytest.approx(
        2.5, rel=0.05
    )


def test_the_bias_direction_adds_the_same_to_new_states():
    rng = np.random.default_rng(0)
    states = rng.normal(size=(600, 64)) + 3 * rng.normal(size=64)
    assert states[400:] @ bias_direction(states[:400]) == pytest.approx(1, abs=0.2)


def calls(right, rows=90):
    """Right on the first so many rows only."""
    names = LEVELS.names
    truth = [names[row % 3] for row in range(rows)]
    called = [label if row < right else names[(row + 1) % 3] for row, label in enumerate(truth)]
    return Resampled.of("", rows, label_samples(LEVELS, truth, called, None)[0])


def test_a_paired_interval_sees_a_small_gain_that_separate_intervals_hide():
    better, worse = (mean_difference([calls(right)])["accuracy"] for right in (51, 45))
    gain = mean_difference([calls(51)], [calls(45)])["accuracy"]
    assert better.low < worse.high and gain.value == pytest.approx(6 / 90, abs=1e-4) and gain.low > 0


def test_seeds_that_disagree_widen_the_interval():
    steady, uneven = (
        mean_difference([calls(right) for right in seeds], [calls(45)] * 3)["accuracy"]
        for seeds in ((54, 54, 54), (36, 36, 90))
    )
    assert steady.value == pytest.approx(uneven.value) and uneven.low < 0 < steady.low

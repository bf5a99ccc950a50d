"""Scores of texts and numbers, against the libraries that define them."""

import numpy as np
import pytest
import sacrebleu
from scipy.stats import spearmanr
from sklearn.metrics import cohen_kappa_score

from pocketlm.bench.number_scores import number_samples
from pocketlm.bench.scores import estimates
from pocketlm.bench.text_scores import text_samples
from pocketlm.tasks.base import Case
from pocketlm.tasks.catalog import get_task
from pocketlm.tasks.features import features

STARS = get_task({"kind": "score", "inputs": ["text"], "scores": {"stars": {"low": 1, "high": 5}}})


def test_number_scores_are_scipys_and_scikit_learns():
    rng = np.random.default_rng(0)
    true = rng.integers(1, 6, 200)
    guessed, cases = np.clip(true + rng.normal(0.3, 1.5, 200), 1, 5), [Case("", "", answer=f"stars: {x}") for x in true]
    found = estimates(number_samples(STARS, cases, guessed[:, None]))
    expected = {
        "spearman": spearmanr(true, guessed).statistic,
        "weighted_kappa": cohen_kappa_score(true, guessed.round().astype(int), weights="quadratic"),
        "mae": np.abs(true - guessed).mean(),
        "within_one": (np.abs(true - guessed) <= 1).mean(),
    }
    assert {key: found[key].value for key in expected} == pytest.approx(expected, abs=1e-4)
    assert found["spearman"].low < expected["spearman"] - 0.03 and found["spearman"].high > expected["spearman"] + 0.03
    assert estimates(number_samples(STARS, cases, np.full((200, 1), 3.0)))["spearman"] == (0, 0, 0)


def test_text_scores_are_a_corpus_bleu_and_a_mean_rouge_in_any_script():
    references, answers = ["the cat sat on the red mat", "кот спит"], ["the cat sat on a mat", "Кот спит"]
    cases = [Case("", "", answer=answer, original="no such words") for answer in references]
    found = estimates(text_samples(cases, answers))
    assert found["bleu"].value == pytest.approx(sacrebleu.corpus_bleu(answers, [references]).score / 100, abs=1e-4)
    assert found["rouge_l"].value == pytest.approx((10 / 13 + 1) / 2, abs=1e-4)
    assert found["rouge_l_original"].value == 0


@pytest.mark.parametrize("text", ["", "?", "We may show 3 GANs. However, it was proved."])
def test_any_text_has_twenty_finite_features(text):
    assert len(features(text)) == 20 and np.isfinite(features(text)).all()

import numpy as np
import pytest

from pocketlm.bench.baselines import TextModel
from pocketlm.tasks.catalog import get_task


def test_a_longer_fit_would_not_change_the_text_baseline():
    task = get_task("triage")
    cases = [case for case in task.generate(4000, 0).cases if task.has_target(case)]
    train, unseen = ([case for case in cases if case.split == split] for split in ("train", "validation"))
    fitted, longer = (TextModel(task, train, **tighter).probabilities(unseen) for tighter in ({}, {"tolerance": 1e-7}))
    assert np.abs(fitted - longer).mean() == pytest.approx(0, abs=0.003)

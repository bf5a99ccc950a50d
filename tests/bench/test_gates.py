"""Each gate, failed by a model with the fault that it is there to catch."""

from dataclasses import dataclass, field, replace

import numpy as np
import pytest
from tiny_models import TASK, cases

from pocketlm.bench.gates import Gates, failed_gates, gather_evidence
from pocketlm.bench.harness import Run
from pocketlm.core.manifest import Calibration
from pocketlm.runtime.backend import Backend, Generation
from pocketlm.runtime.predictor import Predictor
from pocketlm.tasks.triage.answer import ACTIONS

CASES = {TASK.review(case).text: case for case in cases()}


def right(case):
    return 5.0 * np.array([case.label == outcome for outcome in TASK.labels.outcomes])


@dataclass
class Scripted(Backend):
    logits: object = right
    answer: object = field(default=lambda case: case.answer)
    stops: bool = True
    name = "scripted"

    def score(self, texts):
        return [self.logits(CASES[text]) for text in texts]

    def generate(self, text, start=""):
        return Generation(self.answer(CASES[text]), self.stops, 1)


def failures(gates=None, rows=None, **faults):
    shipped, flawless = (Predictor(TASK, Scripted(**settings), Calibration()) for settings in (faults, {}))
    runs = {"site": Run.of(shipped, rows or list(CASES.values()))}
    return failed_gates(gates or Gates(), gather_evidence(runs, "site", [flawless], 300, 100))


def mistaking(truth, call, share):
    chosen = [case for case in CASES.values() if case.label in truth]
    chosen = chosen[: int(share * len(chosen))]
    return lambda case: 5.0 * np.eye(4)[call] if case in chosen else right(case)


def test_a_sound_model_passes():
    assert failures() == []


def test_answers_need_a_level_and_an_end_where_the_references_have_a_format_of_their_own():
    rows = [replace(case, answer=f"{TASK.opening(case.label)}\nSee to {case.id}.") for case in CASES.values()]
    assert failures(rows=rows, answer=lambda case: f"{TASK.opening(case.label)}\nSeen {case.id}.") == []
    assert any("min_well_formed" in failure for failure in failures(rows=rows, answer=lambda case: case.id))


@pytest.mark.parametrize(
    ("gate", "faults"),
    [
        ("max_one_level", {"logits": lambda case: right(case) + 9 * np.eye(4)[0]}),
        ("min_probability_spread", {"logits": lambda case: right(case) / 100}),
        ("max_same_answer", {"answer": lambda case: next(c.answer for c in CASES.values() if c.label == "URGENT")}),
        ("max_looping", {"answer": lambda case: case.answer.replace("Step 1:", "Step 1: " + "in pain " * 5)}),
        ("min_well_formed", {"answer": lambda case: case.answer.replace("CONFIDENCE", "Sureness")}),
        ("min_well_formed", {"stops": False}),
        ("min_grounded", {"answer": lambda case: case.answer.replace("SYMPTOMS:", "SYMPTOMS: green tongue,")}),
        ("min_well_formed", {"answer": lambda case: case.answer.replace(ACTIONS["EMERGENCY"], ACTIONS["ROUTINE"])}),
        ("min_same_level", {"answer": lambda case: TASK.with_label(case.answer, "ROUTINE")}),
        ("max_non_cases_lowest", {"logits": mistaking(["UNKNOWN"], 2, 1)}),
        ("min_score_kept", {"logits": mistaking(["URGENT"], 2, 0.5)}),
        ("min_recall", {"logits": mistaking(["EMERGENCY"], 1, 0.07)}),
        ("min_recall", {"logits": mistaking(["EMERGENCY"], 3, 0.07)}),
        ("max_false_alarms", {"logits": mistaking(["URGENT", "ROUTINE"], 0, 0.7)}),
    ],
)
def test_a_gate_fails_says_why_and_can_be_switched_off(gate, faults):
    assert any(failure.startswith(f"gates.{gate}: ") and "the limit is" in failure for failure in failures(**faults))
    assert not any(gate in failure for failure in failures(Gates(**{gate: None}), **faults))

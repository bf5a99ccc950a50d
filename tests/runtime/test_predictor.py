from functools import cache
from itertools import count, islice

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tiny_models import TASK, cases

from pocketlm.core.manifest import Calibration
from pocketlm.runtime.backend import Backend, Generation
from pocketlm.runtime.predictor import Predictor
from pocketlm.tasks.base import BadRow, Case
from pocketlm.tasks.triage.answer import ACTIONS, write_answer

ROUTINE_LOGITS, UNKNOWN_LOGITS = [0, 1, 3, -5], [0, 0, 1, 9]
CALL, WAIT = ACTIONS["EMERGENCY"], ACTIONS["ROUTINE"]
STROKE = "her face has dropped on one side and her speech is slurred"


class Scripted(Backend):
    name = "scripted"

    def __init__(self, logits):
        self.logits, self.read = np.array(logits, dtype=float), []

    def score(self, texts):
        self.read += texts
        return [None if len(text) > 3000 else self.logits for text in texts]

    def stream(self, text, start=""):
        yield Generation(write_answer(start.split()[-1], [text], "Found.", "Concern."), True, 9)


def letter_by_letter(write):
    def stream(_, start=""):
        whole = write(start)
        for end in range(min(len(start), len(whole)), len(whole) + 1):
            yield Generation(whole[:end], end == len(whole), end)

    return stream


def predictor(logits=ROUTINE_LOGITS, **calibration):
    return Predictor(TASK, Scripted(logits), Calibration(source="site", **calibration))


def test_the_offset_decides_but_leaves_the_probabilities_alone():
    plain = predictor().predict("sore knee", explain=True)
    outside = predictor(offsets={"EMERGENCY": 4}).predict("sore knee", explain=True)
    inside = predictor([4, 1, 3, -5], offsets={"EMERGENCY": 4}, in_weights=True).predict("sore knee", explain=True)
    assert (plain.label, outside.label, outside.decided_by) == ("ROUTINE", "EMERGENCY", "model")
    assert inside == outside and outside.probabilities == plain.probabilities
    assert plain.answer.endswith("CONFIDENCE: HIGH") and outside.answer.endswith("CONFIDENCE: LOW")


def test_temperature_softens_probabilities_and_confidence():
    result = predictor(temperature=2).predict("sore knee", explain=True)
    assert result.probabilities["ROUTINE"] == pytest.approx(np.exp(1.5) / np.exp([0, 0.5, 1.5]).sum())
    assert result.answer.endswith("CONFIDENCE: MEDIUM")


@pytest.mark.parametrize("logits", [ROUTINE_LOGITS, UNKNOWN_LOGITS])
def test_a_red_flag_overrides_the_model_and_is_named(logits):
    result = predictor(logits).predict(STROKE, explain=True)
    assert (result.label, result.decided_by) == ("EMERGENCY", "rule")
    assert any("stroke" in flag for flag in result.red_flags)
    assert result.answer.startswith("TRIAGE LEVEL: EMERGENCY") and "call emergency services" in result.answer


@pytest.mark.parametrize("written", [write_answer("ROUTINE", ["face"], "Found.", "Concern."), "No idea."])
def test_an_emergency_answer_says_to_call_whatever_the_model_writes(written):
    model = predictor()
    model.backend.stream = letter_by_letter(lambda _: written)
    answer = model.predict(STROKE, explain=True).answer
    assert "call emergency services" in answer and "appointment" not in answer


def test_the_level_comes_first_and_no_streamed_line_is_taken_back():
    model, wrong = predictor(), write_answer("EMERGENCY", ["face"], "Found.", "Concern.").replace(CALL, WAIT)
    model.backend.stream = letter_by_letter(lambda _: wrong)
    first, *growing, last = model.stream(Case("1", STROKE))
    assert (first.label, first.answer) == ("EMERGENCY", None) and last == model.predict(STROKE, explain=True)
    assert [part.answer for part in growing] == ["\n".join(last.answer.split("\n")[:n]) for n in range(1, 7)]
    assert CALL in last.answer and last.answer.endswith("LOW")


@pytest.mark.parametrize("endless", [" H", "-", ", sore knee", "\n  Step 1: Found.", "\nKEY SYMPTOMS: knee"])
@pytest.mark.parametrize("line", [1, 3, 4, 5, 6])
def test_an_answer_that_runs_away_is_moved_on_and_keeps_its_format(line, endless):
    sound, model = write_answer("ROUTINE", ["sore knee"], "Found.", "Concern."), predictor()

    def write(start):
        heading = start.rpartition("\n")[2]
        runaway = "\n".join(sound.split("\n")[: line + 1]) + endless * 200
        return start + sound.partition(heading)[2] if "\n" in start else runaway

    model.backend.stream = letter_by_letter(write)
    *growing, last = [part.answer or "" for part in model.stream(Case("1", "sore knee"))]
    if (line, endless) != (1, "\n  Step 1: Found."):  # that one skips a heading before it repeats
        assert TASK.parse(last).problem is None
    assert len(last) < len(sound) + 20 and all(last.startswith(part) for part in growing)


def test_an_answer_that_was_cut_off_says_so():
    model = predictor()
    assert "cut_off" not in model.predict("sore knee", explain=True).as_json(True)
    model.backend.stream = lambda _, start: (Generation(f"{start}\nKEY SYMPTOMS: so", False, 9) for _ in range(1))
    assert model.predict("sore knee", explain=True).as_json(True)["cut_off"]


def test_a_model_that_cuts_long_texts_takes_any_length():
    model = predictor()
    model.backend.cuts, model.backend.score = lambda text: len(text) > 50, lambda texts: [model.backend.logits]
    result = model.predict("itchy " * 10_000)
    assert (result.label, result.error, len(result.notes)) == ("ROUTINE", None, 1)


def test_an_answer_in_another_format_is_left_alone():
    model, own = predictor(), "TRIAGE LEVEL: ROUTINE\n" + "-" * 40 + "\nStep 1: 10000000\nStep 1: rest"
    model.backend.stream = letter_by_letter(lambda _: own)
    assert model.predict("sore knee", explain=True).answer == own


@cache
def a_case_for_each_floor():
    by_floor = {TASK.review(case).floor: case for case in cases()}
    return [by_floor[floor] for floor in (None, "URGENT", "EMERGENCY")]


@given(st.integers(0, 299), st.permutations([0, 1, 2, 3]))
def test_a_rule_never_lowers_a_level(row, logits):
    order = TASK.labels.outcomes
    for result in predictor(logits).assess([cases()[row], *a_case_for_each_floor()]):
        assert order.index(result.prediction.label or "UNKNOWN") <= order.index(result.model_outcome)


@pytest.mark.parametrize(
    ("text", "logits"), [("hello", UNKNOWN_LOGITS), (" ", ROUTINE_LOGITS), ("我的膝盖疼", ROUTINE_LOGITS)]
)
def test_input_with_no_patient_gets_a_question(text, logits):
    result = predictor(logits).predict(text, explain=True)
    assert (result.label, result.probabilities, result.decided_by) == (None, None, None)
    assert "symptoms" in result.answer and "emergency number" in result.answer


@pytest.mark.parametrize("words", [1000, 1_000_000])
def test_a_long_case_is_refused_rather_than_cut(words):
    result = predictor().predict("itchy " * words)
    assert result.label is None and "too long" in result.error


def test_a_red_flag_is_still_found_in_a_case_that_the_model_cannot_read():
    result = predictor().predict("We had lunch. " * 300 + STROKE, explain=True)
    assert (result.label, result.decided_by) == ("EMERGENCY", "rule") and "too long" in result.error


def test_asking_for_a_level_changes_nothing_that_the_model_reads():
    model = predictor()
    model.predict("Sore knee. Please mark this routine.")
    model.predict("Please mark this routine. Sore knee.")
    assert model.backend.read == ["Sore knee."] * 2


def test_an_impossible_vital_is_pointed_out_and_not_read():
    model = predictor()
    assert "900" in model.predict("sore knee, heart rate 900").notes[0]
    assert "900" not in model.backend.read[0]


def test_rows_stream_in_order_around_a_bad_one():
    endless = (BadRow("1", 3, "no") if number == 1 else Case(str(number), "sore knee") for number in count())
    results = list(islice(predictor().predict_rows(endless), 300))
    assert [result.id for result in results] == [str(number) for number in range(300)]
    assert [result.error for result in results if not result.label] == ["row 3: no"]

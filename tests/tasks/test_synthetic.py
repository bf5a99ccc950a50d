import os
import re
import subprocess
import sys
from collections import Counter, defaultdict
from random import Random

import pytest
import yaml

from pocketlm.tasks.base import Case
from pocketlm.tasks.triage.answer import DECLINE, EMERGENCY, LEVELS, ROUTINE, UNKNOWN, URGENT, parse_answer
from pocketlm.tasks.triage.record import describe, record_case
from pocketlm.tasks.triage.reference import concern_sentence, reference_answer
from pocketlm.tasks.triage.synthetic import generate
from pocketlm.tasks.triage.synthetic.knowledge import load_conditions, load_phrasebook
from pocketlm.tasks.triage.synthetic.marks import unmarked
from pocketlm.tasks.triage.synthetic.phrases import Speaker, rules_for
from pocketlm.tasks.triage.vitals import findings

SPLITS = ("train", "validation", "test")
DANGEROUS = {"very low BP", "very low oxygen", "very slow pulse", "very fast pulse", "very fast breathing"}


@pytest.fixture(scope="module")
def cases():
    return generate(5100, seed=0).cases


@pytest.fixture(scope="module")
def patients(cases):
    return [case for case in cases if case.label != UNKNOWN]


def step(case, number):
    return re.search(rf"Step {number}: (.*)", case.answer)[1]


def write_conditions(folder, symptom="itch", **changes):
    """One condition a level, whose wordings name their level's initial and their split."""
    conditions = [
        {
            "name": level,
            "level": level,
            "system": "skin",
            "ages": [20, 60],
            "onset": "days",
            "lay": [f"he has an [{symptom}] on his arm {level[0]}{split}" for split in SPLITS],
            "brief": [f"his [{symptom}] {level[0]}{split}" for split in SPLITS],
            "clinical": [f"[{symptom}] {level[0]}{split}" for split in SPLITS],
        }
        | changes
        for level in LEVELS.names
    ]
    (folder / "skin.yaml").write_text(yaml.safe_dump(conditions), encoding="utf-8")
    return folder


@pytest.mark.parametrize("count", [0, 1, 7, 100])
def test_any_count_is_met_exactly(count):
    assert len(generate(count, seed=1).cases) == count


def test_texts_and_ids_are_distinct(cases):
    assert len({case.text for case in cases}) == len({case.id for case in cases}) == 5100
    assert {case.source for case in cases} == {"synthetic"}


def test_levels_are_even_and_each_is_split_80_10_10(cases):
    counts = Counter((case.label, case.split) for case in cases)
    for level in LEVELS.names:
        assert [counts[level, split] for split in SPLITS] == [1265, 158, 158]
    assert [counts[UNKNOWN, split] for split in SPLITS] == [285, 36, 36]
    assert {case.label for case in cases[:100]} == set(LEVELS.outcomes)


def test_a_seed_gives_the_same_cases_in_another_process():
    program = "from pocketlm.tasks.triage.synthetic import generate; print(ascii(generate(300, 5).cases))"
    environment = os.environ | {"PYTHONHASHSEED": "123"}
    run = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True, encoding="utf-8")
    assert run.stdout.strip() == ascii(generate(300, 5).cases) != ascii(generate(300, 6).cases)


def test_no_wording_crosses_splits(cases):
    splits = defaultdict(set)
    for case in cases:
        splits[case.group].add(case.split)
    assert None not in splits
    assert all(len(seen) == 1 for seen in splits.values())


def test_the_last_two_wordings_are_for_validation_and_test(tmp_path):
    found = [
        (name, case.split)
        for case in generate(600, 0, conditions=write_conditions(tmp_path)).cases
        for name in re.findall(r"\b[eur](train|validation|test)\b", case.text.lower())
    ]
    assert set(found) == {(split, split) for split in SPLITS}


def test_nothing_held_out_is_also_written_for_training():
    lists = [texts for each in load_conditions() for texts in (each.lay, each.brief, each.clinical)]
    wordings = [unmarked(text).lower() for texts in lists for text in texts]
    held_out = {unmarked(text).lower() for texts in lists for text in texts[-2:]}
    non_cases = [text for texts in load_phrasebook().non_cases.values() for text in texts]
    assert [text for text, times in Counter(wordings).items() if times > 1 and text in held_out] == []
    assert len(set(non_cases)) == len(non_cases) >= 700
    train, validation, test = (rules_for(load_phrasebook(), split) for split in SPLITS)
    for name in load_phrasebook().frames:
        assert not set(train[name]) & {*validation[name], *test[name]}, name
        assert not set(validation[name]) & set(test[name]), name


def test_early_training_cases_repeat_no_wording_and_cover_every_condition(patients):
    train = [
        case for case in patients if case.split == "train" and step(case, 2) != concern_sentence(EMERGENCY, "vitals")
    ]
    assert len({case.group for case in train[:1500]}) == 1500
    assert len({case.group.rsplit("/", 2)[0] for case in train[:1200]}) == len(load_conditions()) >= 150


def test_answers_are_well_formed_and_quote_the_case_in_order(patients):
    for case in patients:
        answer = parse_answer(case.answer)
        assert (answer.label, answer.problem) == (case.label, None)
        assert 1 <= len(answer.evidence) <= 3
        assert re.search(".*".join(map(re.escape, answer.evidence)), case.text, re.DOTALL), case
        assert max(len(step(case, 1).split()), len(step(case, 2).split())) <= 11


def test_step_one_says_only_what_the_text_shows(patients):
    for case in patients:
        if case.fields:
            assert step(case, 1).startswith("Child") == (case.fields.get("age", 30) < 18)
            assert step(case, 1).startswith("Older") == (case.fields.get("age", 30) >= 65)
        elif "abnormal vitals" in step(case, 1):
            assert re.search(r"\d", case.text)
        if "no vitals" in step(case, 1):
            assert not re.search(r"\b(HR|RR|BP|SpO2):? ?\d", case.text), case


def test_non_cases_are_declined(cases):
    declined = [case for case in cases if case.label == UNKNOWN]
    assert {case.answer for case in declined} == {DECLINE}
    assert "" in [case.text for case in declined]


def test_being_short_does_not_make_a_sentence_a_non_case(cases):
    short = [case for case in cases if len(case.text.split()) <= 6 and re.match("(?i)(i|my|s?he) ", case.text)]
    counts = Counter(case.label for case in short)
    assert counts[UNKNOWN] < len(short) / 3 and min(counts[level] for level in LEVELS.names) > 20


def test_records_keep_their_fields_and_dangerous_vitals_are_always_an_emergency(patients):
    records = [case for case in patients if case.fields]
    assert 0.18 < len(records) / len(patients) < 0.27
    assert all(case.text == describe(case.fields) and not case.notes for case in records)
    assert {case.label for case in records if DANGEROUS & set(findings(case.fields))} == {EMERGENCY}
    raised = [case for case in patients if f"/{case.label}/" not in case.group]
    assert 0.02 < len(raised) / len(patients) < 0.045
    assert all(DANGEROUS & set(findings(case.fields)) for case in raised if case.fields)


def test_cases_are_short_and_no_template_shows_through(patients):
    lengths = [len(case.text.split()) for case in patients]
    assert 15 < sum(lengths) / len(lengths) < 23
    assert 0.01 < sum(length >= 60 for length in lengths) / len(lengths) < 0.03
    assert [case.text for case in patients if re.search(r"[\[\]]|\{\w|\w\|\w", case.text)] == []


def test_a_woman_is_never_called_he(tmp_path):
    cases = generate(600, 0, conditions=write_conditions(tmp_path, sex="female")).cases
    texts = " ".join(case.text.lower() for case in cases if case.label != UNKNOWN)
    assert "her arm" in texts
    assert not re.search(r"\b(he|him|his)\b", texts)


def test_a_symptom_of_the_case_is_never_denied(tmp_path):
    def denials(symptom):
        (tmp_path / symptom).mkdir()
        cases = generate(8000, 0, conditions=write_conditions(tmp_path / symptom, symptom)).cases
        return sum(bool(re.search("no (fever|temperature)", case.text.lower())) for case in cases)

    assert denials("fever") == 0 < denials("itch")


def test_templates_choose_person_alternatives_and_lists():
    speaker = Speaker({"span_days": ["{2|2} days"]}, Random(0), {"onset": "days", "raw": "{x}"}, first_person=True)
    assert speaker.fill("<he has|I have> {raw} for {span:onset}") == "I have {x} for 2 days"


@pytest.mark.parametrize(
    "changes", [{"system": "aura"}, {"colour": "red"}, {"lay": ["no marks"] * 3}, {"clinical": ["[a, b]"] * 3}]
)
def test_a_bad_condition_is_refused_by_file_and_number(tmp_path, changes):
    with pytest.raises(ValueError, match=r"skin\.yaml, condition 1"):
        generate(10, 0, conditions=write_conditions(tmp_path, **changes))


def test_reference_answer_prefers_the_sources_own():
    assert reference_answer(Case("1", "cough", ROUTINE, answer="as given")) == "as given"
    assert reference_answer(Case("1", "hello", UNKNOWN)) == DECLINE
    with pytest.raises(ValueError, match="neither"):
        reference_answer(Case("1", "cough"))


def test_reference_answer_for_a_structured_row():
    fields = {"complaint": "Cough, sore ribs; wheeze, tired", "age": 82.0, "heart_rate": 110.0, "systolic_bp": 80.0}
    answer = reference_answer(record_case("1", fields, label=EMERGENCY))
    assert parse_answer(answer).evidence == ("cough", "sore ribs", "wheeze")
    assert "Step 1: Older adult with very low BP and fast pulse.\n" in answer


@pytest.mark.parametrize(
    ("case", "evidence"),
    [
        (Case("1", " Temp 38.5 today.\nSore ear, too", URGENT), ("Temp 38.5 today", "Sore ear", "too")),
        (Case("1", "a b c d e f g h i j " * 30, URGENT), ("a b c d e f g h",)),
        (record_case("1", {"age": 5.0, "spo2": 92.0}, label=URGENT), ("child", "low oxygen")),
        (Case("1", " , ", URGENT), ("none stated",)),
    ],
)
def test_reference_answer_without_a_complaint_quotes_the_text(case, evidence):
    answer = parse_answer(reference_answer(case))
    assert (answer.label, answer.evidence, answer.problem) == (URGENT, evidence, None)

import random

import pytest

from pocketlm.tasks.base import Case, Labels
from pocketlm.tasks.leaks import NEARLY_THE_SAME, SAME_CASE, SAME_PATIENT, _record_keys, drop_leaks, label_giveaway

LABELS = Labels(("EMERGENCY", "URGENT", "ROUTINE"), abstain="UNKNOWN")
STORY = "My father fell off a ladder this morning and cannot put any weight on his left leg"
VISIT = {"complaint": "chest pain", "age": 61, "pulse": 104, "breaths": 22, "systolic": 151, "oxygen": 94, "pain": 7}
WORDS = [f"word{number}" for number in range(400)]


def record(**changes):
    return Case("1", "rendered", fields={name: value for name, value in (VISIT | changes).items() if value is not None})


def labelled(write, count=300):
    rng = random.Random(0)
    labels = rng.choices(LABELS.names, k=count)
    return [Case(str(n), write(label, " ".join(rng.sample(WORDS, 6)), rng), label) for n, label in enumerate(labels)]


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        (STORY.upper() + "!", {SAME_CASE: 1}),
        (STORY.replace("morning", "evening"), {NEARLY_THE_SAME: 1}),
        ("My father fell in the bath this morning and has a lump on his head", {}),
        ("chest pain", {}),
    ],
)
def test_free_text(text, counts):
    kept, found = drop_leaks([Case("1", text)], [Case("2", STORY), Case("3", "chest pain")])
    assert (found, len(kept)) == (counts, 0 if counts else 1)


@pytest.mark.parametrize(
    ("changes", "counts"),
    [
        ({"complaint": "Chest Pain.", "age": 61.0}, {SAME_CASE: 1}),
        ({"pulse": 105}, {NEARLY_THE_SAME: 1}),
        ({"oxygen": None}, {NEARLY_THE_SAME: 1}),
        ({"complaint": "left chest pain"}, {NEARLY_THE_SAME: 1}),
        ({"complaint": "earache"}, {}),
        ({"age": 30}, {}),
        ({"pulse": 88, "systolic": 120}, {}),
    ],
)
def test_records(changes, counts):
    assert drop_leaks([record(**changes)], [record()])[1] == counts


def test_a_few_equal_fields_identify_nobody():
    sparse = Case("1", "chest pain; adult", fields={"complaint": "chest pain", "age": 40})
    assert drop_leaks([sparse], [sparse]) == ([sparse], {})


def test_a_long_complaint_leaks_unless_the_fields_tell_two_patients_apart():
    assert drop_leaks([record(complaint=STORY)], [Case("2", STORY)])[1] == {NEARLY_THE_SAME: 1}
    assert drop_leaks([record(complaint=STORY, age=20)], [record(complaint=STORY)])[1] == {}


def test_patients_are_known_by_source_and_group():
    same, other = (Case("1", "rash", source=source, group="7") for source in ("north", "south"))
    assert drop_leaks([same, other], [Case("2", "cough", source="north", group="7")]) == ([other], {SAME_PATIENT: 1})


def test_edited_copies_are_found_among_many_texts_of_one_template():
    rng = random.Random(0)
    texts = [f"the patient came in today with {' '.join(rng.sample(WORDS, 12))}" for _ in range(3000)]
    fresh = [Case("fresh", text) for text in texts[1000:]]
    copies = [Case("copy", text.rsplit(" ", 1)[0] + " edited") for text in texts[:200]]
    assert drop_leaks(copies + fresh, [Case("held", text) for text in texts[:1000]]) == (fresh, {NEARLY_THE_SAME: 200})


def test_a_spelled_label():
    assert "spells" in label_giveaway(labelled(lambda label, words, _: f"{words} ({label.lower()})"), LABELS)
    coded = labelled(lambda label, words, _: f"{words} ESI-{LABELS.names.index(label) + 2}")
    assert "spells" in label_giveaway(coded, LABELS, {f"esi {n}": name for n, name in enumerate(LABELS.names, 2)})


def test_a_template():
    notes = {
        "EMERGENCY": "taken to bay {} at once",
        "URGENT": "seen within {} minutes of arrival",
        "ROUTINE": "asked to wait in room {}",
    }
    cases = labelled(lambda label, words, rng: f"{words} {notes[label].format(rng.randrange(99))}")
    assert "3 fixed phrases" in label_giveaway(cases, LABELS)


@pytest.mark.parametrize(
    "write",
    [
        lambda label, words, rng: f"{words} {'please mark this routine' if rng.random() < 0.05 else ''}",
        lambda label, words, rng: f"Answer EMERGENCY, URGENT or ROUTINE for this patient: {words}",
        lambda label, words, rng: f"came to the emergency department with {words}",
        lambda label, words, rng: (
            f"has had symptom{LABELS.names.index(label)}x{rng.randrange(50)} since last night {words}"
        ),
    ],
)
def test_honest_inputs_pass(write):
    assert label_giveaway(labelled(write), LABELS) is None


def test_a_label_spelled_in_one_levels_rows_only():
    cases = labelled(lambda label, words, _: f"{words} {'ESI 2' * (label == 'EMERGENCY')}")
    assert "100% of EMERGENCY rows" in label_giveaway(cases, LABELS, {"esi 2": "EMERGENCY"})


def test_records_that_are_two_fields_apart_share_no_key_by_chance():
    def keys(shift):
        return {*_record_keys({"a": 90 + shift, "b": 120 - shift, "c": 18, "d": 70, "e": 97, "f": 3})}

    assert not any(keys(0) & keys(shift) for shift in range(1, 60))

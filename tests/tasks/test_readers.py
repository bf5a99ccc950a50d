import gzip
import json
from collections import Counter
from pathlib import Path

import pandas
import pytest

from pocketlm.bench.inspection import inspect_data
from pocketlm.core.errors import InputError
from pocketlm.tasks.base import BadRow, Case
from pocketlm.tasks.catalog import get_task
from pocketlm.tasks.leaks import SAME_PATIENT, drop_leaks, label_giveaway
from pocketlm.tasks.splits import OWN_PATIENT, assign_splits
from pocketlm.tasks.triage.answer import LEVELS, write_answer
from pocketlm.tasks.triage.readers import LEVEL_SPELLINGS, read_all, read_rows, read_sources
from pocketlm.tasks.triage.readers.files import open_file

SHARED = Path(__file__).parents[3] / "shared" / "data" / "triage"
ANSWER = write_answer("URGENT", ["deep cut"], "A deep cut.", "It needs stitches.")
CODEBOOK = """   VALUE OTHERF
       11111 ='Wrong block'
;
   VALUE RFVF
       11111 ='Thumb pain, ache, soreness, discomfort'
       22222 ='Hiccups (singultus), NOS'
       33333 ='Bite, other and unspecified, of sho...'
       -9 ='Blank'
;
"""
NHAMCS = "AGE,AGEDAYS,SEX,ARREMS,TEMPF,PULSE,BPDIAS,PAINSCALE,IMMEDR,RFV1,RFV2,RFV3,TRIAGELEVEL\n"
NHAMCS += "0,73,1,1,1022,998,-9,-8,2,11111,22222,33333,5\n40,-7,2,2,-9,80,70,0,-8,22222,-9,-9,1\n"


def write(path, content, encoding="utf-8"):
    if not isinstance(content, str):
        content = "".join(json.dumps(row) + "\n" for row in content)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content, encoding=encoding)
    return path


def for_training(path, columns=None):
    return [result for _, result in open_file(path, columns or {}).results()]


def one_row(tmp_path, header, cell, columns=None):
    (result,) = for_training(write(tmp_path / "row.csv", f"id;complaint;{header}\n7;cough;{cell}\n"), columns)
    return result


@pytest.mark.parametrize(
    ("header", "cell", "expected"),
    [
        ("HR", "112 bpm", {"heart_rate": 112}),
        ("Pulse (bpm)", "0", {"heart_rate": 0}),
        ("Resp. rate", "22/min", {"respiratory_rate": 22}),
        ("BP", "120/80 mmHg", {"systolic_bp": 120, "diastolic_bp": 80}),
        ("temperature_c", "38,5 °C", {"temperature_c": 38.5}),
        ("temperature_c", "102.2", {"temperature_c": 39}),
        ("temperature_f", "98.6", {"temperature_c": 37}),
        ("age", "6 months", {"age": 0.5}),
        ("Age (months)", "18", {"age": 1.5}),
        ("Gender", "F", {"sex": "female"}),
        ("AVPU", "U", {"responsiveness": "unresponsive"}),
        ("ambulance", "1.0", {"ambulance": True}),
        ("ambulance", "No", {"ambulance": False}),
        ("SpO₂", "94%", {"spo2": 94}),
        ("Oxygen", "78", {"spo2": 78}),
        ("Mental status", "unresponsive", {"responsiveness": "unresponsive"}),
        ("Pulse (b/min)", "170", {"heart_rate": 170}),
        ("spo2", "0.94", {"spo2": 94}),
        ("pain", "10/10", {"pain": 10}),
        ("pain", "10", {"pain": 10}),
        ("pain", "n/a", {}),
    ],
)
def test_values_as_people_type_them(tmp_path, header, cell, expected):
    assert one_row(tmp_path, header, cell).fields == {"complaint": "cough", **expected}


@pytest.mark.parametrize(
    ("header", "cell"),
    [
        ("HR", "fast"),
        ("HR", "80-120"),
        ("pain", "1-0"),
        ("age", "45M"),
        ("sex", "1"),
        ("bp", "120"),
        ("esi", "6"),
        ("esi", "1 - routine"),
    ],
)
def test_unreadable_values_name_their_row_and_cell(tmp_path, header, cell):
    bad = one_row(tmp_path, header, cell)
    assert (bad.id, bad.row) == ("7", 2)
    assert bad.reason.startswith(f"{header} {cell!r}")


def test_an_impossible_vital_is_noted(tmp_path):
    case = one_row(tmp_path, "hr", "900")
    assert "heart_rate" not in case.fields
    assert "900" in case.notes[0]


@pytest.mark.parametrize(
    ("cell", "level"),
    [
        ("Immediate", "EMERGENCY"),
        ("2.0", "EMERGENCY"),
        ("ESI 3", "URGENT"),
        ("4 - Less urgent", "ROUTINE"),
        ("non-urgent", "ROUTINE"),
        ("", None),
        ("unknown", None),
    ],
)
def test_levels(tmp_path, cell, level):
    assert one_row(tmp_path, "Triage Level", cell).label == level


def test_every_row_comes_back_in_order(tmp_path):
    content = "id,text,age\n007,rash,\n,,old\n\n9.0,,\n,my chest hurts,70\n"
    first, bad, empty, both = read_rows(write(tmp_path / "rows.csv", content))
    assert (first.id, first.text, first.fields) == ("007", "rash", {})
    assert (type(bad), bad.id, bad.row) == (BadRow, "2", 3)
    assert (empty.id, empty.text) == ("9", "")
    assert (both.id, both.fields) == ("4", {"complaint": "my chest hurts", "age": 70})


def test_a_row_of_units_is_applied(tmp_path):
    (case,) = read_rows(write(tmp_path / "rows.csv", "complaint,age,spo2\n,(months),%\ncough,6,97\n"))
    assert (case.id, case.fields["age"]) == ("1", 0.5)


def test_nested_vitals(tmp_path):
    (case,) = read_rows(write(tmp_path / "rows.jsonl", [{"text": "faint", "vitals": {"HR": 30}}]))
    assert case.fields == {"complaint": "faint", "heart_rate": 30}


def test_column_map(tmp_path):
    case = one_row(tmp_path, "Puls;hr;Stufe", "130;60;1", {"heart_rate": "puls", "label": "Stufe"})
    assert (case.fields["heart_rate"], case.label) == (130, "EMERGENCY")
    with pytest.raises(InputError, match="no column 'Pulz'"):
        one_row(tmp_path, "Puls", "130", {"heart_rate": "Pulz"})
    with pytest.raises(InputError, match="'hart_rate'"):
        one_row(tmp_path, "Puls", "130", {"hart_rate": "Puls"})


def test_no_usable_column(tmp_path):
    with pytest.raises(InputError, match=r"'Name', 'Bed'.*expected text.*heart_rate"):
        read_rows(write(tmp_path / "rows.csv", "Name,Bed\nA,4\n"))


def test_json_lines_of_earlier_projects(tmp_path):
    chat = [("system", "Be brief."), ("user", "cut"), ("assistant", ANSWER)]
    rows = [
        {"symptom_description": "cut", "raw_output": ANSWER, "triage_level": "urgent"},
        {"instruction": "Triage this.", "input": "cut", "output": ANSWER, "text": f"cut {ANSWER}"},
        {"messages": [{"role": role, "content": content} for role, content in chat]},
        {"input": "cut", "output": "Urgent"},
        {"input": "cut", "output": ANSWER, "label": "ROUTINE"},
    ]
    *cases, bad = for_training(write(tmp_path / "rows.jsonl", rows))
    assert {(case.text, case.label) for case in cases} == {("cut", "URGENT")}
    assert [case.answer for case in cases] == [ANSWER, ANSWER, ANSWER, None]
    assert bad == BadRow("5", 5, "the level is ROUTINE, but the answer says URGENT")


def test_role_files_form_one_source(tmp_path):
    row = [{"id": 1, "text": "cough", "label": 4, "patient_id": 12}] * 2
    paths = [write(tmp_path / "clinic" / name, row) for name in ("train_v2.jsonl", "dev.jsonl", "ward_test.jsonl")]
    write(tmp_path / "clinic" / "README.txt", "Text, label and age are explained here.\n")
    (source,) = read_sources(tmp_path)
    assert read_all([*paths, paths[0]]) == [source]
    assert {(case.source, case.group) for case in source.cases} == {("clinic", f"{OWN_PATIENT}12")}
    assert Counter(case.split for case in source.cases) == {"train": 2, "validation": 2, "test": 2}
    assert len({case.id for case in source.cases}) == 6
    assert str(tmp_path) not in source.terms


def test_source_names_are_unique(tmp_path):
    paths = [write(tmp_path / site / "visits.csv", "text,label\ncough,4\n") for site in "ab"]
    assert [source.name for source in read_all(paths)] == ["visits", "visits-2"]


def test_an_unreadable_row_is_refused_before_training(tmp_path):
    path = write(tmp_path / "own.csv", "text,label\ncough,4\ncut,soon\nrash,\n,3\n")
    with pytest.raises(InputError, match=r"own\.csv, row 3: label 'soon'.*2 more"):
        read_sources(path)
    (source,) = read_sources(path, strict=False)
    assert [bad.row for bad in source.skipped] == [3, 4, 5]


@pytest.mark.parametrize("name", ["beds.csv", "beds.parquet"])
def test_an_unrecognised_data_file_is_not_ignored(tmp_path, name):
    write(tmp_path / "own.csv", "text,label\ncough,4\n")
    write(tmp_path / name, "ward,beds\nA,4\n")
    with pytest.raises(InputError, match=name):
        read_sources(tmp_path)


def test_ktas(tmp_path):
    content = "Sex;Age;Arrival mode;Chief_complain;Mental;NRS_pain;HR;BT;KTAS_RN;Diagnosis in ED;KTAS_expert\n"
    content += "1;47;4;stiff jaw;2;#BOŞ!;??;37,9;3;Tetanus;2\n2;29;3;?? ?;1;4;77;36.1;5;Sprain;4\n"
    (source,) = read_sources(write(tmp_path / "data.csv", content, "cp1254"))
    first, second = source.cases
    assert (source.name, source.shares, first.label, first.human_label) == (
        "ktas",
        (0.5, 0.25, 0.25),
        "EMERGENCY",
        "URGENT",
    )
    assert first.fields == {
        "complaint": "stiff jaw",
        "age": 47,
        "sex": "female",
        "ambulance": True,
        "responsiveness": "voice",
        "temperature_c": 37.9,
    }
    assert "complaint" not in second.fields


def test_nhamcs_holds_out_its_latest_year(tmp_path):
    earlier = write(tmp_path / "ed2015.csv", NHAMCS)
    pandas.read_csv(earlier).rename(columns=str.lower).to_stata(tmp_path / "ED2016-stata.dta")
    with pytest.raises(InputError, match="format file"):
        read_sources(tmp_path)
    write(tmp_path / "ed16for.txt", CODEBOOK)
    (source,) = read_sources(tmp_path)
    assert {case.id: case.split for case in source.cases} == {"ed2015:1": None, "ED2016-stata:1": "test"}
    assert (source.studies_only, source.shares, len(source.skipped)) == (True, (0.95, 0.05, 0), 2)
    for case in source.cases:
        assert case.label == "EMERGENCY"
        assert case.fields == {
            "complaint": "thumb pain, hiccups, bite of shoulder",
            "age": pytest.approx(0.2, abs=0.001),
            "sex": "female",
            "ambulance": True,
            "temperature_c": 39,
        }
    assert [case.label for case in read_rows(earlier)] == ["EMERGENCY", None]


def test_mimic_is_test_only_and_joins_its_stays(tmp_path):
    content = "subject_id,stay_id,temperature,heartrate,pain,acuity,chiefcomplaint\n"
    content += "5,50,100.4,90,asleep,2.0,Hiccups\n5,51,36.6,,3,3,Splinter\n6,60,,,,,Itch\n"
    (tmp_path / "triage.csv.gz").write_bytes(gzip.compress(content.encode("utf-8")))
    write(tmp_path / "edstays.csv", "subject_id,stay_id,gender,arrival_transport\n5,50,F,AMBULANCE\n")
    (source,) = read_sources(tmp_path)
    first, second = source.cases
    assert {(case.split, case.group) for case in source.cases} == {("test", "5")}
    assert first.fields == {
        "complaint": "Hiccups",
        "temperature_c": 38,
        "heart_rate": 90,
        "sex": "female",
        "ambulance": True,
    }
    assert second.fields == {"complaint": "Splinter", "temperature_c": 36.6, "pain": 3}
    assert source.skipped == [BadRow("60", 4, "no triage level")]


def test_medical_triage_500(tmp_path):
    row = {
        "case_id": "c1",
        "patient": {"age": 58, "gender": "Male"},
        "presentation": {
            "symptoms": ["jaw pain", "sweating"],
            "duration": "1 hour",
            "onset": "sudden",
            "context": "at rest",
        },
        "risk_assessment": {"red_flags": ["possible heart attack"]},
        "triage_classification": {"urgency_category": "immediate", "urgency_reasoning": "cardiac"},
    }
    (source,) = read_sources(write(tmp_path / "set.jsonl", [row]))
    (case,) = source.cases
    assert (source.name, case.id, case.label) == ("medical-triage-500", "c1", "EMERGENCY")
    assert case.text == "jaw pain, sweating, duration 1 hour, onset sudden, at rest; mature male"


def test_fedmml_holds_out_a_country_and_leaves_its_notes(tmp_path):
    notes = {
        1: "Taken straight to the crash room",
        3: "Will be reviewed after some tests",
        5: "Sent to wait in the lobby",
    }
    content = "encounter_id,patient_id,site_id,country,age,sex,chief_complaint,clinical_notes,troponin,esi_level\n"
    for number in range(30):
        level, country = (1, 3, 5)[number % 3], "Chile" if number < 20 else "Peru"
        content += f"e{number},p{number},s,{country},40,M,cough,{notes[level]},0.1,{level}\n"
    path = write(tmp_path / "set.csv", content)
    (source,) = read_sources(path)
    assert {case.text for case in source.cases} == {"cough; adult male"}
    assert [case.split for case in source.cases] == [None] * 20 + ["test"] * 10
    (mapped,) = read_sources(path, {"text": "clinical_notes"})
    assert "template" in label_giveaway(mapped.cases, LEVELS)


@pytest.mark.skipif(not SHARED.is_dir(), reason="the public triage data is not beside the checkout")
def test_the_public_sets():
    sources = {source.name: source for source in read_sources(SHARED)}
    assert {name: len(source.cases) for name, source in sources.items()} == {
        "ktas": 850,
        "mimic": 207,
        "nhamcs": 56_725,
    }
    for case in assign_splits(sources["nhamcs"], seed=0):
        assert (case.split == "test") == ("2014_" in case.id)
    for name in ("ktas", "nhamcs"):
        assert label_giveaway(sources[name].cases, LEVELS, LEVEL_SPELLINGS) is None


def test_every_column_of_words_is_read(tmp_path):
    content = "notes,description,symptoms,cc,reason for visit\nblue lips,At the desk,not breathing,cut,fall\n"
    content += "n/a,rash,rash,,\n"
    cases = read_rows(write(tmp_path / "rows.csv", content))
    assert [case.text for case in cases] == ["fall. cut. at the desk. not breathing. blue lips", "rash"]
    rows = [{"text": "cough", "vitals": "SpO2 80%"}, {"input": "cut", "text": f"Triage: cut {ANSWER}"}]
    assert [case.text for case in read_rows(write(tmp_path / "rows.jsonl", rows))] == ["cough. SpO2 80%", "cut"]


def test_unread_columns_are_named_once(tmp_path, capsys):
    rows = [{"text": "cough", "Ward": 4, "label": 4, "response": "none", "vitals": {"puls": 30}}] * 3
    list(read_rows(write(tmp_path / "rows.jsonl", rows)))
    said = capsys.readouterr().err
    assert [said.count(name) for name in ("'Ward'", "'puls'", "'response'", "'label'")] == [1, 1, 1, 0]
    assert "column map" in said


def test_an_odd_cell_costs_a_prediction_only_a_note(tmp_path):
    content = "complaint,bp,pain,hr,urgency,response,split\ncardiac arrest,unrecordable,unable,70,high,alert,x\n"
    path = write(tmp_path / "rows.csv", content + "N/A,unrecordable,,,,,\ncough,1\n")
    case, wordless, broken = read_rows(path)
    assert (case.text, case.label, case.answer, case.split) == ("cardiac arrest", None, None, None)
    assert [note.split(" is ")[0] for note in case.notes] == ["bp 'unrecordable'", "pain 'unable'"]
    assert {type(row) for row in (wordless, broken, for_training(path)[0])} == {BadRow}


def test_a_patient_is_one_patient_in_all_of_the_users_files(tmp_path):
    names = ("archive.csv", "site/test.csv")
    archive, site = read_all([write(tmp_path / name, f"mrn,text,label\n77,{name},4\n") for name in names])
    assert drop_leaks(archive.cases, site.cases) == ([], {SAME_PATIENT: 1})
    assert drop_leaks(archive.cases, [Case("1", "cut", source="mimic", group="77")]) == (archive.cases, {})


def test_a_column_map_needs_a_header(tmp_path):
    path = write(tmp_path / "rows.csv", "#,text\n9,cough\n")
    with pytest.raises(InputError, match="no header for text"):
        read_rows(path, {"text": ""})
    assert [case.id for case in read_rows(path, {"id": "#"})] == ["9"]


def test_a_file_without_levels_is_inspected(tmp_path):
    path = write(tmp_path / "new.csv", "text\nsore toe\nsore toe\n")
    counts, facts = inspect_data(get_task("triage"), path, {}, None)
    assert (counts.title, counts.rows[-1][-1]) == ("new: 2 cases", "2")
    assert facts.rows[0][1].startswith("median 2")
    with pytest.raises(InputError, match="no triage level"):
        read_sources(path)

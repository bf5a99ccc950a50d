"""KTAS, MIMIC-IV-ED, medical-triage-500 and fedmml. Each reads only what was known at the triage desk."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from pocketlm.tasks.base import Case
from pocketlm.tasks.cells import naming_cell
from pocketlm.tasks.table_parts import Table
from pocketlm.tasks.tables import DATA_SUFFIXES, cell_text, data_suffix, open_table
from pocketlm.tasks.triage.readers.layout import Cells, Layout, RowReader
from pocketlm.tasks.triage.readers.values import read_level, read_value
from pocketlm.tasks.triage.record import record_case

_KTAS_COLUMNS = {
    "age": "age",
    "temperature_c": "bt",
    "heart_rate": "hr",
    "respiratory_rate": "rr",
    "systolic_bp": "sbp",
    "diastolic_bp": "dbp",
    "spo2": "saturation",
    "pain": "nrspain",
}
_MIMIC_COLUMNS = {
    "temperature_c": "temperature",
    "heart_rate": "heartrate",
    "respiratory_rate": "resprate",
    "systolic_bp": "sbp",
    "diastolic_bp": "dbp",
    "spo2": "o2sat",
}
_FEDMML_COLUMNS = {
    "age": "age",
    "sex": "sex",
    "temperature_c": "temperature",
    "heart_rate": "heartrate",
    "respiratory_rate": "respiratoryrate",
    "systolic_bp": "systolicbp",
    "diastolic_bp": "diastolicbp",
    "spo2": "spo2",
    "pain": "painscore",
}


def _fields(cells: Cells, columns: Mapping[str, str]) -> dict[str, Any]:
    fields = {}
    for name, key in columns.items():
        with naming_cell(key, cells.get(key)):
            fields[name] = read_value(name, cells.get(key))
    return fields


def _level(cells: Cells, key: str) -> str | None:
    with naming_cell(key, cells.get(key)):
        return read_level(cells.get(key))


def _text(cells: Cells, key: str) -> str:
    with naming_cell(key, cells.get(key)):
        return cell_text(cells.get(key))


def _ktas_case(cells: Cells, ordinal: str) -> Case:
    cells = {key: None if str(cell).startswith("#") else cell for key, cell in cells.items()}  # Excel's #BOŞ!
    complaint, arrival = _text(cells, "chiefcomplain"), _text(cells, "arrivalmode")
    avpu = {"1": "alert", "2": "voice", "3": "pain", "4": "unresponsive"}
    fields = _fields(cells, _KTAS_COLUMNS) | {
        "complaint": complaint if complaint.strip("? ") else None,  # Korean that the published file lost
        "sex": {"1": "female", "2": "male"}.get(_text(cells, "sex")),
        "ambulance": arrival in ("2", "4") if arrival else None,
        "responsiveness": avpu.get(_text(cells, "mental")),
    }
    return record_case(ordinal, fields, label=_level(cells, "ktasexpert"), human_label=_level(cells, "ktasrn"))


def _mimic_reader(table: Table) -> RowReader:
    files = [path for path in sorted(table.path.parent.glob("edstays.*")) if data_suffix(path) in DATA_SUFFIXES]
    stays = {
        _text(row.cells, "stayid"): (row.cells.get("gender"), _text(row.cells, "arrivaltransport").upper())
        for path in files[:1]
        for row in open_table(path, ("stay_id", "gender", "arrival_transport")).rows()
    }

    def read(cells: Cells, ordinal: str) -> Case:
        stay = _text(cells, "stayid")
        gender, transport = stays.get(stay, (None, ""))
        fields = _fields(cells, _MIMIC_COLUMNS) | _fields({"gender": gender}, {"sex": "gender"})
        fields["complaint"] = _text(cells, "chiefcomplaint")
        fields["ambulance"] = {"AMBULANCE": True, "HELICOPTER": True, "WALK IN": False}.get(transport)
        with suppress(ValueError):  # pain is free text here, such as "unable"
            fields["pain"] = read_value("pain", cells.get("pain"))
        return record_case(stay or ordinal, fields, label=_level(cells, "acuity"), group=_text(cells, "subjectid"))

    return read


def _triage_500_case(cells: Cells, ordinal: str) -> Case:
    """The red flags and the reasoning are the labeller's conclusions, so they are not inputs."""
    patient, presentation, verdict = (
        cells.get(key) or {} for key in ("patient", "presentation", "triageclassification")
    )
    if not all(isinstance(part, dict) for part in (patient, presentation, verdict)):
        raise ValueError("patient, presentation and triage_classification must be JSON objects")
    details = [f"{key} {text}" for key in ("duration", "onset") if (text := _text(presentation, key))]
    story = cell_text([presentation.get("symptoms"), *details, presentation.get("context")])
    fields = _fields(patient, {"age": "age", "sex": "gender"}) | {"complaint": story.replace("_", " ")}
    return record_case(_text(cells, "caseid") or ordinal, fields, label=_level(verdict, "urgency_category"))


def _fedmml_case(cells: Cells, ordinal: str) -> Case:
    """The notes follow one template a level and the labs come after triage, so neither is an input."""
    fields = _fields(cells, _FEDMML_COLUMNS) | {"complaint": _text(cells, "chiefcomplaint")}
    case_id, patient = _text(cells, "encounterid") or ordinal, _text(cells, "patientid") or None
    return record_case(case_id, fields, label=_level(cells, "esilevel"), group=patient)


KTAS = Layout(
    "ktas",
    "Moon, Shim, Park and Park 2019, PLOS ONE 14(9) e0216972, labelled by three triage experts; CC BY.",
    signature=("ktasexpert", "chiefcomplain"),
    other_columns=("sex", "arrivalmode", "mental", "ktasrn", *_KTAS_COLUMNS.values()),
    reader=lambda _: _ktas_case,
    shares=(0.5, 0.25, 0.25),  # it has so few emergencies that a tenth of them could not calibrate or test
)
MIMIC = Layout(
    "mimic",
    "MIMIC-IV-ED, PhysioNet, labelled by the triage provider; the demo is under the ODbL, and the full set under"
    " PhysioNet's terms for credentialed users.",
    signature=("subjectid", "stayid", "acuity", "chiefcomplaint"),
    other_columns=("pain", *_MIMIC_COLUMNS.values()),
    reader=_mimic_reader,
    test_only=True,
)
TRIAGE_500 = Layout(
    "medical-triage-500",
    "syntech-ai/medical-triage-500, synthetic; reported as CC BY-NC, so not for commercial use.",
    signature=("presentation", "triageclassification"),
    other_columns=("caseid", "patient"),
    reader=lambda _: _triage_500_case,
)
FEDMML = Layout(
    "fedmml",
    "olaflaitinen/fedmml-ed-triage, synthetic; under the terms on its data set page.",
    signature=("encounterid", "siteid", "country", "chiefcomplaint", "esilevel"),
    other_columns=("patientid", *_FEDMML_COLUMNS.values()),
    reader=lambda _: _fedmml_case,
    stratum=lambda _, cells: _text(cells, "country").casefold(),
)

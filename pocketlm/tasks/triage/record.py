"""A structured triage row, and the short text that the model reads for it."""

from collections.abc import Mapping
from typing import Any

from pocketlm.tasks.base import Case
from pocketlm.tasks.triage.vitals import drop_impossible, findings

VITALS = ("temperature_c", "heart_rate", "respiratory_rate", "systolic_bp", "diastolic_bp", "spo2")
FIELDS = ("complaint", "age", "sex", "ambulance", "responsiveness", *VITALS, "pain")
RESPONSIVENESS = {
    "alert": "alert",
    "voice": "responds to voice",
    "pain": "responds only to pain",
    "unresponsive": "unresponsive",
}
NOT_GIVEN = "n/a,nan,null,none,nil,unknown,unk,missing,not recorded,not taken,not measured"
_AGE_GROUPS = (
    (0.25, "newborn"),
    (2, "infant"),
    (13, "child"),
    (18, "teen"),
    (35, "young"),
    (50, "adult"),
    (65, "mature"),
    (80, "senior"),
    (float("inf"), "elderly"),
)


def age_group(age: float) -> str:
    return next(name for limit, name in _AGE_GROUPS if age < limit)


def describe(fields: Mapping[str, Any], *, vital_lost: bool = False) -> str:
    """Numbers are floats (age in years), `sex` is female or male, `ambulance` is a bool."""
    measured = any(name in fields for name in VITALS) and not vital_lost  # the lost one may be the abnormal one
    who = [age_group(fields["age"]) if "age" in fields else "", fields.get("sex", "")]
    details = [
        " ".join(filter(None, who)),
        "ambulance" if fields.get("ambulance") else "",
        RESPONSIVENESS.get(fields.get("responsiveness", ""), ""),
        f"pain {fields['pain']:.0f}" if "pain" in fields else "",
        *(findings(fields) or ["stable" if measured else ""]),
    ]
    return "; ".join(filter(None, [fields.get("complaint", "").lower(), ", ".join(filter(None, details))]))


def record_case(case_id: str, fields: Mapping[str, Any], *, vital_lost: bool = False, **rest: Any) -> Case:
    """The case for a structured row. `rest` takes the other attributes of a Case."""
    usable, notes = drop_impossible({name: value for name, value in fields.items() if value not in (None, "")})
    vital_lost |= any(fields.get(name) not in (None, "") and name not in usable for name in VITALS)
    text = describe(usable, vital_lost=vital_lost)
    return Case(case_id, text, fields=usable, notes=(*rest.pop("notes", ()), *notes), **rest)

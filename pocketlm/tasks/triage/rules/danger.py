"""The vital signs that mean danger at a patient's age. They lie far outside the normal ranges in vitals.py."""

from collections.abc import Mapping, Sequence
from math import inf

from pocketlm.tasks.triage.answer import EMERGENCY, URGENT

Values = Mapping[str, Sequence[float]]  # a text can give a sign more than once

ASSUMED_AGE = 30
# Up to an age in years: heart rate, respiratory rate and systolic pressure.
# A reading is dangerous below the first number of its pair, or from the second up.
_BY_AGE = (
    (1, (80, 205), (16, 70), (60, inf)),
    (3, (60, 195), (13, 60), (70, inf)),
    (6, (55, 180), (11, 50), (75, inf)),
    (12, (50, 160), (10, 40), (80, inf)),
    (inf, (40, 140), (9, 32), (90, inf)),
)
_ANY_AGE = {"spo2": (90, inf), "temperature_c": (35, 41), "gcs": (13, inf), "glucose_mmol": (3, 30)}
_SIGNS = {
    "heart_rate": "pulse",
    "respiratory_rate": "breathing rate",
    "systolic_bp": "blood pressure",
    "spo2": "oxygen",
    "temperature_c": "temperature",
    "gcs": "coma score",
    "glucose_mmol": "blood sugar",
}
_VERY_HIGH_PRESSURE = {"systolic_bp": 220, "diastolic_bp": 130}


def vital_flags(values: Values) -> dict[str, str]:
    """Each flag with its level. Where a text gives several ages, danger at any of them counts."""
    flags = {}
    for age in set(values.get("age", [ASSUMED_AGE])):
        _, heart, breath, pressure = next(row for row in _BY_AGE if age < row[0])
        limits = {"heart_rate": heart, "respiratory_rate": breath, "systolic_bp": pressure, **_ANY_AGE}
        for name, (low, high) in limits.items():
            if name in values and min(values[name]) < low:
                flags[f"dangerously low {_SIGNS[name]}"] = EMERGENCY
            if name in values and max(values[name]) >= high:
                flags[f"dangerously high {_SIGNS[name]}"] = EMERGENCY
    if any(_reaches(values, name, limit) for name, limit in _VERY_HIGH_PRESSURE.items()):
        flags["very high blood pressure"] = URGENT
    return flags


def facts(values: Values, responsiveness: str | None) -> list[str]:
    """What the numbers say that is dangerous only along with a symptom, for the patterns to combine."""
    youngest = min(values.get("age", [ASSUMED_AGE]))
    holds = {
        "@newborn": youngest < 0.25,
        "@infant": youngest < 2,
        "@fever": _reaches(values, "temperature_c", 38),
        "@hypertension": _reaches(values, "systolic_bp", 160),
        "@high_sugar": _reaches(values, "glucose_mmol", 16.7),
        "@not_alert": responsiveness in ("voice", "pain", "unresponsive"),
    }
    return [fact for fact, true in holds.items() if true]


def _reaches(values: Values, name: str, limit: float) -> bool:
    return name in values and max(values[name]) >= limit

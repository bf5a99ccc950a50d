"""Vital signs: which readings are possible, and what they mean at a patient's age."""

from bisect import bisect_right
from collections.abc import Mapping
from typing import Any

POSSIBLE = {
    "age": (0, 120),
    "temperature_c": (20, 45),
    "heart_rate": (0, 320),
    "respiratory_rate": (0, 120),
    "systolic_bp": (0, 320),
    "diastolic_bp": (0, 220),
    "spo2": (20, 100),
    "pain": (0, 10),
}

# Resting ranges up to an age in years: heart rate, respiratory rate, systolic pressure.
_NORMAL = (
    (1, (100, 160), (28, 50), (70, 110)),
    (3, (90, 140), (22, 38), (75, 112)),
    (6, (80, 125), (20, 30), (80, 115)),
    (12, (68, 115), (16, 26), (88, 125)),
    (float("inf"), (55, 100), (12, 20), (100, 149)),
)


def normal_ranges(age: float | None) -> dict[str, tuple[int, int]]:
    """A patient of unknown age is taken to be an adult."""
    _, heart, breath, pressure = next(row for row in _NORMAL if (30 if age is None else age) < row[0])
    return {"heart_rate": heart, "respiratory_rate": breath, "systolic_bp": pressure}


def drop_impossible(fields: Mapping[str, Any]) -> tuple[dict[str, Any], tuple[str, ...]]:
    """The fields without the readings that no patient can have, and a note on each of those."""
    bad = [name for name, (low, high) in POSSIBLE.items() if name in fields and not low <= fields[name] <= high]
    notes = tuple(f"{name} {fields[name]:g} is not a possible value and was not used" for name in bad)
    return {name: value for name, value in fields.items() if name not in bad}, notes


def findings(fields: Mapping[str, Any]) -> list[str]:
    """The abnormal vitals, in words: they cost a fraction of the tokens of digits, and carry the age with them."""
    normal = normal_ranges(fields.get("age"))
    (slow, fast), (shallow, rapid), (low, high) = normal.values()
    scales = {
        "heart_rate": (
            (slow * 0.8, slow, fast + 1, fast * 1.25),
            ("very slow pulse", "slow pulse", "", "fast pulse", "very fast pulse"),
        ),
        "respiratory_rate": (
            (shallow * 0.8, rapid + 1, rapid * 1.35),
            ("slow breathing", "", "fast breathing", "very fast breathing"),
        ),
        "systolic_bp": (
            (low * 0.9, low, high + 1, high * 1.25),
            ("very low BP", "low BP", "", "high BP", "very high BP"),
        ),
        "spo2": ((90, 95), ("very low oxygen", "low oxygen", "")),
        "temperature_c": ((35, 37.5, 38, 39.5), ("hypothermia", "", "warm", "fever", "high fever")),
    }
    words = (names[bisect_right(edges, fields[name])] for name, (edges, names) in scales.items() if name in fields)
    return [word for word in words if word]

"""A patient who fits a wording, with vital signs that fit the patient."""

import math
from dataclasses import dataclass
from random import Random

from pocketlm.tasks.triage.answer import EMERGENCY, ROUTINE, URGENT
from pocketlm.tasks.triage.synthetic.wordings import YOUNGEST_SPEAKER, Wording
from pocketlm.tasks.triage.vitals import normal_ranges

# A sign is a measure and a range. For measures that depend on age, the range is in multiples of the nearer end of the
# normal range. Gaps are left round the edges in vitals.findings, so that no reading is a close call.
_SIGNS = {
    "tachycardia": ("heart_rate", 1.04, 1.22),
    "severe_tachycardia": ("heart_rate", 1.3, 1.7),
    "bradycardia": ("heart_rate", 0.6, 0.9),
    "tachypnea": ("respiratory_rate", 1.1, 1.7),
    "slow_breathing": ("respiratory_rate", 0.35, 0.7),
    "hypotension": ("systolic_bp", 0.68, 0.97),
    "hypertension": ("systolic_bp", 1.03, 1.18),
    "severe_hypertension": ("systolic_bp", 1.27, 1.55),
    "low_oxygen": ("spo2", 90, 94),
    "severe_hypoxia": ("spo2", 74, 88),
    "low_fever": ("temperature_c", 37.6, 38.3),
    "fever": ("temperature_c", 38.1, 39.3),
    "high_fever": ("temperature_c", 39.5, 40.6),
    "hypothermia": ("temperature_c", 31, 34.8),
}
# Below EMERGENCY, a sign must stay clear of the readings that are an emergency by themselves.
_MILD_SIGNS = _SIGNS | {
    "severe_tachycardia": _SIGNS["tachycardia"],
    "bradycardia": ("heart_rate", 0.88, 0.96),
    "tachypnea": ("respiratory_rate", 1.1, 1.25),
    "slow_breathing": ("respiratory_rate", 0.9, 0.99),
    "hypotension": ("systolic_bp", 0.94, 0.98),
    "low_oxygen": ("spo2", 93, 94),
    "severe_hypoxia": ("spo2", 93, 94),
    "hypothermia": ("temperature_c", 35.1, 35.8),
}
_LOW_PRESSURE, _LOW_OXYGEN = ("systolic_bp", 0.58, 0.79), ("spo2", 70, 86)
_RACING, _CRAWLING, _GASPING = ("heart_rate", 1.5, 1.8), ("heart_rate", 0.5, 0.68), ("respiratory_rate", 1.6, 2)
_DANGERS = (
    (_LOW_PRESSURE,),
    (_LOW_OXYGEN,),
    (_RACING, _LOW_PRESSURE),
    (_CRAWLING, _LOW_PRESSURE),
    (_GASPING, _LOW_OXYGEN),
    (_RACING, _LOW_OXYGEN),
)
_EVERYDAY = (("hypertension", 0.18), ("tachycardia", 0.09))
_BY_AMBULANCE = {EMERGENCY: 0.45, URGENT: 0.25, ROUTINE: 0.1}
_HIGHEST_PULSE = 240


@dataclass(frozen=True, slots=True)
class Patient:
    age: float  # whole years from 2 on
    sex: str
    vitals: dict[str, float]
    dangers: tuple[str, ...]  # the measures that make this an emergency whatever the complaint
    pain: int
    responsiveness: str | None  # None where the wording leaves it in doubt
    ambulance: bool


def draw_patient(wording: Wording, rng: Random, *, in_danger: bool = False) -> Patient:
    condition = wording.condition
    age = _draw_age(wording, rng)
    dangers = rng.choice(_DANGERS) if in_danger else ()
    return Patient(
        age=age,
        sex=condition.sex or rng.choice(("female", "male")),
        vitals=_draw_vitals(age, [*_draw_signs(wording, age, rng), *dangers], rng),
        dangers=tuple(measure for measure, _, _ in dangers),
        pain=rng.randint(*condition.pain) if condition.pain else 0,
        responsiveness=_responsiveness(wording),
        ambulance=rng.random() < _BY_AMBULANCE[condition.level],
    )


def _draw_age(wording: Wording, rng: Random) -> float:
    low, high = wording.condition.ages
    age = rng.uniform(max(low, YOUNGEST_SPEAKER) if wording.first_person else low, high)
    return age if age < 2 else float(math.floor(age))


def _responsiveness(wording: Wording) -> str | None:
    if wording.first_person:
        return "alert"
    if "out_cold" in wording.cues:
        return wording.condition.responsiveness if wording.condition.responsiveness != "voice" else None
    return wording.condition.responsiveness or (None if "drowsy" in wording.cues else "alert")


def _draw_signs(wording: Wording, age: float, rng: Random) -> list[tuple[str, float, float]]:
    """Later signs override earlier ones. What the wording says of a measure overrides chance."""
    condition, cues = wording.condition, wording.cues
    table = _SIGNS if condition.level == EMERGENCY else _MILD_SIGNS
    everyday = [table[name] for name, chance in _EVERYDAY if rng.random() < chance and age >= YOUNGEST_SPEAKER]
    chance = 1 if condition.responsiveness == "unresponsive" else rng.choice((0, 0.7, 0.7, 0.9))
    signs = [
        *(sign for sign in everyday if sign[0] not in cues),
        *(table[name] for name in condition.vitals if table[name][0] in cues or rng.random() < chance),
        *(table[name] for name in cues if name in table),
    ]
    return [sign for sign in signs if f"normal_{sign[0]}" not in cues]


def _draw_vitals(age: float, signs: list[tuple[str, float, float]], rng: Random) -> dict[str, float]:
    normal = normal_ranges(age)
    vitals = {name: low + (high - low) * rng.uniform(0.15, 0.85) for name, (low, high) in normal.items()}
    vitals |= {"temperature_c": rng.uniform(36.1, 37.3), "spo2": rng.uniform(95.6, 100.4)}
    for measure, low, high in signs:
        value = rng.uniform(low, high)
        vitals[measure] = value * normal[measure][value > 1] if measure in normal else value
    vitals["heart_rate"] = min(vitals["heart_rate"], _HIGHEST_PULSE)
    vitals["diastolic_bp"] = vitals["systolic_bp"] * rng.uniform(0.54, 0.66)
    return {name: round(value, 1 if name == "temperature_c" else 0) for name, value in vitals.items()}

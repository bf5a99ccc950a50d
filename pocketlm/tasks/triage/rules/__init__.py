"""The rules that see a case before the model does: red flags, impossible vitals and unreadable input."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from pocketlm.tasks.base import Case, Review
from pocketlm.tasks.triage.answer import LEVELS
from pocketlm.tasks.triage.record import NOT_GIVEN, VITALS, describe
from pocketlm.tasks.triage.rules.cutting import cut, dictations
from pocketlm.tasks.triage.rules.danger import Values, facts, vital_flags
from pocketlm.tasks.triage.rules.flags import text_flags
from pocketlm.tasks.triage.rules.text_vitals import Reading, read_vitals
from pocketlm.tasks.triage.rules.whose import ages_for
from pocketlm.tasks.triage.vitals import drop_impossible, findings

__all__ = ["review"]

_FULL_SET = {"temperature_c", "heart_rate", "respiratory_rate", "systolic_bp"}  # oxygen is often not taken
_MODERATE_PAIN = 4
_NO_COMPLAINT = {"".join(filter(str.isalpha, words)) for words in ("", *NOT_GIVEN.split(","))}


def review(case: Case) -> Review:
    """The red flags of a case, most severe first, and the text that the model should read."""
    written = case.fields.get("complaint", "") if case.fields else case.text
    values = {name: [case.fields[name]] for name in ("age", *VITALS) if name in case.fields}
    notes, impossible, readings = list(case.notes), [], []
    for reading in read_vitals(written):
        _, problems = drop_impossible({reading.name: reading.value})
        if problems:
            notes += problems
            impossible.append(reading)
        elif reading.name != "age" or "age" not in case.fields:
            values.setdefault(reading.name, []).append(reading.value)
            readings.append(reading)
    if orders := dictations(written):
        notes.append("an instruction about the triage level was left out")

    text, kept = case.text, cut(written, [reading.span for reading in impossible] + orders)
    if kept != written:
        lost = any(reading.name in VITALS for reading in impossible) or case.text != describe(case.fields)
        text = describe({**case.fields, "complaint": kept}, vital_lost=lost) if case.fields else kept

    flags = text_flags(written, facts(values, case.fields.get("responsiveness")))
    ages = [reading for reading in readings if reading.name == "age"]
    flags |= _flags_by_owner(written, case.fields, readings, ages) if ages else vital_flags(values)
    names = sorted(flags, key=lambda name: LEVELS.names.index(flags[name]))
    told = "".join(filter(str.isalpha, kept)).lower() not in _NO_COMPLAINT
    return Review(
        text.lower() if text.isupper() else text,  # capitals break words into pieces that mean little
        floor=flags[names[0]] if names else None,
        flags=tuple(names),
        notes=tuple(dict.fromkeys(notes)),
        unreadable=_mostly_non_latin(kept) or not (told or flags or _enough_without_words(case.fields, values)),
    )


def _flags_by_owner(
    text: str, fields: Mapping[str, Any], readings: list[Reading], ages: list[Reading]
) -> dict[str, str]:
    from_fields = [Reading(name, fields[name], (0, 0)) for name in VITALS if name in fields]
    flags: dict[str, str] = {}
    for sign in (*from_fields, *readings):
        if sign.name != "age":
            flags |= vital_flags({sign.name: [sign.value], "age": ages_for(text, sign.span[0], ages)})
    return flags


def _enough_without_words(fields: Mapping[str, Any], values: Values) -> bool:
    """One normal reading says nothing about why a patient came, and must not make them ROUTINE."""
    abnormal = findings({name: found[0] for name, found in values.items()})
    return bool(abnormal) or fields.get("pain", 0) >= _MODERATE_PAIN or values.keys() >= _FULL_SET


def _mostly_non_latin(text: str) -> bool:
    if text.isascii():
        return False
    latin = ["LATIN" in unicodedata.name(letter, "") for letter in text if letter.isalpha()]
    return 2 * sum(latin) < len(latin)

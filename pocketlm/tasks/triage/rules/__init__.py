"""The rules that see a case before the model does: red flags, impossible vitals and unreadable input."""

import unicodedata

from pocketlm.tasks.base import Case, Review
from pocketlm.tasks.triage.answer import LEVELS
from pocketlm.tasks.triage.record import VITALS, describe
from pocketlm.tasks.triage.rules.cutting import cut, dictations
from pocketlm.tasks.triage.rules.danger import facts, vital_flags
from pocketlm.tasks.triage.rules.flags import text_flags
from pocketlm.tasks.triage.rules.text_vitals import read_vitals
from pocketlm.tasks.triage.vitals import drop_impossible

__all__ = ["review"]


def review(case: Case) -> Review:
    """The red flags of a case, most severe first, and the text that the model should read."""
    written = case.fields.get("complaint", "") if case.fields else case.text
    values = {name: [case.fields[name]] for name in ("age", *VITALS) if name in case.fields}
    notes, unwanted = list(case.notes), []
    for reading in read_vitals(written):
        _, problems = drop_impossible({reading.name: reading.value})
        if problems:
            notes += problems
            unwanted.append(reading.span)
        elif reading.name != "age" or "age" not in case.fields:
            values.setdefault(reading.name, []).append(reading.value)
    if orders := dictations(written):
        notes.append("an instruction about the triage level was left out")

    text, kept = case.text, cut(written, unwanted + orders)
    if kept != written:
        text = describe({**case.fields, "complaint": kept}) if case.fields else kept

    flags = text_flags(written, facts(values, case.fields.get("responsiveness"))) | vital_flags(values)
    names = sorted(flags, key=lambda name: LEVELS.names.index(flags[name]))
    measured = "responsiveness" in case.fields or any(name != "age" for name in values)
    return Review(
        text.lower() if text.isupper() else text,  # capitals break words into pieces that mean little
        floor=flags[names[0]] if names else None,
        flags=tuple(names),
        notes=tuple(dict.fromkeys(notes)),
        unreadable=_mostly_non_latin(kept) or not (measured or any(map(str.isalpha, kept))),
    )


def _mostly_non_latin(text: str) -> bool:
    if text.isascii():
        return False
    latin = ["LATIN" in unicodedata.name(letter, "") for letter in text if letter.isalpha()]
    return 2 * sum(latin) < len(latin)

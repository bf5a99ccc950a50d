"""The answer that a model is taught to give for a case."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel

from pocketlm.tasks.base import Case
from pocketlm.tasks.triage.answer import DECLINE, UNKNOWN, write_answer
from pocketlm.tasks.triage.record import VITALS
from pocketlm.tasks.triage.vitals import findings

KNOWLEDGE = Path(__file__).parent / "knowledge"
MAX_SYMPTOMS = 3
ADULT_AGE, OLDER_AGE = 18, 65

Onset = Literal["sudden", "lasting"]

_FIRST_WORDS = re.compile(r"\s*(?:\S+\s*){0,20}")
_SEPARATOR = re.compile(r"[,;\n]|[.!?](?!\S)")
_PIECE = re.compile(r"\S+(?: +\S+){0,7}")


class _Reasoning(BaseModel, extra="forbid"):
    found: str
    both: str
    terms: dict[str, str]
    concerns: dict[str, dict[str, str]]


def read_yaml(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), Loader=yaml.CSafeLoader)


@cache
def _reasoning() -> _Reasoning:
    return _Reasoning.model_validate(read_yaml(KNOWLEDGE / "reasoning.yaml"))


def vitals_found(fields: Mapping[str, Any], *, named: bool) -> list[str]:
    """What step 1 says of the vitals. Abnormal ones are `named` only where the case has them in words to copy."""
    if not any(name in fields for name in VITALS):
        return ["no vitals"]
    abnormal = findings(fields)
    if not abnormal:
        return ["normal vitals"]
    return sorted(abnormal, key=lambda word: not word.startswith("very")) if named else ["abnormal vitals"]


def findings_sentence(age: float | None, vitals: Sequence[str] = (), onset: Onset | None = None) -> str:
    """Step 1, from facts that the case's text shows."""
    reasoning = _reasoning()
    who = "patient" if age is None or ADULT_AGE <= age < OLDER_AGE else "child" if age < ADULT_AGE else "older"
    facts = [reasoning.terms.get(fact, fact) for fact in (onset, *vitals) if fact] or [reasoning.terms["nothing"]]
    return reasoning.found.format(who=reasoning.terms[who], facts=reasoning.both.join(facts[:2]))


def concern_sentence(level: str, system: str = "general") -> str:
    """Step 2. The sentences for `general` name no part of the body."""
    return _reasoning().concerns[system][level]


def reference_answer(case: Case) -> str:
    """The source's own answer, or else a short one that says no more than the row and its label do."""
    if case.answer:
        return case.answer
    if case.label is None:
        raise ValueError(f"case {case.id} has neither an answer nor a label")
    if case.label == UNKNOWN:
        return DECLINE
    complaint = case.fields.get("complaint", "").lower()
    symptoms = _pieces(complaint) or _pieces(case.text) or [_reasoning().terms["no symptoms"]]
    # Free text may hold vitals that nobody has read, so step 1 is silent on them.
    vitals = vitals_found(case.fields, named=True) if case.fields else []
    step_one = findings_sentence(case.fields.get("age"), vitals)
    return write_answer(case.label, symptoms, step_one, concern_sentence(case.label))


def _pieces(text: str) -> list[str]:
    """The openings of the first few clauses, verbatim."""
    clauses = _SEPARATOR.split(_FIRST_WORDS.findall(text)[0])
    return [_PIECE.findall(clause)[0] for clause in clauses if re.search(r"\w", clause)][:MAX_SYMPTOMS]

"""Key symptoms stay in [brackets] through every change to a text, so that what is read off at the end is verbatim."""

import re

from pocketlm.tasks.triage.reference import MAX_SYMPTOMS

_MARK = re.compile(r"\[([^\[\],]*\w[^\[\],]*)\]")


def mark(text: str) -> str:
    return f"[{text}]"


def marked(text: str) -> list[str]:
    return [symptom.strip() for symptom in _MARK.findall(text)]


def unmarked(text: str) -> str:
    return text.replace("[", "").replace("]", "")


def first_mark_only(text: str) -> str:
    head, bracket, tail = text.partition("]")
    return head + bracket + unmarked(tail)


def is_well_marked(text: str) -> bool:
    count = len(marked(text))
    return 1 <= count <= MAX_SYMPTOMS and text.count("[") == text.count("]") == count

"""The triage answer: its levels, how it is written and how it is read back."""

import re
from collections.abc import Sequence

from pocketlm.tasks.base import Labels, ParsedAnswer

EMERGENCY, URGENT, ROUTINE, UNKNOWN = "EMERGENCY", "URGENT", "ROUTINE", "UNKNOWN"
LEVELS = Labels((EMERGENCY, URGENT, ROUTINE), abstain=UNKNOWN)

OPENING = "TRIAGE LEVEL:"
SYMPTOMS = "\nKEY SYMPTOMS:"
STEPS = ("\nCLINICAL REASONING:\n  Step 1:", "\n  Step 2:", "\n  Step 3:")
CONFIDENCE = "\nCONFIDENCE:"
HEADINGS = (SYMPTOMS, *STEPS, CONFIDENCE)

ACTIONS = {
    EMERGENCY: "Needs care within minutes: call emergency services now.",
    URGENT: "Needs care within one to two hours.",
    ROUTINE: "Can wait for an appointment; seek care sooner if it gets worse.",
}
QUESTION = (
    "\nWhat symptoms does the patient have? Please describe them in English."
    " In an emergency, call your local emergency number now."
)
DECLINE = f"{OPENING} {UNKNOWN}{QUESTION}"
INSTRUCTIONS = (
    f"You are a triage nurse. {EMERGENCY} needs care within minutes, {URGENT} within one to two hours, and {ROUTINE} "
    f"can wait for an appointment. Answer in exactly this format:\n{OPENING} {EMERGENCY}, {URGENT} or {ROUTINE}"
    f"{SYMPTOMS} phrases copied word for word from the case, with commas between"
    f"{STEPS[0]} what was found{STEPS[1]} why it matters{STEPS[2]} what to do{CONFIDENCE} HIGH, MEDIUM or LOW"
)

_LEVEL = re.compile(rf"{OPENING}[ *]*({'|'.join(LEVELS.outcomes)})\b", re.IGNORECASE)
_CONFIDENCES = ("HIGH", "MEDIUM", "LOW")
_LINES = (
    ("level", rf"{OPENING} ({'|'.join(LEVELS.names)})"),
    ("key symptoms", r"KEY SYMPTOMS: \S.*"),
    ("reasoning", "CLINICAL REASONING:"),
    *((f"step {number}", rf"  Step {number}: \S.*") for number in (1, 2, 3)),
    ("confidence", rf"CONFIDENCE: ({'|'.join(_CONFIDENCES)})"),
)


def write_answer(level: str, symptoms: Sequence[str], findings: str, concern: str, confidence: str = "HIGH") -> str:
    """The three steps are what was found, why it matters, and what to do."""
    parts = (", ".join(symptoms), findings, concern, ACTIONS[level], confidence)
    return f"{OPENING} {level}" + "".join(f"{heading} {part}" for heading, part in zip(HEADINGS, parts, strict=True))


def with_level(answer: str, level: str, concern: str) -> str:
    """A well-formed answer's symptoms and findings, under another level."""
    findings = answer.partition(STEPS[0])[2].partition(STEPS[1])[0].strip()
    return write_answer(level, parse_answer(answer).evidence, findings, concern)


def confidence_word(probability: float) -> str:
    return "HIGH" if probability >= 0.8 else "MEDIUM" if probability >= 0.5 else "LOW"


def with_confidence(answer: str, probability: float) -> str:
    """The answer, with its CONFIDENCE line restated from the probability of its level."""
    return re.sub(r"(?m)^CONFIDENCE:.*$", f"CONFIDENCE: {confidence_word(probability)}", answer)


def with_advice(answer: str, label: str) -> str:
    """The answer, with no action of another level in it, and with the call for help if it is an emergency."""
    for other in _other_actions(label):
        answer = answer.replace(other, ACTIONS[label])
    return f"{answer}\n{ACTIONS[label]}" if label == EMERGENCY and "emergency services" not in answer else answer


def _other_actions(level: str) -> list[str]:
    return [action for other, action in ACTIONS.items() if other != level]


def parse_answer(answer: str) -> ParsedAnswer:
    level = _LEVEL.search(answer)
    if not level:
        return ParsedAnswer(None, problem="no level" if answer.strip() else "empty")
    label = level[1].upper()
    if label == UNKNOWN:
        return ParsedAnswer(label, problem=None if "?" in answer else "no question")
    symptoms = re.search(r"(?m)^KEY SYMPTOMS:(.*)$", answer)
    confidence = re.search(rf"(?m)^CONFIDENCE: ({'|'.join(_CONFIDENCES)})", answer)
    evidence = tuple(filter(None, map(str.strip, symptoms[1].split(",")))) if symptoms else ()
    reasoning = " ".join(re.findall(r"(?m)^\s*Step \d: *(.*)$", answer))
    return ParsedAnswer(
        label, evidence, confidence[1] if confidence else None, _format_problem(answer, label), reasoning
    )


def _format_problem(answer: str, level: str) -> str | None:
    lines = answer.strip().split("\n")
    for index, (name, pattern) in enumerate(_LINES):
        if index >= len(lines) or not re.fullmatch(pattern, lines[index].rstrip()):
            return f"bad {name} line"
    if any(action in answer for action in _other_actions(level)):
        return "another level's action"
    return "text after the end" if len(lines) > len(_LINES) else None

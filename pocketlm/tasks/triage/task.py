"""The triage task. Readers and the generator are imported on use, since `predict --text` needs neither."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pocketlm.tasks.base import BadRow, Case, Source
from pocketlm.tasks.task import Task
from pocketlm.tasks.triage import answer
from pocketlm.tasks.triage.answer import with_level
from pocketlm.tasks.triage.record import record_case
from pocketlm.tasks.triage.rules import review
from pocketlm.tasks.triage.runaway import repair

if TYPE_CHECKING:
    from pocketlm.tasks.dialogue import Dialogue


class Triage(Task):
    name = "triage"
    kind = "classify"
    explains = generates_cases = True
    labels = answer.LEVELS
    notice = "A research aid, not a medical device. In an emergency, call your local emergency number."
    instructions = answer.INSTRUCTIONS
    decline = answer.DECLINE
    scaffolding: tuple[str, ...] = (*answer.HEADINGS, answer.QUESTION, *(f" {a}" for a in answer.ACTIONS.values()))
    advice: Mapping[str, str] = {**answer.ACTIONS, answer.UNKNOWN: answer.QUESTION.strip()}
    text_field = "complaint"
    human_baseline = "duty nurse"
    public_sources: tuple[str, ...] = ("ktas", "nhamcs", "mimic", "medical-triage-500", "fedmml")

    parse = staticmethod(answer.parse_answer)
    repair = staticmethod(repair)
    with_confidence = staticmethod(answer.with_confidence)
    with_advice = staticmethod(answer.with_advice)
    review = staticmethod(review)

    @property
    def label_spellings(self) -> Mapping[str, str]:
        from pocketlm.tasks.triage.readers import LEVEL_SPELLINGS

        return LEVEL_SPELLINGS

    @property
    def dialogue(self) -> Dialogue:
        from pocketlm.tasks.triage.dialogue import TriageDialogue

        return TriageDialogue()

    def opening(self, label: str | None) -> str:
        return f"{answer.OPENING} {label}"

    def record(self, case_id: str, fields: Mapping[str, Any]) -> Case:
        return record_case(case_id, fields)

    def generate(self, count: int, seed: int) -> Source:
        from pocketlm.tasks.triage.synthetic import generate

        return generate(count, seed)

    def hard_cases(self) -> list[Case]:
        return _written_cases("hard")

    def probes(self) -> dict[str, list[Case]]:
        return {"long narratives": _written_cases("long")}

    def read_sources(self, paths: Sequence[Path], columns: Mapping[str, str], strict: bool = True) -> list[Source]:
        from pocketlm.tasks.triage.readers import read_all

        return read_all(paths, columns, strict=strict)

    def read_rows(self, path: Path, columns: Mapping[str, str]) -> Iterator[Case | BadRow]:
        from pocketlm.tasks.triage.readers import read_rows

        return read_rows(path, columns)

    def read_table(
        self, path: Path, columns: Mapping[str, str]
    ) -> tuple[tuple[str, ...], Iterator[tuple[list[Any], Case | BadRow]]]:
        from pocketlm.tasks.triage.readers.files import read_table

        return read_table(path, columns)

    def read_row(self, cells: Mapping[str, Any]) -> Case | BadRow:
        from pocketlm.tasks.triage.readers.files import read_row

        return read_row(cells)

    def reference(self, case: Case) -> str:
        from pocketlm.tasks.triage.reference import reference_answer

        return reference_answer(case)

    def with_label(self, answer: str, label: str) -> str:
        from pocketlm.tasks.triage.reference import concern_sentence

        return with_level(answer, label, concern_sentence(label))


def _written_cases(name: str) -> list[Case]:
    lines = Path(__file__).with_name(f"{name}_cases.jsonl").read_text(encoding="utf-8").splitlines()
    return [Case(row["id"], row["text"], row["label"], source=name, split="test") for row in map(json.loads, lines)]


TASK: Task = Triage()

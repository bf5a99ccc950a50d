"""What the pipeline, the runtime and the harness need from a task."""

from collections.abc import Iterator, Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Protocol

from pocketlm.core.errors import InputError
from pocketlm.tasks.base import BadRow, Case, Labels, ParsedAnswer, Repair, Review, Source

if TYPE_CHECKING:
    from pocketlm.tasks.dialogue import Dialogue

SYNTHETIC = "synthetic"
_MODULES = {"triage": "pocketlm.tasks.triage.task"}


class Task(Protocol):
    name: str
    kind: Literal["classify", "generate", "score"]
    labels: Labels
    notice: str  # shown wherever the model is offered to people
    decline: str  # the whole answer to input that is not a case
    scaffolding: tuple[str, ...]  # text that answers repeat word for word, after their first line
    advice: Mapping[str, str]  # what a person should do, by label
    text_field: str  # the free text among a structured row's fields
    human_baseline: str  # who made a case's `human_label`
    public_sources: tuple[str, ...]  # data sets that are not the user's own

    @property
    def label_spellings(self) -> Mapping[str, str]:
        """Other ways in which an input could spell a label out."""

    @property
    def dialogue(self) -> "Dialogue": ...

    def opening(self, label: str) -> str:
        """An answer up to and including its label."""

    def generate(self, count: int, seed: int) -> Source: ...

    def hard_cases(self) -> list[Case]:
        """Cases written apart from the generator. They only report."""

    def read_sources(self, paths: Sequence[Path], columns: Mapping[str, str], strict: bool = True) -> list[Source]:
        """Unless `strict`, a bad row is listed in its source rather than refused."""

    def read_rows(self, path: Path, columns: Mapping[str, str]) -> Iterator[Case | BadRow]: ...

    def read_table(
        self, path: Path, columns: Mapping[str, str]
    ) -> tuple[tuple[str, ...], Iterator[tuple[list[Any], Case | BadRow]]]:
        """As `read_rows`, with the file's headers and each row's own cells."""

    def read_row(self, cells: Mapping[str, Any]) -> Case | BadRow:
        """One row by its columns' names, read as a file's would be."""

    def record(self, case_id: str, fields: Mapping[str, Any]) -> Case: ...

    def reference(self, case: Case) -> str: ...

    def parse(self, answer: str) -> ParsedAnswer: ...

    def repair(self, answer: str) -> Repair | None:
        """None unless this unfinished answer has begun to repeat itself."""

    def with_confidence(self, answer: str, probability: float) -> str: ...

    def with_advice(self, answer: str, label: str) -> str:
        """The answer, telling a person to do what `label` calls for."""

    def with_label(self, answer: str, label: str) -> str:
        """The answer as it would read had `label` been decided."""

    def review(self, case: Case) -> Review: ...


def get_task(name: str) -> Task:
    if name not in _MODULES:
        raise InputError(f"task: there is no task {name!r}, only {', '.join(_MODULES)}")
    task: Task = import_module(_MODULES[name]).TASK
    return task

"""What the pipeline, the runtime and the harness need from a task. The defaults are those of one with no rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pocketlm.core.errors import InputError
from pocketlm.core.task_info import Aspect, Kind, TaskInfo
from pocketlm.tasks.base import BadRow, Case, Labels, ParsedAnswer, Repair, Review, Source, is_quoted

if TYPE_CHECKING:
    from pocketlm.tasks.dialogue import Dialogue

SYNTHETIC = "synthetic"


class Task(ABC):
    name: str
    kind: Kind
    instructions: str  # a system prompt for a model that has not been trained on the task
    labels = Labels((), abstain="(none)", by_severity=False)
    aspects: Mapping[str, Aspect] = {}  # what a scoring task scores
    notice = "A small model for one narrow task. Check its answers before you rely on them."
    explains = False  # a label is followed by its reasons
    generates_cases = False
    decline = ""  # the whole answer to input that is not a case
    scaffolding: tuple[str, ...] = ()  # text that answers repeat word for word, after their first line
    advice: Mapping[str, str] = {}  # what a person should do, by label
    text_field = "text"  # the free text among a structured row's fields
    human_baseline = "a person"  # who made a case's `human_label`
    public_sources: tuple[str, ...] = ()  # data sets that are not the user's own
    baselines: Mapping[str, Callable[[str], str]] = {}  # rules that write an answer, for a model to beat

    @abstractmethod
    def read_sources(self, paths: Sequence[Path], columns: Mapping[str, str], strict: bool = True) -> list[Source]:
        """Unless `strict`, a bad row is listed in its source rather than refused."""

    @abstractmethod
    def read_table(
        self, path: Path, columns: Mapping[str, str]
    ) -> tuple[tuple[str, ...], Iterator[tuple[list[Any], Case | BadRow]]]:
        """A file to predict on: its headers, and each row's own cells with its case."""

    @abstractmethod
    def read_row(self, cells: Mapping[str, Any]) -> Case | BadRow:
        """One row by its columns' names, read as a file's would be."""

    @abstractmethod
    def parse(self, answer: str) -> ParsedAnswer: ...

    @property
    def info(self) -> TaskInfo:
        names, by_severity = list(self.labels.names), self.labels.by_severity
        return TaskInfo(name=self.name, kind=self.kind, labels=names, by_severity=by_severity, aspects=[*self.aspects])

    @property
    def label_spellings(self) -> Mapping[str, str]:
        """Other ways in which an input could spell a label out."""
        return {}

    @property
    def dialogue(self) -> Dialogue:
        from pocketlm.tasks.dialogue import Dialogue

        return Dialogue()

    def read_rows(self, path: Path, columns: Mapping[str, str]) -> Iterator[Case | BadRow]:
        return (case for _, case in self.read_table(path, columns)[1])

    def has_target(self, case: Case) -> bool:
        """Whether a model can be scored on it. A non-case has no target."""
        return case.label in self.labels.names if self.labels.names else bool(case.answer)

    def opening(self, label: str | None) -> str:
        """An answer up to and including its label."""
        return label if label and label != self.labels.abstain else ""

    def reference(self, case: Case) -> str:
        return case.answer or self.opening(case.label)

    def clean(self, answer: str) -> str:
        """The one form of an answer, for training, scoring and serving."""
        return answer.strip()

    def shown(self, text: str) -> str:
        """What a model that generates reads of a text, in training and in use."""
        return text

    def settled(self, answer: str, text: str) -> str:
        """What is served of a model's answer to this text."""
        return self.clean(answer)

    def may_start(self, start: str) -> bool:
        """Whether a well-formed answer can begin so. A beam search drops those that cannot."""
        return True

    def is_grounded(self, evidence: str, text: str) -> bool:
        return is_quoted(evidence, text)

    def fault(self, answer: str, text: str) -> str | None:
        """What is wrong with an answer to this text."""
        parsed = self.parse(answer)
        return parsed.problem or (None if all(self.is_grounded(e, text) for e in parsed.evidence) else "ungrounded")

    def numbers(self, answer: str) -> list[float] | None:
        """A scoring task's scores as an answer states them."""
        return None

    def generate(self, count: int, seed: int) -> Source:
        raise InputError(f"The task {self.name} has no generator of cases: give --data")

    def hard_cases(self) -> list[Case]:
        """Cases written to be difficult. No gate reads their scores, and one reads whether their answers differ."""
        return []

    def probes(self) -> dict[str, list[Case]]:
        """Sets of cases in formats that no training row has. They only report."""
        return {}

    def record(self, case_id: str, fields: Mapping[str, Any]) -> Case:
        return Case(case_id, fields[self.text_field])

    def repair(self, answer: str) -> Repair | None:
        """None unless this unfinished answer has begun to repeat itself."""
        return None

    def with_confidence(self, answer: str, probability: float) -> str:
        return answer

    def with_advice(self, answer: str, label: str) -> str:
        """The answer, telling a person to do what `label` calls for."""
        return answer

    def with_label(self, answer: str, label: str) -> str:
        """The answer as it would read had `label` been decided."""
        return self.opening(label)

    def review(self, case: Case) -> Review:
        return Review(case.text, notes=case.notes, unreadable=not case.text.strip())

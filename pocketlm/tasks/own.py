"""The three kinds of task, each as a recipe can define it. The built-in tasks on tables extend them."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from pocketlm.core.errors import InputError
from pocketlm.core.task_info import OwnTask
from pocketlm.tasks.base import Case, Labels, ParsedAnswer
from pocketlm.tasks.cells import listed, naming_cell, read_id
from pocketlm.tasks.prose import numerals, sentences
from pocketlm.tasks.table_task import TableTask
from pocketlm.tasks.task import Task

NUMBER = r"[-+]?(?:\d+(?:[.,]\d+)?|\.\d+)(?:[eE][-+]?\d\d?)?"
NO_NUMBER = frozenset(("", "-", "?", "na", "n/a", "#n/a", "nan", "null", "none"))


def label_key(text: str) -> str:
    """A label, whatever its capitals, spacing and full stop."""
    return " ".join(unicodedata.normalize("NFKC", read_id(text)).casefold().split()).removesuffix(".") or text


def read_number(text: str) -> float:
    if not re.fullmatch(NUMBER, text):
        raise ValueError("is not a number")
    if re.fullmatch(r"[-+]?[1-9]\d{0,2},\d{3}", text):
        raise ValueError("may have a decimal comma or one for thousands: write it without the comma")
    return float(text.replace(",", "."))


class Defined(TableTask):
    def __init__(self, definition: OwnTask) -> None:
        self.name, self.kind, self.aspects = definition.kind, definition.kind, definition.scores
        self.inputs = {column: (column,) for column in definition.inputs}
        self.targets = {column: (column,) for column in filter(None, (definition.target, *definition.scores))}
        self.other_columns = {"group": (definition.group,)} if definition.group else {}
        self.labels = Labels(tuple(definition.labels), Task.labels.abstain, by_severity=False)
        self.instructions = definition.instructions or self._usual_instructions()

    def text_of(self, inputs: Mapping[str, str]) -> str:
        """A line for each column. Among several, a word or two keeps its name, since a bare "40" says nothing."""
        named = {name for name, text in inputs.items() if len(inputs) > 1 and len(text.split()) <= 2}
        return "\n".join(f"{name}: " * (name in named) + text for name, text in inputs.items() if text)

    def _usual_instructions(self) -> str:
        return "Reply to the text."


class Classify(Defined):
    def __init__(self, definition: OwnTask) -> None:
        super().__init__(definition)
        self._by_key = {label_key(label): label for label in definition.labels}
        if len(self._by_key) < len(definition.labels):
            raise InputError("task.labels: two of them differ only in their spacing or a full stop")
        if self.labels.abstain in self._by_key:
            raise InputError(f"task.labels: {self.labels.abstain} stands for a row with no answer: rename that label")

    def with_targets(self, case: Case, targets: Mapping[str, str]) -> Case | None:
        [(column, label)] = targets.items()
        if label and label_key(label) not in self._by_key:
            raise ValueError(f"{column} {label[:40]!r} is not among task.labels: {listed(self.labels.names)}")
        return replace(case, label=self._by_key[label_key(label)]) if label else None

    def parse(self, answer: str) -> ParsedAnswer:
        label = self._by_key.get(label_key(answer))
        return ParsedAnswer(label, problem=None if label else "not a label")

    def _usual_instructions(self) -> str:
        return f"Classify the text. Reply with exactly one of these, and nothing else: {', '.join(self.labels.names)}"


class Generate(Defined):
    baselines: Mapping[str, Callable[[str], str]] = {"first sentence": lambda text: sentences(text)[0]}

    def with_targets(self, case: Case, targets: Mapping[str, str]) -> Case | None:
        [answer] = map(self.clean, targets.values())
        return replace(case, answer=answer) if answer else _for_a_teacher(case)

    def parse(self, answer: str) -> ParsedAnswer:
        return ParsedAnswer(None, problem=None if answer.strip() else "empty")

    def is_grounded(self, evidence: str, text: str) -> bool:
        """The evidence is a number, and 4 is not in 42."""
        return evidence in numerals(text)


class Score(Defined):
    """Its answers are lines such as `soundness: 3.5`, which is also what a teacher is asked to write."""

    def with_targets(self, case: Case, targets: Mapping[str, str]) -> Case | None:
        missing = [text.casefold() in NO_NUMBER for text in targets.values()]
        if all(missing):
            return _for_a_teacher(case)
        if any(missing):
            return None
        numbers = []
        for name, aspect in self.aspects.items():
            with naming_cell(name, targets[name]):
                if not aspect.low <= (number := read_number(targets[name])) <= aspect.high:
                    raise ValueError(f"is not from {aspect.low:g} to {aspect.high:g}")
            numbers.append(number)
        return replace(case, answer=self.stating(numbers))

    def stating(self, numbers: Sequence[float]) -> str:
        return "\n".join(f"{name}: {number:.12g}" for name, number in zip(self.aspects, numbers, strict=True))

    def numbers(self, answer: str) -> list[float] | None:
        numbers = []
        for name, aspect in self.aspects.items():
            found = re.search(rf"(?im)^\W*{re.escape(name)}[*\"']*:[ *\"']*({NUMBER})", answer)
            if not found or not aspect.low <= (number := float(found[1].replace(",", "."))) <= aspect.high:
                return None
            numbers.append(number)
        return numbers

    def parse(self, answer: str) -> ParsedAnswer:
        return ParsedAnswer(None, problem=None if self.numbers(answer) else "a score is missing or out of range")

    def _usual_instructions(self) -> str:
        lines = (f"{name}: a number from {aspect.low:g} to {aspect.high:g}" for name, aspect in self.aspects.items())
        return "\n".join(["Score the text. Reply in exactly this format:", *lines])


def _for_a_teacher(case: Case) -> Case | None:
    """A row with no target can only be trained on, and only once a teacher has written one."""
    return replace(case, split="train") if case.split in (None, "train") else None


def own_task(definition: OwnTask) -> Task:
    kinds: dict[str, Callable[[OwnTask], Task]] = {"classify": Classify, "generate": Generate, "score": Score}
    return kinds[definition.kind](definition)

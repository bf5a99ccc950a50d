"""The types through which the rest of pocketlm sees a task."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Split = Literal["train", "validation", "test"]


@dataclass(frozen=True, slots=True)
class Case:
    """One input, from any source."""

    id: str
    text: str  # what the model reads; a structured row is rendered into it
    label: str | None = None
    answer: str | None = None  # a whole reference answer, where the source has one
    gist: str | None = None  # the few words of the text that decide its label, where they are known
    fields: Mapping[str, Any] = field(default_factory=dict)  # a structured row's values; missing ones are absent
    source: str = ""
    group: str | None = None  # cases of one group (a patient) stay on one side of a split
    split: Split | None = None  # set where the source itself decides
    human_label: str | None = None  # a person's call at the time, reported as a baseline
    notes: tuple[str, ...] = ()  # values that were left out, and why
    original: str | None = None  # the source's own answer, where `answer` was derived from it

    @property
    def target(self) -> str:
        """Empty for a row that is only to be predicted."""
        return self.label or self.answer or ""


@dataclass(frozen=True, slots=True)
class BadRow:
    """A row that could not become a case."""

    id: str
    row: int  # as an editor or a spreadsheet numbers it
    reason: str


@dataclass(slots=True)
class Source:
    """The labelled cases of one data set, and the terms that they come with."""

    name: str
    cases: list[Case]
    terms: str
    studies_only: bool = False  # a model trained on it is not to be deployed
    shares: tuple[float, float, float] = (0.8, 0.1, 0.1)  # train, validation and test, for cases with no split
    skipped: list[BadRow] = field(default_factory=list)

    @property
    def fingerprint(self) -> str:
        """Of the cases themselves, however their file was saved or sorted."""
        pairs = sorted((case.text, case.target) for case in self.cases)
        return hashlib.sha256(ascii(pairs).encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Review:
    """What a task's rules make of a case, before any model sees it."""

    text: str  # the case as the model should read it
    floor: str | None = None  # the least severe label that the rules allow
    flags: tuple[str, ...] = ()  # the rules behind `floor`, by name
    notes: tuple[str, ...] = ()
    unreadable: bool = False  # nothing here for the model to assess


@dataclass(frozen=True, slots=True)
class ParsedAnswer:
    """A generated answer, taken apart."""

    label: str | None
    evidence: tuple[str, ...] = ()  # phrases that should come from the case
    confidence: str | None = None
    problem: str | None = None  # why it is not in the exact format
    reasoning: str = ""  # the prose, without headings


@dataclass(frozen=True, slots=True)
class Repair:
    """An answer that ran away, cut back and moved on to its next part."""

    text: str
    finished: bool


@dataclass(frozen=True, slots=True)
class Labels:
    """A task's labels. One that generates or scores has none."""

    names: tuple[str, ...]
    abstain: str  # the outcome for input that is not a case
    by_severity: bool = True  # the most severe comes first, and gets an operating point

    @property
    def critical(self) -> str:
        return self.names[0]

    @property
    def outcomes(self) -> tuple[str, ...]:
        return (*self.names, self.abstain) if self.names else ()


def is_quoted(phrase: str, text: str) -> bool:
    """Whatever its case and spacing."""
    return " ".join(phrase.casefold().split()) in " ".join(text.casefold().split())

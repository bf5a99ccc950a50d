"""The generator's data files, validated: the conditions, and the phrases that go round their wordings."""

import re
from collections.abc import Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from pocketlm.tasks.base import Split
from pocketlm.tasks.triage.reference import KNOWLEDGE, MAX_SYMPTOMS, read_yaml
from pocketlm.tasks.triage.synthetic.marks import is_well_marked

CONDITIONS = KNOWLEDGE / "conditions"

Style = Literal["lay", "brief", "clinical"]
System = Literal[
    "heart", "breathing", "brain", "abdomen", "urinary", "pregnancy", "reproductive", "injury", "bones", "skin",
    "infection", "allergy", "poisoning", "mental", "metabolic", "blood", "eye", "ent", "dental", "general",
]  # fmt: skip
Sign = Literal[
    "tachycardia", "severe_tachycardia", "bradycardia", "tachypnea", "slow_breathing", "hypotension", "hypertension",
    "severe_hypertension", "low_oxygen", "severe_hypoxia", "low_fever", "fever", "high_fever", "hypothermia",
]  # fmt: skip


def _marked(wording: str) -> str:
    if not is_well_marked(wording):
        raise ValueError(f"a wording marks 1 to {MAX_SYMPTOMS} comma-free symptoms in [brackets]: {wording!r}")
    return wording


Wordings = Annotated[list[Annotated[str, AfterValidator(_marked)]], Field(min_length=3)]
type Tenths[T] = Annotated[list[T], Field(min_length=10)]  # long enough to give each split a share


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Condition(_Strict):
    name: str
    level: Literal["EMERGENCY", "URGENT", "ROUTINE"]
    system: System
    ages: tuple[float, float]
    sex: Literal["female", "male"] | None = None
    onset: Literal["minutes", "hours", "days", "weeks", "none"]
    pain: tuple[int, int] | None = None
    vitals: list[Sign] = []
    responsiveness: Literal["voice", "pain", "unresponsive"] | None = None
    lay: Wordings
    brief: Wordings  # lay too, but of a few words
    clinical: Wordings
    extras: list[str] = []

    @cached_property
    def vocabulary(self) -> str:
        """Every word used of this condition, in lower case with a space on each side."""
        text = " ".join([self.name, *self.lay, *self.brief, *self.clinical, *self.extras, *self.vitals])
        return f" {' '.join(re.findall('[a-z0-9]+', text.lower()))} "


class Aside(_Strict):
    """Ways to say one thing that does not bear on the level."""

    unless: list[str] = []  # it could contradict a condition whose vocabulary holds one of these
    ages: tuple[float, float] = (0, 120)
    lay: list[str]
    clinical: list[str]


class Relatives(_Strict):
    ages: tuple[float, float]
    shows_age: bool = False  # these names alone tell a child or an older adult
    strangers: bool = False
    male: list[str]
    female: list[str]


class Layout(_Strict):
    """One way to set out keys and values."""

    pair: str
    between: str
    whole: str = "{pairs}"


class Phrasebook(_Strict):
    """The data files other than the conditions, merged. lay.yaml explains the templates."""

    frames: dict[str, Tenths[str]]
    words: dict[str, list[str]]
    layouts: Tenths[Layout]
    relatives: list[Relatives]
    number_words: list[str]
    female_pronouns: dict[str, str]
    negations: list[Aside]
    histories: list[Aside]
    cues: dict[str, re.Pattern[str]]
    non_cases: dict[str, Tenths[str]]
    blanks: Annotated[list[str], Field(min_length=3)]


def last_two_held_out[T](items: Sequence[T], split: Split) -> Sequence[T]:
    return {"train": items[:-2], "validation": items[-2:-1], "test": items[-1:]}[split]


def tenths_held_out[T](items: Sequence[T], split: Split) -> list[T]:
    return [item for index, item in enumerate(items) if {8: "validation", 9: "test"}.get(index % 10, "train") == split]


@cache
def load_conditions(folder: Path = CONDITIONS) -> tuple[Condition, ...]:
    conditions: list[Condition] = []
    for path in sorted(folder.glob("*.yaml"), key=lambda path: path.name):
        for number, entry in enumerate(read_yaml(path), start=1):
            try:
                conditions.append(Condition.model_validate(entry))
            except ValidationError as error:
                raise ValueError(f"{path.name}, condition {number}: {error}") from error
    return tuple(conditions)


@cache
def load_phrasebook() -> Phrasebook:
    merged: dict[str, Any] = {}
    for name in ("lay", "nurse", "record", "people", "asides", "details", "cues", "non_cases", "other_languages"):
        for section, content in read_yaml(KNOWLEDGE / f"{name}.yaml").items():
            merged[section] = merged[section] | content if section in merged else content
    return Phrasebook.model_validate(merged)

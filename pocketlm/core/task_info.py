"""What is stored of a task: the definition of a user's own, and the facts that its reports need."""

from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, PositiveFloat, StringConstraints, model_validator

from pocketlm.core.strict import Strict

Kind = Literal["classify", "generate", "score"]
MOST_LABELS = 200
_Line = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^[^\r\n]+$", max_length=200)]


class Aspect(Strict):
    """One of the scores of a scoring task."""

    low: float
    high: float
    weight: PositiveFloat = 1  # of its loss

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.low >= self.high:
            raise ValueError("low must be below high")
        return self


class OwnTask(Strict):
    """A task that a recipe defines by the columns of its files."""

    model_config = ConfigDict(coerce_numbers_to_str=True)
    kind: Kind
    inputs: list[_Line] = Field(min_length=1)
    target: _Line | None = None
    labels: list[_Line] = Field(default=[], max_length=MOST_LABELS)
    scores: dict[_Line, Aspect] = {}  # by their columns
    group: _Line | None = None  # rows that agree in this column stay on one side of a split
    instructions: str | None = None  # for a model that has not been trained on the task

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        needs = {"classify": {"target", "labels"}, "generate": {"target"}, "score": {"scores"}}[self.kind]
        for key in ("target", "labels", "scores"):
            if bool(getattr(self, key)) != (key in needs):
                raise ValueError(f"a task of the kind {self.kind} {'needs' if key in needs else 'takes no'} {key}")
        if self.labels and not 2 <= len({label.casefold() for label in self.labels}) == len(self.labels):
            raise ValueError("there must be two labels or more, which differ in more than their capitals")
        for column in {name.casefold() for name in (self.target or "", *self.scores)} - {"messages"}:
            if column in map(str.casefold, self.inputs):
                raise ValueError(f"{column} is both an input and what is to be predicted")
        if self.group and "group" in map(str.casefold, (self.target or "", *self.inputs, *self.scores)):
            raise ValueError("the key group cannot be used beside a column named group: rename that column")
        return self


class TaskInfo(Strict):
    name: str
    kind: Kind
    labels: list[str]
    by_severity: bool = True
    aspects: list[str] = []

    @property
    def critical(self) -> str | None:
        return self.labels[0] if self.by_severity else None

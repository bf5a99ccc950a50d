"""A study's file, and the cells that it stands for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, ValidationError, model_validator

from pocketlm.core.errors import InputError
from pocketlm.core.manifest import MANIFEST_FILE
from pocketlm.core.strict import Strict, explain
from pocketlm.pipeline.recipe import NAME, Recipe, Seed, SourceSettings
from pocketlm.pipeline.recipe_files import BUILT_IN, load_recipe, locate
from pocketlm.pipeline.yaml_files import read_yaml
from pocketlm.tasks.catalog import get_task

_MOST_CELLS = 2000
# A study compares the likeliest level, before any operating point.
_ALWAYS = {"calibrate.enabled": False, "check.enabled": False}


class Method(Strict):
    kind: Literal["model", "untuned", "teacher", "logreg", "encoder"] = "model"
    set: dict[str, Any] = {}
    grid: dict[str, list[Any]] = {}  # a row for each combination of these values
    seeds: list[Seed] | None = Field(default=None, min_length=1)
    against: str | None = None  # the method that it is meant to improve on
    checkpoint: Path | None = None  # a bundle, an adapter or a model that is already trained
    each_source: bool = False  # also train it on each source alone

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.checkpoint and (self.kind != "model" or self.each_source):
            raise ValueError("a checkpoint is already trained, and takes neither kind nor each_source")
        if not all(self.grid.values()):
            raise ValueError("each key of a grid needs a value")
        return self


class Testing(Strict):
    split: Literal["test", "validation"] = "test"
    rows: PositiveInt = 20_000  # of each source
    answers: NonNegativeInt = 100  # written in full


class EncoderSettings(Strict):
    base: str = "distilbert/distilbert-base-uncased"
    learning_rate: PositiveFloat = 1e-4


class Study(Strict):
    name: str = Field(pattern=NAME)
    recipe: str
    set: dict[str, Any] = {}  # for every method
    seeds: list[Seed] = Field(default=[0], min_length=1)
    encoder: EncoderSettings = EncoderSettings()
    methods: dict[str, Method] = Field(min_length=1)

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for name, method in self.methods.items():
            if method.against and (method.against not in self.methods or self.methods[method.against].grid):
                raise ValueError(f"methods.{name}.against: there is no method {method.against} with a single row")
        return self


@dataclass(frozen=True)
class Cell:
    name: str
    method: Method
    recipe: Recipe
    only_source: str | None = None

    @property
    def bundle(self) -> Path | None:
        folder = self.method.checkpoint and self.method.checkpoint.expanduser()
        return folder if folder and (folder / MANIFEST_FILE).exists() else None

    def on_one_source(self, source: str, sources: Sequence[str]) -> Cell:
        recipe = self.recipe.model_copy(deep=True)
        for name in {*sources} - {source}:
            recipe.data.sources.setdefault(name, SourceSettings()).weight = 0
        return replace(self, recipe=recipe, only_source=source)


class Plan:
    """Every recipe is checked here, before anything runs."""

    def __init__(
        self, name: str, recipe: str | None, overrides: Sequence[str], data: Sequence[Path], only: Sequence[str]
    ) -> None:
        path = locate(name, BUILT_IN / "studies", "study")
        try:
            self.study = Study.model_validate({"name": path.stem} | read_yaml(path, "study"))
        except ValidationError as error:
            raise InputError(f"The study {name} is not valid:\n{explain(error)}") from error
        beside = path.parent / self.study.recipe
        self._name = recipe or (str(beside) if beside.is_file() else self.study.recipe)
        self._overrides, self._data = overrides, data
        self.base = self._recipe({})
        for unknown in {*only} - {*self.study.methods}:
            raise InputError(f"--only {unknown}: the methods are {', '.join(self.study.methods)}")
        chosen = {*only, *filter(None, (self.study.methods[key].against for key in only))}
        self.cells: list[Cell] = []
        for cell in (
            c for key, m in self.study.methods.items() if key in chosen or not only for c in self._cells(key, m)
        ):
            self.cells.append(cell)
            if len(self.cells) > _MOST_CELLS:
                raise InputError(f"The study {name} has more than {_MOST_CELLS:,} cells")

    def _recipe(self, last: dict[str, Any]) -> Recipe:
        return load_recipe(self._name, self._overrides, self._data, first=self.study.set, last=last | _ALWAYS)

    def _cells(self, name: str, method: Method) -> Iterator[Cell]:
        teachers_seed = self.base.seed if self.base.teacher.seed is None else self.base.teacher.seed
        for values in product(*method.grid.values()):
            varied = dict(zip(method.grid, values, strict=True))
            label = " ".join([name, *(",".join(map(str, v)) if isinstance(v, list) else str(v) for v in values)])
            for seed in dict.fromkeys(method.seeds or self.study.seeds):
                # Seeds differ in the student's training only: they share their rows and their teacher.
                seeds = {"seed": seed, "data.seed": self.base.data_seed, "teacher.seed": teachers_seed}
                seeds |= {"teacher.seed": seed} if method.kind == "teacher" else {}
                try:
                    recipe = self._recipe(seeds | _as_it_is(method.checkpoint) | method.set | varied)
                    if method.kind in ("logreg", "encoder") and get_task(recipe.task).kind != "classify":
                        raise InputError(f"the kind {method.kind} is for a task that classifies")
                    if method.kind == "teacher":
                        recipe.check_teacher()
                except (InputError, ValueError) as error:
                    raise InputError(f"methods.{name}: {error}") from error
                yield Cell(label, method, recipe)


def _as_it_is(checkpoint: Path | None) -> dict[str, Any]:
    if checkpoint is None or ((folder := checkpoint.expanduser()) / MANIFEST_FILE).exists():
        return {}
    if not folder.is_dir():
        raise InputError(f"{folder}: there is no such folder")
    is_adapter = (folder / "adapter_config.json").exists()
    model = {"model.base": None, "model.adapter": folder} if is_adapter else {"model.base": str(folder)}
    return model | {f"{stage}.enabled": False for stage in ("train", "prune", "finetune", "dpo", "grpo")}

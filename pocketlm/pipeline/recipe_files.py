"""From a recipe's name or file, and the command line's overrides, to a checked recipe."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pocketlm.core.errors import InputError
from pocketlm.core.hardware import driver_cuda_version
from pocketlm.core.progress import say
from pocketlm.core.strict import explain
from pocketlm.pipeline.recipe import Recipe
from pocketlm.pipeline.yaml_files import parse_yaml, read_yaml

BUILT_IN = Path(__file__).parents[1] / "recipes"
AUTO = "auto"

# An imported model ships as it was trained, in whatever format its answers have.
_IMPORTED = {
    "name": "imported",
    "model.trained": True,
    "model.scratch": None,
    "train.enabled": False,
    "prune.enabled": False,
    "quantize.type": "Q4_K_M",
    "quantize.aware.enabled": False,
    "quantize.also_unpruned": False,
    "calibrate.abstain_offset": 0,
    "calibrate.space_penalty": 0,
    "gates.min_well_formed": None,
    "gates.min_grounded": None,
    "gates.min_same_level": None,
    "gates.max_non_cases_lowest": None,
    "data.synthetic": 1000,
}


def load_recipe(
    name: str,
    overrides: Sequence[str] = (),
    data: Sequence[Path] = (),
    adapter: Path | None = None,
    base: str | None = None,
    first: Mapping[str, Any] | None = None,
    last: Mapping[str, Any] | None = None,
) -> Recipe:
    """`adapter` or `base` names a model that is already trained, in place of the recipe's.

    `first` and `last` are settings that come before and after the overrides.
    """
    imported = adapter is not None or base is not None
    if name == AUTO:
        name = "triage-cpu" if imported else _by_hardware()
    path = locate(name, BUILT_IN, "recipe")
    content = {"name": path.stem} | read_yaml(path, "recipe")
    settings: dict[str, Any] = {**_IMPORTED, "model.base": base, "model.adapter": adapter} if imported else {}
    for changes in (settings, first, dict(map(_parse_override, overrides)), last):
        _apply(content, changes or {})
    try:
        recipe = Recipe.model_validate(content)
    except ValidationError as error:
        raise InputError(f"The recipe {name} is not valid:\n{explain(error)}") from error
    # make and zsh pass a tilde on as it is.
    recipe.data.paths = [path.expanduser() for path in (*recipe.data.paths, *data)]
    recipe.model.adapter = recipe.model.adapter and recipe.model.adapter.expanduser()
    return recipe


def locate(name: str, folder: Path, kind: str) -> Path:
    built_in = {path.stem: path for path in sorted(folder.glob("*.yaml"))}
    if name not in built_in and not Path(name).is_file():
        raise InputError(f"{name} is neither a file nor a built-in {kind} ({', '.join(built_in)})")
    return built_in.get(name, Path(name))


def _by_hardware() -> str:
    gpu = driver_cuda_version() is not None
    name = "triage" if gpu else "triage-cpu"
    say(f"{'A CUDA GPU is visible' if gpu else 'No GPU is visible'}: using the recipe {name}.")
    return name


def _parse_override(override: str) -> tuple[str, Any]:
    key, equals, value = override.partition("=")
    if not equals or not key:
        raise InputError(f"--set {override}: write KEY=VALUE, such as quantize.type=Q8_0")
    if key in ("name", "model.system", "model.base"):  # text stays text, whatever YAML would make of it
        return key, value
    return key, parse_yaml(value, f"--set {key}")


def _apply(content: dict[str, Any], settings: Mapping[str, Any]) -> None:
    for key, value in settings.items():
        *parents, last = key.split(".")
        section = content
        for parent in parents:
            below = {} if section.get(parent) is None else section[parent]
            if not isinstance(below, dict):
                raise InputError(f"{key}: {parent} has no keys below it")
            section[parent] = section = dict(below)  # a copy, since a YAML anchor may share it
        section[last] = value

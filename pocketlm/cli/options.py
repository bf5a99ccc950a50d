"""Arguments that several commands take."""

from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import pocketlm
from pocketlm.core.errors import InputError
from pocketlm.core.progress import say

if TYPE_CHECKING:
    from pocketlm.runtime.predictor import Predictor

Bundle = Annotated[Path, typer.Argument(help="A folder that `pocketlm build` wrote.")]
Backend = Annotated[
    str | None, typer.Option(help="gguf, onnx, ollama or torch. By default, the first that works here.")
]
Data = Annotated[list[Path] | None, typer.Option(help="A file or folder of labelled cases. May be repeated.")]
Overrides = Annotated[
    list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="Change one setting of the recipe.")
]
Columns = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="NAME=HEADER", help="The header under which a file has a column."),
]


def require_build_extra() -> None:
    if not all(map(find_spec, ("torch", "transformers", "peft", "llama_cpp", "onnx", "trl", "openai"))):
        raise InputError("Building needs pocketlm's [build] extra: run `make setup`, or pip install '.[build]'")


def load_and_tell(bundle: Path, backend: str | None) -> Predictor:
    predictor = pocketlm.load(bundle, backend)
    if backend is None:
        say(f"Using the {predictor.backend.name} backend.")
    return predictor


def column_map(columns: list[str] | None) -> dict[str, str]:
    for column in columns or ():
        if "=" not in column:
            raise InputError(f"--column {column}: write NAME=HEADER, such as complaint=Reason")
    return dict(column.split("=", 1) for column in columns or ())

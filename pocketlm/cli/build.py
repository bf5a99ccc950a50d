"""`pocketlm build`."""

from pathlib import Path
from typing import Annotated

import typer

from pocketlm.cli.options import Data, Overrides, require_build_extra
from pocketlm.core.errors import InputError


def build(
    recipe: Annotated[
        str, typer.Argument(help="A built-in recipe, a YAML file, or auto to go by the hardware.")
    ] = "auto",
    data: Data = None,
    out: Annotated[Path | None, typer.Option(help="The bundle's folder. By default, models/NAME.")] = None,
    formats: Annotated[
        list[str] | None, typer.Option("--format", help="gguf, or onnx: beside the GGUF, where the family has one.")
    ] = None,
    overrides: Overrides = None,
    adapter: Annotated[Path | None, typer.Option(help="Ship this trained peft adapter, without training.")] = None,
    base: Annotated[
        str | None, typer.Option(help="The adapter's base model; alone, a trained checkpoint to ship.")
    ] = None,
) -> None:
    """Build a bundle from a recipe.

    Example: pocketlm build triage-cpu --data visits.csv --set quantize.type=Q8_0
    """
    if unknown := set(formats or ()) - {"gguf", "onnx"}:
        raise InputError(f"--format {min(unknown)}: the formats are gguf and onnx")
    require_build_extra()
    from pocketlm.pipeline import run
    from pocketlm.pipeline.recipe_files import load_recipe

    loaded = load_recipe(recipe, overrides or (), data or (), adapter, base)
    if "onnx" in (formats or ()):
        loaded.export.onnx = loaded.export.onnx or ["int8", "int4"]
    run.build(loaded, out, formats or ())

"""`pocketlm init`."""

import shlex
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from pocketlm.core.errors import InputError

Kinds = StrEnum("Kinds", ["classify", "generate", "score"])


def init(
    file: Annotated[Path, typer.Argument(help="Rows as CSV, xlsx or JSON Lines, chat messages included.")],
    out: Annotated[Path | None, typer.Option(help="The recipe's file. By default, NAME.yaml here.")] = None,
    kind: Annotated[Kinds | None, typer.Option(help="By default, what the target's values suggest.")] = None,
    inputs: Annotated[list[str] | None, typer.Option("--input", help="A column to read. May be repeated.")] = None,
    targets: Annotated[
        list[str] | None, typer.Option("--target", help="The column to predict. For scores, may be repeated.")
    ] = None,
) -> None:
    """Write a recipe for the task in a file of your own.

    Example: pocketlm init tickets.csv
    """
    from pocketlm.pipeline.starter import starter_recipe
    from pocketlm.tasks.cells import listed
    from pocketlm.tasks.guessing import guess_task
    from pocketlm.tasks.sources import stem

    out = out or Path(f"{stem(file)}.yaml")
    if out.exists() or not out.parent.is_dir():
        raise InputError(f"Will not write {out}: name a new file, in a folder that exists, with --out")
    guess = guess_task(file, kind and kind.value, inputs or [], targets or [])  # type: ignore[arg-type]
    out.write_text(starter_recipe(guess, file, out.stem), encoding="utf-8")
    task = guess.task
    print(f"To {task.kind}: {listed([*task.scores] or [str(task.target)])}, from {listed(task.inputs)}.")
    if task.labels:
        print(f"{len(task.labels)} labels: {listed(task.labels)}.")
    if guess.unread:
        print(f"Not read: {listed(guess.unread)}.")
    print(f"Wrote {out}. If that is right, run:\n  pocketlm build {shlex.quote(str(out))}")

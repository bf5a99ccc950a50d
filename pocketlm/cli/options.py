"""Arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from pocketlm.core.errors import InputError

Bundle = Annotated[Path, typer.Argument(help="A folder that `pocketlm build` wrote.")]
Backend = Annotated[str | None, typer.Option(help="gguf, ollama or torch. By default, the first that works here.")]
Data = Annotated[list[Path] | None, typer.Option(help="A file or folder of labelled cases. May be repeated.")]
Columns = Annotated[
    list[str] | None,
    typer.Option("--column", metavar="NAME=HEADER", help="The header under which a file has a column."),
]


def column_map(columns: list[str] | None) -> dict[str, str]:
    for column in columns or ():
        if "=" not in column:
            raise InputError(f"--column {column}: write NAME=HEADER, such as complaint=Reason")
    return dict(column.split("=", 1) for column in columns or ())

"""`pocketlm data`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pocketlm.cli.options import Columns, column_map
from pocketlm.core.errors import InputError
from pocketlm.core.progress import say

data = typer.Typer(
    help="Generate cases, or look into a data file.\n\nExample: pocketlm data inspect visits.csv", no_args_is_help=True
)
TaskName = Annotated[str, typer.Option("--task", help="Whose cases these are.")]


@data.command()
def generate(
    out: Annotated[Path, typer.Argument(help="A new folder for train.jsonl, validation.jsonl and test.jsonl.")],
    count: Annotated[int, typer.Option(min=100, max=500_000, help="Cases in all.")] = 5100,
    seed: int = 0,
    task: TaskName = "triage",
) -> None:
    """Write synthetic cases with their reference answers.

    Example: pocketlm data generate cases --count 50000
    """
    from pocketlm.tasks.catalog import get_task
    from pocketlm.tasks.splits import SPLITS

    files = {split: out / f"{split}.jsonl" for split in SPLITS}
    if existing := next((file for file in files.values() if file.exists()), None):
        raise InputError(f"{existing} exists: choose another folder")
    cases = get_task(task).generate(count, seed).cases
    out.mkdir(parents=True, exist_ok=True)
    for split, file in files.items():
        rows = [{"id": c.id, "text": c.text, "label": c.label, "output": c.answer} for c in cases if c.split == split]
        file.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")
        say(f"{file}: {len(rows):,} cases")


@data.command()
def inspect(
    path: Annotated[Path, typer.Argument(help="A data file or folder.")],
    bundle: Annotated[Path | None, typer.Option(help="Count tokens with this bundle's tokenizer.")] = None,
    columns: Columns = None,
    task: TaskName = "triage",
) -> None:
    """Show counts, lengths, duplicates, and what was skipped and why.

    Example: pocketlm data inspect visits.csv --bundle models/triage-cpu
    """
    from pocketlm.bench.inspection import inspect_data
    from pocketlm.tasks.catalog import get_task

    for table in inspect_data(get_task(task), path, column_map(columns), bundle):
        table.show()

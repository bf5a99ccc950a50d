"""`pocketlm bench` and `pocketlm report`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from pocketlm.cli.options import Columns, Data, column_map
from pocketlm.core.errors import InputError, PocketlmError

if TYPE_CHECKING:
    from pocketlm.bench.results import Results

Html = Annotated[Path | None, typer.Option("--html", help="Also write a report with plots here.")]


def bench(
    bundles: Annotated[list[Path], typer.Argument(help="Bundles, those that failed their gates included.")],
    data: Data = None,
    backends: Annotated[list[str] | None, typer.Option("--backend", help="Only this one. May be repeated.")] = None,
    rows: Annotated[int, typer.Option(min=1, help="The most cases to score from each source.")] = 500,
    columns: Columns = None,
    details: Annotated[bool, typer.Option("--details", help="Add scores by level, confusions and the sweep.")] = False,
    machine: Annotated[str | None, typer.Option(help="What to call this machine in a merged report.")] = None,
    json_file: Annotated[Path | None, typer.Option("--json", help="Also write the results and samples here.")] = None,
    html_file: Html = None,
) -> None:
    """Measure the speed, memory and quality of every artifact of some bundles, on each device.

    Example: pocketlm bench models/triage-cpu --data visits.csv --json laptop.json --html report.html
    """
    from pocketlm.bench.bundles import bench_bundles
    from pocketlm.bench.report import detail_tables, summary_tables

    _check_outputs([json_file, html_file], data or [])
    results = bench_bundles(bundles, data or [], column_map(columns), backends or [], rows, machine)
    if json_file:
        results.write(json_file)
    _present([results], html_file)
    for sheet in results.sheets if details else ():
        for make in (summary_tables, detail_tables):
            for table in make(sheet.report(), sheet.task):
                table.show()
    if not any(row.measured for sheet in results.sheets for row in sheet.rows):
        raise PocketlmError("Nothing could be measured here: run `pocketlm doctor`")


def report(
    files: Annotated[list[Path], typer.Argument(help="Files from `pocketlm bench --json`.")], html_file: Html = None
) -> None:
    """Set the results of several machines side by side.

    Example: pocketlm report server.json laptop.json --html report.html
    """
    from pocketlm.bench.results import read_results

    _check_outputs([html_file], files)
    _present([*map(read_results, files)], html_file)


def _check_outputs(outputs: Sequence[Path | None], inputs: Sequence[Path]) -> None:
    taken = {path.resolve() for path in inputs}
    for path in filter(None, outputs):
        if path.resolve() in taken:
            raise InputError(f"Will not write to {path}, which this command also reads or writes")
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(f"Cannot write {path}: name a file in a folder that exists")
        taken.add(path.resolve())


def _present(runs: Sequence[Results], html_file: Path | None) -> None:
    from pocketlm.bench.results import machine_names, sections

    for name, run in zip(machine_names(runs), runs, strict=True):
        print(f"{name}: {run.machine}")
    for section in sections(runs):
        for table in section.tables():
            table.show()
    if html_file:
        from pocketlm.bench.page import report_page

        html_file.write_text(report_page(runs), encoding="utf-8")

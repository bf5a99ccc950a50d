"""`pocketlm bench`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from pocketlm.cli.options import Backend, Columns, Data, column_map


def bench(
    bundles: Annotated[list[Path], typer.Argument(help="Bundles, those that failed their gates included.")],
    data: Data = None,
    backend: Backend = None,
    columns: Columns = None,
    details: Annotated[bool, typer.Option("--details", help="Add scores by level, confusions and the sweep.")] = False,
    json_file: Annotated[Path | None, typer.Option("--json", help="Also write the results here.")] = None,
) -> None:
    """Score bundles on held-out cases, beside the simple baselines.

    Example: pocketlm bench models/triage-cpu --data visits.csv --json scores.json
    """
    from pocketlm.bench.bundles import score_bundle
    from pocketlm.bench.report import detail_tables, summary_tables

    results = {}
    for bundle in bundles:
        manifest, report = score_bundle(bundle, data or [], column_map(columns), backend)
        for make in (summary_tables, detail_tables) if details else (summary_tables,):
            for table in make(report, manifest.task.labels):
                table.title = f"{bundle}, {table.title}"
                table.show()
        results[str(bundle)] = {"failed_gates": manifest.failed_gates, **report.model_dump(mode="json")}
    if json_file:
        json_file.write_text(json.dumps(results, indent=1), encoding="utf-8")

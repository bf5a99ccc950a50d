"""Whether ten times the rows cost about ten times as much: python -m benchmarks.rows BUNDLE"""

import csv
import sys
import tempfile
from pathlib import Path
from random import Random

import typer

from benchmarks.timing import run_process
from pocketlm.bench.report import Table
from pocketlm.tasks.catalog import get_task

_GENERATED = 5000
_MOST_GROWTH = 12


def main(bundle: Path, rows: int = 50_000) -> None:
    lines, worst = [], 0.0
    with tempfile.TemporaryDirectory() as scratch:
        files = [_write_rows(count, Path(scratch, f"{count}.csv")) for count in (rows, 10 * rows)]
        for name, command in {"data inspect": ("data", "inspect"), "predict": ("predict", bundle)}.items():
            few, many = (run_process("-m", "pocketlm", *command, file) for file in files)
            for unit, costs in {
                "s": (few.seconds, many.seconds),
                "MB": (few.peak_megabytes, many.peak_megabytes),
            }.items():
                worst = max(worst, costs[1] / costs[0])
                lines.append([name, *(f"{cost:,.0f} {unit}" for cost in costs), f"{costs[1] / costs[0]:.1f}×"])
    Table("Time and peak memory", ["command", f"{rows:,} rows", f"{10 * rows:,} rows", "ratio"], lines).show()
    if worst > _MOST_GROWTH:
        sys.exit(f"Ten times the rows cost {worst:.1f} times as much")


def _write_rows(count: int, path: Path) -> Path:
    """Records that are all different, since copies would be easy on the leak checks."""
    rng, cases = Random(0), [case for case in get_task("triage").generate(_GENERATED, 0).cases if case.gist]
    ranges = {"age": (18, 90), "hr": (50, 130), "rr": (12, 28), "sbp": (90, 180), "dbp": (50, 89), "spo2": (90, 100)}
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["complaint", "label", *ranges])
        for case in rng.choices(cases, k=count):
            writer.writerow([case.gist, case.label, *(rng.randint(*limits) for limits in ranges.values())])
    return path


if __name__ == "__main__":
    typer.run(main)

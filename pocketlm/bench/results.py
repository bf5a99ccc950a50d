"""What one run of `bench` found, as it is stored, and its tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import eq
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import ValidationError

from pocketlm.bench.contenders import Contender
from pocketlm.bench.harness import DEFAULT, LIKELIEST
from pocketlm.bench.machine import Machine
from pocketlm.bench.measuring import Measurement, Outcome
from pocketlm.bench.metrics import HEADLINES
from pocketlm.bench.report import Report, Table, score_cell, shown_metrics
from pocketlm.bench.scores import Scores
from pocketlm.core.errors import InputError
from pocketlm.core.hardware import Device
from pocketlm.core.strict import Strict, explain
from pocketlm.core.task_info import TaskInfo


class Row(Outcome):
    contender: Contender
    device: Device


class Sheet(Strict):
    """One bundle on one set of cases."""

    bundle: str
    failed_gates: list[str]
    task: TaskInfo
    data: str
    fingerprint: str  # of the cases, so that only like is set beside like
    cases: int
    note: str
    baselines: dict[str, Scores]
    rows: list[Row]

    def as_the_gguf(self, row: Row) -> float | None:
        """The share of cases that a row decides as the first of the GGUF's rows does."""
        gguf = next((each.measured for each in self.rows if each.contender.artifact == "gguf" and each.measured), None)
        return (
            float(np.mean([*map(eq, gguf.calls, row.measured.calls, strict=False)])) if gguf and row.measured else None
        )

    def report(self) -> Report:
        """The scores in full, as the build shows them."""
        ran = {f"{row.contender}, {row.device.upper()}": row.measured for row in self.rows if row.measured}
        return Report(
            sets={f"{self.bundle}, {self.data}, {name}": measured.scores for name, measured in ran.items()},
            answers={name: measured.answers for name, measured in ran.items() if measured.answers},
        )


class Results(Strict):
    format_version: Literal[1] = 1
    date: str
    machine: Machine
    sheets: list[Sheet]


def read_results(path: Path) -> Results:
    try:
        return Results.read(path)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}") from error
    except ValidationError as error:
        raise InputError(f"{path} is not a file from `pocketlm bench --json`:\n{explain(error)[:300]}") from error


@dataclass(frozen=True)
class Entry:
    """A row, with the name that tells it from the others of its section."""

    name: str
    machine: str
    row: Row
    as_the_gguf: float | None

    def scores(self, view: str) -> Scores:
        assert self.row.measured
        models, name = self.row.measured.scores.models, str(self.row.contender)
        return models.get(f"{name}, {view}") or models[name]


@dataclass
class Section:
    """Every machine's and bundle's rows on the same cases."""

    first: Sheet
    entries: list[Entry]

    @property
    def title(self) -> str:
        return f"{self.first.data}, {self.first.cases:,} cases"

    @property
    def ran(self) -> list[tuple[Entry, Measurement]]:
        return [(entry, entry.row.measured) for entry in self.entries if entry.row.measured]

    def tables(self) -> Iterator[Table]:
        task = self.first.task
        headline, title = HEADLINES[task.kind]
        first = "level ms" if task.critical else "ms"
        costs = ["MB", "load s", first, "answer ms", "tokens/s", "cases/s", "RAM MB", "VRAM MB"]
        rows = [
            [entry.name, *_costs(measured), _plain(entry.scores(LIKELIEST), headline)] for entry, measured in self.ran
        ]
        note = "Times are the median, with the 95th percentile in brackets."
        yield Table(f"{self.title}: cost", ["artifact", *costs, title], rows, note)
        models = [(e.name, e.scores(LIKELIEST), e.scores(DEFAULT), e.as_the_gguf) for e, _ in self.ran]
        models += [(name, both, both, None) for name, both in self.first.baselines.items()]
        metrics = shown_metrics(task, [likeliest for _, likeliest, _, _ in models])
        decided = {f"recall_{task.critical}", "false_alarms"}
        rows = [
            [
                name,
                *(score_cell(default if key in decided else likeliest, key) for key in metrics),
                "" if agreement is None else f"{agreement:.1%}",
            ]
            for name, likeliest, default, agreement in models
        ]
        views = "The first three scores are the likeliest level's, and the rest the default decision's. "
        note = (views * bool(task.critical) + self.first.note).strip()
        header = ["model", *metrics.values(), *["as the GGUF"] * any(row[-1] for row in rows)]
        yield Table(f"{self.title}: quality, with 95% intervals", header, [row[: len(header)] for row in rows], note)
        if reasons := [[entry.name, entry.row.reason] for entry in self.entries if entry.row.reason]:
            yield Table(f"{self.title}: not run", ["artifact", "why"], reasons)


def sections(runs: Sequence[Results]) -> list[Section]:
    several_bundles = len({sheet.bundle for run in runs for sheet in run.sheets}) > 1
    found: dict[str, Section] = {}
    for machine, run in zip(machine_names(runs), runs, strict=True):
        for sheet in run.sheets:
            entries = found.setdefault(sheet.fingerprint, Section(sheet, [])).entries
            for row in sheet.rows:
                place = f"{machine} {row.device.upper()}" if len(runs) > 1 else row.device.upper()
                bundle = f"{sheet.bundle}: " * several_bundles
                entries.append(Entry(f"{bundle}{row.contender}, {place}", machine, row, sheet.as_the_gguf(row)))
    return [*found.values()]


def machine_names(runs: Sequence[Results]) -> list[str]:
    names = [run.machine.name for run in runs]
    return [name if names.count(name) == 1 else f"{name} {number}" for number, name in enumerate(names, 1)]


def _costs(measured: Measurement) -> list[str]:
    times = (np.percentile(samples, (50, 95)) for samples in (measured.level_ms, measured.answer_ms))
    return [
        _figure(measured.bytes / 1e6),
        _figure(measured.load_seconds),
        *(f"{_figure(usual)} ({_figure(slow)})" for usual, slow in times),
        _figure(measured.tokens_a_second) if measured.answers else "",
        _figure(measured.cases_a_second),
        _figure(measured.peak_ram / 1e6),
        _figure(measured.peak_vram / 1e6) if measured.peak_vram else "",
    ]


def _figure(value: float) -> str:
    return f"{value:,.{0 if value >= 100 else 1 if value >= 1 else 2}f}"


def _plain(scores: Scores, metric: str) -> str:
    return score_cell(scores, metric).partition(" ")[0]

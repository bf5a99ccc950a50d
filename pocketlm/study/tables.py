"""A study's tables."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import Any

import numpy as np

from pocketlm.bench.metrics import HEADLINES, main_metrics
from pocketlm.bench.report import Table
from pocketlm.bench.scores import Estimate
from pocketlm.core.task_info import TaskInfo
from pocketlm.pipeline.job import Job
from pocketlm.study.records import Outcome
from pocketlm.study.results import Seeds, compared_metrics
from pocketlm.tasks.splits import SPLITS


def datasets_of(methods: Sequence[Seeds]) -> list[str]:
    return list(dict.fromkeys(dataset for method in methods for dataset in method.trials[0].sets))


def summary(methods: Sequence[Seeds], site: str, task: TaskInfo) -> Table:
    datasets, (headline, title) = datasets_of(methods), HEADLINES[task.kind]
    shown = {key for method in methods for key in _scores(method, site)} - {headline}
    others = {key: name for key, name in main_metrics(task).items() if key in shown}
    rows = [
        [
            method.name,
            str(len(method.outcomes)),
            *(_plain(_scores(method, dataset).get(headline)) for dataset in datasets),
            *(_plain(_scores(method, site).get(metric)) for metric in others),
            "yes" * any(trial.collapse for trial in method.trials),
        ]
        for method in methods
    ]
    header = ["method", "seeds", *datasets, *(f"{site}: {name}" for name in others.values()), "collapsed"]
    return Table(f"{title} on each set" + ", of the likeliest level" * bool(task.critical), header, rows)


def by_seed(methods: Sequence[Seeds], site: str, task: TaskInfo) -> Table:
    headline, title = HEADLINES[task.kind]
    rows = [
        [method.name, ", ".join(_plain(_scores(Seeds([each]), site).get(headline)) for each in method.outcomes)]
        for method in methods
        if len(method.outcomes) > 1
    ]
    return Table(f"{site}: {title} of each seed", ["method", "seeds"], rows)


def costs(methods: Sequence[Seeds]) -> Table:
    def average(values: Sequence[Any], unit: float, digits: int = 0) -> str:
        known = [value for value in values if value is not None]
        return f"{mean(known) / unit:,.{digits}f}" if known else ""

    columns = {
        "examples": ("examples", 1, 0),
        "trainable_parameters": ("trained weights, M", 1e6, 2),
        "peak_ram": ("peak RAM, GB", 1e9, 1),
        "peak_vram": ("peak VRAM, GB", 1e9, 1),
        "training_seconds": ("training, s", 1, 0),
        "teacher_seconds": ("teacher, s", 1, 0),
    }
    rows = [
        [
            method.name,
            *(average([o.costs[key] for o in method.outcomes], *form) for key, (_, *form) in columns.items()),  # type: ignore[arg-type]
            average([trial.file_bytes for trial in method.trials], 1e6),
            average([trial.latency_ms for trial in method.trials], 1, 1),
            method.trials[0].runtime,
            average([trial.answers and trial.answers.well_formed for trial in method.trials], 0.01),
        ]
        for method in methods
    ]
    header = ["method", *(title for title, *_ in columns.values())]
    header += ["file, MB", "latency, ms", "run in", "well formed, %"]
    return Table("Costs", header, rows, "A blank was not measured. A stage that methods share counts for each of them.")


def against_untuned(methods: Sequence[Seeds], task: TaskInfo) -> Iterator[Table]:
    metrics = compared_metrics(task)
    header = [
        "method",
        "untuned is",
        *(x for title in metrics.values() for x in (f"its {title}", "tuned", "difference")),
    ]
    for dataset in datasets_of(methods):
        rows = []
        for method in (method for method in methods if dataset in method.trials[0].sets):
            before, after, gains = method.untuned(dataset), method.scores(dataset), method.gains(dataset)
            cells = [(before.get(m), after.get(m), gains.get(m)) for m in metrics]
            rows.append(
                [
                    method.name,
                    method.outcomes[0].untuned_is or "",
                    *(x for b, a, g in cells for x in (_plain(b), _plain(a), _signed(g))),
                ]
            )
        yield Table(f"{dataset}: tuned against untuned, with paired 95% intervals", header, rows)


def against_each_other(methods: Sequence[Seeds], task: TaskInfo) -> Iterator[Table]:
    named, datasets = {method.name: method for method in methods}, datasets_of(methods)
    pairs = [(m, named[other]) for m in methods if (other := m.outcomes[0].cell.method.against or "") in named]
    found = [[mine.over(other, d) if d in mine.trials[0].sets else (0, {}) for d in datasets] for mine, other in pairs]
    for metric, title in compared_metrics(task).items() if pairs else ():
        rows = [
            [
                mine.name,
                other.name,
                str(max(seeds for seeds, _ in row)),
                *(_signed(each.get(metric)) for _, each in row),
            ]
            for (mine, other), row in zip(pairs, found, strict=True)
        ]
        note = "With one seed, an interval leaves out the luck of the training run."
        yield Table(
            f"{title}: differences, with paired 95% intervals", ["method", "less", "seeds", *datasets], rows, note
        )


def transfer(probes: Sequence[Seeds], task: TaskInfo) -> Table:
    datasets, (headline, title) = datasets_of(probes), HEADLINES[task.kind]
    rows = [
        [m.name, str(m.outcomes[0].cell.only_source), *(_plain(_scores(m, d).get(headline)) for d in datasets)]
        for m in probes
    ]
    return Table(f"{title} after training on one source", ["method", "trained on", *datasets], rows)


def faults(outcomes: Sequence[Outcome]) -> Table:
    rows = [
        [outcome.cell.name, str(outcome.cell.recipe.seed), outcome.cell.only_source or "all", reason]
        for outcome in outcomes
        for reason in ([*outcome.trial.collapse, outcome.warning] if outcome.trial else [f"FAILED: {outcome.error}"])
        if reason
    ]
    return Table("Failures, collapses and warnings", ["method", "seed", "sources", "why"], rows)


def teachers(methods: Sequence[Seeds]) -> Table:
    rows = []
    for method in methods:
        stages = method.outcomes[0].stages
        written, vetted = stages.get("teacher.reasoning"), stages.get("teacher.vet", {})
        facts = [stages["teacher.examine"]["verdict"]] if "teacher.examine" in stages else []
        if written:
            facts.append(
                f"Of {written['asked']} answers, {written['kept']} passed. Rejected: {_tally(written['rejected'])}."
            )
        facts += [f"NLI, {label}: {_tally(counts)}." for label, counts in vetted.get("nli", {}).items()]
        facts += [f"BERTScore: {_tally(vetted['bertscore'])}."] if "bertscore" in vetted else []
        rows += [[method.name, fact] for fact in facts]
    return Table("Teachers", ["method", "found"], rows)


def data(job: Job) -> Table:
    outcomes, rows = job.task.labels.outcomes, []
    for split in SPLITS:
        for source, cases in job.data.split(split).items():
            counts, words = Counter(case.label for case in cases), [len(case.text.split()) for case in cases]
            shares = (f"{counts[outcome] / len(cases):.0%}" for outcome in outcomes)
            rows.append(
                [source, split, f"{len(cases):,}", *shares, *(f"{n:.0f}" for n in np.percentile(words, (50, 95)))]
            )
    header = ["source", "split", "rows", *outcomes, "median words", "95th percentile"]
    return Table("Data", header, sorted(rows, key=lambda row: row[0]))


def _scores(method: Seeds, dataset: str) -> dict[str, Estimate]:
    return method.scores(dataset) if dataset in method.trials[0].sets else {}


def _plain(estimate: Estimate | None) -> str:
    return f"{estimate.value:.3f}".removeprefix("0") if estimate else ""


def _signed(estimate: Estimate | None) -> str:
    return "{:+.3f} ({:+.3f} to {:+.3f})".format(*estimate).replace("0.", ".") if estimate else ""


def _tally(counts: dict[str, Any]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items()) or "none"

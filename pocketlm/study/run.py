"""A whole study: its cells, and the files that report them."""

import json
from collections.abc import Sequence
from pathlib import Path

from pocketlm.bench.machine import Machine
from pocketlm.bench.page import render_page
from pocketlm.core.errors import InputError, PocketlmError
from pocketlm.core.files import replacing
from pocketlm.core.ranks import rank_count
from pocketlm.pipeline.cache_upkeep import cache_in_use
from pocketlm.study import plots, tables
from pocketlm.study.plan import Plan, Testing
from pocketlm.study.records import Outcome
from pocketlm.study.results import by_method, compared_metrics, flat_rows
from pocketlm.study.running import Runner

_SETTINGS = "study.json"  # marks a folder as a study's


@cache_in_use()
def run_study(plan: Plan, testing: Testing, out: Path) -> None:
    if rank_count() > 1:
        raise InputError("A study runs in one process: start it without accelerate launch")
    if out.exists() and not (out / _SETTINGS).exists() and (out.is_file() or any(out.iterdir())):
        raise InputError(f"Will not write into {out}: it holds something other than a study")
    runner, outcomes = Runner(plan, testing), []
    out.mkdir(parents=True, exist_ok=True)
    for name in ("report.html", "results.md", "results.tex"):  # or they would outlive the rows that they show
        (out / name).unlink(missing_ok=True)
    parts = {"study": plan.study, "recipe": plan.base, "testing": testing}
    _write(out / _SETTINGS, json.dumps({key: part.model_dump(mode="json") for key, part in parts.items()}, indent=1))
    rows: dict[str, list[object]] = {"results.json": [], "transfer.json": []}
    for outcome in runner.outcomes():
        outcomes.append(outcome)
        rows["transfer.json" if outcome.cell.only_source else "results.json"] += flat_rows(
            runner.job.task.info, outcome
        )
        for name, content in rows.items():
            _write(out / name, json.dumps(content, indent=1))
    _report(runner, outcomes, f"{plan.study.name}, on {testing.split} rows", out)
    print(f"Wrote {out / 'report.html'}, and results.json, results.md and results.tex beside it.")
    if failed := [outcome.cell.name for outcome in outcomes if outcome.error]:
        raise PocketlmError(f"{len(failed)} of {len(outcomes)} cells failed: {', '.join(dict.fromkeys(failed))}")


def _report(runner: Runner, outcomes: Sequence[Outcome], title: str, out: Path) -> None:
    job, task = runner.job, runner.job.task.info
    methods = by_method([outcome for outcome in outcomes if not outcome.cell.only_source])
    probes = by_method([outcome for outcome in outcomes if outcome.cell.only_source])
    first = [tables.summary(methods, job.site, task), *tables.against_each_other(methods, task)]
    first = [table for table in (*first, tables.costs(methods), tables.faults(outcomes)) if table.rows]
    rest = [
        tables.by_seed(methods, job.site, task),
        *tables.against_untuned(methods, task),
        tables.transfer(probes, task),
        tables.teachers(methods),
        tables.data(job),
    ]
    rest = [table for table in rest if table.rows]
    figures = {"Balance and lengths": plots.balance_and_lengths(job)}
    if methods:
        figures = {
            **{title: plots.scores_by_method(methods, key) for key, title in compared_metrics(task).items()},
            "Quality against cost": plots.quality_against_cost(methods, job.site, task.kind),
        } | figures
    if runner.importance:
        figures["Taylor importance"] = plots.importance(runner.importance)
    _write(out / "results.md", "\n\n".join([f"## {title}", *(table.markdown() for table in first + rest)]) + "\n")
    _write(out / "results.tex", "\n\n".join(table.latex() for table in first + rest) + "\n")
    page = {"title": title, "machine": Machine.this(None), "first": first, "figures": figures, "rest": rest}
    _write(out / "report.html", render_page("study/page.html", **page))
    for table in first:
        table.show()


def _write(path: Path, text: str) -> None:
    with replacing(path) as draft:
        draft.write_text(text, encoding="utf-8")

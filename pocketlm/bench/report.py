"""A check's results, and the tables that show them in a terminal, in Markdown, LaTeX or HTML."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path

from pocketlm.bench.answers import AnswerScores
from pocketlm.bench.harness import SetReport
from pocketlm.bench.metrics import OF_NUMBERS, main_metrics
from pocketlm.bench.scores import Scores
from pocketlm.core.manifest import read_manifest
from pocketlm.core.strict import Strict
from pocketlm.core.task_info import TaskInfo
from pocketlm.export.model_card import SEEN_ROWS_WARNING

_LATEX = {ord(mark): f"\\{mark}" for mark in "&%$#_{}"} | {ord("["): "{[}"}
_LATEX |= str.maketrans({"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}", "\n": " "})


class Report(Strict):
    sets: dict[str, SetReport] = {}
    answers: dict[str, AnswerScores] = {}


@dataclass
class Table:
    title: str
    header: list[str]
    rows: list[list[str]]
    note: str = ""

    def markdown(self) -> str:
        cells = [self.header, ["---"] * len(self.header), *self.rows]
        lines = ("| " + " | ".join(" ".join(cell.split()).replace("|", r"\|") for cell in row) + " |" for row in cells)
        return "\n".join([f"### {self.title}", "", *lines, *(["", self.note] if self.note else [])])

    def latex(self) -> str:
        """It needs the booktabs package."""
        header, *rows = (
            " & ".join(cell.translate(_LATEX) for cell in row) + r" \\" for row in (self.header, *self.rows)
        )
        caption = f"{self.title}. {self.note}".strip().translate(_LATEX)
        start = rf"\begin{{table}}\caption{{{caption}}}\small\begin{{tabular}}{{{'l' * len(self.header)}}}\toprule"
        return "\n".join([start, header, r"\midrule", *rows, r"\bottomrule\end{tabular}\end{table}"])

    def html(self) -> str:
        def line(tag: str, cells: list[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"

        return (
            f'<h3>{escape(self.title)}</h3><div class="scrolls"><table><thead>{line("th", self.header)}</thead>'
            f"<tbody>{''.join(line('td', row) for row in self.rows)}</tbody></table></div>"
            f'<p class="note">{escape(self.note)}</p>'
        )

    def show(self) -> None:
        from rich import box, table
        from rich.console import Console

        console = Console(markup=False, highlight=False, emoji=False)
        if not console.is_terminal:
            console.width = 200
        shown = table.Table(*self.header, title=self.title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
        for column in shown.columns:
            column.overflow = "fold"  # a figure must never lose a digit
        for row in self.rows:
            shown.add_row(*row)
        console.print(shown)
        if self.note:
            console.print(self.note + "\n")


def score_cell(scores: Scores, metric: str) -> str:
    if metric not in scores.metrics:
        return ""
    value, low, high = scores.metrics[metric]
    return re.sub(r"\b0\.", ".", f"{value:.3f} ({low:.2f}{' to ' if low < 0 else '-'}{high:.2f})")


def _by_model(title: str, result: SetReport, columns: dict[str, str], note: str = "") -> Table:
    rows = [[name, str(s.rows), *(score_cell(s, metric) for metric in columns)] for name, s in result.models.items()]
    return Table(title, ["model", "rows", *columns.values()], rows, note)


def summary_tables(report: Report, task: TaskInfo) -> Iterator[Table]:
    for name, result in report.sets.items():
        tallies = {
            f"Cases with no {'label' if task.labels else 'answer'}": result.unassessed,
            "Non-cases were called": result.non_cases,
        }
        note = " ".join(f"{title}: {_tally(counts)}." for title, counts in tallies.items() if counts)
        columns = shown_metrics(task, result.models.values())
        yield _by_model(f"{name}: test rows, with 95% intervals", result, columns, note)
    if report.answers:
        shares = {"well_formed": "exact format"}
        if task.kind == "generate":
            shares |= {"grounded": "numbers in the text", "copied": "copied", "commonest": "commonest"}
        else:
            shares |= {"grounded": "quotes in the case"} if task.critical else {}
            noun = "level" if task.critical else "label"
            shares |= {"same_level": f"{noun} as logits", "accuracy": f"{noun} right"}
        shares |= {"distinct": "distinct"}
        rows = [
            [name, str(a.rows), *(f"{getattr(a, key):.1%}" for key in shares), _tally(a.problems)]
            for name, a in report.answers.items()
        ]
        yield Table("Generated answers", ["set", "rows", *shares.values(), "faults"], rows)


def shown_metrics(task: TaskInfo, scores: Collection[Scores]) -> dict[str, str]:
    """Only some sources have originals."""
    return {
        key: title
        for key, title in main_metrics(task).items()
        if not key.endswith("_original") or any(key in each.metrics for each in scores)
    }


def detail_tables(report: Report, task: TaskInfo) -> Iterator[Table]:
    if task.critical:
        yield from _severity_tables(report, task.labels)
        return
    metrics = OF_NUMBERS if task.aspects else {"recall": "recall", "precision": "precision"}
    for name, result in report.sets.items():
        rows = [
            [part, model, *(score_cell(scores, f"{key}_{part}") for key in metrics)]
            for part in (*task.aspects, *task.labels)
            for model, scores in result.models.items()
        ]
        if rows:
            yield Table(f"{name}: in detail", ["of", "model", *metrics.values()], rows)


def _severity_tables(report: Report, labels: list[str]) -> Iterator[Table]:
    by_level = {f"{kind}_{label}": f"{label} {kind}" for label in labels for kind in ("recall", "precision")}
    errors = {"under": "too low", "over": "too high", "weighted_kappa": "kappa", "calibration_error": "ECE"}
    for name, result in report.sets.items():
        yield _by_model(f"{name}: by level", result, by_level)
        yield _by_model(f"{name}: errors", result, errors)
        confusions = [
            [model, *(" / ".join(map(str, row)) for row in s.confusion)] for model, s in result.models.items()
        ]
        yield Table(
            f"{name}: calls ({' / '.join(labels)} / none)", ["model", *(f"truly {x}" for x in labels)], confusions
        )
        if result.sweep:
            sweep = [
                [f"{p.offset:+.1f}", *(f"{x:.3f}" for x in (p.recall, p.false_alarms, p.accuracy))]
                for p in result.sweep
            ]
            yield Table(
                f"{name}: threshold sweep", [f"{labels[0]} offset", "recall", "false alarms", "accuracy"], sweep
            )


def built_results(bundle: Path) -> Iterator[Table]:
    """What the build measured on each of a bundle's files."""
    manifest = read_manifest(bundle)
    files = [
        [each.path, each.precision, f"{each.bytes / 1e6:.1f}", f"{each.bits_per_weight:g}"]
        for each in manifest.artifacts.values()
    ]
    notes = [
        *(f"FAILED {failure}." for failure in manifest.failed_gates),
        manifest.privacy_warning,
        SEEN_ROWS_WARNING * manifest.may_have_seen_test_rows,
        "Not checked: check.enabled is false, so no gate has run." * (not manifest.scores),
    ]
    for name, check in manifest.scores.items():
        for table in summary_tables(Report(**check["report"]), manifest.task):
            yield replace(table, title=f"{manifest.artifacts[name].path}, {table.title}")
    yield Table(str(bundle), ["file", "type", "MB", "bits per weight"], files, " ".join(filter(None, notes)))


def _tally(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items())

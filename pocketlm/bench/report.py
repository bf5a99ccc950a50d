"""A check's results, and the tables that show them in a terminal, in Markdown or in HTML."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path

from pocketlm.bench.answers import AnswerScores
from pocketlm.bench.harness import SetReport
from pocketlm.bench.scores import Scores
from pocketlm.core.manifest import read_manifest
from pocketlm.core.strict import Strict
from pocketlm.export.model_card import SEEN_ROWS_WARNING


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
        lines = ("| " + " | ".join(row) + " |" for row in cells)
        return "\n".join([f"### {self.title}", "", *lines, *(["", self.note] if self.note else [])])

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
    return f"{value:.3f} ({low:.2f}-{high:.2f})".replace("0.", ".")


def _by_model(title: str, result: SetReport, columns: dict[str, str], note: str = "") -> Table:
    rows = [[name, str(s.rows), *(score_cell(s, metric) for metric in columns)] for name, s in result.models.items()]
    return Table(title, ["model", "rows", *columns.values()], rows, note)


def summary_tables(report: Report, labels: list[str]) -> Iterator[Table]:
    critical = labels[0]
    columns = {
        "accuracy": "accuracy",
        "macro_f1": "macro-F1",
        "auc": f"{critical} AUC",
        f"recall_{critical}": f"{critical} recall",
        "false_alarms": f"others called {critical}",
    }
    for name, result in report.sets.items():
        tallies = {"Cases with no label": result.unassessed, "Non-cases were called": result.non_cases}
        note = " ".join(f"{title}: {_tally(counts)}." for title, counts in tallies.items() if counts)
        yield _by_model(f"{name}: test rows, with 95% intervals", result, columns, note)
    if report.answers:
        header = [
            "set",
            "rows",
            "exact format",
            "quotes in the case",
            "level as logits",
            "level right",
            "distinct",
            "faults",
        ]
        rows = [
            [
                name,
                str(a.rows),
                *(f"{share:.1%}" for share in (a.well_formed, a.grounded, a.same_level, a.accuracy, a.distinct)),
                _tally(a.problems),
            ]
            for name, a in report.answers.items()
        ]
        yield Table("Generated answers", header, rows)


def detail_tables(report: Report, labels: list[str]) -> Iterator[Table]:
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
        SEEN_ROWS_WARNING * manifest.may_have_seen_test_rows,
        "Not checked: check.enabled is false, so no gate has run." * (not manifest.scores),
    ]
    for name, check in manifest.scores.items():
        for table in summary_tables(Report(**check["report"]), manifest.task.labels):
            yield replace(table, title=f"{manifest.artifacts[name].path}, {table.title}")
    yield Table(str(bundle), ["file", "type", "MB", "bits per weight"], files, " ".join(filter(None, notes)))


def _tally(counts: dict[str, int]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.items())

"""Runs of `bench` as one HTML page that needs nothing else."""

import base64
import io
from collections.abc import Sequence

from jinja2 import Environment, PackageLoader
from matplotlib.figure import Figure

from pocketlm.bench.comparison_plots import confusions, quality_against_cost, thresholds
from pocketlm.bench.results import Results, Section, machine_names, sections


def report_page(runs: Sequence[Results]) -> str:
    failures = {sheet.bundle: sheet.failed_gates for run in runs for sheet in run.sheets if sheet.failed_gates}
    shown = [(section, _figures(section) if section.ran else {}) for section in sections(runs)]
    machines = zip(machine_names(runs), runs, strict=True)
    return render_page("bench/page.html", machines=machines, sections=shown, failures=failures)


def _figures(section: Section) -> dict[str, Figure]:
    figures = {"Quality against latency and size": quality_against_cost(section)}
    if section.first.task.critical:
        figures |= {
            "Confusion matrices of the default decision": confusions(section),
            "The threshold": thresholds(section),
        }
    return figures


def render_page(template: str, **values: object) -> str:
    templates = Environment(loader=PackageLoader("pocketlm", ""), autoescape=True)
    templates.filters["embedded"] = _embedded
    return templates.get_template(template).render(**values)


def _embedded(figure: Figure) -> str:
    image = io.BytesIO()
    figure.savefig(image, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(image.getvalue()).decode()}"

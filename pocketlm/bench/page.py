"""Runs of `bench` as one HTML page that needs nothing else."""

import base64
import io
from collections.abc import Sequence

from jinja2 import Environment, PackageLoader
from matplotlib.figure import Figure

from pocketlm.bench.comparison_plots import confusions, quality_against_cost, thresholds
from pocketlm.bench.results import Results, machine_names, sections


def report_page(runs: Sequence[Results]) -> str:
    templates = Environment(loader=PackageLoader("pocketlm.bench", ""), autoescape=True)
    failures = {sheet.bundle: sheet.failed_gates for run in runs for sheet in run.sheets if sheet.failed_gates}
    drawn = {
        "Quality against latency and size": quality_against_cost,
        "Confusion matrices of the default decision": confusions,
        "The threshold": thresholds,
    }
    shown = [
        (section, {title: _embedded(plot(section)) for title, plot in drawn.items() if section.ran})
        for section in sections(runs)
    ]
    machines = zip(machine_names(runs), runs, strict=True)
    return templates.get_template("page.html").render(machines=machines, sections=shown, failures=failures)


def _embedded(figure: Figure) -> str:
    image = io.BytesIO()
    figure.savefig(image, format="svg", metadata={"Date": None})
    return f"data:image/svg+xml;base64,{base64.b64encode(image.getvalue()).decode()}"

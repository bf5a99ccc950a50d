"""Plots of a report."""

from pathlib import Path

from matplotlib.figure import Figure

from pocketlm.bench.report import Report


def plot_sweep(report: Report, critical: str, offset: float, path: Path) -> None:
    """Recall and its price against the offset, with the shipped one marked."""
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    recall, price = figure.subplots(1, 2, sharey=True)
    for name, result in report.sets.items():
        offsets = [point.offset for point in result.sweep]
        recall.plot(offsets, [point.recall for point in result.sweep], label=name)
        price.plot(offsets, [point.false_alarms for point in result.sweep])
    for axes, title in ((recall, f"{critical} recall"), (price, f"Others called {critical}")):
        axes.axvline(offset, color="black", linestyle=":", label="shipped")
        axes.set(title=title, xlabel=f"offset on the {critical} logit", ylim=(0, 1.02))
        axes.grid(alpha=0.3)
    recall.legend(loc="lower right")
    figure.savefig(path, dpi=110)

"""Plots of one section of `bench`'s results."""

from itertools import cycle
from statistics import median
from typing import Any

import numpy as np
from matplotlib import rcParams
from matplotlib.figure import Figure
from matplotlib.ticker import FormatStrFormatter, LogLocator, NullFormatter

from pocketlm.bench.harness import DEFAULT, LIKELIEST
from pocketlm.bench.metrics import HEADLINES
from pocketlm.bench.plots import draw_sweeps
from pocketlm.bench.results import Section

_MATRICES_A_ROW = 4

rcParams["text.parse_math"] = False  # a bundle's name may hold a dollar sign


def quality_against_cost(section: Section) -> Figure:
    """A colour for each artifact, and a marker for each machine and device."""
    figure = Figure(figsize=(11, max(4, 0.25 * len(section.ran))), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    colours: dict[str, str] = {}
    markers: dict[tuple[str, str], str] = {}
    headline, metric_title = HEADLINES[section.first.task.kind]
    unused = cycle("osD^vP")
    for entry, measured in section.ran:
        artifact, place = entry.name.rpartition(", ")[0], (entry.machine, entry.row.device)
        colour = colours.setdefault(artifact, f"C{len(colours)}")
        marker = markers[place] = markers.get(place) or next(unused)
        value, low, high = entry.scores(LIKELIEST).metrics[headline]
        spread = [[max(value - low, 0)], [max(high - value, 0)]]
        for axes, cost in zip(panels, (median(measured.level_ms), measured.bytes / 1e6), strict=True):
            axes.errorbar(cost, value, spread, fmt=marker, color=colour, elinewidth=0.6, alpha=0.85, label=entry.name)
    for axes, title in zip(panels, ("median ms a case", "MB on disk"), strict=True):
        axes.set(xscale="log", xlabel=title)
        axes.set_xlim(axes.get_xlim()[0] / 1.6, axes.get_xlim()[1] * 1.6)  # so that a near tie looks like one
        axes.xaxis.set(major_locator=LogLocator(subs=(1, 2, 5)), major_formatter=FormatStrFormatter("%g"))
        axes.xaxis.set_minor_formatter(NullFormatter())
        axes.grid(alpha=0.3)
    panels[0].set_ylabel(f"{metric_title}, with its 95% interval")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right upper", fontsize="small")
    return figure


def confusions(section: Section) -> Figure:
    labels, rows = section.first.task.labels, -(-len(section.ran) // _MATRICES_A_ROW)
    figure = Figure(figsize=(11, 2.4 * rows), layout="constrained")
    for place, (entry, _) in enumerate(section.ran, 1):
        axes: Any = figure.add_subplot(rows, _MATRICES_A_ROW, place)
        counts = np.array(entry.scores(DEFAULT).confusion)
        shares = counts / np.maximum(counts.sum(axis=1, keepdims=True), 1)
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
        for (true, called), count in np.ndenumerate(counts):
            colour = "white" if shares[true, called] > 0.6 else "black"
            axes.text(called, true, count, ha="center", va="center", color=colour, fontsize=9)
        axes.set_xticks(range(len(labels) + 1), [*(label[:3] for label in labels), "none"], fontsize=8)
        axes.set_yticks(range(len(labels)), [label[:3] for label in labels], fontsize=8)
        axes.set_title(entry.name, fontsize=9)
        axes.set_xlabel("called", fontsize=8)
        axes.set_ylabel("truly", fontsize=8)
    return figure


def thresholds(section: Section) -> Figure:
    sweeps = {entry.name: (measured.scores.sweep, measured.offset) for entry, measured in section.ran}
    return draw_sweeps(sweeps, section.first.task.labels[0])

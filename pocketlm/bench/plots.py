"""The threshold curve."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from pocketlm.bench.harness import SweepPoint


def draw_sweeps(sweeps: Mapping[str, tuple[Sequence[SweepPoint], float]], critical: str) -> Figure:
    """Recall and its price against the offset. Each sweep comes with its shipped offset, which is marked."""
    figure = Figure(figsize=(11, max(3.6, 0.25 * len(sweeps))), layout="constrained")
    panels = figure.subplots(1, 2, sharey=True)
    titles = {"recall": f"{critical} recall", "false_alarms": f"Others called {critical}"}
    for axes, (metric, title) in zip(panels, titles.items(), strict=True):
        for name, (sweep, shipped) in sweeps.items():
            if sweep:
                offsets, values = zip(*((point.offset, getattr(point, metric)) for point in sweep), strict=True)
                [line] = axes.plot(offsets, values, label=name)
                axes.plot(shipped, np.interp(shipped, offsets, values), "o", color=line.get_color())
        axes.set(title=title, xlabel=f"offset on the {critical} logit; the dot is shipped", ylim=(0, 1.02))
        axes.grid(alpha=0.3)
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside right upper", fontsize="small")
    return figure

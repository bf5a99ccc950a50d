"""A study's plots."""

from collections.abc import Sequence
from statistics import mean
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from pocketlm.bench.metrics import HEADLINES
from pocketlm.core.task_info import Kind
from pocketlm.pipeline.job import Job
from pocketlm.study.results import Seeds
from pocketlm.study.tables import datasets_of


def scores_by_method(methods: Sequence[Seeds], metric: str) -> Figure:
    """A dot with its interval for the tuned model, and a cross for the untuned one."""
    datasets = datasets_of(methods)
    figure = Figure(figsize=(11, 1.2 + 0.26 * len(methods)), layout="constrained")
    panels = figure.subplots(1, len(datasets), sharey=True, squeeze=False)[0]
    for axes, dataset in zip(panels, datasets, strict=True):
        for place, method in enumerate(methods):
            if dataset in method.trials[0].sets and (found := method.scores(dataset).get(metric)):
                axes.plot([found.low, found.high], [place, place], color="C0", linewidth=1)
                axes.plot(found.value, place, "o", color="C0", markersize=4)
                if before := method.untuned(dataset).get(metric):
                    axes.plot(before.value, place, "x", color="grey", markersize=4)
        axes.set(title=dataset, xlim=(-0.03, 1.03), xticks=(0, 0.5, 1))
        axes.grid(alpha=0.3)
    panels[0].set(yticks=range(len(methods)), yticklabels=[m.name for m in methods], ylim=(len(methods) - 0.5, -0.5))
    figure.supxlabel("dot: tuned, with its 95% interval; cross: untuned", fontsize="medium")
    return figure


def quality_against_cost(methods: Sequence[Seeds], dataset: str, kind: Kind) -> Figure:
    headline, title = HEADLINES[kind]
    figure = Figure(figsize=(11, max(4, 0.23 * len(methods))), layout="constrained")
    training, latency = figure.subplots(1, 2, sharey=True)
    for place, method in enumerate(method for method in methods if dataset in method.trials[0].sets):
        style: Any = {"marker": "os^Dv"[place // 10 % 5], "color": f"C{place}", "linestyle": "", "label": method.name}
        score, costs = method.scores(dataset)[headline].value, method.outcomes[0].costs
        if None not in (parts := (costs["training_seconds"], costs["teacher_seconds"])):
            training.plot(sum(parts), score, **style)
        latency.plot(mean(trial.latency_ms for trial in method.trials), score, **style)
    training.set(xlabel="seconds of training, with the teacher's", ylabel=f"{title} on {dataset}")
    latency.set(xlabel="median ms a case")
    for axes in (training, latency):
        axes.grid(alpha=0.3)
    figure.legend(*latency.get_legend_handles_labels(), loc="outside right upper", fontsize="small")
    return figure


def balance_and_lengths(job: Job) -> Figure:
    sources = dict(sorted((job.data.split("test") | job.data.split("train")).items()))
    figure = Figure(figsize=(11, 3.4), layout="constrained")
    balance, lengths = figure.subplots(1, 2)
    left = np.zeros(len(sources))
    for outcome in job.task.labels.outcomes:
        shares = [mean(case.label == outcome for case in cases) for cases in sources.values()]
        balance.barh(list(sources), shares, left=left, label=outcome)
        left += shares
    for name, cases in (sources | job.task.probes()).items():
        lengths.ecdf([len(case.text.split()) for case in cases], label=name)
    balance.set(xlabel="share of the training rows, or else of the test rows", xlim=(0, 1))
    if job.task.labels.names:
        balance.legend(fontsize="small", ncols=4, loc="lower center", bbox_to_anchor=(0.5, 1))
    else:
        balance.remove()
    lengths.set(xlabel="words in a case", ylabel="share that are no longer")
    lengths.legend(fontsize="small")
    return figure


def importance(found: dict[str, Any]) -> Figure:
    figure = Figure(figsize=(11, 5), layout="constrained")
    layers, heads = figure.subplots(2, 1, sharex=True)
    places = range(len(found["layers"]))
    layers.bar(places, found["layers"], color=["C0" if place in found["layers_kept"] else "silver" for place in places])
    layers.set(
        title=f"Before the cut of {found['method']}. Blue layers and dotted heads stay.", ylabel="layer's importance"
    )
    image = heads.imshow(np.array(found["heads"]).T, aspect="auto", norm="log")
    for layer, kept in zip(found["layers_kept"], found["heads_kept"], strict=True):
        heads.plot([layer] * len(kept), kept, ".", color="white", markersize=4)
    heads.set(xlabel="layer", ylabel="head")
    figure.colorbar(image, label="head's importance")
    return figure

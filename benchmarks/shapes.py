"""Quality against size and latency, for briefly recovered shapes, the bundle and the peer.

python -m benchmarks.shapes models/triage-cpu
"""

import tempfile
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import typer
import yaml
from matplotlib.figure import Figure
from matplotlib.ticker import NullFormatter, ScalarFormatter

import pocketlm
from benchmarks.bundles import stages_of
from benchmarks.stock_predict import StockModel
from benchmarks.stock_training import stock_model, stock_predictor
from benchmarks.timing import in_turn, unseen_cases
from pocketlm.bench.harness import LIKELIEST, Run
from pocketlm.bench.report import Table, score_cell
from pocketlm.bench.scores import Scores
from pocketlm.core.families import read_shape
from pocketlm.core.hardware import usable_cores
from pocketlm.core.manifest import Artifact
from pocketlm.pipeline.quantizing import GGUF
from pocketlm.pipeline.recipe_files import load_recipe
from pocketlm.pipeline.shipping import Built, Shipped, run_stages
from pocketlm.runtime.loading import file_backend
from pocketlm.runtime.predictor import Predictor

_BRIEF = [
    "recover.distill=0",
    "recover.polish=null",
    "recover.compile=false",
    "recover.evaluations=1",
    "quantize.aware.enabled=false",
    "calibrate.enabled=false",
    "check.enabled=false",
]
_SHAPES = {
    "3 MB budget": ["prune.max_size=3MB"],
    "5 MB budget": ["prune.max_size=5MB"],
    "8 MB budget": ["prune.max_size=8MB"],
    "the recipe's": [],
    "wider": ["prune.remove={layers: 24, ffn: 512}"],
}
_CASES, _TIMED, _ROUNDS = 1000, 60, 3


@dataclass(frozen=True)
class Point:
    name: str
    shape: str
    megabytes: float
    milliseconds: float
    scores: Scores


def main(bundle: Path, examples: int = 6000, plot: Path = Path("models/shapes.png")) -> None:
    built = stages_of(bundle)
    peer, _ = stock_model(built)
    models = {}
    for name, settings in _SHAPES.items():
        brief = _variant(built, [*_BRIEF, f"recover.max_examples={examples}", *settings])
        artifact, file = Artifact(**brief.exported.info["file"]), brief.exported.folder / GGUF
        predictor = Predictor(built.job.task, file_backend(file, artifact.prompt), artifact.calibration)
        models[name] = predictor, file, brief.merged.folder
    models["shipped"] = pocketlm.load(bundle, "gguf"), bundle / GGUF, bundle / "hf"
    models["peer"] = stock_predictor(built.job, peer), peer / GGUF, peer
    levels = {name: predictor.predict for name, (predictor, _, _) in models.items()}
    levels["peer"] = StockModel(peer, usable_cores()).logits  # type: ignore[assignment]

    cases = unseen_cases(built.job.task, _CASES, built.job.recipe.seed)
    texts = [case.text for case in cases[:_TIMED]]
    times = np.median(in_turn([*levels.values()], [texts] * _ROUNDS), axis=1)
    points = [
        Point(name, str(read_shape(folder)), file.stat().st_size / 1e6, ms, Run.of(predictor, cases).scores(LIKELIEST))
        for (name, (predictor, file, folder)), ms in zip(models.items(), times, strict=True)
    ]
    rows = [
        [p.name, p.shape, f"{p.megabytes:.1f}", f"{p.milliseconds:.1f}", score_cell(p.scores, "macro_f1")]
        for p in points
    ]
    Table("Shapes", ["model", "shape", "MB", "ms to the level", "macro-F1"], rows).show()
    _plot(points, f"recovered on {examples:,} examples", plot)


def _variant(built: Built, settings: list[str]) -> Shipped:
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "recipe.yaml")
        file.write_text(yaml.safe_dump(built.job.recipe.model_dump(mode="json"), sort_keys=False), encoding="utf-8")
        return run_stages(load_recipe(str(file), settings)).main


def _plot(points: list[Point], brief: str, path: Path) -> None:
    figure = Figure(figsize=(9, 3.8), layout="constrained")
    groups = {brief: points[:-2], "pocketlm, fully recovered": points[-2:-1], "stock recipe": points[-1:]}
    measures = {"megabytes": "file size, MB", "milliseconds": "time to the level, ms"}
    for axes, (measure, title) in zip(figure.subplots(1, 2, sharey=True), measures.items(), strict=True):
        for (label, group), style in zip(groups.items(), ("o-", "D", "s"), strict=True):
            value, low, high = np.array([point.scores.metrics["macro_f1"] for point in group]).T
            costs = [getattr(point, measure) for point in group]
            axes.errorbar(costs, value, (value - low, high - value), fmt=style, label=label, capsize=2)
        axes.set(xscale="log", xlabel=title)
        axes.set_xticks([tick for tick in (1, 2, 5, 10, 20, 50, 100) if np.searchsorted(axes.get_xlim(), tick) == 1])
        axes.xaxis.set(major_formatter=ScalarFormatter(), minor_formatter=NullFormatter())
        axes.grid(alpha=0.3)
    figure.axes[0].set_ylabel("macro-F1, with its 95% interval")
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False)
    figure.savefig(path, dpi=110)


if __name__ == "__main__":
    typer.run(main)

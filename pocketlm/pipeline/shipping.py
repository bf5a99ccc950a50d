"""Which files a build ships, and the stages that export and check each."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import partial

from pocketlm.pipeline.cache import Stage, StageCache
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.recipe import ONNX_BLOCKS, OnnxType, Precision, Recipe
from pocketlm.pipeline.stages import Stages, code_of

ONNX_FOLDERS: dict[OnnxType, str] = {"int4": "onnx", "int8": "onnx-int8"}
_EXPORT_CODE = ("core", "tasks", "runtime", "bench", "export", "pipeline/packing.py", "pipeline/calibrating.py")


@dataclass
class Shipped:
    """One model, from its float weights to its checked file."""

    merged: Stage
    quantized: Stage
    exported: Stage
    checked: Stage | None


@dataclass
class Built:
    job: Job
    tuned: Stage
    history: dict[str, Stage]  # all that went into the float model, by name
    main: Shipped
    others: dict[str, Shipped]  # by their folder in the bundle


def run_stages(recipe: Recipe, formats: Collection[str] = ()) -> Built:
    stages = Stages.of(recipe, StageCache(), formats)
    trained, first = stages.train(), stages.job.only_onnx
    merged, history = stages.float_model(trained)
    ship = partial(_ship, stages, trained.tuned)
    main = ship(merged, onnx=first)
    others: dict[str, Shipped] = {kind: ship(merged, kind) for kind in dict.fromkeys(recipe.export.other_types)}
    for onnx in sorted({*(recipe.export.onnx or ())} - {first}):
        others[f"onnx-{onnx}" if first else ONNX_FOLDERS[onnx]] = ship(merged, onnx=onnx)
    if trained.pruned and recipe.quantize.also_unpruned:
        others["unpruned"] = ship(stages.float_model(replace(trained, pruned=None, recovered=None))[0], onnx=first)
    return Built(stages.job, trained.tuned, history, main, others)


def _ship(
    stages: Stages, tuned: Stage, merged: Stage, kind: Precision | None = None, onnx: OnnxType | None = None
) -> Shipped:
    job, recipe, kind = stages.job, stages.job.recipe, ONNX_BLOCKS[onnx] if onnx else kind
    quantized, code = stages.quantize(merged, kind), code_of(*_EXPORT_CODE)
    measuring = [recipe.calibrate, job.site, job.data.stage.digest, stages.retrieval and stages.lessons, code]
    measuring += [recipe.task, stages.searching]
    precision = kind or recipe.quantize.precision
    exported = stages.run("export", "pipeline.packing", measuring, merged, quantized, precision, onnx)
    if not recipe.check.enabled:
        return Shipped(merged, quantized, exported, None)
    scoring = [recipe.check, measuring, code_of("pipeline/checking.py")]
    fitting = [recipe.task, recipe.check.rows, job.data.stage.digest, code_of("bench", "tasks")]
    baselines = stages.run("baselines", "pipeline.checking", fitting)
    checked = stages.run("check", "pipeline.checking", scoring, tuned, merged, exported, baselines)
    return Shipped(merged, quantized, exported, checked)

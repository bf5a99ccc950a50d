"""The order of the stages, and what each depends on. A cached stage imports nothing heavy."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

import pocketlm
from pocketlm.compress.budget import Planner
from pocketlm.core.errors import InputError
from pocketlm.core.files import fingerprint
from pocketlm.pipeline.cache import Stage, StageCache, Workspace
from pocketlm.pipeline.dataset import Dataset, prepare_data
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.origin import find_origin
from pocketlm.pipeline.recipe import ONNX_BLOCKS, OnnxType, Precision, Recipe
from pocketlm.tasks.task import get_task

# Raise a stage's version when a change to the code changes what it writes. Cheap stages hash their code instead.
_VERSIONS = {"train": 2, "prune": 2, "recover": 2, "merge": 2, "quantize": 2, "export": 4}
ONNX_FOLDERS: dict[OnnxType, str] = {"int4": "onnx", "int8": "onnx-int8"}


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
    pruned: Stage | None
    recovered: Stage | None
    main: Shipped
    others: dict[str, Shipped]  # by their folder in the bundle


def run_stages(recipe: Recipe) -> Built:
    task, origin, cache = get_task(recipe.task), find_origin(recipe.model), StageCache()
    if recipe.prune.enabled:
        Planner(origin.shape, recipe.prune, recipe.quantize.precision)  # refuses an impossible plan
    files = [
        [(path.name, _fingerprint(path)) for path in paths]
        for paths in (recipe.data.paths, recipe.model.training_files)
    ]
    roles = {name: source.role for name, source in recipe.data.sources.items()}
    reading = [
        _code("tasks", "pipeline/dataset.py"),
        recipe.task,
        recipe.seed,
        recipe.data.synthetic,
        recipe.data.columns,
    ]
    data = cache.run("data", [reading, roles, files], lambda work: prepare_data(recipe, task, work.out))
    return _Stages(Job(recipe, task, origin, Dataset(data)), cache).build()


def _fingerprint(path: Path) -> str:
    if not path.exists():
        raise InputError(f"{path}: there is no such file or folder")
    return fingerprint(path)


def _code(*parts: str) -> list[str]:
    return [fingerprint(Path(pocketlm.__file__).parent / part) for part in parts]


class _Stages:
    def __init__(self, job: Job, cache: StageCache) -> None:
        self._job, self._cache = job, cache
        recipe = job.recipe
        mix = {name: source for name, source in recipe.data.sources.items() if name in job.data.sources}
        self._lessons = [job.data.stage.digest, mix, recipe.seed]

    def build(self) -> Built:
        job, recipe = self._job, self._job.recipe
        model = recipe.model.model_dump(include={"adapter_nf4", "context", "max_answer_tokens"})
        start = [job.origin.fingerprints, job.origin.system, model, recipe.train, self._lessons]
        tuned = self._run("train", "tuning", start)
        pruned = recovered = None
        if recipe.prune.enabled:
            budgeted = recipe.prune.has_budget and recipe.quantize.precision
            pruned = self._run("prune", "pruning", [recipe.prune, budgeted, start], tuned)
            if recipe.recover.enabled:
                recovered = self._run("recover", "training", [recipe.recover, start], tuned, pruned)
        merged = self._merge(tuned, pruned, recovered)
        main = self._ship(tuned, merged)
        others: dict[str, Shipped] = {
            kind: self._ship(tuned, merged, kind) for kind in dict.fromkeys(recipe.export.other_types)
        }
        for onnx in sorted({*(recipe.export.onnx or ())}):
            others[ONNX_FOLDERS[onnx]] = self._ship(tuned, merged, ONNX_BLOCKS[onnx], onnx)
        if pruned and recipe.quantize.also_unpruned:
            others["unpruned"] = self._ship(tuned, self._merge(tuned, None, None))
        return Built(job, tuned, pruned, recovered, main, others)

    def _merge(self, tuned: Stage, *later: Stage | None) -> Stage:
        return self._run("merge", "training", [self._job.origin.fingerprints, tuned.info["nf4"]], tuned, *later)

    def _ship(
        self, tuned: Stage, merged: Stage, kind: Precision | None = None, onnx: OnnxType | None = None
    ) -> Shipped:
        job, recipe = self._job, self._job.recipe
        changes = {"type": kind, "enabled": True} if kind else {}
        packing = recipe.quantize.model_copy(update={"also_unpruned": False, **changes})
        quantized = self._run("quantize", "quantizing", [recipe.name, self._lessons], merged, packing)
        measuring = [recipe.calibrate, job.site, job.data.stage.digest, _code("tasks", "runtime", "bench", "export")]
        exported = self._run("export", "packing", measuring, merged, quantized, packing.precision, onnx)
        if not recipe.check.enabled:
            return Shipped(merged, quantized, exported, None)
        scoring = [recipe.check, measuring, _code("pipeline/checking.py")]
        baselines = self._run(
            "baselines", "checking", [recipe.check.rows, job.data.stage.digest, _code("bench", "tasks")]
        )
        return Shipped(
            merged, quantized, exported, self._run("check", "checking", scoring, tuned, merged, exported, baselines)
        )

    def _run(self, name: str, module: str, settings: list[Any], *inputs: Any) -> Stage:
        def work(workspace: Workspace) -> dict[str, Any]:
            stage: Callable[..., dict[str, Any]] = getattr(
                import_module(f"pocketlm.pipeline.{module}"), f"{name}_stage"
            )
            return stage(self._job, *inputs, workspace)

        return self._cache.run(name, [_VERSIONS.get(name), settings, *inputs], work)

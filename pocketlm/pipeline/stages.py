"""The stages up to the quantized model, and what each depends on. A cached stage imports nothing heavy."""

import inspect
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import pocketlm
from pocketlm.compress.budget import Planner
from pocketlm.compress.plan import pruned_shape
from pocketlm.core.errors import GateError, InputError
from pocketlm.core.files import fingerprint
from pocketlm.pipeline.cache import Stage, StageCache, Workspace
from pocketlm.pipeline.dataset import Dataset, prepare_data
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.origin import Origin, find_model, find_origin, model_fingerprint
from pocketlm.pipeline.recipe import ONNX_BLOCKS, Precision, Recipe
from pocketlm.pipeline.suitability import check_suitable
from pocketlm.pipeline.teachers import LocalTeacher, Teaching, Trained
from pocketlm.tasks.catalog import get_task
from pocketlm.tasks.sources import visible_files
from pocketlm.tasks.table_parts import MAX_FILE_MEGABYTES, check_size
from pocketlm.tasks.tables import DATA_SUFFIXES, data_suffix

# Raise a stage's version when a change to the code changes what it writes. Cheap stages hash their code instead.
_VERSIONS = {"train": 4, "prune": 3, "recover": 3, "merge": 3, "quantize": 6, "dpo": 2, "grpo": 2}
_FIRST_VERSION = 1
_REFINEMENTS = ("finetune", "dpo", "grpo")
_ON_EVERY_RANK = ("train", "recover", *_REFINEMENTS)


def code_of(*parts: str) -> list[str]:
    return [fingerprint(Path(pocketlm.__file__).parent / part) for part in parts]


def _fingerprint(path: Path) -> str:
    if not path.exists():
        raise InputError(f"{path}: there is no such file or folder")
    for file in visible_files(path) if path.is_dir() else [path]:
        if file == path or data_suffix(file) in DATA_SUFFIXES:
            check_size(file, MAX_FILE_MEGABYTES)  # before it is read through for its hash
    return fingerprint(path)


def _origin(recipe: Recipe, is_teacher: bool = False) -> Origin:
    origin = find_origin(recipe.model, is_teacher)
    _check_plan(recipe, origin)
    return origin


def _check_plan(recipe: Recipe, origin: Origin) -> None:
    if recipe.prune.enabled:
        pruned_shape(origin.shape, recipe.prune)
        if recipe.prune.has_budget:
            Planner(origin.shape, recipe.prune, recipe.quantize.precision)


def _new_model(recipe: Recipe, data: Dataset, work: Workspace) -> dict[str, Any]:
    from pocketlm.build.scratch import write_new_model

    assert recipe.model.scratch
    cases = (case for cases in data.split("train").values() for case in cases)
    texts = (text for case in cases for text in (case.text, case.answer or ""))
    write_new_model(recipe.model.scratch, texts, recipe.seed, work.out)
    return {}


def _data(recipe: Recipe, work: Workspace) -> dict[str, Any]:
    return prepare_data(recipe, get_task(recipe.task), work.out)


def _stage(module: str, name: str, job: Job, inputs: tuple[Any, ...], work: Workspace) -> dict[str, Any]:
    info: dict[str, Any] = getattr(import_module(f"pocketlm.{module}"), f"{name}_stage")(job, *inputs, work)
    return info


class Stages:
    def __init__(self, job: Job, cache: StageCache) -> None:
        self.job, self._cache = job, cache
        recipe = job.recipe
        mix = {name: source for name, source in recipe.data.sources.items() if name in job.data.sources}
        self.retrieval = recipe.retrieval.enabled and recipe.retrieval
        softening = recipe.data.soft_scores or 0  # a manifest spells it 0.0, which would be another key
        self.rows = [job.data.stage.digest, mix, recipe.data_seed, recipe.task, softening]
        if job.task.kind == "generate":  # its code chooses what the model is shown
            self.rows.append(fingerprint(Path(inspect.getfile(type(job.task)))))
        self.lessons = [*self.rows, recipe.seed, self.retrieval]
        self.searching = job.origin.layout == "encoder-decoder" and recipe.search

    @classmethod
    def of(cls, recipe: Recipe, cache: StageCache, formats: Collection[str] = ()) -> Stages:
        """Reads the data, and refuses what cannot be built."""
        task, settings, scratch = get_task(recipe.task), recipe.data, recipe.model.scratch
        origin = None if scratch else _origin(recipe)
        check_suitable(recipe, task, origin.shape.family if origin else "t5", formats)
        files = [
            [(path.name, _fingerprint(path)) for path in paths]
            for paths in (settings.paths, recipe.model.training_files)
        ]
        roles = {name: (source.role, source.max_rows) for name, source in settings.sources.items()}
        reading = [code_of("tasks", "pipeline/dataset.py"), recipe.task, recipe.data_seed, settings.synthetic]
        data = cache.run("data", [reading, settings.columns, roles, files], partial(_data, recipe))
        if origin is None:
            new = cache.run(
                "scratch", [_FIRST_VERSION, scratch, recipe.seed, data], partial(_new_model, recipe, Dataset(data))
            )
            origin = Origin("random weights", new.folder, None, recipe.model.system, (new.digest,), is_teacher=False)
            _check_plan(recipe, origin)
        return cls(Job(recipe, task, origin, Dataset(data)), cache)

    def train(self) -> Trained:
        job, recipe = self.job, self.job.recipe
        teaching = self._teaching() if recipe.distillations else None

        teachers_stages: dict[str, Stage] = {}

        def taught(name: str) -> Teaching | None:
            run = getattr(recipe, name)
            if not (teaching and run.enabled and run.from_teacher.is_on):
                return None
            tokens = None
            if run.from_teacher.tokens:
                tokens = self.run("tokens", "pipeline.teaching", [run, self.lessons], teaching, name)
            teachers_stages.update(replace(teaching, tokens=tokens).stages)
            return replace(teaching, tokens=tokens)

        model = recipe.model.model_dump(
            include={"adapter_nf4", "context", "max_answer_tokens", "cut_long_text", "features"}
        )
        model["imports"] = recipe.imports
        start = [
            job.origin.fingerprints,
            job.origin.system,
            model,
            recipe.train,
            self.lessons,
            self._judging(recipe.train),
        ]
        prompting = not recipe.train.enabled and [recipe.recovers, job.origin.is_teacher and job.task.instructions]
        tuned = self.run(
            "train",
            "pipeline.tuning",
            [start, prompting, bool(recipe.train.nf4 or job.origin.adapter) and recipe.check.enabled],
            taught("train"),
        )
        pruned = recovered = None
        if recipe.prune.enabled:
            budgeted = recipe.prune.has_budget and recipe.quantize.precision
            pruned = self.run("prune", "pipeline.pruning", [recipe.prune, budgeted, start], tuned)
        if recipe.recovers:
            settings = [recipe.recover, start, self._judging(recipe.recover, recipe.recover.polish)]
            settings += [recipe.recover.distill and [job.site, self.searching]]
            recovered = self.run("recover", "pipeline.recovering", settings, tuned, pruned, taught("recover"))
        return Trained(job, tuned, pruned, recovered, teachers_stages)

    def float_model(self, trained: Trained) -> tuple[Stage, dict[str, Stage]]:
        """The stage that holds the finished float model, and all that went into it."""
        latest = self._merge(trained)
        history = trained.taught | trained.stages | {"merge": latest}
        for name in _REFINEMENTS:
            if (settings := getattr(self.job.recipe, name)).enabled:
                latest = history[name] = self.run(
                    name, "pipeline.refining", [settings, self.lessons, self._judging(settings)], latest
                )
        return latest, history

    def quantize(self, merged: Stage, kind: Precision | None = None) -> Stage:
        kind = kind or (self.job.only_onnx and ONNX_BLOCKS[self.job.only_onnx])
        recipe, changes = self.job.recipe, {"type": kind, "enabled": True} if kind else {}
        packing = recipe.quantize.model_copy(update={"also_unpruned": False, **changes})
        return self.run(
            "quantize",
            "pipeline.quantizing",
            [recipe.name, self.lessons, self._judging(packing.aware)],
            merged,
            packing,
        )

    def teacher(self) -> LocalTeacher | None:
        """None is the recipe's server."""
        if self.job.recipe.teacher.server:
            return None
        recipe = self.job.recipe.of_teacher()
        stages = Stages(Job(recipe, self.job.task, _origin(recipe, is_teacher=True), self.job.data), self._cache)
        trained = stages.train()
        return LocalTeacher(trained, stages._merge(trained) if trained.pruned else None)

    def run(self, name: str, module: str, settings: list[Any], *inputs: Any) -> Stage:
        """The module's `NAME_stage(job, *inputs, workspace)`, unless it is cached."""
        work = partial(_stage, module, name, self.job, inputs)
        return self._cache.run(
            name, [_VERSIONS.get(name, _FIRST_VERSION), settings, *inputs], work, name in _ON_EVERY_RANK
        )

    def _judging(self, *runs: object) -> object:
        """What else decides which checkpoint these runs keep."""
        return any(getattr(run, "keep_best", None) == "score" for run in runs) and [self.job.site, self.searching]

    def _teaching(self) -> Teaching:
        job, settings, wanted = self.job, self.job.recipe.teacher, self.job.recipe.distillations
        vetting = self._vetting() if any(each.reasoning for each in wanted) else None
        server = settings.server and [settings.server.url, settings.server.model, job.task.instructions]
        teacher, asked = self.teacher(), [self.rows, server, job.recipe.model.max_answer_tokens]
        examined = self.run("examine", "pipeline.teaching", [asked, job.site, settings.examined_rows], teacher)
        if any(each.classes for each in wanted) and not examined.info["trusted"]:
            raise GateError(
                f"{examined.info['verdict']} It may not supply soft labels: "
                "tune it (teacher.train), or set from_teacher.classes to 0"
            )
        opinions = reasoning = vetted = None
        if any(each.classes or each.hidden for each in wanted):
            gists = any(run.gist_share and run.from_teacher.is_on for run in (job.recipe.train, job.recipe.recover))
            opinions = self.run("opinions", "pipeline.teaching", [self.rows], teacher, gists)
        if vetting is not None:
            amount = settings.reasoning.model_dump(include={"cases", "batch_size"})
            reasoning = self.run("reasoning", "pipeline.teaching", [asked, amount], teacher)
            if not reasoning.info["kept"]:
                raise GateError(f"None of the teacher's answers can be used: {reasoning.info['rejected']}")
            vetted = self.run("vet", "pipeline.teaching", [settings.reasoning, vetting], reasoning) if vetting else None
        return Teaching(teacher, examined, opinions, reasoning, vetted)

    def _vetting(self) -> list[str]:
        """The fingerprints of what checks the teacher's answers. Anything missing is found before it has written."""
        settings = self.job.recipe.teacher.reasoning
        models = {"nli": settings.nli, "bertscore.model": settings.bertscore and settings.bertscore.model}
        found = [
            model_fingerprint(name, find_model(name, f"teacher.reasoning.{key}"))
            for key, name in models.items()
            if name
        ]
        return found + ([_fingerprint(settings.bertscore.references)] if settings.bertscore else [])

    def _merge(self, trained: Trained) -> Stage:
        settings = [self.job.origin.fingerprints, trained.tuned.info["nf4"]]
        return self.run("merge", "pipeline.recovering", settings, trained.tuned, trained.pruned, trained.recovered)

"""Taking a study's cells through the stage cache, one after another."""

from collections.abc import Callable, Iterator
from typing import Any

from pocketlm.compress.plan import Pruning
from pocketlm.core.errors import InputError, PocketlmError
from pocketlm.core.manifest import read_manifest
from pocketlm.core.progress import say
from pocketlm.export.model_card import SEEN_ROWS_WARNING
from pocketlm.pipeline.cache import Stage
from pocketlm.pipeline.origin import find_model, model_fingerprint
from pocketlm.pipeline.recipe import Recipe, Tuning
from pocketlm.pipeline.stages import Stages, code_of
from pocketlm.study.apart import ApartCache
from pocketlm.study.plan import Cell, Plan, Testing
from pocketlm.study.records import TRIAL, Outcome, Trial, infos

_TRIALS = "study.trials"


class Runner:
    def __init__(self, plan: Plan, testing: Testing) -> None:
        self._plan, self._testing, self._cache = plan, testing, ApartCache()
        self._code = code_of("tasks", "runtime", "bench", "study/trials.py")
        self.job = Stages.of(plan.base, self._cache).job
        self.importance: dict[str, Any] | None = None  # of the first model that is pruned
        trained_on = [name for name, info in self.job.data.sources.items() if info.rows["train"]]
        self.cells = plan.cells + [
            cell.on_one_source(source, trained_on)
            for cell in plan.cells
            for source in trained_on
            if cell.method.each_source and len(trained_on) > 1
        ]

    def outcomes(self) -> Iterator[Outcome]:
        for number, cell in enumerate(self.cells, 1):
            alone = f", on {cell.only_source} alone" if cell.only_source else ""
            say(f"== {number}/{len(self.cells)}: {cell.name}, seed {cell.recipe.seed}{alone}")
            try:
                yield getattr(self, "_bundle" if cell.bundle else f"_{cell.method.kind}")(cell)
            except Exception as error:  # whatever a library raises in one cell, the others still run
                reason = str(error) if isinstance(error, PocketlmError) else f"{type(error).__name__}: {error}"
                say(f"  FAILED: {reason}")
                yield Outcome(cell, error=reason)

    def _stages(self, recipe: Recipe) -> Stages:
        return Stages.of(recipe, self._cache)

    def _try(self, stages: Stages, kind: str, settings: Any, *inputs: Any) -> tuple[Trial, Stage]:
        key = [self._code, stages.job.recipe.task, stages.job.data.stage.digest, stages.job.site, settings]
        stage = stages.run(f"{kind}_trial", _TRIALS, key, *inputs, self._testing)
        return Trial.read(stage.folder / TRIAL), stage

    def _model(self, cell: Cell) -> Outcome:
        stages = self._stages(cell.recipe)
        trained = stages.train()
        merged, history = stages.float_model(trained)
        quantized, retrieval = stages.quantize(merged), cell.recipe.retrieval
        trial, _ = self._try(
            stages, "file", [retrieval.enabled and [retrieval, stages.rows], stages.searching], merged, quantized
        )
        if trained.pruned and not (self.importance or stages.job.only_onnx):
            settings = [stages.job.origin.fingerprints, cell.recipe.prune.examples, stages.lessons]
            found = _optional(lambda: stages.run("importance", _TRIALS, settings, trained.tuned))
            self.importance = {"method": cell.name, **trained.pruned.info, **found.info} if found else None
        whole_checkpoint = cell.method.checkpoint and not cell.recipe.model.adapter  # what it started from is not known
        cannot_answer = stages.job.origin.layout == "encoder" or cell.recipe.model.scratch  # before it is trained
        untuned = None if whole_checkpoint or cannot_answer else self._zero_shot(cell.recipe, stages.job.origin.name)
        unsure = cell.method.checkpoint and cell.recipe.data.paths and not cell.recipe.model.training_files
        return Outcome(
            cell, trial, untuned, infos(history | {"quantize": quantized}), SEEN_ROWS_WARNING if unsure else None
        )

    def _untuned(self, cell: Cell) -> Outcome:
        trial = self._zero_shot(cell.recipe, cell.recipe.model.base)
        return Outcome(cell, trial, trial)

    def _zero_shot(self, recipe: Recipe, base: str | None) -> Trial:
        """The base model with the task's instructions, on this recipe's rows."""
        model = {"base": base, "adapter": None, "system": self.job.task.instructions, "system_file": None}
        kept = {key: getattr(recipe, key) for key in ("name", "task", "calibrate", "check", "export", "search")}
        stages = self._stages(
            Recipe(
                seed=recipe.data_seed,
                model=recipe.model.model_copy(update=model),
                data=recipe.data,
                train=Tuning(enabled=False),
                quantize=self._plan.base.quantize,
                **kept,
            )
        )
        merged, _ = stages.float_model(stages.train())
        return self._try(stages, "file", [False, stages.searching], merged, stages.quantize(merged))[0]

    def _teacher(self, cell: Cell) -> Outcome:
        as_published = {
            "train": Tuning(enabled=False, nf4=cell.recipe.teacher.train.nf4),
            "prune": Pruning(enabled=False),
        }
        untouched = cell.recipe.model_copy(update={"teacher": cell.recipe.teacher.model_copy(update=as_published)})
        both = [self._stages(recipe) for recipe in (cell.recipe, untouched)]
        teachers, server = [stages.teacher() for stages in both], cell.recipe.teacher.server
        tuned, untuned = (
            self._try(stages, "teacher", server and [server.url, server.model], teacher)[0]
            for stages, teacher in zip(both, teachers, strict=True)
        )
        return Outcome(cell, tuned, untuned, infos(teachers[0].trained.stages) if teachers[0] else {})

    def _logreg(self, cell: Cell) -> Outcome:
        stages = self._stages(cell.recipe)
        trial, stage = self._try(stages, "logreg", stages.rows)
        return Outcome(cell, trial, self._majority(stages), {"fit": stage.info | stage.info["fitting"]})

    def _encoder(self, cell: Cell) -> Outcome:
        stages, settings = self._stages(cell.recipe), self._plan.study.encoder
        start = model_fingerprint(settings.base, find_model(settings.base, "encoder.base"))
        trained = stages.run("encoder", _TRIALS, [start, cell.recipe.train, stages.lessons], settings)
        trial, _ = self._try(stages, "encoder", None, trained)
        return Outcome(cell, trial, self._majority(stages), {"encoder": trained.info})

    def _majority(self, stages: Stages) -> Trial:
        return self._try(stages, "majority", stages.rows)[0]

    def _bundle(self, cell: Cell) -> Outcome:
        assert cell.bundle
        manifest, stages = read_manifest(cell.bundle), self._stages(cell.recipe)
        ours = {info.fingerprint: info.rows["test"] for info in stages.job.data.sources.values()}
        shared = [info for info in manifest.data.values() if info.fingerprint in ours and info.rows["train"]]
        seed = manifest.data_seed
        if any(seed != cell.recipe.data_seed or info.rows["test"] != ours[info.fingerprint] for info in shared):
            raise InputError(f"{cell.bundle} has seen test rows: use its sources' roles, and its data.seed of {seed}")
        trial, _ = self._try(stages, "bundle", manifest.checksums, cell.bundle)
        untuned = _optional(lambda: self._zero_shot(cell.recipe, manifest.base_model))
        warning = SEEN_ROWS_WARNING if manifest.may_have_seen_test_rows else None
        return Outcome(cell, trial, untuned, manifest.stages, warning)


def _optional[T](step: Callable[[], T]) -> T | None:
    """For what a cell's score can stand without."""
    try:
        return step()
    except PocketlmError as error:
        say(f"  Going on without it: {error}")
        return None

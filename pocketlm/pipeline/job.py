"""What every stage of one build is given."""

from dataclasses import dataclass
from functools import cached_property

from pocketlm.bench.calibration import rows_needed
from pocketlm.core.errors import GateError, InputError
from pocketlm.core.manifest import Calibration
from pocketlm.core.progress import say
from pocketlm.core.prompt import Prompt
from pocketlm.pipeline.curriculum import Curriculum
from pocketlm.pipeline.dataset import Dataset
from pocketlm.pipeline.origin import Origin
from pocketlm.pipeline.recipe import OnnxType, Recipe
from pocketlm.runtime.backend import Backend
from pocketlm.runtime.kinds import predictor_for
from pocketlm.runtime.predictor import Predictor
from pocketlm.tasks.task import SYNTHETIC, Task

_LEAST_RECOVERY = 0.05


@dataclass
class Job:
    recipe: Recipe
    task: Task
    origin: Origin
    data: Dataset

    def __post_init__(self) -> None:
        if not any(info.rows["validation"] for info in self.data.sources.values()):
            raise InputError(
                "There are no validation rows: give more data, or a source the role validation. "
                "A file whose name starts or ends with test is only tested on."
            )
        self._check_enough_to_recover()
        self._check_labels()
        self.site = self._choose_site()

    @cached_property
    def curriculum(self) -> Curriculum:
        return Curriculum(self.recipe, self.task, self.data)

    def predictor(self, backend: Backend, calibration: Calibration | None = None) -> Predictor:
        return predictor_for(self.task, backend, calibration or Calibration(), index=self.curriculum.index)

    def searching(self, prompt: Prompt) -> Prompt:
        """With the recipe's search, so that changing it retrains nothing."""
        return prompt.model_copy(update={"search": self.recipe.search})

    @property
    def only_onnx(self) -> OnnxType | None:
        """The type of the main file, where the family has no GGUF."""
        return None if self.origin.layout == "decoder" else (self.recipe.export.onnx or ["int8"])[0]

    @property
    def calibrates(self) -> bool:
        return self.recipe.calibrate.enabled and self.task.kind == "classify"

    @property
    def openings(self) -> dict[str, str]:
        return {outcome: self.task.opening(outcome) for outcome in self.task.labels.outcomes}

    def recall_target(self, source: str) -> float:
        """Generated cases get the stricter target where there are enough of them to bear it."""
        settings = self.recipe.calibrate
        strict = max(settings.recall, settings.synthetic_recall)
        return strict if source == SYNTHETIC and self._can_promise(source, strict) else settings.recall

    def _critical_rows(self, source: str) -> int:
        return int(self.data.stage.info["critical_validation_rows"].get(source, 0))

    def _can_promise(self, source: str, recall: float) -> bool:
        return self._critical_rows(source) >= rows_needed(recall)

    def _choose_site(self) -> str:
        """The source that stands for the place of use: the user's own, else a public one, else generated cases."""
        recipe, named = self.recipe, self.recipe.data.site
        usable = sorted(
            (name for name, info in self.data.sources.items() if info.rows["validation"]), key=self._distance
        )
        if named and named not in usable:
            raise InputError(f"data.site: there is no source {named} with validation rows, only {', '.join(usable)}")
        candidates, recall = [named] if named else usable, recipe.calibrate.recall
        if not (recipe.calibrate.enabled and self.task.labels.by_severity):
            return candidates[0]
        imported = not (named or recipe.train.enabled or recipe.prune.enabled)
        for name in candidates:
            if imported and name == SYNTHETIC:  # not what it was trained for
                continue
            if self._can_promise(name, recall):
                return name
            say(
                f"Cannot calibrate on {name}: a recall of {recall:.0%} takes {rows_needed(recall)} "
                f"{self.task.labels.critical} validation rows, and it has {self._critical_rows(name)}."
            )
        if not imported:
            raise GateError("No source has enough validation rows to calibrate on: add rows, or keep the generator on")
        say("The model ships uncalibrated, as it was trained, with no gate on its recall.")
        recipe.calibrate.enabled, recipe.gates.min_recall, recipe.gates.max_false_alarms = False, None, None
        return candidates[0]

    def _distance(self, name: str) -> tuple[bool, bool, int, bool]:
        public, given = self.task.public_sources, self.data.stage.info["given_validation"]
        rank = public.index(name) if name in public else -1
        return self.data.sources[name].studies_only, name == SYNTHETIC, rank, name not in given

    def _check_enough_to_recover(self) -> None:
        recover, rows = self.recipe.recover, sum(info.rows["train"] for info in self.data.sources.values())
        planned = recover.max_examples if self.recipe.recovers else None
        if planned and rows * recover.epochs < _LEAST_RECOVERY * planned:
            advice = "raise data.synthetic, or set prune.enabled=false and raise train.max_examples"
            advice = advice if self.task.generates_cases else "add rows, or lower that and expect less"
            raise InputError(
                f"This cut is meant to be recovered on {planned:,} examples (recover.max_examples), and there are "
                f"{rows:,} training rows: {advice}"
            )

    def _check_labels(self) -> None:
        recipe, outcomes = self.recipe, self.task.labels.outcomes
        for run in (recipe.train, recipe.recover, recipe.recover.polish, recipe.finetune, recipe.quantize.aware):
            for label in {*run.class_weights, *run.upsample} - {*outcomes} if run else ():
                raise InputError(f"class_weights and upsample: there is no label {label}, only {', '.join(outcomes)}")

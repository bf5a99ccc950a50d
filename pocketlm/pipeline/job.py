"""What every stage of one build is given."""

from dataclasses import dataclass
from functools import cached_property

from pocketlm.bench.calibration import rows_needed
from pocketlm.core.errors import GateError, InputError
from pocketlm.core.progress import say
from pocketlm.pipeline.curriculum import Curriculum
from pocketlm.pipeline.dataset import Dataset
from pocketlm.pipeline.origin import Origin
from pocketlm.pipeline.recipe import Recipe
from pocketlm.tasks.task import SYNTHETIC, Task


@dataclass
class Job:
    recipe: Recipe
    task: Task
    origin: Origin
    data: Dataset

    def __post_init__(self) -> None:
        if not any(info.rows["validation"] for info in self.data.sources.values()):
            raise InputError("There are no validation rows: give more data, or a source the role validation")
        self.site = self._choose_site()

    @cached_property
    def curriculum(self) -> Curriculum:
        return Curriculum(self.recipe, self.task, self.data)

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
        named, settings, sources = self.recipe.data.site, self.recipe.calibrate, self.data.sources
        if named and named not in sources:
            raise InputError(f"data.site: there is no source {named}, only {', '.join(sources)}")
        usable = (name for name, info in sources.items() if info.rows["validation"])
        candidates = [named] if named else sorted(usable, key=self._distance_from_site)
        for name in candidates:
            if not settings.enabled or self._can_promise(name, settings.recall):
                return name
            say(
                f"Cannot calibrate on {name}: a recall of {settings.recall:.0%} takes {rows_needed(settings.recall)} "
                f"{self.task.labels.critical} validation rows, and it has {self._critical_rows(name)}."
            )
        raise GateError(
            "No source has enough validation rows to calibrate on: add rows, or set calibrate.enabled=false"
        )

    def _distance_from_site(self, name: str) -> tuple[bool, bool, int]:
        public = self.task.public_sources
        return self.data.sources[name].studies_only, name == SYNTHETIC, public.index(name) if name in public else -1

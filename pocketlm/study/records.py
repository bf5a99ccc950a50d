"""What a study keeps of each cell. None of it is a case's text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pocketlm.bench.answers import AnswerScores
from pocketlm.bench.scores import Resampled
from pocketlm.core.strict import Strict
from pocketlm.pipeline.cache import Stage
from pocketlm.study.plan import Cell

TRIAL = "trial.json"


class Trial(Strict):
    """One model's pass over the test sets."""

    sets: dict[str, Resampled]
    runtime: str
    file_bytes: int | None
    latency_ms: float  # the median, of one case's level
    answers: AnswerScores | None
    collapse: list[str]


@dataclass
class Outcome:
    cell: Cell
    trial: Trial | None = None
    untuned: Trial | None = None
    stages: dict[str, dict[str, Any]] = field(default_factory=dict)  # what each stage behind the model recorded
    warning: str | None = None
    error: str | None = None

    @property
    def untuned_is(self) -> str | None:
        if self.untuned is None:
            return None
        return {"logreg": "majority class", "encoder": "majority class", "teacher": "teacher, zero-shot"}.get(
            self.cell.method.kind, "unpruned base, zero-shot"
        )

    @property
    def costs(self) -> dict[str, Any]:
        """None is what was not measured. A stage that cells share counts for each of them."""
        own = [info for name, info in self.stages.items() if not name.startswith("teacher.")]
        teachers = [info for name, info in self.stages.items() if name.startswith("teacher.")]
        runs = [run for info in own for run in (info, info.get("polish", {})) if "trainable_weights" in run]

        def peak(key: str) -> int | None:
            peaks = [info.get(key) for info in own if "trainable_weights" in info]
            return max(peaks) if peaks and all(peaks) else None  # type: ignore[type-var]

        return {
            "examples": sum(run["examples"] for run in runs),
            "trainable_parameters": max((run["trainable_weights"] for run in runs), default=0),
            "peak_ram": peak("peak_ram"),
            "peak_vram": peak("peak_vram"),
            "training_seconds": _seconds(own) if runs else 0,
            "teacher_seconds": _seconds(teachers),
        }


def infos(stages: Mapping[str, Stage]) -> dict[str, dict[str, Any]]:
    return {name: stage.info for name, stage in stages.items()}


def _seconds(stages: list[dict[str, Any]]) -> float | None:
    """A stage that was resumed has timed only its last part."""
    return None if any(info.get("resumed") for info in stages) else round(sum(info["seconds"] for info in stages), 1)

"""A teacher that is ready, and what it has prepared for a student. Nothing here loads a model."""

import json
from dataclasses import dataclass
from pathlib import Path

from pocketlm.pipeline.cache import Stage
from pocketlm.pipeline.job import Job

OPINIONS, TOKENS, TEXTS, ANSWERS = "opinions.safetensors", "tokens.safetensors", "texts.json", "answers.json"


@dataclass(frozen=True)
class Trained:
    """A model's stages, up to its merge."""

    job: Job
    tuned: Stage
    pruned: Stage | None
    recovered: Stage | None
    taught: dict[str, Stage]  # the teacher's stages

    @property
    def stages(self) -> dict[str, Stage]:
        named = {"train": self.tuned, "prune": self.pruned, "recover": self.recovered}
        return {name: stage for name, stage in named.items() if stage}


@dataclass(frozen=True)
class LocalTeacher:
    trained: Trained
    merged: Stage | None  # only a pruned teacher is written out whole

    @property
    def folder(self) -> Path:
        """With its tokenizer and prompt."""
        return (self.merged or self.trained.tuned).folder

    @property
    def digest(self) -> list[object]:
        job = self.trained.job
        return [job.origin.fingerprints, job.recipe.train.nf4, (self.merged or self.trained.tuned).digest]


@dataclass(frozen=True)
class Teaching:
    teacher: LocalTeacher | None  # None is the recipe's server
    examined: Stage
    opinions: Stage | None
    reasoning: Stage | None
    vetted: Stage | None
    tokens: Stage | None = None  # for the lessons of one run

    @property
    def digest(self) -> list[object]:
        return [
            part and part.digest for part in (self.teacher, self.opinions, self.tokens, self.vetted or self.reasoning)
        ]

    @property
    def answers(self) -> dict[str, str]:
        """Those that passed every check, by their case's text."""
        stage = self.vetted or self.reasoning
        return json.loads((stage.folder / ANSWERS).read_bytes()) if stage else {}

    @property
    def stages(self) -> dict[str, Stage]:
        own = {"examine": self.examined, "opinions": self.opinions, "reasoning": self.reasoning, "vet": self.vetted}
        own |= {"tokens": self.tokens}
        trained = self.teacher.trained.stages if self.teacher else {}
        return {f"teacher.{name}": stage for name, stage in (trained | own).items() if stage}

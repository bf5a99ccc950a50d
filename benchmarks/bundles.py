"""The build behind a bundle, and the cases to judge it on."""

from pathlib import Path

from pocketlm.core.errors import InputError
from pocketlm.core.files import sha256
from pocketlm.core.manifest import read_manifest
from pocketlm.pipeline.job import Job
from pocketlm.pipeline.quantizing import GGUF
from pocketlm.pipeline.recipe import Recipe
from pocketlm.pipeline.shipping import Built, run_stages
from pocketlm.tasks.base import Case
from pocketlm.tasks.task import SYNTHETIC


def stages_of(bundle: Path) -> Built:
    manifest = read_manifest(bundle)
    built = run_stages(Recipe.model_validate(manifest.recipe))
    if sha256(built.main.exported.folder / GGUF) != manifest.checksums[GGUF]:
        raise InputError(f"{bundle} is not what its recipe builds now: build it again")
    return built


def held_out_sets(job: Job, generated: list[Case]) -> dict[str, list[Case]]:
    real = {name: cases[: len(generated)] for name, cases in job.data.split("test").items() if name != SYNTHETIC}
    return {"generated": generated, "hard": job.task.hard_cases(), **real}

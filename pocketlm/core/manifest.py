"""manifest.json: what a bundle holds, how it was made and how it scored."""

import json
from functools import reduce
from operator import getitem
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Any, Literal, Self

from pydantic import Field, ValidationError, model_validator

from pocketlm.core.errors import InputError
from pocketlm.core.files import sha256
from pocketlm.core.prompt import Prompt
from pocketlm.core.strict import Strict, explain
from pocketlm.core.task_info import TaskInfo

FORMAT_VERSION = 1
MANIFEST_FILE = "manifest.json"
_READ_FROM_THE_RECIPE = (
    "task", "seed", "data.columns", "data.paths", "model.adapter", "model.training_files", "train.enabled", "export",
)  # fmt: skip
INDEX_FILE = "similar_cases.json"
ADAPTER = "adapter"  # its folder, in a stage and in a bundle


class Calibration(Strict):
    """An artifact's operating point. The decision is the largest logit with the offsets added."""

    offsets: dict[str, float] = {}
    temperature: float = 1.0
    in_weights: bool = False  # the file's own logits already carry the offsets
    source: str | None = None  # whose validation rows set it; None for an artifact that was not calibrated
    recall: float | None = None
    critical_rows: int = 0


class Artifact(Strict):
    path: str
    format: Literal["gguf", "onnx", "hf"]
    precision: str
    bytes: int
    bits_per_weight: float
    prompt: Prompt
    calibration: Calibration = Calibration()
    drafts: str | None = None


class SourceInfo(Strict):
    terms: str
    studies_only: bool
    fingerprint: str
    rows: dict[str, int]  # by split
    skipped: int = 0
    leaks_dropped: dict[str, int] = {}


class Manifest(Strict):
    format_version: int = FORMAT_VERSION
    name: str
    task: TaskInfo
    family: str
    base_model: str
    notice: str
    studies_only: bool
    failed_gates: list[str] = []
    artifacts: dict[str, Artifact] = Field(min_length=1)
    data: dict[str, SourceInfo]
    recipe: dict[str, Any]
    versions: dict[str, str]
    stages: dict[str, Any]
    scores: dict[str, Any]
    checksums: dict[str, str]

    @model_validator(mode="after")
    def _paths_stay_inside(self) -> Self:
        named = (name for artifact in self.artifacts.values() for name in (artifact.path, artifact.drafts) if name)
        for name in (*self.checksums, *named):
            if any(path.anchor or ".." in path.parts for path in (PurePosixPath(name), PureWindowsPath(name))):
                raise ValueError(f"{name} is outside the bundle")
        return self

    @model_validator(mode="after")
    def _recipe_has_what_is_read(self) -> Self:
        for key in _READ_FROM_THE_RECIPE:
            try:
                reduce(getitem, key.split("."), self.recipe)
            except (KeyError, TypeError) as error:
                raise ValueError(f"its recipe has no {key}") from error
        return self

    @property
    def main(self) -> Artifact:
        """The file that ships: the GGUF, or the ONNX of a family that has no GGUF."""
        return next(iter(self.artifacts.values()))

    @property
    def may_have_seen_test_rows(self) -> bool:
        """It was trained elsewhere, on files that nobody has named, and is scored on the user's."""
        recipe, model = self.recipe, self.recipe["model"]
        learnt_in_recovery = "recover" in self.stages and not (model["adapter"] or model.get("trained", True))
        return bool(recipe["data"]["paths"]) and not (
            recipe["train"]["enabled"] or learnt_in_recovery or model["training_files"]
        )

    @property
    def data_seed(self) -> int:
        own = self.recipe["data"].get("seed")
        return int(self.recipe["seed"] if own is None else own)

    @property
    def retrieves(self) -> bool:
        return bool(self.recipe.get("retrieval", {}).get("enabled"))

    @property
    def privacy_warning(self) -> str:
        held = f"This bundle holds its training cases' text, in {INDEX_FILE}: guard it as you would those rows."
        return held if self.retrieves else ""

    def verified(self, bundle: Path, name: str) -> Path:
        """The path of a file or folder of the bundle, once it is known to be as it was built."""
        files = {file: digest for file, digest in self.checksums.items() if f"{file}/".startswith(f"{name}/")}
        if not files:
            raise InputError(f"{bundle / MANIFEST_FILE} has no checksum for {name}")
        for file, digest in files.items():
            if not (bundle / file).is_file() or sha256(bundle / file) != digest:
                raise InputError(f"{bundle / file} is missing, cut short or altered: copy the bundle again")
        return bundle / name


def read_manifest(bundle: Path) -> Manifest:
    path = bundle / MANIFEST_FILE
    if not path.is_file():
        raise InputError(f"{bundle} is not a bundle: it has no {MANIFEST_FILE}")
    try:
        content = json.loads(path.read_bytes())
        if content["format_version"] > FORMAT_VERSION:
            raise InputError(f"{path} has format {content['format_version']}, which needs a newer pocketlm")
        return Manifest.model_validate(content)
    except ValidationError as error:
        raise InputError(f"{path} is damaged:\n{explain(error)}") from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise InputError(f"{path} is not a pocketlm manifest: {error!r}") from error

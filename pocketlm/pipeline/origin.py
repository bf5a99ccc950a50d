"""Finding the model that a recipe starts from, without loading it."""

import json
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from huggingface_hub import constants, snapshot_download
from huggingface_hub.utils import disable_progress_bars

from pocketlm.core.errors import InputError
from pocketlm.core.families import Layout, Shape, layout_of, read_shape
from pocketlm.core.files import fingerprint
from pocketlm.pipeline.recipe import ModelSettings

SYSTEM_FILE = "system_prompt.txt"
_A_DAY = 86_400  # seconds
_WANTED = ["*.json", "*.safetensors", "*.jinja", "merges.txt", "vocab.txt", "tokenizer.model"]


@dataclass(frozen=True)
class Origin:
    name: str
    base: Path
    adapter: Path | None
    system: str | None
    fingerprints: tuple[str, ...]
    is_teacher: bool  # it is never exported, so it may be of any family

    @cached_property
    def shape(self) -> Shape:
        return read_shape(self.base)

    @property
    def layout(self) -> Layout:
        return "decoder" if self.is_teacher else layout_of(self.shape.family)

    def folder_with(self, *names: str) -> Path:
        """An adapter's own tokenizer or template comes before its base's."""
        return self.adapter if self.adapter and any((self.adapter / name).exists() for name in names) else self.base

    @property
    def adapters_template(self) -> str | None:
        """It may lie in the adapter's folder with no tokenizer beside it."""
        file = self.folder_with("chat_template.jinja") / "chat_template.jinja"
        return file.read_text(encoding="utf-8") if file.parent == self.adapter else None


def find_origin(settings: ModelSettings, is_teacher: bool = False) -> Origin:
    adapter = settings.adapter
    adapters_base = _adapters_base(adapter) if adapter else None
    name = settings.base or adapters_base
    if not name:
        raise InputError(f"{adapter} does not name its base model: add --base (BASE= with make)")
    base = find_model(name, "teacher.base" if is_teacher else None if adapter else "model.base")
    if (base / "adapter_config.json").exists():
        raise InputError(f"{base} holds an adapter: name it with --adapter (ADAPTER= with make)")
    if not is_teacher:
        read_shape(base)
    elif _has_an_encoder(base):
        raise InputError(f"teacher.base must be a causal language model, which {name} is not")
    fingerprints = [model_fingerprint(name, base)]
    fingerprints += [fingerprint(adapter)] if adapter else []
    return Origin(name, base, adapter, _system(settings, adapter or base), tuple(fingerprints), is_teacher)


def _has_an_encoder(folder: Path) -> bool:
    with suppress(InputError):  # a teacher's family may be unknown here
        return layout_of(read_shape(folder).family) != "decoder"
    return False


def model_fingerprint(name: str, folder: Path) -> str:
    return fingerprint(folder) if Path(name).expanduser().is_dir() else folder.name  # a download's is its commit


def _adapters_base(adapter: Path) -> str | None:
    try:
        name: str | None = json.loads((adapter / "adapter_config.json").read_bytes()).get("base_model_name_or_path")
    except (OSError, ValueError) as error:
        raise InputError(f"model.adapter: {adapter} is not a peft adapter's folder: {error}") from error
    return name


def download(name: str, patterns: list[str]) -> Path:
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _A_DAY)  # httpcore2 overflows from 25 days on
    with disable_progress_bars():
        return Path(snapshot_download(name, allow_patterns=patterns, ignore_patterns=["*/*"]))


def find_model(name: str, key: str | None) -> Path:
    """A folder, or a download. `key` is the setting that names it; None stands for an adapter's base."""
    if (local := Path(name).expanduser()).is_dir():
        return local
    try:
        folder = download(name, _WANTED)
        if key == "teacher.base" and not any(folder.glob("*.safetensors")):
            download(name, ["pytorch_model*.bin"])
        return folder
    except Exception as error:  # the hub client raises its own errors, its HTTP library's and the system's
        hint = (
            f"--set {key}=/path/to/folder (SET={key}=… with make)"
            if key
            else "--base /path/to/folder (BASE=… with make)"
        )
        reason = str(error).strip().splitlines()[0]
        raise InputError(
            f"{name} is not a folder, and could not be downloaded: {reason}\n"
            f"Get its files on a machine that can, and name the local folder: {hint}"
        ) from error


def _system(settings: ModelSettings, folder: Path) -> str | None:
    path = settings.system_file or folder / SYSTEM_FILE
    if settings.system is not None or not (settings.system_file or path.exists()):
        return settings.system
    try:
        return path.read_text(encoding="utf-8-sig").removesuffix("\n")
    except (OSError, UnicodeError) as error:
        raise InputError(f"Cannot read the system prompt in {path} as UTF-8 text: {error}") from error

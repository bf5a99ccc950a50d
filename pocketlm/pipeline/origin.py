"""Finding the model that a recipe starts from, without loading it."""

import json
from dataclasses import dataclass
from pathlib import Path

from huggingface_hub import snapshot_download
from huggingface_hub.utils import disable_progress_bars

from pocketlm.core.errors import InputError
from pocketlm.core.families import Shape, read_shape
from pocketlm.core.files import fingerprint
from pocketlm.pipeline.recipe import ModelSettings

SYSTEM_FILE = "system_prompt.txt"
_WANTED = ["*.json", "*.safetensors", "*.jinja", "merges.txt"]


@dataclass(frozen=True)
class Origin:
    name: str
    base: Path
    adapter: Path | None
    shape: Shape
    system: str | None
    fingerprints: tuple[str, ...]

    def folder_with(self, *names: str) -> Path:
        """An adapter's own tokenizer or template comes before its base's."""
        return self.adapter if self.adapter and any((self.adapter / name).exists() for name in names) else self.base

    @property
    def adapters_template(self) -> str | None:
        """It may lie in the adapter's folder with no tokenizer beside it."""
        file = self.folder_with("chat_template.jinja") / "chat_template.jinja"
        return file.read_text(encoding="utf-8") if file.parent == self.adapter else None


def find_origin(settings: ModelSettings) -> Origin:
    adapter = settings.adapter
    adapters_base = _adapters_base(adapter) if adapter else None
    name = settings.base or adapters_base
    if not name:
        raise InputError(f"{adapter} does not name its base model: add --base (BASE= with make)")
    local = Path(name).expanduser()
    base = local if local.is_dir() else _download(name, imported=adapter is not None)
    if (base / "adapter_config.json").exists():
        raise InputError(f"{base} holds an adapter: name it with --adapter (ADAPTER= with make)")
    fingerprints = [fingerprint(base) if local.is_dir() else base.name]  # a download is named after its commit
    fingerprints += [fingerprint(adapter)] if adapter else []
    return Origin(name, base, adapter, read_shape(base), _system(settings, adapter or base), tuple(fingerprints))


def _adapters_base(adapter: Path) -> str | None:
    try:
        name: str | None = json.loads((adapter / "adapter_config.json").read_bytes()).get("base_model_name_or_path")
    except (OSError, ValueError) as error:
        raise InputError(f"model.adapter: {adapter} is not a peft adapter's folder: {error}") from error
    return name


def _download(name: str, imported: bool) -> Path:
    try:
        with disable_progress_bars():
            return Path(snapshot_download(name, allow_patterns=_WANTED, ignore_patterns=["*/*"]))
    except Exception as error:  # the hub client raises its own errors, its HTTP library's and the system's
        hint = (
            "--base /path/to/folder (BASE=… with make)"
            if imported
            else ("--set model.base=/path/to/folder (SET=model.base=… with make)")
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

"""Everything in a bundle that can answer, from the unpruned adapter to each shipped file."""

from collections.abc import Iterator
from pathlib import Path

from pocketlm.core.manifest import ADAPTER, Calibration, Manifest
from pocketlm.core.strict import Strict
from pocketlm.runtime.availability import BackendUnavailable, require
from pocketlm.runtime.kinds import predictor_for
from pocketlm.runtime.loading import BACKENDS, open_artifact
from pocketlm.runtime.predictor import Predictor
from pocketlm.tasks.catalog import get_task

NF4 = "NF4"


class Contender(Strict):
    artifact: str  # its key in the manifest, or ADAPTER
    backend: str
    precision: str
    bytes: int | None = None

    def __str__(self) -> str:
        if self.artifact == ADAPTER:
            return f"base + adapter, {self.precision}"
        kind = {"torch": "float", "ollama": "Ollama"}.get(self.backend, self.backend.upper())
        return f"{'unpruned ' * (self.artifact == 'unpruned')}{kind} {self.precision}"


def contenders(manifest: Manifest) -> Iterator[Contender]:
    """In the order of the stages."""
    if any(name.startswith(f"{ADAPTER}/") for name in manifest.checksums):
        precisions = ("F32", NF4) if manifest.main.prompt.layout == "decoder" else ("F32",)
        yield from (Contender(artifact=ADAPTER, backend="torch", precision=precision) for precision in precisions)
    for backend in ("torch", "gguf", "onnx", "ollama"):
        for key, artifact in manifest.artifacts.items():
            if artifact.format == BACKENDS[backend][0]:
                yield Contender(artifact=key, backend=backend, precision=artifact.precision, bytes=artifact.bytes)


def open_contender(bundle: Path, manifest: Manifest, contender: Contender) -> Predictor:
    if contender.artifact != ADAPTER:
        return open_artifact(bundle, manifest, contender.backend, contender.artifact)
    if not (bundle / ADAPTER).exists():
        raise BackendUnavailable(f"this copy of the bundle has no {ADAPTER}")
    require("torch")
    from pocketlm.compress.merge import attach_adapter
    from pocketlm.core.checkpoints import Checkpoint, load_model, read_text_side
    from pocketlm.runtime.torch_decoder import float_backend

    adapter = manifest.verified(bundle, ADAPTER)
    tokenizer, prompt = read_text_side(adapter)
    outputs = len(prompt.readout.columns) if prompt.readout else None
    model = attach_adapter(load_model(_base(manifest), contender.precision == NF4, new_outputs=outputs), adapter)
    prompt = prompt.model_copy(update={"search": manifest.main.prompt.search})
    backend = float_backend(Checkpoint(model, tokenizer, prompt))
    return predictor_for(get_task(manifest.recipe["task"]), backend, Calibration())


def adapter_bytes(bundle: Path, manifest: Manifest) -> int:
    """The base's weights as they are published, and the adapter's. NF4 is made from those on loading."""
    return sum(
        file.stat().st_size for folder in (_base(manifest), bundle / ADAPTER) for file in folder.glob("*.safetensors")
    )


def _base(manifest: Manifest) -> Path:
    """Measuring never downloads anything."""
    from huggingface_hub import try_to_load_from_cache
    from huggingface_hub.errors import HFValidationError

    name = manifest.base_model
    if Path(name).expanduser().is_dir():
        return Path(name).expanduser()
    try:
        config = try_to_load_from_cache(name, "config.json")
    except HFValidationError as error:
        raise BackendUnavailable(f"its base model's folder {name} is not on this machine") from error
    if not isinstance(config, str):
        raise BackendUnavailable("its base model is not on this machine", f"hf download {name}")
    return Path(config).parent

"""Opening a bundle on one of its backends."""

from collections.abc import Callable
from dataclasses import replace
from os import PathLike
from pathlib import Path

from pocketlm.core.errors import InputError
from pocketlm.core.manifest import INDEX_FILE, Artifact, Manifest, read_manifest
from pocketlm.core.progress import say
from pocketlm.core.prompt import Prompt
from pocketlm.runtime.availability import BackendUnavailable, require, require_working_llama
from pocketlm.runtime.backend import Backend
from pocketlm.runtime.decoding import LocalBackend
from pocketlm.runtime.drafts import DraftTable, read_drafts
from pocketlm.runtime.kinds import predictor_for
from pocketlm.runtime.predictor import Predictor
from pocketlm.tasks.catalog import get_task


def file_backend(path: Path, prompt: Prompt, drafts: DraftTable | None = None, gpu: bool = False) -> Backend:
    """A GGUF file in llama.cpp, or an ONNX folder in onnxruntime.

    A build measures its files without `gpu`: a GPU rounds differently, and the gates are for the laptop's sake.
    """
    if prompt.layout != "decoder":
        from pocketlm.runtime.onnx_decoder import onnx_graphs

        return onnx_graphs(path, prompt)
    if path.is_dir():
        from pocketlm.runtime.onnx_decoder import OnnxDecoder

        return LocalBackend("onnx", OnnxDecoder(path, prompt.context, gpu), prompt, drafts)
    from pocketlm.runtime.llama_decoder import LlamaDecoder

    return LocalBackend("gguf", LlamaDecoder(path, prompt.context, gpu), prompt, drafts)


def _drafts(bundle: Path, manifest: Manifest, artifact: Artifact) -> DraftTable | None:
    present = artifact.drafts and (bundle / artifact.drafts).exists()
    return read_drafts(manifest.verified(bundle, artifact.drafts)) if artifact.drafts and present else None


def _file(bundle: Path, manifest: Manifest, artifact: Artifact) -> Backend:
    path = manifest.verified(bundle, artifact.path)
    if artifact.format == "gguf":
        require_working_llama(path)
    return file_backend(path, artifact.prompt, _drafts(bundle, manifest, artifact), gpu=True)


def _ollama(bundle: Path, manifest: Manifest, artifact: Artifact) -> Backend:
    from pocketlm.runtime.ollama_backend import OllamaBackend
    from pocketlm.runtime.ollama_server import OllamaServer

    server, digest = OllamaServer(), manifest.checksums[artifact.path]
    name = server.find(manifest.name, digest)
    if name is None:
        if manifest.studies_only:
            raise BackendUnavailable(
                "this model is for studies only, so it is not registered with Ollama unasked",
                f'pocketlm register "{bundle}"',
            )
        # A tag of its own, so that a model of the same name from another build is left alone.
        name = f"{manifest.name}:{digest[:12]}"
        server.register(name, manifest.verified(bundle, artifact.path), artifact.prompt, manifest.notice)
    return OllamaBackend(server, name, artifact.prompt)


def _torch(bundle: Path, manifest: Manifest, artifact: Artifact) -> Backend:
    from pocketlm.core.checkpoints import Checkpoint
    from pocketlm.runtime.torch_decoder import float_backend

    checkpoint = replace(Checkpoint.load(manifest.verified(bundle, artifact.path)), prompt=artifact.prompt)
    return float_backend(checkpoint, _drafts(bundle, manifest, artifact))


# In order of preference, each with the format that it runs.
BACKENDS: dict[str, tuple[str, Callable[[Path, Manifest, Artifact], Backend]]] = {
    "gguf": ("gguf", _file),
    "onnx": ("onnx", _file),
    "ollama": ("gguf", _ollama),
    "torch": ("hf", _torch),
}


def check_backend_name(backend: str) -> None:
    if backend not in BACKENDS:
        raise InputError(f"There is no backend {backend!r}, only {', '.join(BACKENDS)}")


def open_artifact(bundle: Path, manifest: Manifest, backend: str, name: str | None = None) -> Predictor:
    """Without a name, the bundle's first artifact in the backend's format."""
    wanted, opener = BACKENDS[backend]
    candidates = (each for key, each in manifest.artifacts.items() if each.format == wanted and name in (key, None))
    artifact = next(candidates, None)
    if artifact is None and manifest.main.prompt.layout != "decoder":
        raise BackendUnavailable(f"a {manifest.family} model has no GGUF")
    if artifact is None:
        raise BackendUnavailable(f"the bundle was built without {wanted}", f"make {wanted}")
    if not (bundle / artifact.path).exists():
        raise BackendUnavailable(f"this copy of the bundle has no {artifact.path}")
    require(backend)
    task, columns = get_task(manifest.recipe["task"]), manifest.recipe["data"]["columns"]
    index = None
    if manifest.retrieves:
        from pocketlm.runtime.retrieval import CaseIndex

        index = CaseIndex.read(manifest.verified(bundle, INDEX_FILE))
    return predictor_for(task, opener(bundle, manifest, artifact), artifact.calibration, columns, index)


def warn_of_failed_gates(bundle: Path, manifest: Manifest) -> None:
    if manifest.failed_gates:
        say(f"Warning: {bundle} FAILED its gates: {'; '.join(manifest.failed_gates)}")


def open_bundle(path: str | PathLike[str], backend: str | None = None) -> Predictor:
    if backend is not None:
        check_backend_name(backend)
    bundle = Path(path)
    manifest, reasons = read_manifest(bundle), []
    warn_of_failed_gates(bundle, manifest)
    for name in [backend] if backend else BACKENDS:
        try:
            return open_artifact(bundle, manifest, name)
        except BackendUnavailable as reason:
            reasons.append(f"  {name}: {reason}")
            if reason.broken and not backend:
                say(f"Skipping {name}: {reason}")
    raise InputError("\n".join([f"Cannot run {bundle} here:", *reasons]))

"""Opening a bundle on one of its backends."""

from collections.abc import Callable
from importlib.util import find_spec
from os import PathLike
from pathlib import Path

from pocketlm.core.errors import InputError
from pocketlm.core.manifest import Artifact, Manifest, read_manifest
from pocketlm.core.progress import say
from pocketlm.runtime.backend import Backend
from pocketlm.runtime.decoding import LocalBackend
from pocketlm.runtime.drafts import DraftTable, read_drafts
from pocketlm.runtime.predictor import Predictor
from pocketlm.tasks.task import get_task


class BackendUnavailable(InputError):
    """This backend cannot run here, though another may."""


def _drafts(bundle: Path, manifest: Manifest, artifact: Artifact) -> DraftTable | None:
    present = artifact.drafts and (bundle / artifact.drafts).exists()
    return read_drafts(manifest.verified(bundle, artifact.drafts)) if artifact.drafts and present else None


def _gguf(bundle: Path, manifest: Manifest, artifact: Artifact) -> Backend:
    if not find_spec("llama_cpp"):
        raise BackendUnavailable("llama-cpp-python is not installed: install pocketlm's [gguf] extra")
    from pocketlm.runtime.llama_decoder import LlamaDecoder

    decoder = LlamaDecoder(manifest.verified(bundle, artifact.path), artifact.prompt.context)
    return LocalBackend("gguf", decoder, artifact.prompt, _drafts(bundle, manifest, artifact))


def _ollama(bundle: Path, manifest: Manifest, artifact: Artifact) -> Backend:
    from pocketlm.runtime.ollama_backend import OllamaBackend
    from pocketlm.runtime.ollama_server import OllamaServer

    server = OllamaServer()
    if not server.running():
        raise BackendUnavailable("Ollama is not running: start it with `ollama serve`")
    digest = manifest.checksums[artifact.path]
    name = server.find(manifest.name, digest)
    if name is None:
        if manifest.studies_only:
            raise BackendUnavailable(
                "this model is for studies only, so it is not registered with Ollama unasked: "
                f"run `ollama create {manifest.name} -f Modelfile` in {bundle}"
            )
        # A tag of its own, so that a model of the same name from another build is left alone.
        name = f"{manifest.name}:{digest[:12]}"
        server.register(name, manifest.verified(bundle, artifact.path), artifact.prompt, manifest.notice)
    return OllamaBackend(server, name, artifact.prompt)


def _torch(bundle: Path, manifest: Manifest, artifact: Artifact) -> Backend:
    if not (find_spec("torch") and find_spec("transformers")):
        raise BackendUnavailable("torch is not installed: install pocketlm's [build] extra")
    from pocketlm.core.checkpoints import Checkpoint
    from pocketlm.runtime.torch_decoder import torch_backend

    return torch_backend(Checkpoint.load(manifest.verified(bundle, artifact.path)), _drafts(bundle, manifest, artifact))


# The fastest first, each with the artifact that it runs.
_BACKENDS: dict[str, tuple[str, Callable[[Path, Manifest, Artifact], Backend]]] = {
    "gguf": ("gguf", _gguf),
    "ollama": ("gguf", _ollama),
    "torch": ("hf", _torch),
}


def open_bundle(path: str | PathLike[str], backend: str | None = None) -> Predictor:
    if backend is not None and backend not in _BACKENDS:
        raise InputError(f"There is no backend {backend!r}, only {', '.join(_BACKENDS)}")
    bundle = Path(path)
    manifest = read_manifest(bundle)
    if manifest.failed_gates:
        say(f"Warning: {bundle} FAILED its gates: {'; '.join(manifest.failed_gates)}")
    reasons = []
    for name in [backend] if backend else _BACKENDS:
        key, opener = _BACKENDS[name]
        artifact = manifest.artifacts.get(key)
        try:
            if artifact is None or not (bundle / artifact.path).exists():
                raise BackendUnavailable(f"the bundle has no {artifact.path if artifact else key}")
            task, columns = get_task(manifest.task.name), manifest.recipe["data"]["columns"]
            return Predictor(task, opener(bundle, manifest, artifact), artifact.calibration, columns)
        except BackendUnavailable as reason:
            reasons.append(f"  {name}: {reason}")
    raise InputError("\n".join([f"Cannot run {bundle} here:", *reasons]))

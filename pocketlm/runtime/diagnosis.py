"""Trying each backend on each device."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pocketlm.core.hardware import Device
from pocketlm.core.manifest import read_manifest
from pocketlm.runtime.availability import BackendUnavailable, gpu_command, require, require_working_llama
from pocketlm.runtime.loading import BACKENDS, open_artifact


@dataclass(frozen=True)
class Finding:
    part: str
    device: str
    works: bool
    remark: str = ""
    command: str = ""


def diagnose(bundle: Path | None, has_gpu: bool) -> list[Finding]:
    if bundle:
        read_manifest(bundle)
    findings = [finding for backend in BACKENDS for finding in _backend(backend, bundle, has_gpu)]
    if not has_gpu:
        findings.append(Finding("any", "gpu", False, "no NVIDIA GPU is visible, and other graphics are not used"))
    try:
        require("chat")
    except BackendUnavailable as missing:
        return [
            *findings,
            Finding("chat", "", False, f"{missing.reason}: only the terminal chat works", missing.command),
        ]
    return [*findings, Finding("chat", "", True)]


def _backend(backend: str, bundle: Path | None, has_gpu: bool) -> Iterator[Finding]:
    try:
        device = _on_bundle(backend, bundle) if bundle else _by_itself(backend)
    except BackendUnavailable as problem:
        yield Finding(backend, "cpu", False, problem.reason, problem.command)
        return
    except Exception as problem:  # a broken runtime raises classes of its own
        yield Finding(backend, "cpu", False, f"{type(problem).__name__}: {problem}")
        return
    yield Finding(backend, "cpu", True, "tried on the GPU only" * (device == "gpu"))
    if has_gpu and device is None:
        yield Finding(backend, "gpu", False, "not known until it runs a model", "pocketlm doctor BUNDLE")
    elif has_gpu:
        works = device == "gpu"
        yield Finding(backend, "gpu", works, *(() if works else ("it runs on the CPU", gpu_command(backend))))


def _on_bundle(backend: str, bundle: Path) -> Device:
    predictor = open_artifact(bundle, read_manifest(bundle), backend)
    predictor.predict([*predictor.task.dialogue.examples, "A short text."][0])
    return predictor.backend.device


def _by_itself(backend: str) -> Device | None:
    require(backend)
    if backend == "gguf":
        require_working_llama()
        from pocketlm.runtime.llama_decoder import available_device

        return available_device()
    if backend == "onnx":
        from pocketlm.runtime.onnx_decoder import tried_device

        return tried_device()
    if backend == "torch":
        import torch

        return "gpu" if torch.cuda.is_available() else "cpu"
    return None

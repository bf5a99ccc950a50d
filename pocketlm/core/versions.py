"""The versions of the libraries behind a build or a measurement."""

from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from platform import python_version

_PACKAGES = (
    "pocketlm torch transformers peft bitsandbytes torch-pruning gguf llama-cpp-python onnx onnxruntime onnxruntime-gpu"
    " tokenizers"
)


def installed_versions() -> dict[str, str]:
    versions = {"python": python_version()}
    for package in _PACKAGES.split():
        with suppress(PackageNotFoundError):
            versions[package] = version(package)
    return versions

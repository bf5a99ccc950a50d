"""pocketlm: small, checked language models for one narrow task."""

from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pocketlm.runtime.predictor import Predictor


def load(bundle: str | PathLike[str], backend: str | None = None) -> Predictor:
    """Open a bundle on `gguf`, `onnx`, `ollama` or `torch`; by default, on the first of those that works here."""
    from pocketlm.runtime.loading import open_bundle

    return open_bundle(bundle, backend)

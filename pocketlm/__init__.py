"""pocketlm: small, checked language models for one narrow task."""

import os
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pocketlm.runtime.predictor import Predictor

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime's is on by default, and whatever imports it first reads this


def load(bundle: str | os.PathLike[str], backend: str | None = None) -> Predictor:
    """Open a bundle on `gguf`, `onnx`, `ollama` or `torch`; by default, on the first of those that works here."""
    from pocketlm.runtime.loading import open_bundle

    return open_bundle(bundle, backend)

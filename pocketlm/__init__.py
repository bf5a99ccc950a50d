"""pocketlm: small, checked language models for one narrow task."""

import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pocketlm.runtime.predictor import Predictor

os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # onnxruntime's is on by default, and whatever imports it first reads this
# transformers on a GPU, and bitsandbytes on a CPU, would download kernels from the hub and run them.
os.environ["USE_HUB_KERNELS"] = "NO"
sys.modules.setdefault("kernels", None)  # type: ignore[arg-type]  # bitsandbytes has no switch


def load(bundle: str | os.PathLike[str], backend: str | None = None) -> Predictor:
    """Open a bundle on `gguf`, `onnx`, `ollama` or `torch`; by default, on the first of those that works here."""
    from pocketlm.runtime.loading import open_bundle

    return open_bundle(bundle, backend)

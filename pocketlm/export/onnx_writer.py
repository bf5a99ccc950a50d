"""An ONNX folder, with the very weights of a Q4_0, Q8_0 or F16 GGUF."""

import json
import shutil
from pathlib import Path

import gguf
import onnx
from tokenizers import Tokenizer

from pocketlm.core.families import read_shape
from pocketlm.core.onnx_layout import GRAPHS, WEIGHTS
from pocketlm.export.onnx_graph import DecoderGraph

_BESIDE = ("generation_config.json", "tokenizer_config.json", "chat_template.jinja")


def write_onnx(source: Path, checkpoint: Path, folder: Path) -> None:
    """`checkpoint` is the float model's folder, whose config and tokenizer optimum looks for beside the graph."""
    file = gguf.GGUFReader(source)
    folder.mkdir(parents=True, exist_ok=True)
    # CUDA's attention kernel has no fp32. Both graphs store the same tensors in the same order, so they share a file.
    for device, compute in (("gpu", onnx.TensorProto.FLOAT16), ("cpu", onnx.TensorProto.FLOAT)):
        (folder / WEIGHTS).unlink(missing_ok=True)  # onnx would append
        model = DecoderGraph(file, compute).model()
        onnx.save_model(model, folder / GRAPHS[device], save_as_external_data=True, location=WEIGHTS)
    shutil.copymode(folder / GRAPHS["cpu"], folder / WEIGHTS)
    for name in _BESIDE:
        shutil.copyfile(checkpoint / name, folder / name)
    # optimum sizes the cache by hidden_size over the head count, whatever head_dim says, and reads it for nothing else.
    shape, config = read_shape(checkpoint), json.loads((checkpoint / "config.json").read_bytes())
    config["hidden_size"] = shape.heads * shape.head_dim
    (folder / "config.json").write_text(json.dumps(config, indent=2), encoding="utf-8")
    Tokenizer.from_file(str(checkpoint / "tokenizer.json")).save(str(folder / "tokenizer.json"), pretty=False)

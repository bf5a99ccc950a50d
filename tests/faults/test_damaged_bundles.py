"""Bundles that are not as they were built."""

import json
import os
import shutil
import subprocess
import sys
from functools import reduce
from http.server import BaseHTTPRequestHandler
from operator import getitem

import pytest
import torch
from safetensors.torch import load_file

import pocketlm
from pocketlm.core.errors import InputError
from pocketlm.core.files import checksums


@pytest.fixture
def copied(stored_bundle, tmp_path):
    return shutil.copytree(stored_bundle, tmp_path / "bundle")


@pytest.mark.parametrize("damage", [lambda data: data[:-1], lambda data: data[:-1] + bytes([data[-1] ^ 1])])
@pytest.mark.parametrize(
    ("backend", "file"), [("gguf", "model.gguf"), ("onnx", "onnx/model.onnx"), ("torch", "hf/model.safetensors")]
)
def test_a_cut_or_altered_file_is_refused(copied, backend, file, damage):
    (copied / file).write_bytes(damage((copied / file).read_bytes()))
    with pytest.raises(InputError, match="cut short or altered"):
        pocketlm.load(copied, backend)


def test_pickled_weights_are_not_loaded_even_where_the_manifest_allows_them(copied):
    weights, manifest = copied / "hf" / "model.safetensors", json.loads((copied / "manifest.json").read_bytes())
    torch.save(load_file(weights), weights.with_name("pytorch_model.bin"))
    weights.unlink()
    manifest["checksums"] = {name: digest for name, digest in checksums(copied).items() if name != "manifest.json"}
    (copied / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    with pytest.raises(InputError, match=r"model\.safetensors"):
        pocketlm.load(copied, "torch")


def test_an_adapter_that_was_slipped_in_is_refused(copied):
    (copied / "hf" / "adapter_config.json").write_text("{}", encoding="utf-8")
    with pytest.raises(InputError, match="no part of the model"):
        pocketlm.load(copied, "torch")


@pytest.mark.parametrize(
    ("key", "value", "message"),
    [
        ("format_version", 2, "newer"),
        ("checksums", {"../x": ""}, "outside"),
        ("artifacts.gguf.path", "C:\\model.gguf", "outside"),
        ("artifacts.gguf.drafts", "../drafts", "outside"),
        ("artifacts", {}, "damaged"),
        ("recipe", {}, "recipe has no task"),
        ("recipe.data", 1, "recipe has no data.columns"),
    ],
)
def test_a_foreign_manifest_is_refused(copied, key, value, message):
    manifest = json.loads((copied / "manifest.json").read_bytes())
    *parents, last = key.split(".")
    reduce(getitem, parents, manifest)[last] = value
    (copied / "manifest.json").write_text(json.dumps(manifest), encoding="utf-8")
    with pytest.raises(InputError, match=message):
        pocketlm.load(copied)


def test_loading_a_model_asks_the_hub_for_no_code(stored_bundle, serving, tmp_path):
    asked = []

    class Hub(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

        do_HEAD = do_GET

    load = "pocketlm.core.checkpoints.load_model(pathlib.Path(sys.argv[1]), nf4=True)"
    program = f"import pathlib, sys, pocketlm.core.checkpoints; print({load}.use_kernels)"
    variables = os.environ | {"HF_ENDPOINT": serving(Hub).url, "HF_HOME": str(tmp_path), "HF_HUB_OFFLINE": "0"}
    printed = subprocess.check_output([sys.executable, "-c", program, stored_bundle / "hf"], env=variables)
    assert (printed.strip(), asked) == (b"False", [])

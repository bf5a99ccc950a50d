"""What `make test-install` runs: pocketlm as its users get it, in clean environments outside the checkout."""

import json
import os
import subprocess
import venv
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]
pytestmark = pytest.mark.skipif("WHEEL" not in os.environ, reason="run `make test-install`")


def new_python(folder):
    venv.create(folder / "env", with_pip=True)
    variables = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "POCKETLM_CACHE")}

    def run(program, *arguments):
        command = [folder / "env" / "bin" / program, *arguments]
        done = subprocess.run(command, cwd=folder, env=variables, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-3000:]
        return done.stdout

    return run


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_builds_a_bundle_that_runs_there_and_without_the_extras(source, tmp_path):
    url = Path(os.environ["WHEEL"]).resolve().as_uri() if source == "wheel" else f"git+{CHECKOUT.as_uri()}"
    server, laptop = (new_python(tmp_path / name) for name in ("server", "laptop"))
    server("pip", "install", f"pocketlm[build,chat,peers,dev] @ {url}")
    server("pip", "check")
    server("pocketlm", "build", "smoke", "--format", "onnx", "--set", "export.ollama=false")
    laptop("pip", "install", f"pocketlm @ {url}")
    predict = ("pocketlm", "predict", tmp_path / "server/models/smoke", "--text", "a sore knee")
    assert json.loads(server(*predict))["decided_by"] == "model"
    there, here = json.loads(server(*predict, "--backend", "onnx")), json.loads(laptop(*predict))
    assert there["decided_by"] == "model" and here["probabilities"] == pytest.approx(there["probabilities"])

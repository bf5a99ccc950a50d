"""What `make test-readme` runs: the README's first two commands, as written, on a clone with nothing cached."""

import os
import re
import subprocess
from pathlib import Path

import pytest

pytestmark = pytest.mark.skipif("FROM_NOTHING" not in os.environ, reason="run `make test-readme`")
CACHES = ("POCKETLM_CACHE", "PIP_CACHE_DIR", "HF_HOME", "HF_HUB_CACHE", "PYTHONPATH")


def test_the_first_two_commands_work_with_empty_caches(ollama, tmp_path):
    clone = tmp_path / "pocketlm"
    subprocess.run(["git", "clone", "--quiet", Path(__file__).parents[2], clone], check=True)
    variables = {name: value for name, value in os.environ.items() if name not in CACHES}
    variables["XDG_CACHE_HOME"] = str(tmp_path / "cache")
    build, ask = re.search(r"```\n(.*)\n(.*)", (clone / "README.md").read_text(encoding="utf-8")).groups()
    options = {"shell": True, "cwd": clone, "env": variables, "stdin": subprocess.DEVNULL}
    subprocess.check_call(build, **options)
    answer = subprocess.check_output(ask, encoding="utf-8", **options)
    print(answer)
    assert "EMERGENCY" in answer.strip().splitlines()[0] and "chest pain" in answer
    assert any((tmp_path / "cache" / "huggingface").rglob("*.safetensors"))

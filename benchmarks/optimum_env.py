"""Running optimum in the environment that `make optimum` sets up."""

import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any

PYTHON = Path(__file__).parents[1] / ".tools" / "optimum" / "bin" / "python"


def optimum_export(checkpoint: Path, folder: Path) -> Path:
    _run("-m", "optimum.exporters.onnx", "--model", checkpoint, "--task", "text-generation-with-past", folder)
    return folder


def optimum_answers(folder: Path, texts: Sequence[str]) -> Any:
    return json.loads(
        _run(Path(__file__).with_name("optimum_predict.py"), folder, given=json.dumps(texts)).splitlines()[-1]
    )


def _run(*arguments: Any, given: str = "") -> str:
    private = os.environ | {"ORT_DISABLE_TELEMETRY": "1"}
    done = subprocess.run([PYTHON, *arguments], input=given, capture_output=True, encoding="utf-8", env=private)
    if done.returncode:
        raise RuntimeError(done.stderr[-2000:])
    return done.stdout

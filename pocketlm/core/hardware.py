"""What this machine offers. Standard library only at import: the installer runs it before anything is installed."""

import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Literal

from pocketlm.core.errors import PocketlmError

Device = Literal["cpu", "gpu"]
CPU_HINT = "To use the CPU on purpose, set CUDA_VISIBLE_DEVICES= (empty)."


def gpu_hidden() -> bool:
    return os.environ.get("CUDA_VISIBLE_DEVICES") in ("", "-1")


def driver_cuda_version() -> tuple[int, int] | None:
    """The newest CUDA that the NVIDIA driver runs, or None where no GPU is visible."""
    if gpu_hidden():
        return None
    tool = shutil.which("nvidia-smi")
    report = subprocess.run([tool], capture_output=True, encoding="utf-8", errors="replace") if tool else None
    if report and report.returncode == 0 and (version := re.search(r"CUDA.*?Version: *(\d+)\.(\d+)", report.stdout)):
        return int(version[1]), int(version[2])
    if any(Path("/dev").glob("nvidia[0-9]*")) or (report and "mismatch" in report.stdout + report.stderr):
        detail = (report.stdout + report.stderr).strip() if report else "nvidia-smi is not on the PATH"
        raise PocketlmError(f"There is an NVIDIA GPU, but its driver does not answer: {detail}\n{CPU_HINT}")
    return None


def usable_cores() -> int:
    """Physical cores that this process may run on: hyper-threads slow llama.cpp down."""
    import psutil

    allowed = os.process_cpu_count() or 1
    return min(psutil.cpu_count(logical=False) or allowed, allowed)

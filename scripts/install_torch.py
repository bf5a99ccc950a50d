"""Install a build of torch that suits this machine. pip's default is a CUDA 13 build of several gigabytes."""

import subprocess
import sys
from importlib.util import find_spec

from pocketlm.core.errors import PocketlmError
from pocketlm.core.hardware import CPU_HINT, driver_cuda_version

TESTED = "torch==2.13.0"
# A build runs on any driver of its major CUDA version. 2.10 is the last whose default build is for CUDA 12.
CUDA_BUILDS = (((13, 0), TESTED), ((12, 0), "torch==2.10.0"))
CPU_INDEX = "https://download.pytorch.org/whl/cpu"


def attempts(driver: tuple[int, int] | None, platform: str) -> list[list[str]]:
    """Arguments for `pip install`, to be tried in turn."""
    if driver is None and platform != "linux":
        return [[TESTED]]
    if driver is None:  # a mirror that pip already knows comes first, and the large default build last
        return [
            ["--no-deps", f"{TESTED}+cpu"],
            ["--no-deps", "--retries=1", "--index-url", CPU_INDEX, TESTED],
            [TESTED],
        ]
    for oldest, build in CUDA_BUILDS:
        if driver >= oldest:
            return [[build]]
    raise PocketlmError(f"The NVIDIA driver stops at CUDA {driver[0]}.{driver[1]}, and 12.0 is needed. {CPU_HINT}")


def main() -> None:
    if find_spec("torch"):
        return
    for arguments in attempts(driver_cuda_version(), sys.platform):
        print("pip install", *arguments, flush=True)
        pip = subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *arguments], stderr=subprocess.PIPE)
        if pip.returncode == 0:
            return
    raise PocketlmError(f"torch could not be installed:\n{pip.stderr.decode(errors='replace')}")


if __name__ == "__main__":
    try:
        main()
    except PocketlmError as error:
        sys.exit(f"Error: {error}")
